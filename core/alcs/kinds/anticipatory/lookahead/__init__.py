"""The knowledge of XACS: anticipatory rules to look a step ahead with, and value rules for what lies there."""
