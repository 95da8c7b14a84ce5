"""One trial of the frozen policy as a path on the grid, with what the agent remembers and obeys at each step."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from alcs.explain.detours import worst_start
from alcs.explain.replay import Step, replay
from alcs.explain.states import bare_text
from alcs.explain.views.absent import absent_note
from alcs.explain.views.graph import POINTERS, Edge, EdgeKind, Graph, Key, Node, NodeKind, Panel
from alcs.explain.views.legend import random_words
from alcs.explain.views.maps import Board, Sight, layer_of, map_over
from alcs.explain.views.plain import plain, plain_map
from alcs.explain.views.scene import INITIALS_KEY, Scene, left_out, numbers, with_initials
from alcs.explain.views.trial_words import course, end_words, mishaps_words, move_words, sensed_columns
from alcs.knowledge.parts import Badge, Text
from alcs.knowledge.score import return_words
from alcs.maze.grid import Place
from alcs.wording import sentence, steps_words

_SIGHT = Sight(13, 7)
_WIDEST = 32  # cells, which a path spans only by crossing the border of a maze that wraps around
_MOST_A_MAP, _ENOUGH_A_MAP = 14, 7  # lines of its table
_MOST_MAPS = 6
_FEWEST_FOLDED = 3
_LONGEST_MEMORY = 32  # characters
_LONGEST_NAME = 20  # of a state in a table, whose lines cannot wrap; the key gives a longer one
_MEANINGS = {
    EdgeKind.STEP: "A step.",
    EdgeKind.SLIP: "A slip: the agent chose another move.",
}
_SENSED = {
    "misreads": "What wrong sensors showed before the step, in place of the truth. It decides on that.",
    "coins": "How the coins fell before the step, in their order.",
}


class Line(NamedTuple):
    """One step or, with a period, several that each repeat the step so many before. They are numbered from 1."""

    first: int
    last: int
    period: int = 0


def trial_steps(scene: Scene) -> tuple[Step, ...]:
    start = worst_start(scene.layer_behaviour.steady) if scene.picked is None else scene.world.states[scene.picked]
    return replay(scene.scored, start, scene.seed)


def trial_title(scene: Scene, steps: Sequence[Step]) -> str:
    return f"One trial, from ({steps[0].cell.cell if scene.layers else steps[0].cell}){scene.for_layer}"


def trial_view(scene: Scene) -> Graph:
    steps = trial_steps(scene)
    lines = _folded(steps)
    parts = _parts(scene, steps, scene.first(lines, len(lines)) if scene.selection.top else lines)
    if not scene.selection.top:
        del parts[_MOST_MAPS - 1 : -1]
    boards = [_board(scene, steps, part, index) for index, part in enumerate(parts) if scene.run.task.grid]
    tables = [_table(scene, steps, part, index) for index, part in enumerate(parts)]
    hidden = len(steps) - sum(part[-1].last - part[0].first + 1 for part in parts)
    return Graph(
        view="trial",
        title=trial_title(scene, steps),
        subtitle=scene.subtitle,
        answer=outcome(scene, steps),
        premise=scene.premise(),
        nodes=(*(node for board in boards for node in board.nodes), *tables),
        edges=tuple(edge for board in boards for edge in board.edges),
        panels=tuple(board.headed(_heading(part)) for part, board in zip(parts, boards, strict=False)) or (Panel(),),
        legend=tuple(_legend(scene, [steps[line.first - 1] for part in parts for line in part])),
        notes=scene.notes(
            *trial_notes(scene, steps),
            left_out(
                (
                    hidden,
                    "step",
                    "at the end" if scene.selection.top else f"before the last {'map' if boards else 'table'}",
                )
            ),
            is_noise_free=False,
        ),
        short_key="An edge is “step: move”."
        + " In brackets is what the agent remembers before it." * any(map(_memory, steps))
        + _long_names(steps),
    )


def plain_trial(scene: Scene, graph: Graph) -> Graph:
    """Without a grid, a node for each state that it comes to."""
    if scene.run.task.grid:
        return plain_map(scene, graph)
    steps = trial_steps(scene)
    lines = [line for line in _folded(steps) if not line.period]
    told = {line.first: steps[line.first - 1] for line in scene.first(lines, _MOST_MAPS * _MOST_A_MAP)}
    kinds = {name: NodeKind.CARD for step in told.values() for name in (step.cell, step.next_cell)}
    edges = (
        Edge(
            id="",
            description="",
            kind=kind_of(step),
            source=step.cell,
            target=step.next_cell,
            short=_label(scene, count, step),
        )
        for count, step in told.items()
    )
    return plain(
        replace(
            graph,
            notes=scene.notes(
                *trial_notes(scene, steps),
                left_out((len(steps) - len(told), "step", "that repeat others, or come last")),
                is_noise_free=False,
            ),
        ),
        f"A node is a {scene.place_noun}. {graph.short_key}",
        (Node(id=name, description="", kind=kind) for name, kind in kinds.items()),
        edges,
        (Key(kind, meaning) for kind, meaning in _meanings(scene).items()),
    )


def _folded(steps: Sequence[Step]) -> list[Line]:
    """A round that is gone again at once is told only the first time."""
    keys = [
        (step.cell, step.memory, step.decision, step.place, step.move, step.next_cell, step.misread, step.strayed)
        for step in steps
    ]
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


def _parts(scene: Scene, steps: Sequence[Step], lines: Sequence[Line]) -> list[list[Line]]:
    """The lines of each map. A new one begins before the path gets tangled, or crosses the border of a large maze."""
    if not scene.run.task.grid:
        return [list(lines[at : at + _MOST_A_MAP]) for at in range(0, len(lines), _MOST_A_MAP)]
    parts: list[list[Line]] = [[lines[0]]]
    for line in lines[1:]:
        cells = [steps[each.first - 1].cell.cell for each in (*parts[-1], line) if not each.period]
        too_far = any(max(along) - min(along) >= _WIDEST for along in zip(*cells, strict=True))
        too_far |= layer_of(steps[line.first - 1].cell) != layer_of(steps[parts[-1][0].first - 1].cell)
        is_back = cells[-1] in cells[:-2] and cells[-1] != cells[-2]
        is_back &= not scene.world.has_random_outcomes  # on slippery ice it nearly always is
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
    return (
        EdgeKind.RANDOM if step.intended is None else EdgeKind.SLIP if step.slipped or step.strayed else EdgeKind.STEP
    )


def _label(scene: Scene, count: int, step: Step) -> str:
    memory, sensed = _memory(step), sensed_columns(step)
    told = (f"{name} {words}" for name, words in sensed.items() if words)
    return ", ".join([f"{count}: {move_words(scene, step)}{f' [{memory}]' * bool(memory)}", *told])


def _board(scene: Scene, steps: Sequence[Step], part: Sequence[Line], panel: int) -> Board:
    told = {line.first: steps[line.first - 1] for line in part if not line.period}
    board = Board(scene, map_over(scene, _SIGHT, [step.cell for step in told.values()]), panel)
    firsts = {step.cell.cell: count for count, step in reversed(told.items())}
    for count, step in told.items():
        memory = _memory(step)
        board.add_moves(
            kind_of(step),
            scene.world.numbers[step.cell],
            (course(scene, step),),
            f"Step {count}. {step.sentence}",
            rows=board.tag(count, scene.world.numbers[step.cell]) if firsts[step.cell.cell] == count else (),
            short=_label(scene, count, step),
            rules=numbers(step.rules),
            facts={"step": count, "memory": step.knowledge.given_name(step.memory) or memory}
            | ({} if step.reward is None else {"reward": step.reward})
            | ({"sensed": scene.domain.spell(step.perception)} if scene.world.has_noisy_perceptions else {}),
            faded=not scene.passes(step.rules),
        )
    board.keep_letters(lettered_in(scene, steps))
    for cell in board.open_cells:
        board.annotate(cell, picked=False)
    return board


def lettered_in(scene: Scene, steps: Sequence[Step]) -> set[Place]:
    """The places whose letters matter in a trial. With a heading, their look-alikes would be too many."""
    world = scene.world
    truths = {step.cell: world.perception(world.numbers[step.cell]) for step in steps}
    if scene.has_heading:
        return {cell for cell, truth in truths.items() if truth in world.aliases}
    seen = world.aliases.keys() & truths.values()
    return {place for each in seen for place in scene.cells(world.groups[each])}


def _memory(step: Step) -> str:
    """What the agent brings to the step."""
    rest = step.knowledge.domain.action_names(step.sequence[step.place :]) if step.place else ""
    name = step.knowledge.given_name(step.memory)
    state = f"“{name}”" if 0 < len(name) <= _LONGEST_NAME else bare_text(step.knowledge, step.memory).replace(" ", "")
    return " ".join(filter(None, (state, rest)))


def _has_room(steps: Sequence[Step]) -> bool:
    """For the memories in the table, where one that took two lines would shift all that follow."""
    return all(len(bare_text(step.knowledge, step.memory).replace(" ", "")) <= _LONGEST_MEMORY for step in steps)


def _long_names(steps: Sequence[Step]) -> str:
    """Sentences on the states whose names have no room."""
    firsts = {step.memory: step for step in steps if len(step.knowledge.given_name(step.memory)) > _LONGEST_NAME}
    return "".join(f" Memory {_memory(step)} is “{step.knowledge.given_name(at)}”." for at, step in firsts.items())


def _table(scene: Scene, steps: Sequence[Step], part: Sequence[Line], panel: int) -> Node:
    def entries(line: Line) -> tuple[str, ...]:
        if line.period:
            again = f"{_span(line.first - line.period, line.first - 1)} again"
            return _span(line.first, line.last), "…", *["…"] * len(sensed), "…" * remembers, "…", again, "…"
        step = steps[line.first - 1]
        cell = (
            f"({step.cell.cell if scene.layers else step.cell}) {scene.alias(scene.world.numbers[step.cell])}".strip()
        )
        memory = with_initials(_memory(step))
        rule, seen = str(step.rules[0].number) if step.rules else "", map(sensed_columns(step).__getitem__, sensed)
        return str(line.first), cell, *seen, memory, rule, move_words(scene, step), return_words(step.reward or 0)

    remembers, sensed = any(map(_memory, steps)) and _has_room(steps), _sensed(scene)
    titles = "step", "cell" if scene.layers else scene.place_noun, *sensed, "memory", scene.noun, "move", "reward"
    columns = zip(titles, *map(entries, part), strict=True)
    hidden = {"memory" * (not remembers), "reward" * (not scene.is_by_return or scene.is_chance)}
    told = [steps[line.first - 1] for line in part]
    last = steps[part[-1].last - 1]
    end = (
        f"it {end_words(scene, last)}"
        if last is steps[-1] and (last.end or _has_stopped(scene, last))
        else f"time is up in ({last.next_cell})"
        if last is steps[-1]
        else f"it is then in ({last.next_cell})"
    )
    return Node(
        id=f"panel{panel}_steps",
        kind=NodeKind.CARD,
        description=f"{_heading(part)}. {sentence(end)}",
        rows=(
            tuple(
                Text("\n".join(entry or "–" for entry in column), strong=column[0] == "step")
                for column in columns
                if column[0] not in hidden
            ),
            (Text(sentence(end), strong=last is steps[-1]),),
        ),
        rules=numbers(rule for step in told for rule in step.rules[:1]),
        cells=tuple(dict.fromkeys(step.cell for step in told)),
        panel=panel if scene.run.task.grid else 0,
    )


def _sensed(scene: Scene) -> list[str]:
    return ["misreads"] * bool(scene.world.sensor_noise) + ["coins"] * bool(scene.domain.coins)


def _has_stopped(scene: Scene, last: Step) -> bool:
    return last.stopped and not scene.is_by_return


def outcome(scene: Scene, steps: Sequence[Step]) -> str:
    """How the trial ends, and what befalls the agent on the way."""
    last, line, length = steps[-1], _folded(steps)[-1], steps_words(len(steps))
    if last.fed:
        fate = f"reaches {scene.terms.goal} in {length}"
    elif last.end or _has_stopped(scene, last):
        fate = f"{end_words(scene, last)} after {length}"
    elif line.period:
        loop = "the same step" if line.period == 1 else f"the same {line.period:,} steps"
        fate = f"repeats {loop} from step {line.first - line.period:,} on, until the trial is cut off after {length}"
    else:
        fate = f"has not found {scene.terms.goal} when the trial is cut off after {length}"
    world, mishaps = scene.world, mishaps_words(scene, steps)
    start = world.numbers[steps[0].cell]
    rival = f"The shortest path takes {steps_words(int(world.distance[start]))}."
    if scene.is_by_return:
        own, best = sum(step.reward or 0 for step in steps), scene.best_returns[start]
        mean = " on average" * (not world.is_deterministic)
        rival = f"Its return is {return_words(own)}. The best possible from here is {return_words(best)}{mean}."
    return f"The agent {fate}{f', with {mishaps}' * bool(mishaps)}. {rival}"


def trial_notes(scene: Scene, steps: Sequence[Step]) -> Iterator[str]:
    """How far this trial stands for others."""
    if scene.picked is None and (len(scene.world.starts) > 1 or not (scene.has_starts or scene.is_by_return)):
        aside = scene.mishaps and f", {scene.mishaps.replace(' or ', ' and ')} aside"
        worse = (
            "fall further short of the best return" if scene.is_by_return else "stray further from the shortest path"
        )
        yield f"From no other start{scene.for_layer} does the agent {worse}{aside}."
    yield absent_note(scene, (numbers(rule for step in steps for rule in step.rules), "used in no step of this trial"))
    if (
        not scene.world.is_deterministic
        or scene.world.has_noisy_perceptions
        or any(step.intended is None for step in steps)
    ):
        score = scene.score_from(scene.world.numbers[steps[0].cell])
        yield f"Chance plays a part: this trial has seed {scene.seed}. Over all trials from here, it {score.words}."


def _meanings(scene: Scene) -> dict[EdgeKind, str]:
    return {**_MEANINGS, EdgeKind.RANDOM: random_words(scene.domain)}


def _legend(scene: Scene, steps: Sequence[Step]) -> Iterator[Key]:
    knowledge = scene.knowledge
    first = "The number of the first step that is taken from this cell on this map"
    if scene.has_heading:
        yield Key(Badge("1", POINTERS["N"]), f"{first}, and the way that the agent faces before it.")
    elif scene.run.task.grid:
        yield Key(Badge("1"), f"{first}.")
    elif not (knowledge.VOTES or any(step.rules[1:] for step in steps)):
        yield Key(Text(scene.noun), f"The number of the {scene.noun} that decides.")
    yield from (Key(Text(name), _SENSED[name]) for name in _sensed(scene))
    for kind, meaning in _meanings(scene).items():
        yield Key(kind, meaning)
        yield Key(kind, f"{meaning} It rests on no {scene.noun} that is selected.", faded=True)
    if knowledge.memory_premise and _has_room(steps):
        other = next((step for step in steps if step.memory != steps[0].memory), steps[0])
        example = f": {_memory(other)} means “{knowledge.memory_words(other.memory)}”"
        example *= not knowledge.given_name(other.memory)
        yield Key(Text("memory"), f"What it remembers before the step{example}.{_long_names(steps)}")
    if any(step.place for step in steps):
        rest = "The rest of a sequence: moves that it still has to make, without looking."
        yield Key(Text("memory"), rest + INITIALS_KEY * scene.has_heading)
    if any(len(step.rules) > 1 for step in steps):
        deed = "foresee the move" if knowledge.PLANS else "win the vote"
        yield Key(Text(scene.noun), f"The {scene.noun} that leads those which {deed}.")
