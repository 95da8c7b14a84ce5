"""Knowledge passes to a maze with other moves or senses by their names."""

from dataclasses import replace
from itertools import product

import pytest

from alcs.explain.behaviour import Behaviour
from alcs.explain.measures import evaluate
from alcs.kinds.anticipatory.kind import AnticipatoryRules
from alcs.kinds.anticipatory.rule import AnticipatoryRule, Chance, Effect
from alcs.kinds.automaton.edge import START, Edge
from alcs.kinds.automaton.kind import Automaton
from alcs.kinds.payoff.kind import PayoffRules
from alcs.kinds.payoff.rule import PayoffRule
from alcs.maze.neighbours import neighbours
from alcs.task.task import MazeTask
from alcs.world.domain import NOTHING
from tests.alcs.explain.agents import COUNTS, FAMILIES, MACHINE, PATH, SEQUENCER, VOTERS, WALL, random_run
from tests.alcs.maze import walking
from tests.patterns import ANYTHING, EIGHT, NE, SE, E, S, W, parse

FOUR = neighbours(4, 4)
CHANGE = (Effect(parse("--F-----")),)
MAKERS = {
    AnticipatoryRules: lambda number, condition, action: AnticipatoryRule(number, condition, (action,), CHANGE),
    PayoffRules: PayoffRule,
    Automaton: lambda number, condition, action: Edge(number, START, START, condition, action),
}


@pytest.mark.parametrize("kind", MAKERS)
@pytest.mark.parametrize(
    ("counts", "passed"),
    [
        ((8, 8), [(7, "#?.???F?", "W"), (3, "????????", "SE"), (5, "?#??????", "S")]),
        ((4, 8), [(7, "#?.???F?", "W"), (5, "?#??????", "S")]),
        ((8, 4), [(7, "#.?F", "W"), (3, "????", "SE")]),
        ((4, 4), [(7, "#.?F", "W")]),
    ],
)
def test_rules_pass_by_name_unless_they_need_what_is_missing(kind, counts, passed):
    rules = (7, parse("#?.???F?"), W), (3, ANYTHING, SE), (5, parse("?#??????"), S)
    domain = neighbours(*counts)
    there = kind(EIGHT, tuple(MAKERS[kind](*rule) for rule in rules)).within(domain)
    assert there.domain is domain
    assert [(r.number, domain.spell(r.condition), domain.action_names(r.actions)) for r in there.rules] == passed


def test_a_sequence_needs_all_its_moves():
    rules = (AnticipatoryRule(n, ANYTHING, moves, CHANGE) for n, moves in enumerate([(E, NE), (E, W)], 1))
    (rule,) = AnticipatoryRules(EIGHT, tuple(rules)).within(FOUR).rules
    assert (rule.number, FOUR.action_names(rule.actions)) == (2, "E W")


def test_an_expectation_is_silent_on_what_is_no_longer_seen():
    chances = Chance(NE, PATH, 1.0), Chance(S, PATH, 0.25), Chance(S, WALL, 0.75)
    rule = AnticipatoryRule(1, ANYTHING, (E,), (Effect(parse("--F#----")),), chances, mark=parse("########"))
    (passed,) = AnticipatoryRules(EIGHT, (rule,)).within(FOUR).rules
    assert (passed.main_effect, passed.mark) == (parse("-F--", FOUR), NOTHING)
    assert passed.chances == (Chance(2, PATH, 0.25), Chance(2, WALL, 0.75))


def test_a_random_move_stays_one_and_the_genome_stays_behind():
    there = Automaton(EIGHT, (Edge(1, START, START, ANYTHING, None),), genome="010000").within(FOUR)
    assert (there.rules[0].action, there.genome) == (None, "")


@pytest.mark.parametrize("run", [SEQUENCER, VOTERS, MACHINE], ids=FAMILIES)
@pytest.mark.parametrize(("moves", "senses"), COUNTS)
def test_an_agent_that_passes_whole_takes_the_same_steps(run, moves, senses):
    task = MazeTask(replace(run.maze, moves=moves, senses=senses))
    steps = Behaviour(run.knowledge.within(task.domain), task.world).steps()
    assert steps.tolist() == Behaviour(run.knowledge, run.world).steps().tolist()
    assert evaluate(run, task) == evaluate(run)


def test_an_evaluation_counts_the_rules_that_are_left_out():
    first, *others = VOTERS.knowledge.rules
    run = replace(VOTERS, knowledge=replace(VOTERS.knowledge, rules=(replace(first, action=NE), *others)))
    assert evaluate(run, MazeTask(replace(run.maze, moves=4))).left_out == 1


def decided(knowledge, maze, cell, memory):
    actions, after, rules = knowledge.decide(parse(walking.seen(maze, cell), maze.domain), memory)
    return maze.domain.action_names(actions), after, [rule.number for rule in rules]


@pytest.mark.parametrize("family", FAMILIES)
@pytest.mark.parametrize(("moves", "senses"), COUNTS[:-1])
def test_an_agent_given_more_moves_or_senses_decides_as_it_did(family, moves, senses):
    for seed in range(15):
        run = random_run(family, seed, 4, 4)
        maze = replace(run.maze, moves=moves, senses=senses)
        there = run.knowledge.within(maze.domain)
        for situation in product(walking.starts(maze), range(4)):
            assert decided(there, maze, *situation) == decided(run.knowledge, run.maze, *situation)
