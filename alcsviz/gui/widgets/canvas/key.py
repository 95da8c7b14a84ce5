"""The line under a maze that explains the arrows, and counts the marks of aliasing and the red cells."""

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from alcs.explain.aliasing import MARKS, Verdict
from alcs.explain.values import MARGIN
from alcs.maze.senses import Tile
from alcs.wording import counted, figure
from alcsviz.gui.widgets.canvas.heat import SMALLEST_WITH_FIGURES, paint_scale
from alcsviz.gui.widgets.canvas.painting import Layers
from alcsviz.gui.widgets.canvas.stamps import CENTRED, write
from alcsviz.gui.widgets.canvas.viewport import GridViewport
from alcsviz.gui.workers.maze_maps import AliasingMap, PolicyMap
from alcsviz.gui.workers.value_maps import ValueMap

_HEIGHT, _SIZE = 19, 12  # pixels: it fits the grid's margin, so the maze stays where it is when the line appears
_SCALE, _GAP = 36, 4  # the width of the bar of shades, and of the room on each side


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


def starts_words(tiles: NDArray[np.uint8], starts: NDArray[np.bool_]) -> str:
    """How many there are. They are called cells unless the maze marks its starts."""
    return counted(int(starts.sum()), "start" if (tiles == Tile.START).any() else "cell")


def key_wordings(layers: Layers, side: float) -> list[str]:
    """The longest first. None if there is nothing to explain."""
    if not (policy := layers.policy):
        return []
    if layers.value_map:
        return _value_wordings(layers, layers.value_map, side)
    if layers.values and isinstance(policy.values, str):
        return [f"No values. {policy.values}", "No values: too many states"]
    arrows, marks = _arrow_wordings(layers), _mark_wordings(layers, policy, side)
    return [f"{arrow}.  {mark}" for arrow in arrows for mark in marks] + (marks or arrows)


def _value_wordings(layers: Layers, found: ValueMap, side: float) -> list[str]:
    """They stand before the scale."""
    facing = (f"Facing {layers.facing.word}. ", f"{layers.facing.arrow} ") if layers.has_heading else ("", "")
    zoom = " (zoom in for figures)" * (side < SMALLEST_WITH_FIGURES)
    if found.values.expects:
        whole, brief, least = (
            "Top: what it expects. Bottom: what it gets",
            "Top: expects. Bottom: gets",
            "Expects / gets",
        )
    else:
        whole, brief, least = "What it really gets; it expects no payoffs", "What it really gets", "Gets"
    wordings = facing[0] + whole + zoom, facing[0] + brief + zoom, facing[0] + brief + " (zoom in)" * bool(zoom)
    return [*wordings, facing[0] + brief, facing[0] + least, facing[1] + least]


def key_tip(layers: Layers) -> str:
    if found := layers.value_map:
        frame = f"A red frame means that it expects over {MARGIN:.0%} more than it gets." * found.values.expects
        facing = "The figures are for the way that the agent faces in the picked cell." * layers.has_heading
        middle = f"The middle shade stands for {figure(found.values.scale.value(0.5))}."
        return " ".join(filter(None, (*found.paragraphs, middle, frame, facing)))
    return layers.aliasing.words if layers.aliasing else ""


def _arrow_wordings(layers: Layers) -> list[str]:
    """With a heading, a cell is left in several ways, according to how the agent came."""
    if layers.way:
        way = f"Bold: its way from ({layers.way.origin})"
        steady = " if nothing slips" * layers.way.can_slip
        return [f"{way}{steady}. Thin: other ways out", f"{way}. Thin: other ways", way]
    if not layers.has_heading:
        return []
    first = "first way out of a cell" if (layers.tiles == Tile.START).any() else "way out if it starts there"
    return [f"Bold: its {first}. Thin: other ways out", f"Bold: its {first}"]


def _mark_wordings(layers: Layers, policy: PolicyMap, side: float) -> list[str]:
    """Of the kind of mark that matters most."""
    failing, falls, is_small = int(policy.failing.sum()), bool(policy.falling.any()), side < layers.smallest_named
    has_only_tints = layers.has_heading and is_small
    if layers.aliasing and not has_only_tints:
        counts = key_text(layers.aliasing) + f"   ! {failing:,} {'failing' if falls else 'stuck'}" * bool(failing)
        brief = "  ".join(
            f"{MARKS[each]} {count:,}" for each, count in zip(Verdict, layers.aliasing.counts, strict=True)
        )
        heads, hint = ("Groups of look-alike cells", "Look-alikes"), "   (zoom in)" * is_small
        return [*(f"{head}: {counts}{tail}" for tail in (hint, "") for head in heads), counts, brief]
    if failing:
        can = " or ".join(["get stuck"] * bool(policy.stuck.any()) + ["fall into a pit"] * falls)
        starts = starts_words(layers.tiles, policy.failing)
        return [f"Red (!): {words} from {starts}" for words in (f"it can {can}", "it can fail" if falls else "stuck")]
    if policy.into_pit.any():
        return ["Red arrow: a step into a pit", "Red: into a pit"]
    if has_only_tints and layers.aliases and layers.cell_map and layers.cell_map.letters:
        return ["Tinted sides look alike (zoom in for letters)", "Tints: look-alikes"]
    return []


def paint_key(painter: QPainter, view: GridViewport, layers: Layers) -> None:
    """In the longest wording that fits."""
    if not (wordings := key_wordings(layers, view.side)):
        return
    box, font = key_box(view), painter.font()
    font.setPixelSize(_SIZE)
    painter.setFont(font)
    width, ink, found = painter.fontMetrics().horizontalAdvance, view.palette().text().color().name(), layers.value_map
    top = figure(found.values.scale.top) if found else ""
    before, after = ("   0", _SCALE + 2 * _GAP + width(top)) if found else ("", 0)
    fitting = (each for each in wordings if width(each + before) + after < box.width() - 6)
    words = next(fitting, wordings[-1]) + before
    painter.fillRect(box, view.palette().base())
    write(painter, box.adjusted(0, 0, -after, 0), CENTRED, words, _SIZE, ink)
    if found:
        left = round((box.width() - after + width(words)) / 2) + _GAP
        paint_scale(painter, QPointF(left, box.top() + 4), _SCALE, _HEIGHT - 9)
        write(painter, QRectF(left + _SCALE + _GAP, box.top(), width(top), _HEIGHT), CENTRED, top, _SIZE, ink)
