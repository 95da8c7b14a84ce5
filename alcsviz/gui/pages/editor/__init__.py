"""Drawing, choosing and generating mazes."""
