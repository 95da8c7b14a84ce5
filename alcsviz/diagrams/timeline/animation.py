"""A timeline as a GIF: a picture for each moment."""

from collections.abc import Iterable
from math import prod

from alcs.errors import InputError
from alcs.explain.timeline import Timeline
from alcs.explain.views.graph import Map
from alcs.knowledge.run import Run
from alcs.maze.grid import Place
from alcsviz.diagrams.gif import Still, gif
from alcsviz.diagrams.gif_text import MOST_PIXELS
from alcsviz.diagrams.palette import ACCENT, ACCENT_TINT, BAD, FAINT, MUTED, PANEL
from alcsviz.diagrams.plain import looks_and_meaning
from alcsviz.diagrams.presentation import Presentation
from alcsviz.diagrams.timeline.cells import CellLook, area_of, layer_note, looks_of, part_words
from alcsviz.diagrams.timeline.key import Key, key_to
from alcsviz.diagrams.timeline.moments import clipped, moments_of, notes_on, training_words
from alcsviz.diagrams.timeline.page import Content, page_for
from alcsviz.diagrams.timeline.panel import EVENT_TINT
from alcsviz.diagrams.timeline.shapes import EVENT, shapes_of
from alcsviz.text import legible

_MOST_PICTURES = 150
_TITLE = "How the agent learns"


def animate_timeline(
    run: Run, timeline: Timeline, centre: Place | None, presentation: Presentation, layer: str = ""
) -> tuple[bytes, str]:
    """The GIF and, for a figure, its caption. Of a large maze, it shows the part around the centre."""
    moments = moments_of(timeline, _MOST_PICTURES)
    tasks = {moment.frame.stage: timeline.task_of(moment.frame) for moment in moments}
    mazes = {stage: task.grid for stage, task in tasks.items() if task.grid}
    subtitle = _subtitle(run, timeline)
    bare = Content(moments, timeline.unit, list(mazes.values()), noun=run.task.domain.terms.task)
    layer = layer or run.task.layer_for()

    # The key takes room from the maze, and depends on the part that is shown. So it keeps all that it ever needed.
    keys, notes, seen = (
        list[Key](),
        [*notes_on(timeline, moments), *filter(None, [layer_note(run.task, layer)])],
        set[CellLook](),
    )
    areas, grids, part = dict[int, Map](), list[tuple[Map, list[CellLook]]](), ""
    while True:
        whole = bare._replace(heading=f"{_TITLE}: {subtitle}", keys=keys, notes=" ".join([*notes, part]))
        page = page_for(bare if presentation.figure else whole, presentation)
        fitting = {stage: area_of(tasks[stage], *page.shape(maze), centre, layer) for stage, maze in mazes.items()}
        if fitting == areas:
            break
        areas = fitting
        grids = [(areas[each.frame.stage], looks_of(timeline, each, areas[each.frame.stage])) for each in moments]
        seen.update(look for _, looks in grids for look in looks)
        keys, part = key_to(seen, areas.values(), timeline), part or part_words(areas.values())
    if len(moments) * prod(page.pixels) > MOST_PIXELS:
        raise InputError(f"At this size, {len(moments):,} pictures are too many. Choose a smaller width or font.")

    stills = map(Still, page.pictures(grids), (moment.seconds for moment in moments))
    content = gif(stills, _colours([*(key.sample for key in keys), *seen]), presentation.greyscale)
    if not presentation.figure:
        return content, ""
    meanings = (f"{looks_and_meaning(key.look, key.meaning)}." for key in keys)
    return content, " ".join(legible(" ".join([f"{_TITLE} ({subtitle}).", *meanings, *notes, part])).split())


def _subtitle(run: Run, timeline: Timeline) -> str:
    last, stages = timeline.stage_of(timeline.frames[-1]), timeline.frames[-1].stage - timeline.frames[0].stage + 1
    words = f"{last.title}, in {stages:,} stages" if stages > 1 else f"{training_words(last)}, seed {last.seed}"
    return f"“{clipped(run.name)}”, {words}" if run.name else words


def _colours(looks: Iterable[CellLook]) -> list[str]:
    used = sorted({shape.colour for look in looks for shape in shapes_of(look, 0.3)})
    return [MUTED, ACCENT, FAINT, BAD, EVENT, PANEL, ACCENT_TINT, EVENT_TINT, *used]
