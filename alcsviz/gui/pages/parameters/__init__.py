"""Setting a system's parameters."""
