"""The policy as a state machine, whatever the system: its states are all that the agent can remember."""

from dataclasses import replace

from alcs.explain.views.cases import Case
from alcs.explain.views.graph import Edge, EdgeKind, Form, Graph, Key, NodeKind, Trigger
from alcs.explain.views.machine import Machine
from alcs.explain.views.maps import locator
from alcs.explain.views.plain import plain
from alcs.explain.views.scene import Scene, numbers
from alcs.explain.views.state_nodes import StateNodes, plain_node
from alcs.knowledge.deciding import InternalState
from alcs.knowledge.parts import Glyph, Row, Text
from alcs.wording import counted

_STEP = "Each small {form} is one {case}. If the agent sees that, it makes the move beside it and follows the arrow."
_ORDER = "Of the {case}s that leave a {state} and fit what it sees, it takes the one with the lowest number."


def automaton_view(scene: Scene) -> Graph:
    machine = Machine(scene)
    arrows: dict[tuple[InternalState, InternalState], list[Case]] = {}
    for case in machine.cases:
        arrows.setdefault((case.source, case.target), []).append(case)
    last, since = len(machine.last), machine.since
    states = len(machine.reached) + last
    ending = f" ({last:,} of them entered only as a trial ends)" * bool(last)
    nodes = StateNodes(scene, machine)
    has = "comes to" if machine.has_spare_nodes else "has"
    memory = "It remembers nothing" if states == 1 else f"It {has} {states:,} {machine.state_noun}s{ending}"
    memory_premise = scene.knowledge.memory_premise * scene.knowledge.VOTES  # other states explain themselves
    memory_premise = memory_premise or scene.knowledge.roles_meaning
    subject = "In these trials it" if scene.layers and machine.since else "It"
    order = _ORDER.format(case=machine.case_noun, state=machine.state_noun)
    return Graph(
        view="automaton",
        title=f"The agent as a state machine{', starting' * (scene.picked is not None)}{since}",
        subtitle=scene.subtitle,
        answer=f"{memory}, and {_extent(scene, machine)}. {subject} {machine.behaviour.score().words}.",
        premise=memory_premise if scene.terms.is_maze else f"{scene.run.task.premise} {memory_premise}".strip(),
        nodes=nodes.nodes,
        edges=tuple(_edge(scene, machine, each) for each in arrows.values()),
        form=Form.MACHINE,
        locator=locator(scene, scene.picked),
        legend=(
            *_state_keys(scene, machine),
            *nodes.keys,
            Key(
                EdgeKind.DECISION,
                _STEP.format(case=machine.case_noun, form="grid" if scene.domain.is_spatial else "list"),
            ),
            Key(EdgeKind.DECISION, f"A step that is only needed after {scene.mishap}.", faded=True),
            Key(EdgeKind.ASIDE, "One step of a sequence: it makes the first of those moves, whatever it sees."),
            Key(EdgeKind.UNUSED, "Edges that are never taken."),
            *([Key(Text("1.", strong=True), order)] if any(case.priority for case in machine.cases) else []),
        ),
        notes=(*nodes.notes, *machine.notes),
    )


def _extent(scene: Scene, machine: Machine) -> str:
    if machine.is_own:
        return f"uses {counted(len(numbers(rule for case in machine.used for rule in case.rules)), scene.noun)}"
    return f"tells {counted(len(machine.used), 'case')} apart"


def _state_keys(scene: Scene, machine: Machine) -> tuple[Key, ...]:
    return (
        Key(NodeKind.START, f"The {machine.state_noun} where the agent begins."),
        Key(NodeKind.STATE, scene.knowledge.STATE_MEANING),
        Key(NodeKind.END, f"Here the agent {scene.stopping_words}."),
    )


def _edge(scene: Scene, machine: Machine, cases: list[Case]) -> Edge:
    source, target = (machine.states[end].id for end in cases[0][:2])
    kind, is_blind = (
        EdgeKind.DECISION if any(case.cells for case in cases) else EdgeKind.UNUSED,
        cases[0].source.pending,
    )
    return Edge(
        id=f"{source}_to_{target}",
        kind=EdgeKind.ASIDE if is_blind else kind,
        source=source,
        target=target,
        description=" ".join(_words(scene, case) for case in cases),
        rows=() if is_blind else tuple(_row(scene, case) for case in cases),
        faded=kind is EdgeKind.DECISION and not any(map(machine.is_steady, cases)),
        rules=numbers(rule for case in cases for rule in case.rules),
        cells=scene.cells(sorted({cell for case in cases for cell in case.cells})),
        triggers=tuple(
            Trigger(case.source, case.condition, case.rules[0].number if case.rules else None) for case in cases
        ),
    )


def _rule_name(scene: Scene, case: Case) -> str:
    """Of the rule behind a case that has another number."""
    if not case.priority or (scene.knowledge.ends_of(case.rules[0]) and case.priority == case.rules[0].number):
        return ""
    return scene.knowledge.rule_name(case.rules[0])


def _role(scene: Scene, case: Case) -> str:
    return scene.knowledge.rule_role(case.rules[0]) if case.rules else ""


def _falls(scene: Scene, case: Case) -> bool:
    world = scene.world
    is_sure = bool(case.cells and scene.terms.pit) and not world.has_random_outcomes
    return is_sure and all(world.pits[world.path(cell, case.move)[-1]] for cell in case.cells)


def _words(scene: Scene, case: Case) -> str:
    words = f"On seeing {scene.domain.condition_words(case.condition)}, {scene.domain.order_words(case.move)}"
    words += f", into a {scene.terms.pit}" * _falls(scene, case)
    name = ", ".join(filter(None, (_rule_name(scene, case), _role(scene, case))))
    return f"{case.priority}. " * bool(case.priority) + words + (f" ({name})." if name else ".")


def _row(scene: Scene, case: Case) -> Row:
    lacking = "otherwise" if scene.knowledge.ranks_rules else "no vote" if scene.knowledge.VOTES else "no plan"
    caption = "unused" if not case.cells else _role(scene, case) if case.rules else lacking
    caption = f"into a {scene.terms.pit}" if _falls(scene, case) else caption
    aliases = set(map(scene.alias, case.cells))
    glyph = Glyph(scene.domain, case.condition, caption, alias=aliases.pop() if len(aliases) == 1 else "")
    return *([Text(f"{case.priority}.", strong=True)] if case.priority else []), glyph, scene.knowledge.moves(case.move)


def plain_automaton(scene: Scene, graph: Graph) -> Graph:
    """An edge for each case, as in the ATNoSFERES paper's figure 3."""
    machine, notation = Machine(scene, whole=scene.room.is_source), scene.run.task.notation

    def edge(case: Case) -> Edge:
        is_rest = not case.rules and case.condition == scene.domain.anything
        tests = "otherwise" if is_rest else notation.tests(case.condition)
        step = f"{tests} / {scene.domain.action_names(case.move)}{f' ({scene.terms.pit})' * _falls(scene, case)}"
        step += f" ({role})" if (role := _role(scene, case)) else ""
        return Edge(
            id="",
            description="",
            kind=EdgeKind.DECISION if case.cells or case.source.pending else EdgeKind.UNUSED,
            source=machine.states[case.source].bare_name,
            target=machine.states[case.target].bare_name,
            short=f"{case.priority}: {step}" if case.priority else step,
            remark=_rule_name(scene, case),
        )

    is_ordered = any(case.priority for case in machine.cases)
    number, lowest = ("number: ", ", and of several the one with the lowest number") if is_ordered else ("", "")
    key = (
        f"A label is “{number}tests / move”. At each step the agent takes the edge from its node whose tests all "
        f"hold{lowest}. If there is none, it moves at random and stays at its node. {notation.tests_key} "
        f"The test “any” always holds. {scene.knowledge.roles_meaning}"
    ).strip()
    return plain(
        replace(graph, notes=machine.notes),
        key,
        map(plain_node, machine.states.values()),
        map(edge, machine.cases),
        (*_state_keys(scene, machine)[::2], Key(EdgeKind.UNUSED, "An edge that is never taken.")),
    )
