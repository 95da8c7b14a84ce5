"""What becomes of strength rules and chains that train on."""

import pytest

from alcs.kinds.payoff.kind import PayoffRules
from alcs.kinds.payoff.rule import StrengthRule
from alcs.kinds.payoff.strengths import StrengthRules
from alcs.kinds.payoff.table import ValueTable
from alcs.knowledge.run import Run
from alcs.systems.fitting import Change
from alcs.systems.resuming import able_systems, further_system
from alcs.systems.zcs.fitting import fit_chains, fit_rules
from alcs.systems.zcs.rewards import Rewards
from alcs.task.task import MazeTask
from alcsviz.formats.library import builtin_maze
from tests.alcs.systems.zcs.chains import chains_of
from tests.alcs.task.tasks import move, task_of

TASK = MazeTask(builtin_maze("Maze7"))
ANY = TASK.domain.anything


def test_strengths_go_only_to_systems_that_learn_strengths():
    def names(kind):
        return {each.name for each in able_systems(Run(None, TASK, kind(TASK.domain, ())))}

    assert names(StrengthRules) == {"zcs", "zcsm"}
    assert not names(StrengthRules) & (names(PayoffRules) | names(ValueTable))
    usual = (further_system(Run(None, TASK, StrengthRules(TASK.domain, (), bits))).name for bits in (0, 1))
    assert list(usual) == ["zcs", "zcsm"]


def test_rules_that_come_to_say_the_same_are_joined_and_the_weakest_make_room():
    rules = (
        StrengthRule(1, ANY, 0, "#", "1", 10.0, numerosity=4),
        StrengthRule(2, ANY, 1, "#", "#", 15.0),
        StrengthRule(3, ANY, 0, "#", "#", 20.0, numerosity=2),
        StrengthRule(4, ANY, 2, "#", "#", 16.0),
    )
    fitted = fit_rules(StrengthRules(TASK.domain, rules, 1), Change({}, {"population_limit": 2}), TASK.world)
    assert fitted.knowledge.rules == (StrengthRule(1, ANY, 0, strength=30.0), StrengthRule(4, ANY, 2, strength=16.0))
    assert [note.partition(", ")[0] for note in fitted.notes] == [
        "The register is cut to 0 bits",
        "Training adds the strength of rule 3 to earlier ones",
        "Training leaves out rule 2",
        "The rules lose copies",
    ]


def test_chains_make_room_whole():
    chains = [[(ANY, 0, 5.0), (ANY, 1, 7.0)], [(ANY, 2, 4.0), (ANY, 1, 6.0)], [(ANY, 3, 9.0)]]
    fitted = fit_chains(chains_of(TASK, chains), Change({}, {"population_limit": 4, "chain_limit": 2}), TASK.world)
    assert [rule.number for rule in fitted.knowledge.rules] == [1, 2, 5]
    assert [note.partition(", ")[0] for note in fitted.notes] == ["Training leaves out rules 3 and 4"]


@pytest.mark.parametrize(
    ("step", "goal", "pit", "counted"),
    [
        (0, 0.001, 0, (0, 1000, 0)),
        (-1, 8, -2, (0, 1000, 0)),  # with a discount of a half, to pay 1 for ever is worth -2
        (-1, -1, -5, (0, 1000, -3000)),
        (0, -1, -5, (625, 1000, 0)),  # nothing beats staying, so the origin is the worst return
        (0, 0, 0, (0, 0, 0)),
    ],
)
def test_rewards_count_from_the_return_of_getting_nowhere(step, goal, pit, counted):
    task = task_of(
        move("s", "a", "s", reward=step), move("s", "b", "goal", reward=goal), move("s", "c", "pit", reward=pit)
    )
    on_the_way, at_the_end, scale = Rewards.of(task.world, 0.5)
    assert (scale * (step - on_the_way), scale * (goal - at_the_end), scale * (pit - at_the_end)) == pytest.approx(
        counted
    )
