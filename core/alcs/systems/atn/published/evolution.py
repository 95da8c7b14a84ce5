"""The genetic algorithm (section 4.1.2).

The paper's fitness is the time left after each trial, summed. Fewest steps gives the same order, so steps are kept,
as the *cost*. In a task that is judged by its return, the cost is that return, negated.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy import uint64 as at
from numpy.typing import NDArray

from alcs.systems.atn.parameters import MAX_CODONS
from alcs.systems.atn.published.breeding import cross, flip_bits, insert_or_delete, randomise
from alcs.systems.atn.published.building import build
from alcs.systems.atn.published.evaluation import expected_steps, run_trials
from alcs.systems.atn.published.sampling import Aim, sample_trials
from alcs.systems.atn.published.tabulating import Tables, tabulate
from alcs.systems.chance import RANDOM_STATE, below
from alcs.systems.compiled import entry, inlined
from alcs.systems.compiled.blocks import BLOCK, copy
from alcs.systems.stepping import Environment

INDIVIDUAL = np.dtype(
    [
        ("cost", np.float64),  # summed over the starts, and averaged over the evaluations, as is the next
        ("steps", np.float64),
        ("evaluations", np.int64),
        ("is_deterministic", np.bool_),
        ("is_appraised", np.bool_),
        ("length", np.int64),
        ("codons", np.uint8, MAX_CODONS + BLOCK),  # the interpreter reads a block at a time
    ],
    align=True,
)
CLOCK = np.dtype(
    [
        RANDOM_STATE,
        ("generation", np.int64),  # how many are complete
        ("environment_steps", np.int64),
        ("rank", np.int64),  # whose turn it is in the one under way
        ("founded", np.int64),  # how many individuals have a genome
        ("last_survivor", np.float64),  # the cost that an offspring must match
        ("leader", np.float64),  # the mean steps of a trial, as measured, of the first in the last complete generation
        ("best_leader", np.float64),  # the least of those
    ],
    align=True,
)


class Settings(NamedTuple):
    generations: int
    codons: int
    survivors: int
    mutation: NDArray[np.void]  # a rate, as is the next
    indel: NDArray[np.void]
    genetics: bool
    aim: Aim
    exam_repeats: int  # of the trials from each start, where a claim to be champion cannot be worked out
    exam_seed: np.uint64


class Population(NamedTuple):
    clock: NDArray[np.void]
    individuals: NDArray[np.void]
    ranking: NDArray[np.int64]  # the survivors come first
    champion: NDArray[np.void]  # the best so far; its `cost` and `steps` are the mean of one trial, exact or in an exam


class Workshop(NamedTuple):
    """Room to work in. Only `graphs` outlasts an individual's turn, and it follows from the genomes."""

    interpreter: NDArray[np.void]
    graphs: NDArray[np.void]
    tables: Tables
    crowds: NDArray[np.float64]
    ranked_costs: NDArray[np.float64]
    dice: NDArray[np.void]  # a clock for the exams


@entry
def evolve(population: Any, settings: Settings, world: Environment, workshop: Any, turns: int) -> None:
    """Give up to `turns` individuals their turn. Stops early after a generation that sets a record."""
    clock = population.clock[0]
    for _ in range(turns):
        if clock.generation >= settings.generations:
            break
        _take_turn(population, settings, world, workshop)
        clock.rank += 1
        if clock.rank == len(population.ranking):
            _select(population, settings.survivors, workshop.ranked_costs)
            clock.generation, clock.rank, clock.last_survivor = clock.generation + 1, 0, 0.0
            clock.leader = population.individuals[population.ranking[0]].steps / len(world.starts)
            if _crown(population, settings, world, workshop) or clock.leader < clock.best_leader:
                clock.best_leader = min(clock.best_leader, clock.leader)
                break


@inlined
def _take_turn(population: Any, settings: Settings, world: Environment, workshop: Any) -> None:
    """A survivor is evaluated again; anyone else makes way for an offspring."""
    clock = population.clock[0]
    number = population.ranking[clock.rank]
    individual, graph = population.individuals[number], workshop.graphs[number]
    survives, is_founder = clock.rank < settings.survivors, clock.rank >= clock.founded
    if is_founder or not survives:
        if settings.genetics and not is_founder:
            _breed(population, settings, individual)
        else:
            randomise(individual, settings.codons, clock)
        clock.founded += is_founder
        individual.cost, individual.steps, individual.evaluations = 0.0, 0.0, 0
        individual.is_deterministic = individual.is_appraised = False
        graph.nodes = 0
    if not individual.is_deterministic:
        _express(individual, graph, workshop.interpreter[0])
        tabulate(graph, workshop.tables)
        give_up = np.inf if survives else clock.last_survivor
        if settings.aim.is_plain:
            steps, made, by_chance = run_trials(workshop.tables, world, clock, give_up)
            cost = float(steps)
        else:
            cost, steps, made, by_chance = sample_trials(graph, workshop.tables, world, settings.aim, clock, 1, give_up)
        clock.environment_steps += made
        individual.evaluations += 1
        individual.cost += (cost - individual.cost) / individual.evaluations
        individual.steps += (steps - individual.steps) / individual.evaluations
        individual.is_deterministic = not by_chance
    if survives:
        clock.last_survivor = max(clock.last_survivor, individual.cost)


@inlined
def _express(individual: Any, graph: Any, interpreter: Any) -> None:
    """Build the graph, unless it still stands. One without nodes is a newcomer's, or was left out of a checkpoint."""
    if not graph.nodes:
        build(individual, interpreter, graph)


@inlined
def _breed(population: Any, settings: Settings, child: Any) -> None:
    rng = population.clock[0]
    mother = population.individuals[population.ranking[below(rng, settings.survivors)]]
    father = population.individuals[population.ranking[below(rng, settings.survivors)]]
    cross(mother, father, child, rng)
    flip_bits(child, settings.mutation[0], rng)
    insert_or_delete(child, settings.indel[0], rng)


@inlined
def _select(population: Any, survivors: int, ranked_costs: Any) -> None:
    """Bring the best to the front, in order. An offspring displaces a parent that it ties with, so genomes drift."""
    ranking = population.ranking
    for rank in range(len(ranking)):
        number, last = ranking[at(rank)], min(rank, survivors)
        cost, place = population.individuals[at(number)].cost, last
        ranking[at(rank)] = ranking[at(last)]
        if last and cost <= ranked_costs[at(last - 1)]:
            place = 0
            while ranked_costs[at(place)] < cost:
                place += 1
            copy(ranking, place, ranking, place + 1, last - place)
            copy(ranked_costs, place, ranked_costs, place + 1, last - place)
        ranking[at(place)], ranked_costs[at(place)] = number, cost


@inlined
def _crown(population: Any, settings: Settings, world: Environment, workshop: Any) -> bool:
    """Appraise the leading new claim to be champion. Selection never hears of it: trials alone drive evolution."""
    champion = population.champion[0]
    for rank in range(settings.survivors):
        number = population.ranking[rank]
        individual, graph = population.individuals[number], workshop.graphs[number]
        cost, steps = individual.cost / len(world.starts), individual.steps / len(world.starts)
        if cost >= champion.cost:
            break
        if individual.is_appraised:
            continue
        individual.is_appraised = True
        _express(individual, graph, workshop.interpreter[0])
        # Where there is no room for the exact figure, the starts are so many that their mean is close to it.
        has_room = not settings.aim.is_plain or 2 * graph.nodes * len(world.sees) <= len(workshop.crowds)
        if not individual.is_deterministic and has_room:
            cost, steps = _appraise(graph, settings, world, workshop)
        if cost >= champion.cost:
            break
        champion.cost, champion.steps, champion.length = cost, steps, individual.length
        copy(individual.codons, 0, champion.codons, 0, individual.length)
        return True
    return False


@inlined
def _appraise(graph: Any, settings: Settings, world: Environment, workshop: Any) -> tuple[float, float]:
    """The mean cost and steps of a trial: exactly where the aim is plain, and otherwise in an exam."""
    tables, dice, repeats = workshop.tables, workshop.dice[0], settings.exam_repeats
    tabulate(graph, tables)
    if settings.aim.is_plain:
        exact = expected_steps(tables, world, graph.nodes, workshop.crowds)
        return exact, exact
    dice.random_state = settings.exam_seed
    cost, steps, _, _ = sample_trials(graph, tables, world, settings.aim, dice, repeats, np.inf)
    return cost / (repeats * len(world.starts)), steps / (repeats * len(world.starts))
