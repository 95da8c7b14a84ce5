import numpy as np
import pytest

from alcs.errors import InputError
from alcs.explain.behaviour import Behaviour
from alcs.maze.senses import Tile
from alcsviz.changes import Add, Change, SwitchOff, SwitchOn
from alcsviz.formats.workspace_index import Item
from alcsviz.gui.state.edits import make_change
from alcsviz.gui.state.entry import Entry
from alcsviz.gui.state.rule_index import columns_of
from alcsviz.gui.state.snapshot import Snapshot
from tests.alcs.explain.agents import SEQUENCER, random_run
from tests.alcs.kinds.u_tree import trees
from tests.alcsviz.gui.large import large_run
from tests.patterns import EIGHT, NE, NW, S


@pytest.fixture(scope="module")
def snapshot():
    return Snapshot.of(large_run(1500))


@pytest.mark.parametrize(
    ("tag", "query", "passes"),
    [
        ("All", "", lambda rule: True),
        ("Reliable", " ", lambda rule: rule.quality > 0.9),
        ("All", "#12", lambda rule: rule.number == 12),
        ("All", "ne", lambda rule: NE in rule.actions),
        ("All", "NW = Wall", lambda rule: EIGHT.split(rule.condition)[NW] == Tile.WALL),
        ("All", "south Fitness >= 500", lambda rule: rule.actions == (S,) and rule.fitness >= 500),
    ],
)
def test_filters_agree_with_a_plain_loop(snapshot, tag, query, passes):
    rule_index, rules = snapshot.rule_index, snapshot.run.knowledge.rules
    kept = {rules[row] for row in rule_index.filtered(rule_index.strongest_first, tag, query)}
    assert kept
    assert kept == set(filter(passes, rules))


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("fitnes>1", "Did you mean fitness"),
        ("N=lava", "Unknown value 'lava'"),
        ("reward>", "A number"),
        ("a<b<c", "Try 12"),
    ],
)
def test_a_bad_query_says_why(snapshot, query, cause):
    with pytest.raises(InputError, match=cause):
        snapshot.rule_index.filtered(snapshot.rule_index.strongest_first, "All", query)


def test_sorting_by_a_figure(snapshot):
    rule_index, knowledge = snapshot.rule_index, snapshot.run.knowledge
    column = [each.title for each in columns_of(knowledge)].index("Reward")
    rows = rule_index.sorted(rule_index.strongest_first, column, descending=True)
    assert [knowledge.rules[row] for row in rows] == sorted(knowledge.rules, key=lambda rule: -rule.reward)


def test_the_deciding_rules_alone_behave_the_same(snapshot):
    assert len(snapshot.with_deciding_rules.knowledge.rules) <= 33
    score = Behaviour(snapshot.with_deciding_rules.knowledge, snapshot.run.world).score()
    assert score.steps == snapshot.measures["policy_steps"]


def test_a_vote_needs_its_losers_to_behave_the_same():
    run = random_run("vote", 23)  # its winners alone get stuck in other cells
    whole, sent = (Behaviour(each.knowledge, run.world) for each in (run, Snapshot.of(run).with_deciding_rules))
    assert sent.looping == whole.looping


def test_a_policy_too_large_to_evaluate_keeps_its_rules(monkeypatch):
    monkeypatch.setattr("alcs.explain.behaviour.MAX_STATES", 1)
    assert Entry.of(Item(Snapshot.of(large_run(20)))).status == "20 rules"


def test_the_snapshot_after_an_edit_is_as_if_it_were_made_anew():
    shown = Snapshot.of(SEQUENCER)
    for change in SwitchOff(1), Change(3, reward=5), Add(cell=(0, 1)), SwitchOn(1):
        shown = make_change(shown, change, None).snapshot
        anew, rows = Snapshot.of(shown.run), np.arange(len(shown.run.knowledge.rules))
        assert shown.digest == anew.digest
        for column in range(len(columns_of(shown.run.knowledge))):
            one, other = (each.rule_index.sorted(rows, column, descending=True).tolist() for each in (shown, anew))
            assert one == other


def test_a_tree_shows_all_its_tests_of_the_past_and_is_filtered_by_each():
    snapshot = Snapshot.of(trees.random_run(1))
    index, tree = snapshot.rule_index, snapshot.run.knowledge
    (column,) = (each for each in columns_of(tree) if each.title == "Earlier")
    shown = [column.shows(rule).split() for rule in tree.rules]
    tests = {test for each in shown for test in each}
    assert max(map(len, shown)) > 2 and any("move=" in test for test in tests)
    for test in tests:
        assert sorted(index.filtered(index.strongest_first, "All", test)) == [
            at for at, each in enumerate(shown) if test in each
        ]
