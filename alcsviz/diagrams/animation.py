"""One trial as an animation: a picture for each step, and one of how it ends."""

from collections.abc import Iterator, Sequence

from alcs.explain.replay import Step
from alcs.explain.selection import Selection
from alcs.explain.views.graph import EdgeKind, Graph, Map, offset_of
from alcs.explain.views.maps import centred
from alcs.explain.views.scene import MOST_SHOWN, Scene, left_out
from alcs.explain.views.trial import kind_of, lettered_in, outcome, trial_notes, trial_steps, trial_title
from alcs.knowledge.run import Run
from alcs.maze.grid import Place
from alcs.maze.senses import Tile
from alcs.wording import sentence
from alcsviz.diagrams import looks
from alcsviz.diagrams.caption import caption
from alcsviz.diagrams.gif import Still, gif
from alcsviz.diagrams.maze_stills import Mark, MazeStills, Words
from alcsviz.diagrams.palette import ACCENT, FAINT, MUTED, TILE_SWATCHES, alias_colour
from alcsviz.diagrams.presentation import Presentation

_SECONDS, _SECONDS_AGAIN, _SECONDS_AT_THE_END = 1.0, 0.25, 3.0
_KEY = "The dot is the agent, the arrow its next move, and the line its way so far."
_KEY_WITH_HEADING = "The pointer is the agent, the arrow its next move or turn, and the line its way so far."
_LETTERS = " Cells with the same letter look the same to it."
_LETTERS_WITH_HEADING = " Facing sides with the same letter, it sees the same."
_SYMBOLS = {
    "F": " F is food.",
    "G": " G is food of a second kind.",
    "Q": " Q is a wall of a second kind.",
    "H": " H is a pit.",
    "S": " S is a start.",
}
_TRAIL = looks.stroke(EdgeKind.ASIDE)._replace(width=1.3)


def animate(run: Run, selection: Selection, seed: int, presentation: Presentation) -> tuple[bytes, str]:
    """The GIF and, for a figure, its caption."""
    scene = Scene(run, selection, seed=seed)
    steps = trial_steps(scene)
    shown = scene.first(steps, MOST_SHOWN)
    aliases = {place: scene.alias(scene.world.numbers[place]) for place in lettered_in(scene, steps)}
    title, answer, tiles = trial_title(steps), outcome(scene, steps), "".join(run.maze.rows)
    key, letters = (_KEY_WITH_HEADING, _LETTERS_WITH_HEADING) if scene.has_heading else (_KEY, _LETTERS)
    symbols = _SYMBOLS if "F" in tiles else {**_SYMBOLS, "G": " G is food."}
    key += "".join(words for symbol, words in symbols.items() if symbol in tiles) + letters * bool(aliases)
    skipped = left_out((len(steps) - len(shown), "step", "before the end"))

    heading = [] if presentation.figure else [Words(title), Words(scene.subtitle, MUTED), Words(key, MUTED)]
    texts = [_text(scene, step, count, len(steps)) for count, step in enumerate(shown, 1)]
    texts.append([Words(f"{answer} {skipped}")])
    pictures = MazeStills(run.maze, aliases, heading, texts, presentation)
    strokes = (_mark(scene, step).stroke.colour for step in shown)
    swatches = (paint for tile, paint in TILE_SWATCHES.items() if tile in Tile.USUAL or run.maze.has(tile))
    fills = (*(each.fill for each in swatches), *map(alias_colour, sorted(set(aliases.values()))))
    colours = MUTED, ACCENT, FAINT, _TRAIL.colour, *strokes, *fills
    content = gif(_stills(scene, pictures, steps, texts), colours, presentation.greyscale)
    if not presentation.figure:
        return content, ""
    notes = scene.notes(key, *trial_notes(scene, steps), skipped)
    words = Graph(view="trial", title=title, subtitle=scene.subtitle, answer=answer, premise="", nodes=(), notes=notes)
    return content, caption(words)


def _stills(scene: Scene, pictures: MazeStills, steps: Sequence[Step], texts: list[list[Words]]) -> Iterator[Still]:
    """A step that has been seen before passes quickly. Of a large maze, the part around the agent is shown."""

    def around(cell: Place) -> Map:
        maze = scene.run.maze
        rows = centred([cell.row], pictures.rows, maze.height)
        return Map(maze, rows, centred([cell.column], pictures.columns, maze.width))

    area, told = around(steps[0].cell), set()
    trail: dict[Mark, None] = {}
    for step, text in zip(steps, texts[:-1], strict=False):
        if not (area.shows(step.cell) and area.shows(step.next_cell)):
            area = around(step.cell)
        arrow, news = _mark(scene, step), (step.cell, step.move, *text[1:])
        yield Still(
            pictures.picture(area, list(trail), arrow, step.cell, text), _SECONDS_AGAIN if news in told else _SECONDS
        )
        told.add(news)
        if (here := step.cell.cell) != (there := step.next_cell.cell):  # from both ends, in case the maze wraps around
            down, right = arrow.offset
            trail |= {Mark(here, (down, right), _TRAIL): None, Mark(there, (-down, -right), _TRAIL): None}
    end = steps[-1].next_cell
    yield Still(
        pictures.picture(area if area.shows(end) else around(end), list(trail), None, end, texts[-1]),
        _SECONDS_AT_THE_END,
    )


def _mark(scene: Scene, step: Step) -> Mark:
    kind = EdgeKind.BUMP if step.next_cell == step.cell else kind_of(step)
    kind = EdgeKind.FALL if step.fell and kind is EdgeKind.STEP else kind
    before, after = (offset_of(scene.domain.actions[step.move], each) for each in (step.cell, step.next_cell))
    return Mark(
        step.cell.cell, before, looks.stroke(kind, not scene.passes(step.rules)), after if step.turned else None
    )


def _text(scene: Scene, step: Step, count: int, total: int) -> list[Words]:
    """Each fact has its own line, in every picture."""
    knowledge, rest = step.knowledge, step.sequence[step.place :]
    memory = knowledge.memory_words(step.memory) * knowledge.remembers or (
        f"still to {scene.domain.order_words(rest)}" if step.place else "nothing"
    )
    if step.rules:
        name = knowledge.rule_name(step.rules[0]) + " (not selected)" * (not scene.passes(step.rules))
        rule = f"{name}: {knowledge.choice_words(step.rules[0], step.memory)}"
    else:
        rule = f"no {scene.noun} applies: {scene.domain.order_words(())}"
    return [
        Words(f"Step {count:,} of {total:,}, in {scene.domain.state_words(step.cell)}", ACCENT),
        *(Words(sentence(each)) for each in (f"memory: {memory}", rule, _result(scene, step))),
    ]


def _result(scene: Scene, step: Step) -> str:
    domain = scene.domain
    deed, there = domain.acting_words([step.move]), domain.cell_words(step.next_cell)
    if step.turned:
        return f"it {'slips and ' * step.slipped}{deed}, to face {domain.facing_words(step.next_cell)}"
    end = (
        ", into a wall"
        if step.next_cell == step.cell
        else f", into the pit at {there}"
        if step.fell
        else f" to {there}"
    )
    return f"it {f'slips {step.move_word}' if step.slipped else deed}{end}"
