"""The views of a maze with coins and with wrong sensors."""

from dataclasses import replace

from alcs.explain.behaviour import Behaviour
from alcs.explain.replay import replay
from alcs.explain.selection import Selection
from alcs.explain.views.graph import EdgeKind
from alcs.kinds.payoff.kind import PayoffRules
from alcs.kinds.payoff.rule import PayoffRule
from alcs.kinds.views import build_view, views_for
from alcs.knowledge.parts import Glyph, Text
from alcs.knowledge.run import Run
from alcs.maze.grid import Cell, Maze
from alcs.task.task import MazeTask
from tests.alcs.explain.views.agents import parts

CORRIDOR = Maze(("#####", "#..F#", "#####"))


def agent(*rules, **noise):
    """Each rule is what it asks, its move and its prediction."""
    task = MazeTask(CORRIDOR, **noise)
    domain = task.domain
    made = (
        PayoffRule(number, domain.pattern(asked, domain.anything), domain.action(move), prediction=payoff, fitness=1.0)
        for number, (asked, move, payoff) in enumerate(rules, 1)
    )
    return Run(None, task, PayoffRules(domain, tuple(made)))


EAST = {}, "E", 500
GAMBLER = agent(EAST, ({"E": ["food"], "coin1": ["tails"]}, "W", 900), irrelevant=1)


def test_the_policy_shows_where_a_coin_changes_the_move():
    graph = build_view(GAMBLER, "policy")
    tossed = [(edge.cells[0], edge.moves[0].name) for edge in graph.edges if edge.kind is EdgeKind.TOSSED]
    assert tossed == [((1, 2), "W")]
    assert [node.place for node in graph.nodes if Text("coin", quiet=True) in parts(node, Text)] == [(1, 2)]


def test_every_view_says_whether_the_coins_are_ignored():
    for run, verdict in (GAMBLER, "It does not ignore the coin"), (agent(EAST, irrelevant=1), "It ignores the coin"):
        for view in views_for(run):
            graph = build_view(run, view)
            assert verdict in graph.answer
            assert "1 irrelevant attribute" in graph.subtitle
            assert any("every fall of the coins" in note for note in graph.notes) == (view != "trial")


def test_a_rule_that_decides_only_for_tails_is_in_use_and_names_its_coin():
    cards = {node.rules[0]: node for node in build_view(GAMBLER, "rules").nodes}
    assert cards[2].cells == ((1, 2),)
    assert [parts(cards[number], Glyph)[0].lines for number in (1, 2)] == [(), ("coin 1 tails",)]
    cases = [glyph.lines for edge in build_view(GAMBLER, "automaton").edges for glyph in parts(edge, Glyph)]
    assert sorted(cases) == [(), ("coin 1 heads",), ("coin 1 tails",)]


def test_a_trial_shows_what_was_really_sensed():
    run = replace(GAMBLER, task=replace(GAMBLER.task, sensor_noise=0.3))
    steps, graph = replay(run, Cell(1, 1), 1), build_view(run, "trial", Selection(cell=Cell(1, 1)), 1)
    columns = {each.words.split("\n")[0]: each.words.split("\n")[1:] for each in graph.nodes[-1].rows[0]}
    domain, told = run.task.domain, 0
    for step, wrong, coin in zip(steps, columns["misreads"], columns["coins"], strict=True):
        sensed, true = (
            domain.named(each) for each in (step.perception, run.world.perception(run.world.numbers[step.cell]))
        )
        assert [coin] == sensed.pop("coin1")
        assert wrong == (
            " ".join(f"{name}:{value}" for name, (value,) in sensed.items() if [value] != true[name]) or "–"
        )
        told += wrong != "–"
    assert told


def test_with_wrong_sensors_a_minimal_set_is_not_scored_for_the_agent():
    run = agent(EAST, ({"N": ["food"]}, "W", 900), sensor_noise=0.3)  # only a wrong sensor shows food there
    whole = Behaviour(run.knowledge, run.world).score()
    assert whole.steps > 1.6  # without the second rule it would be 1.5
    assert whole.words in build_view(run, "policy", Selection(minimal=True)).answer


def test_a_sampled_figure_has_its_interval(monkeypatch):
    monkeypatch.setattr("alcs.explain.behaviour.noisy_chain", lambda *_: None)
    monkeypatch.setattr("alcs.explain.behaviour.trial_count", lambda *_: 400)
    graph = build_view(agent(EAST, ({"N": ["food"]}, "W", 900), sensor_noise=0.3), "policy")
    cells = [node for node in graph.nodes if node.facts]
    assert len(cells) == 2
    assert all(node.rows[1][1].words.startswith("±") and node.facts["steps_margin"] > 0 for node in cells)
    assert "±" in graph.answer
    assert any("95% interval" in key.meaning for key in graph.legend)
