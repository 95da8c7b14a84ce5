"""What sets action planning, AACS2 and XACS apart from ACS2, on the same seeds.

The targets were fixed from a prototype's medians before anything was measured here. Its trials with planning lasted
0.73 and 0.68 times as long as ACS2's. Its AACS2 was 10 and 17 from the line, and its XACS had 32 and 19 value rules.
Of ten policies, one fewer may be optimal than in the prototype, and full knowledge may take half as long again.
"""

from dataclasses import replace
from random import Random
from statistics import median

import numpy as np

from alcs.kinds.anticipatory.lookahead.outlook import mean_payoff
from tests.benchmarks.acceptance.figure import Figure, at_most, in_every_seed, is_optimal, runs, speed

MAZES = "Maze5", "Woods14"
MOST_TRIAL_SHARE = 0.8
MOST_LINE_ERROR = {"Maze5": 15, "Woods14": 25}
RHO = {1: {"Maze5": 98, "Woods14": 42}, 2: {"Maze5": 106, "Woods14": 43}}  # within a tenth
MOST_VALUE_RULES = {"Maze5": 40, "Woods14": 24}
# The same runs' first trials, in which knowledge is counted every 8 trials and not every 50.
BEGINNING = {"explore_trials": 800, "bootstrap_trials": 0, "settle_trials": 0, "test_trials": 1}
# By system and settings: the prototype's optimal policies of ten, and its steps to full knowledge, in each maze.
PROTOTYPE = (
    ("acs2", {}, (10, 3), (10_400, 10_000)),
    ("acs2-planning", {}, (10, 7), (10_500, 5550)),
    ("aacs2", {}, (8, 10), (10_050, 8050)),
    ("aacs2", {"rho_version": 2}, (7, 10), (9850, 8300)),
    ("xacs", {}, (10, 10), (11_650, 4350)),
)


def curve(run, name):
    return next((np.array(each.x), np.array(each.y)) for each in run.curves if each.name == name)


def steps_until(run, trial):
    ends, means = curve(run, "steps")
    return float((np.diff(ends, prepend=0) * means)[ends <= trial].sum())


def exploration_trial(run):
    return steps_until(run, run.parameters["explore_trials"]) / run.parameters["explore_trials"]


def steps_to_know(run):
    trials, knowledge = curve(run, "knowledge")
    return steps_until(run, trials[knowledge == 100][0]) if (knowledge == 100).any() else np.inf


def mean_error(run, believed, true):
    world = run.world
    return np.mean([abs(believed(world.perception(at)) - true(world.distance[at])) for at in world.reachable])


def max_p(run):
    return lambda seen: max(rule.fitness for rule in run.knowledge.accepting(seen) if rule.anticipates_change)


def discounted(distance):
    return 1000 * 0.95 ** (distance - 1)


def ignores_r(run):
    chance, knowledge = Random(0), run.knowledge
    rules = (
        replace(rule, reward=chance.uniform(0, 1000)) if knowledge.acts(rule) else rule for rule in knowledge.rules
    )
    other = replace(knowledge, rules=tuple(rules))
    return all(other.decide(seen, 0).actions == knowledge.decide(seen, 0).actions for seen in run.world.groups)


def planning(maze, seeds):
    own, plain = (median(map(exploration_trial, runs(system, maze, seeds))) for system in ("acs2-planning", "acs2"))
    what = f"median steps of an exploration trial on {maze}, as a share of ACS2's ({own:.1f} against {plain:.1f})"
    yield at_most("acs2-planning", what, own / plain, MOST_TRIAL_SHARE)


def average_reward(maze, seeds, version):
    own, where = (
        runs("aacs2", maze, seeds, **{"rho_version": 2} if version == 2 else {}),
        f"on {maze}, version {version}",
    )
    line = median(
        mean_error(run, max_p(run), lambda d, run=run: 1000 - run.knowledge.average_reward * d) for run in own
    )
    yield at_most("aacs2", f"median error of maxP against 1000 − ρd {where}", line, MOST_LINE_ERROR[maze], 1)
    bent, plain = (
        median(mean_error(r, max_p(r), discounted) for r in each) for each in (own, runs("acs2", maze, seeds))
    )
    what = f"the same against 1000γ^(d−1) {where} (ACS2: {plain:.0f})"
    yield Figure("aacs2", what, f"{bent:.0f}", "at least 50", bent >= 50)
    rho, wanted = median(run.knowledge.average_reward for run in own), RHO[version][maze]
    yield Figure("aacs2", f"median ρ {where}", f"{rho:.1f}", f"{wanted} ± 10%", abs(rho - wanted) <= wanted / 10)


def state_values(maze, seeds):
    own, plain = runs("xacs", maze, seeds), runs("acs2", maze, seeds)
    count = median(len(run.knowledge.value_rules) for run in own)
    yield at_most("xacs", f"median number of value rules on {maze}", count, MOST_VALUE_RULES[maze], 1)
    errors = (mean_error(r, lambda seen, r=r: mean_payoff(r.knowledge.valuers_of(seen)), discounted) for r in own)
    beside = f"ACS2's maxP: {median(mean_error(run, max_p(run), discounted) for run in plain):.1f}"
    yield at_most("xacs", f"median error of their values against 1000γ^(d−1) on {maze} ({beside})", median(errors), 1)
    yield in_every_seed("xacs", f"the same moves on {maze} with every r drawn at random", map(ignores_r, own))


def policies_and_knowledge(seeds):
    for system, settings, optimal, knowing in PROTOTYPE:
        for maze, of_ten, steps in zip(MAZES, optimal, knowing, strict=True):
            own, where = runs(system, maze, seeds, **settings), f"on {maze}" + ", version 2" * bool(settings)
            count, least = sum(map(is_optimal, own)), (of_ten - 1) * len(own) // 10
            target = f"none; the prototype had {of_ten} of 10" if system == "acs2" else f"at least {least}"
            is_met = system == "acs2" or count >= least
            yield Figure(system, f"optimal frozen policies {where}", f"{count} of {len(own)}", target, is_met)
            known = median(map(steps_to_know, runs(system, maze, seeds, **settings, **BEGINNING)))
            yield at_most(system, f"median steps to 100% knowledge {where}", known, 1.5 * steps, 0)


def figures(seeds):
    for maze in MAZES:
        yield from planning(maze, seeds)
        yield from (each for version in RHO for each in average_reward(maze, seeds, version))
        yield from state_values(maze, seeds)
    yield from policies_and_knowledge(seeds)
    for system in "acs2-planning", "aacs2", "xacs":
        yield from speed(system, seeds)
