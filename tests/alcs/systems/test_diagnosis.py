"""Each cause has a maze where it holds and its advice, really followed, helps; and one where it does not hold."""

from dataclasses import replace
from functools import cache
from itertools import product

import pytest

import alcsviz
from alcs.explain.replay import replay
from alcs.explain.selection import Selection, select
from alcs.kinds.automaton.edge import START, Edge
from alcs.kinds.automaton.kind import Automaton
from alcs.knowledge.run import Run
from alcs.knowledge.stages import EditStage
from alcs.maze.grid import Maze
from alcs.systems.diagnosis import diagnose
from alcs.systems.diagnosis.finding import Cause
from alcs.systems.registry import DEFAULT_SYSTEM
from alcs.systems.training import Training
from alcs.task.task import MazeTask
from tests.alcs.explain.agents import SEQUENCER
from tests.first_mazes import FIRST_MAZES, follow
from tests.own_mazes import LAKE4, LAKE8

MAZES = FIRST_MAZES | {
    "pairs": Maze(("###########", "#....F....#", "###########"), name="pairs"),  # two look-alikes on each side
    "yard": Maze(("." * 11,) * 5 + (".....F.....",) + ("." * 11,) * 5, name="yard"),
    "porch": Maze(("." * 7, ".....#.", ".....#.", "######.", "F......"), name="porch"),  # a room behind a corridor
    "lake4": LAKE4,
    "lake8": LAKE8,
}
NEVER = 10**9


@cache
def train(system, maze, seed=0, slip=0.0, **settings):
    return alcsviz.train(system, MAZES.get(maze, maze), seed=seed, slip=slip, settings=settings)


def slow(*values):
    return pytest.param(*values, marks=pytest.mark.slow)


def causes(run):
    return [finding.cause for finding in diagnose(run)]


def after(run, remedy):
    """The default system gets a twentieth of its rounds, which can only count against the advice."""
    return follow(run, replace(remedy, settings={"rounds": 20}) if remedy.system == DEFAULT_SYSTEM else remedy)


def assert_helps(run, finding):
    result = alcsviz.evaluate(after(run, finding.remedy))
    assert result.policy_success == pytest.approx(1)
    assert result.policy_steps <= 1.25 * alcsviz.analyze(run.maze).optimum < alcsviz.evaluate(run).policy_steps


@pytest.mark.parametrize(
    ("cause", "system", "maze", "settings", "offer", "changes"),
    [
        (Cause.NO_MEMORY, "acs2", "Woods100", {}, DEFAULT_SYSTEM, {}),
        (Cause.NO_MEMORY, "xcs", "snake", {}, DEFAULT_SYSTEM, {}),
        (Cause.NO_MEMORY, "beacs", "Woods101", {"bs_max": 1}, "beacs", {"bs_max": 3}),
        (Cause.NO_MEMORY, "xcsmh", "Woods101", {"register_bits": 0}, "xcsmh", {"register_bits": 4}),
        (Cause.UNDETECTED_ALIASING, "beacs", "MazeF4", {"theta_bseq": NEVER}, "beacs", {"theta_bseq": 1000}),
        (Cause.UNDETECTED_ALIASING, "beacs", "MazeF9", {}, DEFAULT_SYSTEM, {}),
        (Cause.SHORT_SEQUENCES, "beacs", "pairs", {"bs_max": 2}, DEFAULT_SYSTEM, {}),
        (Cause.SHORT_SEQUENCES, "beacs", "snake", {}, DEFAULT_SYSTEM, {}),
        (Cause.WASTEFUL_SEQUENCES, "beacs", "room", {}, DEFAULT_SYSTEM, {}),
        (Cause.UNBRIDGED_ALIASING, "beacs", "hall", {}, DEFAULT_SYSTEM, {}),
        (Cause.UNCHANGING_VIEW, "beacs", "porch", {}, DEFAULT_SYSTEM, {}),
        (Cause.CUT_TRIALS, "acs2", "Woods14", {"max_steps": 4}, None, {"max_steps": 100}),
        slow(Cause.CUT_TRIALS, DEFAULT_SYSTEM, "Woods14", {"step_limit": 4}, None, {"step_limit": 100}),
        slow(Cause.FULL_POPULATION, DEFAULT_SYSTEM, "yard", {"max_nodes": 2}, None, {"max_nodes": 16}),
        (Cause.CUT_TRIALS, "beacs", "lake8", {}, DEFAULT_SYSTEM, {}),
        (Cause.FULL_POPULATION, "xcs", "Maze5", {"population_limit": 100}, None, {"population_limit": 3600}),
        (Cause.LITTLE_TRAINING, "beacs", "Maze5", {"explore_trials": 20}, None, {}),
        (Cause.LITTLE_TRAINING, "xcsmh", "Woods101", {"problems": 10, "test_problems": 10}, None, {}),
        (Cause.FROZEN_LOOP, "acs", "Woods14", {}, None, {}),
        (Cause.FROZEN_LOOP, "acs", "hall", {}, DEFAULT_SYSTEM, {}),
        (Cause.FAINT_REWARD, "xcs", "Woods14", {"seed": 1}, None, {"gamma": 0.915}),  # 0.915 ** 18 is a fifth
    ],
)
@pytest.mark.slow
def test_a_cause_comes_first_where_it_holds_and_its_advice_helps(cause, system, maze, settings, offer, changes):
    run = train(system, maze, **settings)
    first = diagnose(run)[0]
    assert (first.cause, first.remedy.system, first.remedy.settings) == (cause, offer, changes)
    assert first.cells
    assert set(first.cells) <= set(run.world.places_of(run.world.reachable))
    assert_helps(run, first)


@pytest.mark.parametrize(
    ("cause", "system", "maze", "settings"),
    [
        (Cause.NO_MEMORY, "acs2", "Maze5", {"explore_trials": 20}),  # no cells look alike
        (Cause.NO_MEMORY, "xcs", "ring", {"population_limit": 20}),  # some do, but need the same move
        (Cause.UNDETECTED_ALIASING, "beacs", "snake", {}),  # it found the one group
        (Cause.UNDETECTED_ALIASING, "beacs", "Maze10", {}),  # it missed two, but gets past them
        (Cause.SHORT_SEQUENCES, "beacs", "MazeF4", {"theta_bseq": NEVER}),  # each stretch is one cell
        (Cause.SHORT_SEQUENCES, "beacs", "room", {}),  # they are long, but need no sequence
        (Cause.WASTEFUL_SEQUENCES, "beacs", "snake", {}),
        (Cause.UNBRIDGED_ALIASING, "beacs", "Woods14", {"seed": 1}),
        (Cause.UNCHANGING_VIEW, "acs2", "Maze10", {}),  # no two look-alikes are neighbours
        (Cause.UNCHANGING_VIEW, "xcs", "snake", {}),  # it expects nothing
        (Cause.CUT_TRIALS, "acs2", "Woods100", {"max_steps": 30}),  # lowered, but long enough
        (Cause.CUT_TRIALS, "beacs", "spiral", {}),  # its trials are all cut, but because it circles
        (Cause.FULL_POPULATION, "xcs", "Woods101", {"population_limit": 400}),  # full of copies
        (Cause.LITTLE_TRAINING, "beacs", "corridor", {"explore_trials": 2000}),  # short, but more would not help
        (Cause.LITTLE_TRAINING, "xcs", "Maze5", {"population_limit": 100}),
        (Cause.FAINT_REWARD, "acs", "snake", {}),  # as far from food, but it is the look-alikes that stop it
        (Cause.FROZEN_LOOP, "acs2", "Maze10", {}),  # it fails as often while it learns
        (Cause.FROZEN_LOOP, DEFAULT_SYSTEM, "Woods100", {"max_nodes": 1, "rounds": 10}),  # its trials do not learn
    ],
)
def test_a_bad_agent_is_not_told_of_a_cause_that_does_not_hold(cause, system, maze, settings):
    found = causes(train(system, maze, **settings))
    assert found
    assert cause not in found


def test_why_names_the_fitter_rule_that_is_passed_over():
    run = alcsviz.edit(SEQUENCER, alcsviz.changes.Change(5, reward=2000))  # it walks into a wall
    assert "Rule 5 is fitter, with 2,000, and would move north, but it is passed over" in alcsviz.explain(run, (0, 1))


def test_the_cells_are_those_of_the_cause():
    assert set(diagnose(train("beacs", "porch"))[0].cells) == {(4, 3), (4, 4)}  # whose western neighbours look the same
    assert diagnose(train("acs2", "Woods100"))[0].cells == ((1, 2), (1, 6))
    assert set(diagnose(train("beacs", "pairs", bs_max=2))[0].cells) == {(1, 2), (1, 3), (1, 7), (1, 8)}
    assert len(diagnose(train("acs2", "Woods14", max_steps=4))[0].cells) == 18 - 4  # a single file of 18 cells
    assert set(diagnose(train("acs", "Woods14"))[0].cells) == set(alcsviz.evaluate(train("acs", "Woods14")).looping)


@pytest.mark.parametrize("maze", ["corridor", "pairs", "ring"])
def test_a_maze_is_said_to_need_memory_only_if_every_policy_without_it_fails(maze):
    run = train("xcs", maze, problems=1, test_problems=0, population_limit=8)
    world = run.world

    def arrives(policy, state):
        for _ in world.states:
            state = state if state < 0 else world.onward[state, policy[world.perception(state)], 0]
        return state < 0

    ways = [[move for move in range(8) if world.next[own[0], move, 0] != own[0]] for own in world.groups.values()]
    policies = (dict(zip(world.groups, moves, strict=True)) for moves in product(*ways))
    can_do_without = any(all(arrives(policy, start) for start in world.starts) for policy in policies)
    assert (Cause.NO_MEMORY in causes(run)) is not can_do_without


@pytest.mark.parametrize(
    ("system", "maze", "settings"),
    [
        ("beacs", "Woods100", {}),  # optimal, though a sixth over the shortest path
        ("xcs", "MazeE1", {}),  # no memory, and look-alikes that need different moves
        ("beacs", "comb", {}),  # it missed three groups
        ("xcs", "Maze5", {"step_limit": 4}),
        ("xcs", "Maze4", {"population_limit": 400, "problems": 1500}),
        ("beacs", "Maze4", {"slip": 0.25}),  # over a third more steps than the optimum without slip
        ("xcsmh", "MazeE1", {"slip": 0.25}),
        ("acs2", "lake4", {"slip": 0.25}),  # a quarter of its trials end in a pit
        ("xcs", "Maze4", {"slip": 1.0, "problems": 10}),  # no agent can do anything
    ],
)
def test_an_agent_near_the_optimum_has_no_finding(system, maze, settings):
    assert diagnose(train(system, maze, **settings)) == []


def test_nor_has_one_that_gives_up_only_the_starts_that_hidden_pits_make_hopeless():
    maze = Maze(("F#H#F", "#S#S#"), senses=4)
    assert alcsviz.analyze(maze).failing
    run = alcsviz.train(DEFAULT_SYSTEM, maze, settings={"rounds": 20})
    assert alcsviz.evaluate(run).policy_success < 0.99
    assert diagnose(run) == []


@pytest.mark.slow
def test_an_agent_that_fails_where_the_optimum_is_only_bounded_has_a_finding_and_a_good_one_has_none():
    def field(side):
        rows = [["."] * side for _ in range(side)]
        rows[side // 2][side // 2] = "F"
        return Maze(tuple(map("".join, rows)), wrap=True)

    assert alcsviz.analyze(field(12)).optimum is None
    assert causes(alcsviz.train("xcs", field(12))) == [Cause.NO_MEMORY]
    assert diagnose(alcsviz.train(DEFAULT_SYSTEM, field(12), settings={"rounds": 100})) == []


def test_a_stopped_run_is_told_to_finish():
    training = Training("beacs", MazeTask(alcsviz.load_maze("Maze7")))
    training.advance(10)
    (finding,) = diagnose(run := training.snapshot())
    assert (finding.cause, finding.remedy.finishes) == (Cause.LITTLE_TRAINING, True)
    assert "10 of its 6,500 trials" in finding.evidence
    assert_helps(run, finding)


@pytest.mark.parametrize(("system", "cause"), [("beacs", Cause.MISSING_RULES), ("xcs", Cause.ALTERED)])
def test_a_filtered_agent_is_bad_because_of_the_filter(system, cause):
    whole = train(system, "Maze5")
    assert diagnose(whole) == []
    (finding,) = diagnose(run := select(whole, Selection(top=5 if system == "beacs" else 30)))
    assert finding.cause is cause
    assert "cut down to" in finding.evidence
    assert_helps(run, finding)


@pytest.mark.parametrize(("system", "maze"), [("acs2", "two rooms"), ("beacs", "snake")])
def test_a_minimal_set_has_the_findings_of_the_whole_agent(system, maze):
    whole = train(system, maze)
    assert diagnose(select(whole, Selection(minimal=True))) == diagnose(whole) != []


def by_hand(*moves, maze="Maze4"):
    """An automaton that makes the moves in turn, whatever it sees."""
    task = MazeTask(alcsviz.load_maze(maze))
    nodes, names = [START, *range(2, len(moves) + 1)], [each.name for each in task.domain.actions]
    edges = (
        Edge(at + 1, nodes[at], nodes[(at + 1) % len(moves)], task.domain.anything, names.index(move))
        for at, move in enumerate(moves)
    )
    return Run(None, task, Automaton(task.domain, tuple(edges), nodes=len(moves) + 2))


def test_an_agent_made_by_hand_is_told_of_its_own_edges_and_never_of_training():
    (empty,), (circling,) = diagnose(by_hand()), diagnose(by_hand("E", "W"))
    assert (empty.cause, empty.title) == (Cause.MISSING_RULES, "It has no edges")
    assert circling.cause is Cause.ALTERED
    assert "it follows edge 1 and edge 2." in circling.evidence.replace("edge 2 and edge 1", "edge 1 and edge 2")
    assert_helps(by_hand("E", "W"), circling)
    assert causes(by_hand("E", maze="Woods100")) == [Cause.NO_MEMORY]


def test_an_edit_is_blamed_only_if_it_did_harm():
    def edited(run, knowledge):
        return replace(run, knowledge=knowledge, stages=(*run.stages, EditStage("")), checkpoint=None)

    good, bad = train(DEFAULT_SYSTEM, "Maze4", rounds=10), train("beacs", "snake")
    assert diagnose(good) == []
    (finding,) = diagnose(edited(good, by_hand("E", "W").knowledge))
    assert (finding.cause, "edited by hand" in finding.evidence) == (Cause.ALTERED, True)
    assert causes(edited(bad, replace(bad.knowledge, rules=bad.knowledge.rules[:-1]))) == causes(bad)


def test_the_length_that_it_names_for_sequences_is_the_least_that_will_do():
    finding, *_ = diagnose(train("acs", "pairs", bs_max=2))
    assert "bs_max=3" in finding.advice
    assert alcsviz.evaluate(train("acs", "pairs", bs_max=3)).looping == ()


def test_where_no_cause_holds_it_says_so_and_where_the_agent_is_stuck():
    run = train("xcs", "Maze4", beta=0.0)
    (finding,) = diagnose(run)
    assert (finding.cause, finding.remedy.system) == (Cause.UNKNOWN, DEFAULT_SYSTEM)
    looping = alcsviz.evaluate(run).looping
    assert set(finding.cells) == {step.cell for start in looping for step in replay(run, start)[-10:]}
    assert_helps(run, finding)


def test_a_memory_that_does_not_tell_look_alikes_apart_is_named():
    run = train("xcsmh", "hall")
    (finding,) = diagnose(run)
    assert (finding.cause, finding.remedy.system) == (Cause.UNBRIDGED_ALIASING, DEFAULT_SYSTEM)
    assert all(run.world.perception(run.world.numbers[cell]) in run.world.aliases for cell in finding.cells)
    assert_helps(run, finding)


@pytest.mark.slow
def test_a_population_that_is_far_too_small_is_named_even_if_copies_fill_it():
    run = train("zcs", "Maze4", population_limit=30)
    (finding,) = diagnose(run)
    assert finding.cause is Cause.FULL_POPULATION
    assert_helps(run, finding)


def test_a_setting_that_was_changed_only_in_the_file_is_not_blamed():
    run = train("acs2", "Woods100")
    assert diagnose(replace(run, parameters={**run.parameters, "max_steps": 1})) == diagnose(run)


def test_a_late_stop_hides_no_other_cause():
    training = Training("beacs", MazeTask(MAZES["pairs"]), settings={"explore_trials": 10**6, "bs_max": 2})
    while training.progress.done < 20_000:
        training.advance(20_000)
    first, *_, last = diagnose(training.snapshot())
    assert (first.cause is Cause.LITTLE_TRAINING, last.remedy.finishes) == (False, True)


def test_states_that_no_edge_leads_to_are_named_as_the_reason_for_having_no_memory():
    changes = alcsviz.changes
    run = alcsviz.edit(alcsviz.new_agent("Woods100"), changes.AddState(), changes.Add(action="W"))
    assert "no edge leads from there to any of them" in diagnose(run)[0].evidence
