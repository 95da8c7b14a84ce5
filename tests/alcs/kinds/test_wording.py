import pytest

from alcs.kinds.anticipatory.kind import AnticipatoryRules
from alcs.kinds.anticipatory.rule import AnticipatoryRule, Chance, Effect
from alcs.kinds.automaton.edge import END, START, Edge
from alcs.kinds.automaton.kind import Automaton
from alcs.kinds.payoff import registers
from alcs.kinds.payoff.kind import PayoffRules
from alcs.kinds.payoff.rule import PayoffRule
from alcs.world.domain import NOTHING
from tests.alcs.explain.agents import PATH, WALL
from tests.patterns import ANYTHING, EIGHT, E, N, S, parse

P = parse
KINDS = {AnticipatoryRule: AnticipatoryRules, PayoffRule: PayoffRules, Edge: Automaton}


@pytest.mark.parametrize(
    ("rule", "words"),
    [
        (
            AnticipatoryRule(1, P("#???????"), (E, S), (Effect(P("F-------")),)),
            "If you see a wall to the north: move east, then south, and expect food to the north.",
        ),
        (
            AnticipatoryRule(
                1, ANYTHING, (N,), (Effect(NOTHING, 20), Effect(P("F-------"), 78), Effect(P("#-------"), 2))
            ),
            "Whatever you see: move north, and expect one of 3 outcomes: food to the north (78%); no change (20%); "
            "or a rarer one (2%).",
        ),
        (
            AnticipatoryRule(1, ANYTHING, (N,), (Effect(NOTHING),), (Chance(S, PATH, 0.001), Chance(S, WALL, 0.999))),
            "Whatever you see: move north, and expect a wall (over 99%) or a path (under 1%) to the south.",
        ),
        (
            PayoffRule(1, P("#???????"), E, "1#0", "#1#", prediction=709.9),
            "If you see a wall to the north, with flag 1 on and flag 3 off: move east and turn flag 2 on, "
            "for a payoff of about 710.",
        ),
        (Edge(1, START, 3, ANYTHING, N), "At node Start, whatever you see: move north and switch to node 2."),
        (Edge(1, 2, END, ANYTHING, None), "At node 1, whatever you see: move at random and stop for good."),
    ],
)
def test_whole_rules(rule, words):
    assert KINDS[type(rule)](EIGHT, (rule,)).rule_words(rule) == words


def test_flag_1_is_the_first_symbol_and_the_lowest_bit():
    rule = PayoffRule(1, ANYTHING, E, "###", "110")
    knowledge = PayoffRules(EIGHT, (rule,), register_bits=3)
    assert registers.register_text(rule.write(0), 3) == "110"
    assert registers.register_words(rule.write(0), 3) == "flags 1 and 2 on"
    assert knowledge.choice_words(rule) == "move east and leave only flags 1 and 2 on"
    assert knowledge.choice_words(rule, memory=0b001) == "move east and turn flag 2 on"
    assert knowledge.choice_words(rule, memory=0b011) == "move east"
