"""YACS and MACS, which learn a model first and then plan with it."""
