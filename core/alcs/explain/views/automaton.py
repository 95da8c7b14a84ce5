"""The policy as a state machine, whatever the system: its states are all that the agent can remember."""

from textwrap import fill

import numpy as np

from alcs.explain.behaviour import Behaviour, Situation
from alcs.explain.views.cases import Case, blind_cases, cases_of
from alcs.explain.views.graph import Edge, EdgeKind, Form, Graph, Key, Node, NodeKind
from alcs.explain.views.maps import locator
from alcs.explain.views.scene import Scene, left_out, memory_id, numbers
from alcs.knowledge.deciding import InternalState
from alcs.knowledge.parts import Glyph, Row, Text
from alcs.wording import counted, percent

_MOST_CASES = 120
_MOST_ARROWS = 40  # more give a tangle
_FED = InternalState(object())  # stands for the memories that are only written on entering food, and so never read

_PREMISE = (
    "At each step it finds what it sees in one of the boxes that leave its state, makes the move shown there, and "
    "follows that box's arrow to its next state."
)
_PRIORITY = Key(Text("1.", strong=True), "Priority: of all the cases that leave a state, the first that fits is taken.")


def automaton_view(scene: Scene) -> Graph:
    knowledge = scene.knowledge
    if scene.picked is None:
        behaviour, since = scene.behaviour, ""
    else:
        behaviour = Behaviour(knowledge, scene.world, np.array([scene.picked], np.int32))
        since = f" from {scene.name(scene.picked)}"
    reached = {behaviour.internal_states[each] for each in np.unique(behaviour.internal).tolist()}
    cases = [_fed(scene, case, reached) for case in cases_of(behaviour, unused=scene.selection.top is not None)]
    drawn = _most_used(scene, cases)
    arrows: dict[tuple[InternalState, InternalState], list[Case]] = {}
    ids = {case.source: _id(scene, case.source) for case in drawn}
    in_order = sorted(drawn, key=lambda case: (len(ids[case.source]), ids[case.source], case.priority, case.cells))
    for case in (*in_order, *blind_cases(knowledge, drawn)):
        arrows.setdefault((case.source, case.target), []).append(case)
    states = dict.fromkeys([behaviour.internal_states[0], *(state for pair in arrows for state in pair)])

    used = [case for case in cases if case.cells]
    hidden = [case for case in used if case not in drawn]
    share = percent(sum(case.uses for case in hidden) / sum(case.uses for case in used))
    idle = len(knowledge.rules) - len(numbers(rule for case in (*used, *drawn) for rule in case.rules))
    memory = "It remembers nothing, and tells" if len(reached) == 1 else f"It has {len(reached):,} states, and tells"
    score = behaviour.score()
    return Graph(
        view="automaton",
        title=f"The agent as a state machine{since and ', starting'}{since}",
        subtitle=scene.subtitle,
        answer=f"{memory} {counted(len(used), 'case')} apart. It {score.words}.",
        premise=scene.premise(_PREMISE),
        nodes=tuple(_state(scene, state) for state in states),
        edges=tuple(_edge(scene, each) for each in arrows.values()),
        form=Form.MACHINE,
        locator=locator(scene, scene.picked),
        legend=(
            Key(NodeKind.START, "The state in which the agent begins."),
            Key(NodeKind.STATE, knowledge.STATE_MEANING),
            Key(NodeKind.END, "Here the agent stops for good."),
            Key(EdgeKind.DECISION, "One step, taken in any of the cases in its box."),
            Key(EdgeKind.DECISION, "A step that is only needed after a slip.", faded=True),
            Key(EdgeKind.ASIDE, "One step of a sequence: it makes the first of those moves, whatever it sees."),
            Key(EdgeKind.UNUSED, "Edges that are never taken."),
            *([_PRIORITY] if any(case.priority for case in drawn) else []),
        ),
        notes=scene.notes(
            score.limit_words,
            knowledge.policy_note,
            left_out(
                (len(hidden), "case", f"covering {share} of its decisions"),
                (idle, scene.noun, f"that it never acts on{since}"),
            ),
        ),
    )


def _fed(scene: Scene, case: Case, reached: set[InternalState]) -> Case:
    """A state that the agent has anyway is drawn as itself, and so is the rest of a sequence."""
    if case.target in reached or case.target.pending or scene.knowledge.ends_of(case.rules[0]):
        return case
    return case._replace(target=_FED) if scene.world.goals[scene.world.path(case.cells[0], case.move)[-1]] else case


def _most_used(scene: Scene, cases: list[Case]) -> list[Case]:
    """Grown from the first state, so that what is drawn hangs together."""
    waiting = sorted((case for case in cases if scene.passes(case.rules)), key=lambda case: -case.uses)
    room = len(scene.first(waiting, _MOST_CASES))
    drawn: list[Case] = []
    states, arrows = {InternalState(scene.knowledge.FIRST_MEMORY)}, set[tuple[InternalState, InternalState]]()
    while waiting and len(drawn) < room:
        case = waiting.pop(next((index for index, case in enumerate(waiting) if case.source in states), 0))
        drawn.append(case)
        states.add(case.target)
        arrows.add((case.source, case.target))
        if len(arrows) == _MOST_ARROWS:
            waiting = [case for case in waiting if (case.source, case.target) in arrows]
    return drawn


def _id(scene: Scene, state: InternalState) -> str:
    moves = (memory_id(scene.domain.actions[move].name) for move in state.pending)
    return "food" if state == _FED else "_".join(["state", memory_id(state.memory), *moves])


def _state(scene: Scene, state: InternalState) -> Node:
    knowledge = scene.knowledge
    if state == _FED:
        kind, name = NodeKind.FOOD, "Food"
    elif state.pending:
        kind, name = NodeKind.STATE, f"then {', '.join(scene.domain.actions[move].name for move in state.pending)}"
    else:
        kind = NodeKind.START if state.memory == knowledge.FIRST_MEMORY else NodeKind.STATE
        kind = NodeKind.END if knowledge.has_stopped(state.memory) else kind
        name = knowledge.memory_name(state.memory) or "Start"
    return Node(id=_id(scene, state), kind=kind, description=name, rows=((Text(fill(name, 12), strong=True),),))


def _edge(scene: Scene, cases: list[Case]) -> Edge:
    source, target = cases[0].source, cases[0].target
    kind = EdgeKind.DECISION if any(case.cells for case in cases) else EdgeKind.UNUSED
    return Edge(
        id=f"{_id(scene, source)}_to_{_id(scene, target)}",
        kind=EdgeKind.ASIDE if source.pending else kind,
        source=_id(scene, source),
        target=_id(scene, target),
        description=" ".join(_words(scene, case) for case in cases),
        rows=() if source.pending else tuple(_row(scene, case) for case in cases),
        faded=kind is EdgeKind.DECISION and not any(_is_steady(scene, case) for case in cases),
        rules=numbers(rule for case in cases for rule in case.rules),
        cells=scene.cells(sorted({cell for case in cases for cell in case.cells})),
    )


def _is_steady(scene: Scene, case: Case) -> bool:
    """Whether the case arises when no move slips."""
    situations = (Situation(scene.world.perception(cell), case.source.memory) for cell in case.cells)
    return any(situation in scene.steady.decisions for situation in situations)


def _words(scene: Scene, case: Case) -> str:
    words = f"On seeing {scene.domain.condition_words(case.condition)}, move {scene.domain.actions_words(case.move)}."
    return f"{case.priority}. {words}" if case.priority else words


def _row(scene: Scene, case: Case) -> Row:
    if not case.cells:
        caption = "unused"
    elif not case.rules:
        caption = "otherwise" if case.priority else "no vote"
    else:
        caption = scene.knowledge.rule_name(case.rules[0]) if case.priority else ""
    aliases = set(map(scene.alias, case.cells))
    glyph = Glyph(scene.domain, case.condition, caption, alias=aliases.pop() if len(aliases) == 1 else "")
    return *([Text(f"{case.priority}.", strong=True)] if case.priority else []), glyph, scene.knowledge.moves(case.move)
