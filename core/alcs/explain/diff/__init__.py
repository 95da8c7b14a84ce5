"""Two agents in one task: where they differ, what that costs, and each one's reason."""
