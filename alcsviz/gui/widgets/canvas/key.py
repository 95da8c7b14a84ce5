"""The line under a maze that counts, and so explains, the marks of aliasing and the red cells."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from alcs.explain.aliasing import MARKS, Verdict
from alcs.maze.senses import Tile
from alcs.wording import counted
from alcsviz.gui.widgets.canvas.painting import Layers
from alcsviz.gui.widgets.canvas.stamps import CENTRED, write
from alcsviz.gui.widgets.canvas.viewport import GridViewport
from alcsviz.gui.workers.maze_maps import AliasingMap

_HEIGHT, _SIZE = 19, 12  # pixels: it fits the grid's margin, so the maze stays where it is when the line appears


def key_box(view: GridViewport) -> QRectF:
    return QRectF(0, view.viewport().height() - _HEIGHT, view.viewport().width(), _HEIGHT)


def key_text(aliasing: AliasingMap) -> str:
    found, missed, false = aliasing.counts
    parts = (
        f"{found:,} {'known' if aliasing.trained_elsewhere else 'found'}",
        f"{missed:,} missed",
        false and counted(false, "false alarm"),
    )
    return "   ".join(f"{MARKS[verdict]} {part}" for verdict, part in zip(Verdict, parts, strict=True) if part)


def key_wordings(layers: Layers, side: float) -> list[str]:
    """The longest first. None if there is nothing to explain."""
    stuck, falling = (int(layers.policy.stuck.sum()), int(layers.policy.falling.sum())) if layers.policy else (0, 0)
    failing = int(layers.policy.failing.sum()) if layers.policy else 0
    does = " or ".join(filter(None, ("get stuck" * bool(stuck), "fall into a pit" * bool(falling))))
    state = "fails" if stuck and falling else "falls" if falling else "stuck"
    starts = counted(failing, "start" if (layers.tiles == Tile.START).any() else "cell")
    if layers.policy and layers.has_heading and not (failing or layers.aliasing):
        return ["Arrows: the way it leaves each cell, after any turns", "Arrows: the way it leaves"]
    if not layers.aliasing:
        return [f"Red (!): {words} from {starts}" for words in (f"it can {does}", state) if failing]
    counts = key_text(layers.aliasing) + f"   ! {failing:,} {'failing' if falling else 'stuck'}" * bool(failing)
    heads, hint = ("Groups of look-alike cells", "Look-alikes"), "   (zoom in)" * (side < layers.smallest_named)
    return [*(f"{head}: {counts}{tail}" for tail in (hint, "") for head in heads), counts]


def paint_key(painter: QPainter, view: GridViewport, layers: Layers) -> None:
    """In the longest wording that fits."""
    if not (wordings := key_wordings(layers, view.side)):
        return
    box, font = key_box(view), painter.font()
    font.setPixelSize(_SIZE)
    painter.setFont(font)
    fitting = (each for each in wordings if painter.fontMetrics().horizontalAdvance(each) < box.width() - 6)
    painter.fillRect(box, view.palette().base())
    write(painter, box, CENTRED, next(fitting, wordings[-1]), _SIZE, view.palette().text().color().name())
