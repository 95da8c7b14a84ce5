"""What the window shows and does, with no Qt: child processes import it, and tests need no display."""
