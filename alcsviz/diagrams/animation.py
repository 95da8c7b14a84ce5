"""One trial as an animation: a picture for each step, and one of how it ends."""

from collections.abc import Iterator, Sequence

from alcs.errors import InputError
from alcs.explain.replay import Step
from alcs.explain.selection import Selection
from alcs.explain.views.graph import EdgeKind, Graph, Map, is_move, offset_of
from alcs.explain.views.legend import legend_words
from alcs.explain.views.maps import centred, layer_of, map_of
from alcs.explain.views.scene import MOST_SHOWN, Scene, left_out
from alcs.explain.views.trial import kind_of, lettered_in, outcome, trial_notes, trial_steps, trial_title
from alcs.explain.views.trial_words import BUMPS, course, hazard, sensed_columns
from alcs.knowledge.run import Run
from alcs.knowledge.score import return_words
from alcs.maze.grid import Place
from alcs.maze.senses import Tile
from alcs.wording import sentence
from alcsviz.diagrams import looks
from alcsviz.diagrams.caption import caption
from alcsviz.diagrams.gif import Still, gif
from alcsviz.diagrams.maze_stills import Mark, MazeStills, Words
from alcsviz.diagrams.palette import ACCENT, FAINT, MUTED, TILE_SWATCHES, alias_colour, cell_swatch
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
    if not (grid := run.task.grid):
        raise InputError(
            f"An animation is drawn on a grid, and {run.task.name} has none. Export the trial as a picture."
        )
    scene = Scene(run, selection, seed=seed)
    steps = trial_steps(scene)
    shown = scene.first(steps, MOST_SHOWN)
    aliases = {place: scene.alias(scene.world.numbers[place]) for place in lettered_in(scene, steps)}
    title, answer, tiles = trial_title(scene, steps), outcome(scene, steps), "".join(grid.rows)
    key, letters = (_KEY_WITH_HEADING, _LETTERS_WITH_HEADING) if scene.has_heading else (_KEY, _LETTERS)
    symbols = _SYMBOLS if "F" in tiles else {**_SYMBOLS, "G": " G is food."}
    if grid.legend:
        symbols, key = {}, f"{key} {legend_words(grid)}"
    key += "".join(words for symbol, words in symbols.items() if symbol in tiles) + letters * bool(aliases)
    skipped = left_out((len(steps) - len(shown), "step", "before the end"))

    heading = [] if presentation.figure else [Words(title), Words(scene.subtitle, MUTED), Words(key, MUTED)]
    texts = [_text(scene, step, count, len(steps)) for count, step in enumerate(shown, 1)]
    texts.append([Words(f"{answer} {skipped}")])
    pictures = MazeStills(grid, aliases, heading, texts, presentation, scene.terms.task)
    strokes = (_mark(scene, step).stroke.colour for step in shown)
    usual = (paint for tile, paint in TILE_SWATCHES.items() if tile in Tile.USUAL or grid.has(tile))
    swatches = (*usual, *(cell_swatch(grid, cell) for cell in grid.labels))
    fills = (*(each.fill for each in swatches), *map(alias_colour, sorted(set(aliases.values()))))
    colours = MUTED, ACCENT, FAINT, _TRAIL.colour, *strokes, *fills
    content = gif(_stills(scene, pictures, steps, texts), colours, presentation.greyscale)
    if not presentation.figure:
        return content, ""
    notes = scene.notes(key, *trial_notes(scene, steps), skipped, is_noise_free=False)
    words = Graph(view="trial", title=title, subtitle=scene.subtitle, answer=answer, premise="", nodes=(), notes=notes)
    return content, caption(words)


def _stills(scene: Scene, pictures: MazeStills, steps: Sequence[Step], texts: list[list[Words]]) -> Iterator[Still]:
    """A step that has been seen before passes quickly. Of a large maze, the part around the agent is shown."""

    def around(cell: Place) -> Map:
        maze = scene.grid
        rows = centred([cell.row], pictures.rows, maze.height)
        return map_of(scene.run.task, rows, centred([cell.column], pictures.columns, maze.width), layer_of(cell))

    area, told = around(steps[0].cell), set()
    trail: dict[Mark, None] = {}
    for step, text in zip(steps, texts[:-1], strict=False):
        if area.layer != layer_of(step.cell):
            trail.clear()
        if not (area.shows(step.cell) and area.shows(step.next_cell) and area.layer == layer_of(step.cell)):
            area = around(step.cell)
        arrow, news = _mark(scene, step), (step.cell, step.move, *text[1:])
        yield Still(
            pictures.picture(area, list(trail), arrow, step.cell, text), _SECONDS_AGAIN if news in told else _SECONDS
        )
        told.add(news)
        (down, right), here, there = arrow.offset, step.cell.cell, step.next_cell.cell
        if hazard(scene, step) and not step.end and here != there:  # off the cliff, and back to the start
            trail[Mark(here, (down, right), _TRAIL)] = None
        elif here != there:  # from both ends, in case the maze wraps around
            trail |= {Mark(here, (down, right), _TRAIL): None, Mark(there, (-down, -right), _TRAIL): None}
    end = steps[-1].next_cell
    yield Still(
        pictures.picture(area if area.shows(end) else around(end), list(trail), None, end, texts[-1]),
        _SECONDS_AT_THE_END,
    )


def _mark(scene: Scene, step: Step) -> Mark:
    action, met = scene.domain.actions[course(scene, step)], hazard(scene, step)
    kind = EdgeKind.BUMP if met in BUMPS else kind_of(step)
    kind = EdgeKind.FALL if met and kind is EdgeKind.STEP else kind
    before, after = (offset_of(action, each) for each in (step.cell, step.next_cell))
    stroke, sign = looks.stroke(kind, not scene.passes(step.rules)), action.name * (not is_move(action, step.cell))
    return Mark(step.cell.cell, before, stroke, after if step.turned else None, sign)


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
    where, (wrong, coins) = scene.domain.state_words(step.cell), sensed_columns(step).values()
    if layer := layer_of(step.cell):
        where = f"({step.cell.cell}) with {scene.run.task.layer_words(layer)}"
    sensed = [f"wrong sensors: {wrong or 'none'}"] * bool(scene.world.sensor_noise) + [f"coins: {coins}"] * bool(coins)
    paid = "" if step.reward is None else f", for a reward of {return_words(step.reward)}"
    return [
        Words(f"Step {count:,} of {total:,}, in {where}", ACCENT),
        *(Words(sentence(each)) for each in (*sensed, f"memory: {memory}", rule, _result(scene, step) + paid)),
    ]


def _result(scene: Scene, step: Step) -> str:
    domain = scene.domain
    deed, there = domain.acting_words([step.move]), f"({step.next_cell.cell})"
    if step.turned:
        return f"it {'slips and ' * step.slipped}{deed}, to face {domain.facing_words(step.next_cell)}"
    real, met = domain.actions[course(scene, step)], hazard(scene, step)
    if not is_move(real, step.cell):
        return (
            f"it tries to {domain.order_words([step.move])}, in vain" if step.next_cell == step.cell else f"it {deed}"
        )
    end = f" to {there}"
    if met in BUMPS:
        end = ", into a wall" if met == "wall" else ", against the border"
    elif met:
        end = f", into the {met} at {there}" if step.end else f", onto the {met}, and is back at {there}"
    return f"it {f'slips {real.word}' if step.slipped or step.strayed else deed}{end}"
