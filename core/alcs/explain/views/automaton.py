"""The policy as a state machine, whatever the system: its states are all that the agent can remember."""

from textwrap import fill

import numpy as np

from alcs.explain.behaviour import Behaviour, Mind, Situation
from alcs.explain.views.cases import Case, blind_cases, cases_of
from alcs.explain.views.graph import Edge, EdgeKind, Form, Glyph, Graph, Key, Moves, Node, NodeKind, Row, Text
from alcs.explain.views.maps import locator
from alcs.explain.views.scene import Scene, left_out, numbers
from alcs.explain.wording import (
    actions_words,
    condition_words,
    counted,
    percent,
    register_words,
    rule_name,
)
from alcs.knowledge.anticipatory import AnticipatoryRules
from alcs.knowledge.automaton import Automaton, node_name
from alcs.knowledge.payoff import PayoffRules

_MOST_CASES = 120
_MOST_ARROWS = 40  # more give a tangle
_FED = Mind(-1)  # stands for the registers that are only written on entering food, and so never read

_PREMISE = (
    "At each step it finds what it sees in one of the boxes that leave its state, makes the move shown there, and "
    "follows that box's arrow to its next state."
)
_STATES = {
    Automaton: "A node of the automaton.",
    PayoffRules: "A state of its memory.",
    AnticipatoryRules: "In the middle of a sequence, with these moves still to make.",
}
_PRIORITY = Key(Text("1.", strong=True), "Priority: of all the cases that leave a state, the first that fits is taken.")


def automaton_view(scene: Scene) -> Graph:
    knowledge = scene.knowledge
    if scene.picked is None:
        behaviour, since = scene.behaviour, ""
    else:
        behaviour = Behaviour(knowledge, scene.world, np.array([scene.picked], np.int32))
        since = f" from {scene.name(scene.picked)}"
    reached = {behaviour.minds[mind] for mind in np.unique(behaviour.mind).tolist()}
    cases = [_fed(scene, case, reached) for case in cases_of(behaviour, unused=scene.selection.top is not None)]
    drawn = _most_used(scene, cases)
    arrows: dict[tuple[Mind, Mind], list[Case]] = {}
    for case in (*sorted(drawn, key=lambda case: (case.source, case.priority, case.cells)), *blind_cases(drawn)):
        arrows.setdefault((case.source, case.target), []).append(case)
    states = dict.fromkeys([Mind(), *(mind for pair in arrows for mind in pair)])

    used = [case for case in cases if case.cells]
    hidden = [case for case in used if case not in drawn]
    share = percent(sum(case.uses for case in hidden) / sum(case.uses for case in used))
    idle = len(knowledge.rules) - len(numbers(rule for case in (*used, *drawn) for rule in case.rules))
    memory = "It remembers nothing, and tells" if len(reached) == 1 else f"It has {len(reached):,} states, and tells"
    avoids_walls = isinstance(knowledge, AnticipatoryRules) and knowledge.avoids_walls
    score = behaviour.score()
    return Graph(
        view="automaton",
        title=f"The agent as a state machine{since and ', starting'}{since}",
        subtitle=scene.subtitle,
        answer=f"{memory} {counted(len(used), 'case')} apart. It {score.words}.",
        premise=scene.premise(_PREMISE),
        nodes=tuple(_state(scene, mind) for mind in states),
        edges=tuple(_edge(scene, each) for each in arrows.values()),
        form=Form.MACHINE,
        locator=locator(scene, scene.picked),
        legend=(
            Key(NodeKind.START, "The state in which the agent begins."),
            Key(NodeKind.STATE, _STATES[type(knowledge)]),
            Key(NodeKind.END, "Here the agent stops for good."),
            Key(EdgeKind.DECISION, "One step, taken in any of the cases in its box."),
            Key(EdgeKind.DECISION, "A step that is only needed after a slip.", faded=True),
            Key(EdgeKind.ASIDE, "One step of a sequence: it makes the first of those moves, whatever it sees."),
            Key(EdgeKind.UNUSED, "Edges that are never taken."),
            *([_PRIORITY] if any(case.priority for case in drawn) else []),
        ),
        notes=scene.notes(
            score.limit_words,
            "It changes state only if the move changes what it sees." if scene.policy.needs_change_to_remember else "",
            "It skips a case whose move would run into a wall." if avoids_walls else "",
            left_out(
                (len(hidden), "case", f"covering {share} of its decisions"),
                (idle, scene.noun, f"that it never acts on{since}"),
            ),
        ),
    )


def _fed(scene: Scene, case: Case, reached: set[Mind]) -> Case:
    if not isinstance(scene.knowledge, PayoffRules) or case.target in reached:
        return case
    return case._replace(target=_FED) if scene.world.food[scene.walk(case.cells[0], case.move)[-1]] else case


def _most_used(scene: Scene, cases: list[Case]) -> list[Case]:
    """Grown from the first state, so that what is drawn hangs together."""
    waiting = sorted((case for case in cases if scene.passes(case.rules)), key=lambda case: -case.uses)
    room = len(scene.first(waiting, _MOST_CASES))
    drawn: list[Case] = []
    states, arrows = {Mind()}, set[tuple[Mind, Mind]]()
    while waiting and len(drawn) < room:
        case = waiting.pop(next((index for index, case in enumerate(waiting) if case.source in states), 0))
        drawn.append(case)
        states.add(case.target)
        arrows.add((case.source, case.target))
        if len(arrows) == _MOST_ARROWS:
            waiting = [case for case in waiting if (case.source, case.target) in arrows]
    return drawn


def _id(mind: Mind) -> str:
    return "food" if mind == _FED else "_".join(["state", str(mind.memory), *(move.name for move in mind.pending)])


def _state(scene: Scene, mind: Mind) -> Node:
    kind = NodeKind.START if mind == Mind() else NodeKind.STATE
    match scene.knowledge:
        case _ if mind == _FED:
            kind, name = NodeKind.FOOD, "Food"
        case Automaton():
            kind, name = NodeKind.END if scene.policy.has_stopped(mind.memory) else kind, node_name(mind.memory)
        case PayoffRules(register_bits=bits) if bits:
            name = register_words(mind.memory, bits)
        case _:
            name = f"then {', '.join(move.name for move in mind.pending)}" if mind.pending else "Start"
    return Node(id=_id(mind), kind=kind, description=name, rows=((Text(fill(name, 12), strong=True),),))


def _edge(scene: Scene, cases: list[Case]) -> Edge:
    source, target = cases[0].source, cases[0].target
    kind = EdgeKind.DECISION if any(case.cells for case in cases) else EdgeKind.UNUSED
    return Edge(
        id=f"{_id(source)}_to_{_id(target)}",
        kind=EdgeKind.ASIDE if source.pending else kind,
        source=_id(source),
        target=_id(target),
        description=" ".join(map(_words, cases)),
        rows=() if source.pending else tuple(_row(scene, case) for case in cases),
        faded=kind is EdgeKind.DECISION and not any(_is_steady(scene, case) for case in cases),
        rules=numbers(rule for case in cases for rule in case.rules),
        cells=scene.cells(sorted({cell for case in cases for cell in case.cells})),
    )


def _is_steady(scene: Scene, case: Case) -> bool:
    """Whether the case arises when no move slips."""
    situations = (Situation(scene.world.perception(cell), case.source.memory) for cell in case.cells)
    return any(situation in scene.steady.decisions for situation in situations)


def _words(case: Case) -> str:
    words = f"On seeing {condition_words(case.condition)}, move {actions_words(case.move)}."
    return f"{case.priority}. {words}" if case.priority else words


def _row(scene: Scene, case: Case) -> Row:
    if not case.cells:
        caption = "unused"
    elif not case.rules:
        caption = "otherwise" if case.priority else "no vote"
    else:
        caption = rule_name(case.rules[0]) if case.priority else ""
    aliases = set(map(scene.alias, case.cells))
    glyph = Glyph(case.condition, caption, alias=aliases.pop() if len(aliases) == 1 else "")
    return *([Text(f"{case.priority}.", strong=True)] if case.priority else []), glyph, Moves(case.move)
