"""Changes by hand, against agents whose scores can be counted on one's fingers."""

from dataclasses import replace
from random import Random

import pytest

import alcsviz
from alcs.explain.consequences import consequence
from alcs.explain.decision import explain
from alcs.explain.whole_rule import whole_rule
from alcs.kinds.views import build_view
from alcs.knowledge.edit import edit_and_tell
from alcs.knowledge.stages import EditStage
from alcsviz import InputError, edit, evaluate, new_agent
from alcsviz.changes import Add, AddState, Change, Delete, DeleteState, NameState, Reorder, SwitchOff, SwitchOn
from tests.alcs.explain.agents import MACHINE, SEQUENCER, VOTERS
from tests.patterns import E, W

BEST = edit(  # from the west, the starts of "#...F...#" take 3, 2, 1, 1, 4 and 3 steps
    new_agent("Woods100"),
    AddState("going west"),
    Add(condition={"W": "food"}, action="W"),
    Add(condition={"east": "wall"}, action="west", target="going west"),
    Add(action="E"),
    Add(source="going west", action="W"),
)


def sentences(run):
    return [run.knowledge.rule_words(rule) for rule in run.knowledge.rules]


def test_an_automaton_that_is_built_from_nothing_scores_as_counted():
    assert evaluate(BEST).policy_steps == pytest.approx(14 / 6) == alcsviz.analyze("Woods100").optimum
    assert [type(stage) for stage in BEST.stages] == [EditStage]


@pytest.mark.parametrize("kind", ["anticipatory", "payoff"])
def test_rules_that_are_added_for_cells_decide_there(kind):
    maze = alcsviz.Maze(("#####", "#..F#", "#.###", "#####"))
    moves = {(1, 1): "E", (1, 2): "E", (2, 1): "NE"}
    run = edit(new_agent(maze, kind), *(Add(cell=cell, action=move) for cell, move in moves.items()))
    assert evaluate(run).policy_steps == pytest.approx(5 / 3)
    assert alcsviz.measure(run).get("reliable") == (3 if kind == "anticipatory" else 0)


@pytest.mark.parametrize("system", ["beacs", "pepacs", "xcsm", "atnosferes-plus"])
@pytest.mark.slow
def test_a_rule_that_is_off_is_as_good_as_gone_and_comes_back_whole(trained, system):
    run = trained(system, "Woods100")
    for rule in Random(0).sample(run.knowledge.rules, 3):
        off = edit(run, SwitchOff(rule.number))
        others = run.keeping((each for each in run.knowledge.rules if each is not rule), "")
        assert evaluate(off).policy_steps == evaluate(others).policy_steps
        assert (off.knowledge.off, off.checkpoint, off.stages[:-1]) == ((rule,), None, run.stages)
        assert off.past.endswith("then edited by hand.")
        assert edit(off, SwitchOn(rule.number)).knowledge.rules == run.knowledge.rules
        assert edit(off, Delete(rule.number)).knowledge.off == ()
    assert run.checkpoint
    assert not run.knowledge.off


def test_a_rule_that_is_off_can_be_changed_keeps_its_number_and_passes_to_other_mazes():
    run = edit(BEST, SwitchOff(4), Change(4, action="E"), Add())
    assert [rule.number for rule in run.knowledge.rules] == [1, 2, 3, 5]
    four = run.knowledge.within(alcsviz.load_maze("Woods100", moves=4).domain)
    assert four.domain.action_names(four.off[0].actions) == "E"
    with pytest.raises(InputError, match="Edge 4 is switched off"):
        alcsviz.explain(run, rule=4)


def test_strength_decides_among_anticipatory_rules():
    assert "Rule 3 decides" in alcsviz.explain(SEQUENCER, (0, 1))  # 680 against 450
    assert "Rule 4 decides" in alcsviz.explain(edit(SEQUENCER, Change(4, quality=0.8)), (0, 1))
    weak = edit(SEQUENCER, Change(3, reward=500))
    assert "Rule 4 decides" in alcsviz.explain(weak, (0, 1))
    assert weak.knowledge.rules[2].reward_a == weak.knowledge.rules[2].reward_b == 500


def test_a_new_action_brings_the_expectation_that_is_true_unless_one_is_given():
    def effect(**values):
        run = edit(SEQUENCER, Change(2, **values))
        return run.knowledge.domain.named(run.knowledge.rules[1].main_effect)

    assert effect(action="W") == {"E": ["path"]}
    assert effect(action=["W", "W", "W"]) == {"E": ["path"], "W": ["wall"]}
    assert effect(action="N") == effect() == {"E": ["wall"]}  # nothing changes on walking into a wall
    assert effect(action="W", effect={"N": "food"}) == {"N": ["food"]}


def test_a_vote_follows_predictions_and_flags():
    assert explain(VOTERS, (0, 1)).actions == (E,)  # 600 against 550
    assert explain(edit(VOTERS, Change(3, prediction=601)), (0, 1)).actions == (W,)
    run = edit(VOTERS, Change(3, prediction=601, flags="1", sets="0"))
    assert (run.knowledge.rules[2].register_condition, run.knowledge.rules[2].register_action) == ("1", "0")


def test_edges_are_tried_in_their_new_order_which_their_numbers_follow():
    run, words, number = edit_and_tell(BEST, Reorder(3, 1))
    first, second, third, fourth = sentences(BEST)
    assert sentences(run) == [third, first, second, fourth]
    assert ([edge.number for edge in run.knowledge.rules], number) == ([1, 2, 3, 4], 1)
    assert words == "Edge 3 is now number 1, and has place 1 of 3."
    assert evaluate(run).policy_success == 0.5  # always east
    assert edit(run, Reorder(1, 3)).knowledge == BEST.knowledge


def test_a_deleted_state_takes_its_edges_and_leaves_the_others_their_meaning():
    run = edit(BEST, AddState("spare"), Add(source="spare", target="End", action="N"), SwitchOff(2))
    less, words, _ = edit_and_tell(run, DeleteState("Going West"))
    assert words == "State “going west” is deleted, with 2 edges from it or to it."
    assert sentences(less) == [sentences(run)[at] for at in (0, 1, 3)]
    assert (less.knowledge.names, less.knowledge.nodes, less.knowledge.off) == (((2, "spare"),), 3, ())


def test_a_name_changes_nothing_else(trained):
    run = trained("xcsm", "Woods100")
    named = edit(run, NameState("0" * run.knowledge.register_bits, " not  yet "))
    assert named.knowledge.names == ((0, "not yet"),)
    assert replace(named, knowledge=run.knowledge) == run
    assert edit(named, NameState("not yet", "")) == run


def test_to_an_automaton_a_second_wall_is_a_wall_unless_the_maze_has_both():
    walled = alcsviz.Maze(("QQQQQQQQQ", "Q...F...Q", "QQQQQQQQQ"))
    assert evaluate(BEST, maze=walled).policy_steps == pytest.approx(14 / 6)
    run = edit(new_agent(alcsviz.Maze(("#.F.Q",))), Add(condition={"W": "wall"}))
    assert run.knowledge.domain.named(run.knowledge.rules[0].condition)["W"] == ["wall"]


def test_only_a_change_to_its_edges_or_states_costs_an_automaton_its_genome():
    run = replace(MACHINE, knowledge=replace(MACHINE.knowledge, genome="000000"))
    assert edit(run, NameState("1", "on")).knowledge.genome
    assert not any(edit(run, change).knowledge.genome for change in (SwitchOff(1), AddState(), Reorder(1, 2)))


@pytest.mark.parametrize(
    ("run", "change", "message"),
    [
        (BEST, SwitchOff(9), "no edge 9"),
        (BEST, Change(1, acton="E"), "Did you mean action"),
        (BEST, Change(1, action="up"), "Unknown action 'up'"),
        (BEST, Change(1, action="E E"), "takes 1 action, not 2"),
        (BEST, Change(1, condition="#0##"), "as a dict"),
        (BEST, Change(1, condition={"W": "wal"}), "Did you mean wall"),
        (BEST, Change(1, target="going wset"), "Did you mean going west"),
        (BEST, Change(1, source="End"), "no edge can leave it"),
        (BEST, Add(cell=(0, 0)), "is a wall"),
        (BEST, Reorder(1, 4), "from 1 to 3"),
        (BEST, AddState("GOING WEST"), "Another state is called"),
        (BEST, AddState("7"), "cannot be called"),
        (BEST, AddState("end"), "cannot be called"),
        (BEST, AddState("x" * 41), "up to 40"),
        (BEST, AddState("a\0"), "control characters"),
        (BEST, NameState("End", "done"), "keeps its name"),
        (BEST, DeleteState("Start"), "neither can be deleted"),
        (BEST, "off", "alcsviz.changes"),
        (SEQUENCER, Change(1, quality=1.5), "from 0 to 1"),
        (SEQUENCER, Change(1, reward=float("nan")), "must be a number"),
        (SEQUENCER, Change(1, action="random"), "Unknown action"),
        (SEQUENCER, Change(1, action=["E"] * 9), "from 1 to 8 actions"),
        (SEQUENCER, Change(1, effect={"E": "wall path"}), "one value"),
        (SEQUENCER, Reorder(1, 2), "by their strength"),
        (SEQUENCER, NameState("0", "x"), "no memory"),
        (VOTERS, AddState(), "only to an automaton"),
        (VOTERS, Change(1, flags="01"), "1 in all"),
    ],
)
def test_a_change_that_cannot_be_made_is_refused(run, change, message):
    with pytest.raises(InputError, match=message):
        edit(run, change)


def test_what_an_edit_did_is_told():
    stuck = edit(BEST, Change(2, target="Start"))
    cells, words = consequence(BEST, stuck)
    assert cells == ((1, 6),)  # where it no longer also goes west
    assert words.endswith("reach food goes from 100% to 67%.")
    assert consequence(BEST, edit(BEST, Add())) == ((), "The agent's moves and its score are the same.")


def test_the_steps_that_a_rule_saves():
    # Without edge 1, the start beside the food goes east to the wall and back: 5 steps instead of 1.
    rule = whole_rule(BEST, 1)
    assert rule.as_json()["steps_lost"] == pytest.approx(4 / 6)
    assert "would lose 0.67 steps on average, and need 3 steps instead of 2.33." in str(rule)
    assert "would go from 100% to 67%" in str(whole_rule(BEST, 2))
    assert whole_rule(edit(BEST, Add(action="N")), 5).as_json()["steps_lost"] is None
    assert "With it or without, the agent reaches food in 67%" in str(
        whole_rule(edit(BEST, Change(2, target="Start")), 2)
    )
    assert "It never decides.\nIn (1,1), edge 3 decides instead." in str(whole_rule(edit(BEST, Add(action="N")), 5))
    assert "would lose no steps" in str(whole_rule(edit(BEST, Add(action="E")), 3))


def test_pictures_do_not_say_that_an_agent_loops_where_it_stops_or_learnt_what_it_was_given():
    for target, word in ("Start", "loops"), ("End", "stuck"):
        graph = build_view(edit(BEST, Change(2, target=target)), "policy")
        assert {node.short for node in graph.nodes if node.place in ((1, 6), (1, 7))} == {word}
    assert not any(
        "learnt" in build_view(run, "policy").premise for run in (BEST, alcsviz.train("optimal", "Woods100"))
    )
    assert build_view(alcsviz.train("optimal", "Woods100"), "rules").title == "The agent's edges"
