import random

import pytest

from alcs.kinds.automaton.edge import END, START, node_name
from alcs.kinds.automaton.genetic_code import INSTRUCTIONS, Operation, genetic_code
from alcs.kinds.automaton.genome import Interpreter, build, trace
from alcs.maze.neighbours import neighbours
from alcs.world.domain import matches
from tests.alcs.explain.agents import COUNTS
from tests.patterns import ANYTHING, EIGHT

ACTIONS, CONDITIONS, _ = genetic_code(EIGHT)
TOKENS = INSTRUCTIONS | {token.name: token for token in (*ACTIONS, *CONDITIONS)}
SHORT = {"N!": "goNorth!", "S!": "goSouth!", "n?": "freeNorth?", "e?": "freeEast?", "#n?": "occupiedNorth?"}


def shown(stack):
    names = {name: short for short, name in SHORT.items()}
    return " ".join(node_name(item) if isinstance(item, int) else names[item.name] for item in stack)


def listed(edges):
    return [
        f"{node_name(e.source)}>{node_name(e.target)} {EIGHT.spell(e.condition)} "
        + ("*" if e.action is None else EIGHT.actions[e.action].name)
        for e in edges
    ]


def interpreted(program):
    interpreter = Interpreter(EIGHT)
    outcomes = [interpreter.run(TOKENS[SHORT.get(name, name)]) for name in program.split()]
    return interpreter, outcomes[-1]


TABLE_1 = [
    ("n?", "n?", []),
    ("N!", "N!", []),
    ("node N! node", "1 N! 2", []),
    ("S! node n? node e? N! connect", "S! 1 2", ["2>1 .?.????? N"]),
    ("node dupNode N! connect", "1 1", ["1>1 ???????? N"]),
    ("node e? node n? N! startConnect", "1 e? 2", ["Start>2 .??????? N"]),
    ("node node n? endConnect", "1 2", ["2>End .??????? *"]),
    ("node node N! S! selfConnect", "1 2", ["2>2 ???????? S"]),
    ("node n? #n? selfConnect", "1", ["1>1 -??????? *"]),
    ("node e? node n? N! defaultSelfConnect", "1 e? 2", ["1>1 .??????? N", "2>2 .??????? N"]),
    ("node N! nop", "1 N!", []),
    ("n? node N! swap", "n? N! 1", []),
    ("n? N! node dup", "n? N! 1 N!", []),
    ("n? N! node del", "n? 1", []),
    ("node node N! dupNode", "1 2 N! 2", []),
    ("node node N! dupNode n? delNode", "1 2 N! n?", []),
    ("n? node N! popRoll", "N! n? 1", []),
    ("n? node N! pushRoll", "1 N! n?", []),
]


@pytest.mark.parametrize(("program", "stack", "edges"), TABLE_1)
def test_each_token_does_what_table_1_says(program, stack, edges):
    interpreter, _ = interpreted(program)
    assert (shown(interpreter.stack), listed(interpreter.edges)) == (stack, edges)


def test_no_operation_is_left_untested():
    last_tokens = (program.split()[-1] for program, _, _ in TABLE_1)
    assert {TOKENS[SHORT.get(name, name)].operation for name in last_tokens} == set(Operation)


@pytest.mark.parametrize("token", [*ACTIONS, *CONDITIONS], ids=lambda token: token.name)
def test_each_label_reaches_its_edge(token):
    [edge] = interpreted(f"node {token.name} selfConnect")[0].edges
    assert (edge.condition, edge.action) == (ANYTHING & ~token.rejected, token.action)


@pytest.mark.parametrize(
    ("before", "token"),
    [
        *(("N!", name) for name in ("selfConnect", "startConnect", "endConnect", "dupNode", "delNode", "swap")),
        *(("node", name) for name in ("dup", "del", "popRoll", "pushRoll", "defaultSelfConnect")),
        ("n? node N!", "connect"),
    ],
)
def test_a_token_that_cannot_be_carried_out_is_discarded(before, token):
    interpreter, outcome = interpreted(f"{before} {token}")
    assert (interpreter.stack, interpreter.edges) == (interpreted(before)[0].stack, ())
    assert outcome.startswith("Discarded")


def test_figure_1():
    """This rests on the figure's caption and on tables 1 and 2, not on the drawing, whose bit string we lack."""
    genome = "010000 100000 011011 010011 101000 100001 010100 110001 100000".replace(" ", "")
    *steps, closing = trace(EIGHT, genome)
    # (a) The string is decoded into tokens.
    names = "node goNorth! startConnect node freeNorth? goSouth! connect freeEast? goNorth!"
    assert [step.token.name for step in steps] == names.split()
    # (b) They create nodes, edges and labels.
    assert listed(steps[-1].automaton.rules) == ["Start>1 ???????? N", "2>1 .??????? S"]
    assert shown(steps[-1].stack) == "1 2 e? N!"
    # (c) The labels that are left join the structure.
    assert listed(closing.automaton.rules[2:]) == ["1>1 ??.????? N", "2>2 ??.????? N"]
    assert (closing.automaton.nodes, closing.automaton.genome) == (4, genome)


@pytest.mark.parametrize(("moves", "senses"), COUNTS)
def test_any_bit_string_builds_a_valid_automaton(moves, senses):
    draw, domain = random.Random(0), neighbours(moves, senses)
    for length in range(0, 900, 7):
        automaton = build(domain, "".join(draw.choices("01", k=length)))
        assert [edge.number for edge in automaton.rules] == list(range(1, len(automaton.rules) + 1))
        for edge in automaton.rules:
            assert edge.source in range(automaton.nodes) and edge.source != END
            assert edge.target in range(automaton.nodes) and edge.target != START
            assert matches(domain.anything, edge.condition) and edge.action in (None, *range(moves))
