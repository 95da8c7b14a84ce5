"""The line under a maze that explains the arrows, and counts the marks of aliasing and the red cells."""

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from alcs.explain.aliasing import MARKS, Verdict
from alcs.explain.values import MARGIN
from alcs.maze.grid import Cell
from alcs.maze.senses import Tile
from alcs.wording import counted, figure, listing
from alcsviz.diagrams.palette import cell_swatch
from alcsviz.gui.widgets.canvas.heat import SMALLEST_WITH_FIGURES, paint_scale
from alcsviz.gui.widgets.canvas.painting import Overlays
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


def key_wordings(overlays: Overlays, side: float) -> list[str]:
    """The longest first. None if there is nothing to explain."""
    if not (policy := overlays.policy):
        return []
    if overlays.value_map:
        return _value_wordings(overlays, overlays.value_map, side)
    if overlays.values and isinstance(policy.values, str):
        return [f"No values. {policy.values}", "No values: too many states"]
    if overlays.is_lit_elsewhere and policy.by_state:
        others = listing((each.word for each in policy.by_state.task.layer_attributes), "or")
        return [f"What you picked lies only at another {others}", f"Only for another {others}"]
    arrows, marks = _arrow_wordings(overlays), _mark_wordings(overlays, policy, side)
    if overlays.legend and not marks:
        return _table_wordings(overlays, policy)
    return [f"{arrow}.  {mark}" for arrow in arrows for mark in marks] + (marks or arrows)


def _table_wordings(overlays: Overlays, policy: PolicyMap) -> list[str]:
    """For a grid that is no maze."""
    signs = ", ".join(f"{each.arrow}: {each.name}" for each in policy.domain.actions if not each.offset)
    if overlays.layer_marks:
        return [f"Person: passenger. Flag: destination. {signs}", f"Flag: destination. {signs}", signs]
    legend = ", ".join(f"{symbol}: {meaning}" for symbol, meaning in symbols_of(overlays).items())
    brief = legend.replace(": the ", ": ").replace(": a ", ": ")
    arrows = ["Arrows: intended moves, which can slip. ", "Moves can slip. "] * policy.is_slippery
    return [*(each + brief for each in arrows), legend, brief]


def symbols_of(overlays: Overlays) -> dict[str, str]:
    """The letters on a table task's grid, with their meanings."""
    grid, legend = overlays.grid, overlays.legend
    assert grid
    cells = (Cell(*each) for each in np.ndindex(grid.height, grid.width))
    letters = {(cell_swatch(grid, cell).symbol, grid.rows[cell.row][cell.column]) for cell in cells}
    return {letter: legend.get(letter) or legend.get(symbol, "") for letter, symbol in sorted(letters) if letter}


def into_pit_words(overlays: Overlays, policy: PolicyMap) -> str:
    """What follows "a step"."""
    return f"{'into' if policy.domain.terms.pit else 'onto'} {overlays.legend.get('H', 'a pit')}"


def _value_wordings(overlays: Overlays, found: ValueMap, side: float) -> list[str]:
    """They stand before the scale."""
    facing = (f"Facing {overlays.facing.word}. ", f"{overlays.facing.arrow} ") if overlays.has_heading else ("", "")
    zoom = " (zoom in for figures)" * (side < SMALLEST_WITH_FIGURES)
    if found.values.expects:
        whole, brief, least = (
            "Top: what it expects. Bottom: what it gets",
            "Top: expects. Bottom: gets",
            "Expects / gets",
        )
    else:
        whole, brief, least = "What it really gets; its rules hold no payoffs", "What it really gets", "Gets"
    if (cost := found.values.discount.cost) is not None:
        whole, brief = (each + f", less {cost:.3g} a step" * bool(cost) for each in (brief, least))
    elif found.values.world.is_judged_by_return:  # or they would pass for the return, which has no discount
        factor = f"{found.values.discount.factor:g}"
        whole, brief = (f"{each}, discounted by {factor}" for each in (brief, least))
        least += f", γ {factor}"
    wordings = facing[0] + whole + zoom, facing[0] + brief + zoom, facing[0] + brief + " (zoom in)" * bool(zoom)
    return [*wordings, facing[0] + brief, facing[0] + least, facing[1] + least]


def key_tip(overlays: Overlays) -> str:
    if found := overlays.value_map:
        frame = f"A red frame means that it expects over {MARGIN:.0%} more than it gets." * found.values.expects
        facing = "The figures are for the way that the agent faces in the picked cell." * overlays.has_heading
        middle = f"The middle shade stands for {figure(found.values.scale.value(0.5))}."
        return " ".join(filter(None, (*found.paragraphs, middle, frame, facing)))
    if overlays.aliasing:
        return overlays.aliasing.words
    return _table_wordings(overlays, overlays.policy)[0] if overlays.legend and overlays.policy else ""


def _arrow_wordings(overlays: Overlays) -> list[str]:
    """With a heading, a cell is left in several ways, according to how the agent came."""
    if overlays.way:
        way = f"Bold: its way from ({overlays.way.origin})"
        noise = overlays.way.noise
        steady = " without noise" if noise.sensor_noise or noise.irrelevant else " if nothing slips" * bool(noise.slip)
        return [f"{way}{steady}. Thin: other ways out", f"{way}. Thin: other ways", way]
    if not overlays.has_heading:
        has_other_falls = overlays.policy and overlays.policy.noise.irrelevant and overlays.policy.later.any()
        return ["Bold: with all coins on heads. Thin: its other moves", "Bold: on heads"] if has_other_falls else []
    first = "first way out of a cell" if (overlays.tiles == Tile.START).any() else "way out if it starts there"
    return [f"Bold: its {first}. Thin: other ways out", f"Bold: its {first}"]


def _mark_wordings(overlays: Overlays, policy: PolicyMap, side: float) -> list[str]:
    """Of the kind of mark that matters most."""
    failing, falls, is_small = int(policy.failing.sum()), bool(policy.falling.any()), side < overlays.smallest_named
    has_only_tints = overlays.has_heading and is_small
    if overlays.aliasing and not has_only_tints:
        counts = key_text(overlays.aliasing) + f"   ! {failing:,} {'failing' if falls else 'stuck'}" * bool(failing)
        brief = "  ".join(
            f"{MARKS[each]} {count:,}" for each, count in zip(Verdict, overlays.aliasing.counts, strict=True)
        )
        heads, hint = ("Groups of look-alike cells", "Look-alikes"), "   (zoom in)" * is_small
        return [*(f"{head}: {counts}{tail}" for tail in (hint, "") for head in heads), counts, brief]
    if failing:
        can = " or ".join(["get stuck"] * bool(policy.stuck.any()) + [policy.domain.terms.fall] * falls)
        starts = starts_words(overlays.tiles, policy.failing)
        return [f"Red (!): {words} from {starts}" for words in (f"it can {can}", "it can fail" if falls else "stuck")]
    if policy.into_pit.any():
        return [f"{head} {into_pit_words(overlays, policy)}" for head in ("Red arrow: a step", "Red:")]
    if has_only_tints and overlays.aliases and overlays.cell_map and overlays.cell_map.letters:
        return ["Tinted sides look alike (zoom in for letters)", "Tints: look-alikes"]
    return []


def paint_key(painter: QPainter, view: GridViewport, overlays: Overlays) -> None:
    """In the longest wording that fits."""
    if not (wordings := key_wordings(overlays, view.side)):
        return
    box, font = key_box(view), painter.font()
    font.setPixelSize(_SIZE)
    painter.setFont(font)
    width, ink, found = (
        painter.fontMetrics().horizontalAdvance,
        view.palette().text().color().name(),
        overlays.value_map,
    )
    top = figure(found.values.scale.top) if found else ""
    before, after = (f"   {figure(found.values.scale.value(0))}", _SCALE + 2 * _GAP + width(top)) if found else ("", 0)
    fitting = (each for each in wordings if width(each + before) + after < box.width() - 6)
    words = next(fitting, wordings[-1]) + before
    painter.fillRect(box, view.palette().base())
    write(painter, box.adjusted(0, 0, -after, 0), CENTRED, words, _SIZE, ink)
    if found:
        left = round((box.width() - after + width(words)) / 2) + _GAP
        paint_scale(painter, QPointF(left, box.top() + 4), _SCALE, _HEIGHT - 9)
        write(painter, QRectF(left + _SCALE + _GAP, box.top(), width(top), _HEIGHT), CENTRED, top, _SIZE, ink)
