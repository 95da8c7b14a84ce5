"""One trial of the frozen policy as a path on the maze, with what the agent remembers and obeys at each step."""

from collections.abc import Hashable, Iterator, Sequence
from typing import NamedTuple

from alcs.explain.detours import worst_start
from alcs.explain.replay import Step, replay
from alcs.explain.states import bare_text
from alcs.explain.views.absent import absent_note
from alcs.explain.views.graph import POINTERS, EdgeKind, Graph, Key, Node, NodeKind, Panel
from alcs.explain.views.legend import random_words
from alcs.explain.views.maps import Board, Sight, map_over
from alcs.explain.views.scene import INITIALS_KEY, Scene, left_out, numbers, with_initials
from alcs.knowledge.parts import Badge, Text
from alcs.maze.grid import Place
from alcs.wording import counted, listing, sentence, steps_words

_SIGHT = Sight(13, 7)
_WIDEST = 32  # cells, which a path spans only by crossing the border of a maze that wraps around
_MOST_A_MAP, _ENOUGH_A_MAP = 14, 7  # lines of its table
_MOST_MAPS = 6
_FEWEST_FOLDED = 3
_LONGEST_NAME = 20  # of a state in a table, whose lines cannot wrap; the key gives a longer one
_MEANINGS = {
    EdgeKind.STEP: "A step.",
    EdgeKind.SLIP: "A slip: the agent chose another move.",
}


class Line(NamedTuple):
    """One step or, with a period, several that each repeat the step so many before. They are numbered from 1."""

    first: int
    last: int
    period: int = 0


def trial_steps(scene: Scene) -> tuple[Step, ...]:
    start = worst_start(scene.steady) if scene.picked is None else scene.world.states[scene.picked]
    return replay(scene.agent, start, scene.seed)


def trial_title(steps: Sequence[Step]) -> str:
    return f"One trial, from ({steps[0].cell})"


def trial_view(scene: Scene) -> Graph:
    steps = trial_steps(scene)
    lines = _folded(steps)
    parts = _parts(steps, scene.first(lines, len(lines)) if scene.selection.top else lines)
    if not scene.selection.top:
        del parts[_MOST_MAPS - 1 : -1]
    boards = [_board(scene, steps, part, index) for index, part in enumerate(parts)]
    tables = [_table(scene, steps, part, index) for index, part in enumerate(parts)]
    hidden = len(steps) - sum(part[-1].last - part[0].first + 1 for part in parts)
    return Graph(
        view="trial",
        title=trial_title(steps),
        subtitle=scene.subtitle,
        answer=outcome(scene, steps),
        premise=scene.premise(),
        nodes=(*(node for board in boards for node in board.nodes), *tables),
        edges=tuple(edge for board in boards for edge in board.edges),
        panels=tuple(Panel(_heading(part), board.area) for part, board in zip(parts, boards, strict=True)),
        legend=tuple(_legend(scene, [steps[line.first - 1] for part in parts for line in part])),
        notes=scene.notes(
            *trial_notes(scene, steps),
            left_out((hidden, "step", "at the end" if scene.selection.top else "before the last map")),
        ),
        short_key="An edge is “step: move”."
        + " In brackets is what the agent remembers before it." * any(map(_memory, steps))
        + _long_names(steps),
    )


def _folded(steps: Sequence[Step]) -> list[Line]:
    """A round that is gone again at once is told only the first time."""
    keys = [(step.cell, step.memory, step.decision, step.place, step.move, step.next_cell) for step in steps]
    lines: list[Line] = []
    told: dict[Hashable, int] = {}  # since the last fold
    at = 0
    while at < len(keys):
        period, end = at - told.get(keys[at], at), at
        while period and end < len(keys) and keys[end] == keys[end - period]:
            end += 1
        if end - at >= max(_FEWEST_FOLDED, period * (end < len(keys))):
            lines.append(Line(at + 1, end, period))
            at, told = end, {}
        else:
            lines.append(Line(at + 1, at + 1))
            told[keys[at]] = at
            at += 1
    return lines


def _parts(steps: Sequence[Step], lines: Sequence[Line]) -> list[list[Line]]:
    """The lines of each map. A new one begins before the path gets tangled, or crosses the border of a large maze."""
    parts: list[list[Line]] = [[lines[0]]]
    for line in lines[1:]:
        cells = [steps[each.first - 1].cell.cell for each in (*parts[-1], line) if not each.period]
        too_far = any(max(along) - min(along) >= _WIDEST for along in zip(*cells, strict=True))
        is_back = cells[-1] in cells[:-2] and cells[-1] != cells[-2]
        is_full = (
            len(parts[-1]) >= (_ENOUGH_A_MAP if is_back and len(lines) > _MOST_A_MAP else _MOST_A_MAP)
            and line.last < lines[-1].first
        )
        if not line.period and (is_full or too_far):
            parts.append([])
        parts[-1].append(line)
    return parts


def _span(first: int, last: int) -> str:
    return str(first) if first == last else f"{first}–{last}"


def _heading(part: Sequence[Line]) -> str:
    return f"Step{'s' * (part[0].first < part[-1].last)} {_span(part[0].first, part[-1].last)}"


def kind_of(step: Step) -> EdgeKind:
    return EdgeKind.RANDOM if step.intended is None else EdgeKind.SLIP if step.slipped else EdgeKind.STEP


def _board(scene: Scene, steps: Sequence[Step], part: Sequence[Line], panel: int) -> Board:
    told = {line.first: steps[line.first - 1] for line in part if not line.period}
    board = Board(scene, map_over(scene, _SIGHT, [step.cell for step in told.values()]), panel)
    firsts = {step.cell.cell: count for count, step in reversed(told.items())}
    for count, step in told.items():
        memory = _memory(step)
        board.add_moves(
            kind_of(step),
            scene.world.numbers[step.cell],
            (step.move,),
            f"Step {count}. {step.sentence}",
            rows=board.tag(count, scene.world.numbers[step.cell]) if firsts[step.cell.cell] == count else (),
            short=f"{count}: {_move(step)}{f' [{memory}]' * bool(memory)}",
            rules=numbers(step.rules),
            facts={"step": count, "memory": step.knowledge.given_name(step.memory) or memory},
            faded=not scene.passes(step.rules),
        )
    board.keep_letters(lettered_in(scene, steps))
    for cell in board.open_cells:
        board.annotate(cell, picked=False)
    return board


def lettered_in(scene: Scene, steps: Sequence[Step]) -> set[Place]:
    """The places whose letters matter in a trial. With a heading, their look-alikes would be too many."""
    world = scene.world
    if scene.has_heading:
        return {step.cell for step in steps if step.perception in world.aliases}
    seen = world.aliases.keys() & {step.perception for step in steps}
    return {place for each in seen for place in scene.cells(world.groups[each])}


def _memory(step: Step) -> str:
    """What the agent brings to the step."""
    rest = step.knowledge.domain.action_names(step.sequence[step.place :]) if step.place else ""
    name = step.knowledge.given_name(step.memory)
    state = f"“{name}”" if 0 < len(name) <= _LONGEST_NAME else bare_text(step.knowledge, step.memory).replace(" ", "")
    return " ".join(filter(None, (state, rest)))


def _long_names(steps: Sequence[Step]) -> str:
    """Sentences on the states whose names have no room."""
    firsts = {step.memory: step for step in steps if len(step.knowledge.given_name(step.memory)) > _LONGEST_NAME}
    return "".join(f" Memory {_memory(step)} is “{step.knowledge.given_name(at)}”." for at, step in firsts.items())


def _move(step: Step) -> str:
    actions = step.knowledge.domain.actions
    move = actions[step.move].name
    if step.intended is None:
        move = f"random {move}"
    elif step.slipped:
        move = f"{actions[step.intended].name}, slips{':' * step.knowledge.domain.HAS_TURNS} {move}"
    if step.fell:
        return f"{move}, pit"
    return f"{move}, wall" if step.next_cell == step.cell else move


def _table(scene: Scene, steps: Sequence[Step], part: Sequence[Line], panel: int) -> Node:
    def entries(line: Line) -> tuple[str, ...]:
        if line.period:
            again = f"{_span(line.first - line.period, line.first - 1)} again"
            return _span(line.first, line.last), "…", "…" * remembers, "…", again
        step = steps[line.first - 1]
        cell = f"({step.cell}) {scene.alias(scene.world.numbers[step.cell])}".strip()
        memory = with_initials(_memory(step))
        return str(line.first), cell, memory, str(step.rules[0].number) if step.rules else "", _move(step)

    remembers = any(map(_memory, steps))
    columns = zip(("step", scene.place_noun, "memory", scene.noun, "move"), *map(entries, part), strict=True)
    told = [steps[line.first - 1] for line in part]
    last = steps[part[-1].last - 1]
    end = _end(last) if last is steps[-1] else f"it is then in ({last.next_cell})"
    return Node(
        id=f"panel{panel}_steps",
        kind=NodeKind.CARD,
        description=f"{_heading(part)}. {sentence(end)}",
        rows=(
            tuple(
                Text("\n".join(entry or "–" for entry in column), strong=column[0] == "step")
                for column in columns
                if remembers or column[0] != "memory"
            ),
            (Text(sentence(end), strong=last is steps[-1]),),
        ),
        rules=numbers(rule for step in told for rule in step.rules[:1]),
        cells=tuple(dict.fromkeys(step.cell for step in told)),
        panel=panel,
    )


def _end(last: Step) -> str:
    if last.fed:
        return f"it reaches the food at ({last.next_cell.cell})"
    if last.end:
        return f"it falls into the pit at ({last.next_cell.cell})"
    return f"it stops for good in ({last.next_cell})" if last.stopped else f"time is up in ({last.next_cell})"


def outcome(scene: Scene, steps: Sequence[Step]) -> str:
    """How the trial ends, and what befalls the agent on the way."""
    last, line, length = steps[-1], _folded(steps)[-1], steps_words(len(steps))
    if last.fed:
        fate = f"reaches food in {length}"
    elif last.end:
        fate = f"falls into the pit at ({last.next_cell.cell}) after {length}"
    elif last.stopped:
        fate = f"stops for good in ({last.next_cell}) after {length}"
    elif line.period:
        loop = "the same step" if line.period == 1 else f"the same {line.period:,} steps"
        fate = f"repeats {loop} from step {line.first - line.period:,} on, until the trial is cut off after {length}"
    else:
        fate = f"has not found food when the trial is cut off after {length}"
    counts = (
        (sum(step.slipped for step in steps), "slip", ""),
        (sum(step.intended is None for step in steps), "random move", ""),
        (sum(step.next_cell == step.cell for step in steps), "bump", " into a wall"),
    )
    mishaps = listing(counted(count, noun) + rest for count, noun, rest in counts if count)
    shortest = steps_words(int(scene.world.distance[scene.world.numbers[steps[0].cell]]))
    return f"The agent {fate}{f', with {mishaps}' * bool(mishaps)}. The shortest path takes {shortest}."


def trial_notes(scene: Scene, steps: Sequence[Step]) -> Iterator[str]:
    """How far this trial stands for others."""
    if scene.picked is None and (len(scene.world.starts) > 1 or not scene.has_starts):
        aside = ", slips aside" * bool(scene.world.slip)
        yield f"From no other start does the agent stray further from the shortest path{aside}."
    yield absent_note(scene, (numbers(rule for step in steps for rule in step.rules), "used in no step of this trial"))
    if scene.world.slip or any(step.intended is None for step in steps):
        score = scene.score_from(scene.world.numbers[steps[0].cell])
        yield f"Chance plays a part: this trial has seed {scene.seed}. Over all trials from here, it {score.words}."


def _legend(scene: Scene, steps: Sequence[Step]) -> Iterator[Key]:
    knowledge = scene.knowledge
    first = "The number of the first step that is taken from this cell on this map"
    if scene.has_heading:
        yield Key(Badge("1", POINTERS["N"]), f"{first}, and the way that the agent faces before it.")
    else:
        yield Key(Badge("1"), f"{first}.")
    for kind, meaning in {**_MEANINGS, EdgeKind.RANDOM: random_words(scene.has_heading)}.items():
        yield Key(kind, meaning)
        yield Key(kind, f"{meaning} It rests on no {scene.noun} that is selected.", faded=True)
    if knowledge.memory_premise:
        other = next((step for step in steps if step.memory != steps[0].memory), steps[0])
        example = f": {_memory(other)} means “{knowledge.memory_words(other.memory)}”"
        example *= not knowledge.given_name(other.memory)
        yield Key(Text("memory"), f"What it remembers before the step{example}.{_long_names(steps)}")
    if any(step.place for step in steps):
        rest = "The rest of a sequence: moves that it still has to make, without looking."
        yield Key(Text("memory"), rest + INITIALS_KEY * scene.has_heading)
    if any(len(step.rules) > 1 for step in steps):
        yield Key(Text(scene.noun), f"The {scene.noun} that leads those which win the vote.")
