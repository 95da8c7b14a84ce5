"""The plan, set against value iteration on the world itself, the independent interpreter and worked examples."""

from dataclasses import replace
from pathlib import Path
from random import Random

import numpy as np
import pytest

from alcs.errors import InputError
from alcs.explain.behaviour import Behaviour
from alcs.explain.decision import explain
from alcs.explain.minimal import minimal_rules
from alcs.explain.replay import replay
from alcs.explain.selection import Selection, select
from alcs.kinds.model.rule import ModelRule
from alcs.kinds.views import build_view, views_for
from alcs.knowledge.edit import edit
from alcs.knowledge.run import Run
from alcs.maze.grid import Maze
from alcs.task.task import MazeTask
from alcs.world.returns import discounted_values
from alcsviz import changes
from alcsviz.formats.library import builtin_maze
from tests.alcs.kinds.model.agents import any_model, true_model
from tests.alcsviz.export.interpreter import policy_steps
from tests.in_memory import run_from_xml, run_to_xml
from tests.own_mazes import PITS

TASK = MazeTask(builtin_maze("MazeF2"))
WORLD = TASK.world
CORRIDOR = MazeTask(Maze(("#####", "#..F#", "#####"), moves=4, senses=4))
SAMPLE = Path(__file__).parents[3] / "samples" / "run-2-model.xml"

both = pytest.mark.parametrize("partial", [False, True], ids=["whole", "partial"])


def costly(world):
    """Each step costs 1, and a pit 30."""
    return replace(world, reward=np.where(world.ends == 2, -30.0, -1.0), is_judged_by_return=True)


def moves(model, world):
    return [model.decide(world.perception(state), 0).actions for state in world.reachable]


@both
@pytest.mark.parametrize("world", [WORLD, costly(MazeTask(PITS).world)], ids=["maze", "costs"])
def test_a_true_model_expects_what_value_iteration_gives(world, partial):
    model, truth = true_model(world, partial), discounted_values(world, 0.9)
    for state in world.reachable:
        prospects = model.prospects(world.perception(state), 0, 0)
        assert {each.decision.actions[0]: each.payoff for each in prospects} == pytest.approx(
            dict(enumerate(truth[state]))
        )
        assert prospects[0].decision == model.decide(world.perception(state), 0)
    assert model.measures(world)["knowledge"] == 100


def test_where_steps_cost_a_gap_in_the_model_is_no_gain():
    world = costly(CORRIDOR.world)
    true, (far, near) = true_model(world), map(world.perception, world.reachable)
    into_the_unknown = ModelRule(99, far, 0, world.domain.pattern({"N": ["food"]}))
    untried = tuple(each._replace(tried=each.tried[1:]) for each in true.situations)
    model = replace(true, rules=(*true.rules, into_the_unknown), situations=untried)
    assert moves(model, world) == [(1,), (1,)]
    assert model.prospects(near, 0, 0)[0].payoff == pytest.approx(-1)


@both
def test_without_a_known_reward_or_situation_it_acts_at_random(partial):
    true = true_model(CORRIDOR.world, partial)
    far, near = true.situations
    model = replace(true, situations=(far,))
    assert moves(model, CORRIDOR.world) == [(), ()]
    assert "foresee no way to a reward" in model.reasons(far.perception, 0).verdict
    assert "none of the situations" in model.reasons(near.perception, 0).verdict


@both
@pytest.mark.parametrize("seed", range(3))
def test_any_model_is_stored_whole_and_the_interpreter_runs_it_alike(partial, seed):
    run = Run(None, TASK, any_model(WORLD, partial, Random(seed)))
    assert run_from_xml(xml := run_to_xml(run)).knowledge == run.knowledge
    assert policy_steps(xml) == pytest.approx(Behaviour(run.knowledge, WORLD).score().steps)


@both
@pytest.mark.parametrize("seed", range(3))
def test_a_minimal_set_keeps_every_decision_and_can_spare_no_rule(partial, seed):
    world = costly(WORLD) if seed else WORLD
    model = any_model(world, partial, Random(seed))
    kept = {rule.number for rule in minimal_rules(model, world)}
    assert moves(model.keeping(kept), world) == moves(model, world)
    assert all(moves(model.keeping(kept - {each}), world) != moves(model, world) for each in kept)


def test_a_minimal_set_keeps_a_rule_for_a_cell_that_the_agent_only_counts_on():
    task = MazeTask(Maze(("######", "#S.F.#", "######"), moves=4, senses=4))
    beyond = MazeTask(replace(task.base, rows=("######", "#S.FS#", "######"))).world
    true, (start, _, last) = true_model(beyond), map(beyond.perception, beyond.reachable)
    dream = ModelRule(99, start, 0, last & ~start)  # that a bump to the north lands it beyond the food
    model = replace(true, rules=(*true.rules, dream))
    assert {rule.condition for rule in minimal_rules(model, task.world)} == {start, last}


@both
def test_why_tells_the_plan_and_a_trial_what_was_foreseen(partial):
    run = Run(None, CORRIDOR, true_model(CORRIDOR.world, partial))
    told = str(explain(run, (1, 1)))
    assert "plans to move east. That move is worth 900," in told
    assert "Its whole plan is to move east twice. The last of these 2 steps has ended a trial" in told
    assert "is worth less (810 against 900)" in told
    steps = replay(run, (1, 1), 0)
    assert [(step.anticipated, len(step.rules)) for step in steps] == [
        (s.next_perception, 4 if partial else 1) for s in steps
    ]
    assert "vote" not in told + steps[0].sentence


@both
def test_every_view_is_drawn_and_the_model_tells_of_a_wrong_rule_beside_a_right_one(partial):
    true = true_model(CORRIDOR.world, partial)
    wrong = ModelRule(99, true.situations[0].perception, 1, CORRIDOR.domain.pattern({"N": ["food"]}))
    run = Run(None, CORRIDOR, replace(true, rules=(*true.rules, wrong)))
    graphs = {(name, plain): build_view(run, name, plain=plain) for name in views_for(run) for plain in (False, True)}
    assert "Knowledge is 100%" in graphs["model", False].answer
    assert "Of 1 known move, some rule also expects something else" in graphs["model", False].answer
    assert not any("vote" in repr(graph) for graph in graphs.values())


def test_a_partial_effect_is_edited_as_one_value():
    run = Run(None, CORRIDOR, true_model(CORRIDOR.world, partial=True))
    moved = edit(run, changes.Change(1, effect={"N": "wall", "E": "food"})).knowledge.rules[0]
    assert CORRIDOR.domain.named(moved.effect) == {"E": ["food"]}
    with pytest.raises(InputError, match="one value of one neighbour"):
        edit(run, changes.Change(1, effect={"N": "path food"}))


def test_the_sample_opens_and_acts_as_it_did():
    run = run_from_xml(xml := SAMPLE.read_bytes())
    assert Behaviour(run.knowledge, run.world).score().steps == policy_steps(xml) == pytest.approx(1.5)


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        (b'effects="whole"', b'effects="partial"', "names just one neighbour"),
        (b'gamma="0.9"', b'gamma="1"', "gamma must be a number from 0.01 to 0.999"),
        (
            b'<sees N="wall" E="food" S="wall" W="path"/>',
            b'<sees N="wall" E="path" S="wall" W="wall"/>',
            "just the same",
        ),
        (b'<sees N="wall" E="food"', b'<sees E="food"', "lacks N"),
        (b'ends="true"/>', b'ends="true"/><outcome action="E"/>', "outcome for that action already"),
    ],
)
def test_a_mistake_in_a_file_is_named_with_its_line(old, new, complaint):
    with pytest.raises(InputError, match=rf"Line \d+: .*{complaint}"):
        run_from_xml(SAMPLE.read_bytes().replace(old, new))


@pytest.mark.parametrize("partial", [False, True])
def test_why_names_the_runner_up_and_the_key_says_what_an_effect_leaves_open(partial):
    run = Run(None, TASK, true_model(WORLD, partial))
    told = str(explain(run, WORLD.states[WORLD.starts[0]]))
    assert "the most of the 8 that it foresees" in told and "The runner-up is to move" in told
    keys = [key.meaning for key in build_view(run, "rules").legend]
    assert sum("not foreseen" in each for each in keys) == 2 * partial
    assert any(each.startswith("What it expects to see") for each in keys)


def test_too_few_top_rules_still_foresee_whole_moves_next_to_the_food():
    run = Run(None, TASK, true_model(WORLD, partial=True))
    few = select(run, Selection(top=2 * len(WORLD.domain.attributes))).knowledge
    planned = [WORLD.distance[each] for each in WORLD.starts if few.decide(WORLD.perception(each), 0).rules]
    assert sorted(planned) == sorted(WORLD.distance[WORLD.starts])[:2]
