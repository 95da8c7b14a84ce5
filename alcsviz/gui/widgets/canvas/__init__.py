"""A maze on screen, with what is known about it laid over."""

from alcsviz.gui.widgets.canvas.canvas import MazeCanvas

__all__ = ["MazeCanvas"]
