"""ATNoSFERES's kernels as Python can call them, compiled as they are in training."""

import numpy as np

from alcs.kinds.automaton.genetic_code import genetic_code
from alcs.systems.atn.arena import Arena
from alcs.systems.atn.published import breeding, building, evaluation, tabulating
from alcs.systems.atn.published.evolution import INDIVIDUAL
from alcs.systems.compiled import entry


def individual(codons):
    made = np.zeros(1, INDIVIDUAL)[0]
    made["length"], made["codons"][: len(codons)] = len(codons), codons
    return made


def graph_of(domain, codons):
    graph = np.zeros(1, building.GRAPH)[0]
    _build(individual(codons), building.new_interpreter(genetic_code(domain))[0], graph)
    return graph


def tabulated(graph, world, limit):
    """The tables, and the world as kernels see it."""
    arena = Arena.of(world, limit, np.int32)
    _tabulate(graph, tables := tabulating.Tables.of(arena))
    return tables, arena.world


@entry
def _build(genome, interpreter, graph):
    building.build(genome, interpreter, graph)


@entry
def _tabulate(graph, tables):
    tabulating.tabulate(graph, tables)


@entry
def run_trials(tables, world, rng, give_up):
    steps, _, by_chance = evaluation.run_trials(tables, world, rng, give_up)
    return steps, by_chance


@entry
def expected_steps(tables, world, nodes, crowds):
    return evaluation.expected_steps(tables, world, nodes, crowds)


@entry
def cross(mother, father, child, rng):
    breeding.cross(mother, father, child, rng)


def flip_bits(genome, rate, rng):
    _flip_bits(genome, breeding.new_rate(rate)[0], rng)


def insert_or_delete(genome, rate, rng):
    _insert_or_delete(genome, breeding.new_rate(rate)[0], rng)


@entry
def _flip_bits(genome, rate, rng):
    breeding.flip_bits(genome, rate, rng)


@entry
def _insert_or_delete(genome, rate, rng):
    breeding.insert_or_delete(genome, rate, rng)
