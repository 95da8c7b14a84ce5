import json
from dataclasses import replace

import pytest

from alcs.errors import InputError
from alcs.explain.behaviour import Behaviour
from alcs.explain.decision import Explainer, explain
from alcs.maze.grid import Maze
from alcs.task.task import MazeTask
from tests.alcs.explain.agents import FAMILIES, MACHINE, SEQUENCER, VOTERS, random_runs, slipping


def with_rules(run, *rules):
    return replace(run, knowledge=replace(run.knowledge, rules=rules))


def test_the_fittest_rule():
    assert explain(SEQUENCER, (0, 2)).sentences == (
        "In cell (0,2) the agent sees paths to the east and west, and walls everywhere else.",
        "Cell (0,1) looks exactly the same (look-alike group A): sight alone cannot tell them apart.",
        "Rule 3 decides to move west, as the fittest matching rule that expects the view to change.",
        "It reads: “If you see paths to the east and west: move west, and expect a wall to the west.”",
        "Its fitness is 680: its quality, 0.80 (which grows each time that its expectation comes true), times the "
        "reward it predicts, 850 (more when food is nearer).",
        "The runner-up, rule 4, would move east; it lost, with fitness 450 against 680, because it has a lower "
        "quality (0.50 against 0.80).",
        "Moving west takes the agent to (0,1), further from the food.",
        "Rule 3's expectation is wrong in this cell: nothing changes.",
        "It goes (0,2) → (0,1) → (0,0) → (0,1) → (0,2) → (0,3) → food.",
        "It needs 6 steps; the shortest path takes 2.",
        "Coming from (0,0), the agent decides nothing here: it crosses this cell blindly, in the middle of rule 1's "
        "sequence (east, then east, then east).",
    )


def test_a_sequence_names_the_cells_that_it_crosses():
    told = str(explain(SEQUENCER, (0, 0)))
    assert "without looking in (0,1) and (0,2)" in told
    assert "It needs 4 steps, the fewest possible." in told


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"quality": 0.8, "reward": 850}, "it ties, and lost only because it comes later"),
        ({"quality": 0.8, "reward": 849.9}, "it lost narrowly, with fitness 679.9 against 680.0"),
        ({"quality": 0.9, "reward": 100}, "because it predicts less reward (100 against 850)."),
        ({"reward": 5000, "effects": SEQUENCER.knowledge.rules[4].effects}, "expects that move to change nothing"),
    ],
)
def test_why_the_runner_up_lost(changes, cause):
    winner, rival = SEQUENCER.knowledge.rules[2:4]
    assert cause in str(explain(with_rules(SEQUENCER, winner, replace(rival, **changes)), (0, 2)))


def test_a_vote_says_who_carried_it_and_by_how_much():
    explanation = explain(VOTERS, (0, 1))
    told = str(explanation)
    assert "A vote among 3 matching rules decides to move east and turn flag 1 on" in told
    assert "rule 2 (75% of the weight, predicting 500), and rule 1 (25% of the weight, predicting 900)" in told
    assert "The runner-up, to move west (rule 3), is worth 550 against 600, so it lost by 50." in told
    assert "With flag 1 on, a vote among 2 matching rules decides to move east," in told
    assert [case.memory for case in explanation.cases] == [0, 1]
    assert [rule.number for rule in explanation.ranking] == [2, 1, 3]


def test_an_automaton_in_each_node_that_reaches_the_cell():
    told = str(explain(MACHINE, (0, 2)))
    assert "Edge 2 decides to move east and switch to node 1" in told
    assert "The runner-up, edge 3, matches too and would move west; it lost because it comes later." in told
    assert "At node 1, edge 4 decides to move east, as the node's only edge. It then needs 2 steps." in told
    assert "stops for good, short of the food" in str(explain(MACHINE, (0, 0)))


def test_a_memory_state_that_only_a_slip_leads_to_is_marked():
    explanation = explain(slipping(VOTERS, 0.25), (0, 0))
    assert [case.by_slip for case in explanation.cases] == [False, True]
    assert "With flag 1 on (only after a slip)" in str(explanation)


def test_a_loop_is_named():
    first, _, west, *_ = SEQUENCER.knowledge.rules
    run = with_rules(SEQUENCER, replace(first, actions=first.actions[:1]), west)
    assert "It goes (0,1) → (0,0) → (0,1), where it has been before, so it loops for ever." in str(explain(run, (0, 1)))
    assert "loops until a slip frees it" in str(explain(slipping(run, 0.1), (0, 1)))


def test_a_cell_cut_off_from_food():
    assert "No food can be reached" in str(explain(replace(SEQUENCER, task=MazeTask(Maze((".#...F",)))), (0, 0)))


def test_as_json():
    data = json.loads(json.dumps(explain(VOTERS, (0, 1)).as_json()))
    assert (data["cell"], data["look_alikes"], data["perception"]["E"]) == ([0, 1], [[0, 2]], "path")
    assert (data["actions"], data["rules"], data["next_memory"], data["steps"]) == (["E"], [2, 1], 1, 3)
    assert data["runner_up"] == {"actions": ["W"], "rules": [3]}
    assert data["other_memories"][0]["runner_up"] is None


def test_a_cell_outside_the_maze_is_refused():
    with pytest.raises(InputError, match="outside the maze"):
        explain(SEQUENCER, (3, 0))


@pytest.mark.parametrize("family", FAMILIES)
@pytest.mark.slow
def test_any_agent_is_explained_as_it_behaves(family):
    for run in random_runs(family, 20):
        behaviour, explainer, told = Behaviour(run.knowledge, run.world), Explainer(run), set()
        looping = behaviour.looping
        for start, steps in zip(run.world.starts, behaviour.steps(), strict=True):
            explanation = explainer.explain(run.world.states[start])
            assert (explanation.cases[0].score.steps, explanation.cases[0].loops) == (
                steps,
                explanation.cell in looping,
            )
            assert explanation.ranking[: len(explanation.deciding)] == explanation.deciding
            assert all(each[0].isupper() and each.rstrip("”").endswith(".") for each in explanation.sentences)
            told |= {(explanation.perception, case.memory) for case in explanation.cases}
        assert told == set(behaviour.decisions)


@pytest.mark.parametrize(("agent", "field"), [(VOTERS, "prediction"), (SEQUENCER, "reward")])
def test_a_difference_of_rounding_is_a_tie(agent, field):
    first, second = agent.knowledge.rules[1:3] if agent is VOTERS else agent.knowledge.rules[2:4]
    alike = {"quality": 1.0} if agent is SEQUENCER else {}
    rules = replace(first, **{field: 722.500000002}, **alike), replace(second, **{field: 722.5}, **alike)
    text = str(explain(replace(agent, knowledge=replace(agent.knowledge, rules=rules)), (0, 1)))
    assert "in effect it ties" in text
    assert "0000" not in text
