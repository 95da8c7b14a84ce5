import random
from collections import Counter
from dataclasses import replace
from itertools import combinations

import numpy as np
import pytest

from alcs.explain.behaviour import Behaviour
from alcs.kinds.automaton import genome as plain
from alcs.kinds.automaton.genetic_code import genetic_code, genome_of
from alcs.kinds.automaton.translation import pruned
from alcs.maze.tables import world_of
from alcs.systems.atn.arena import AT_RANDOM
from alcs.systems.atn.parameters import MAX_CODONS
from alcs.systems.atn.published.building import ACTION
from alcs.systems.atn.published.encoding import codons_for
from alcs.systems.atn.published.evolution import CLOCK
from alcs.systems.training import Training
from alcs.task.task import MazeTask
from alcsviz.formats.library import builtin_maze
from tests.alcs.systems.atn.kernels import (
    cross,
    expected_steps,
    flip_bits,
    graph_of,
    individual,
    insert_or_delete,
    run_trials,
    tabulated,
)
from tests.patterns import EIGHT

CODE = genetic_code(EIGHT)


def conditions_of(domain, condition):
    """The genetic code's that an edge's condition implies."""
    return sum(1 << bit for bit, token in enumerate(genetic_code(domain).conditions) if not condition & token.rejected)


def plain_build(genome):
    return plain.build(EIGHT, genome)


def random_genomes(count):
    draw = random.Random(count)
    return [draw.choices(range(64), k=draw.randrange(200)) for _ in range(count)]


def genes(made):
    return made["codons"][: made["length"]].tolist()


@pytest.fixture
def rng():
    return np.zeros(1, CLOCK)[0]


def test_the_compiled_builder_agrees_with_the_plain_one():
    node, north = ([token.name for token in CODE.by_codon].index(name) for name in ("node", "goNorth!"))
    longest = [[node, *[codon] * (MAX_CODONS - 2), north] for codon in (0, 6, 12, 14, 16, 24, 40)]
    draw = random.Random(0)
    # With few labels the stack is often empty, and with many they lie deeper than a block.
    skewed = [draw.choices(range(64), [1] * 32 + [share] * 32, k=k) for share, k in [(0.3, 30), (12, 150)] * 150]
    for codons in random_genomes(150) + longest + skewed:
        graph, automaton = graph_of(EIGHT, codons), plain_build(genome_of(codons))
        # An edge that repeats an earlier one is never taken, and the order matters only within a node.
        edges = dict.fromkeys(
            (label % ACTION, *ends, label // ACTION) for label, *ends in graph["edges"][: graph["count"]].tolist()
        )
        expected = dict.fromkeys(
            (conditions_of(EIGHT, e.condition), e.source, e.target, AT_RANDOM if e.action is None else e.action)
            for e in automaton.rules
        )
        assert graph["nodes"] == automaton.nodes
        assert by_source(edges) == by_source(expected)


def by_source(edges):
    """A neighbour that is asked to be two things is as if it were asked to be all three."""

    def completed(conditions):
        return conditions | sum(7 << at for at in range(0, 24, 3) if (conditions >> at & 7).bit_count() > 1)

    return sorted(dict.fromkeys((completed(first), *rest) for first, *rest in edges), key=lambda edge: edge[1])


@pytest.mark.parametrize(("name", "slip"), [("Maze10", 0.0), ("MazeE2", 0.25), ("Woods2", 0.0)])
def test_trials_and_their_expectation_agree_with_the_frozen_policy(name, slip, rng):
    world = world_of(builtin_maze(name), slip)
    for codons in random_genomes(25):
        graph = graph_of(EIGHT, codons)
        tables = tabulated(graph, world, 20)
        truth = Behaviour(plain_build(genome_of(codons)), world).steps(20).mean()
        crowds = np.ones(2 * graph["nodes"] * len(world.states))
        assert expected_steps(*tables, graph["nodes"], crowds) == pytest.approx(truth)
        sums, by_chance = zip(*(run_trials(*tables, rng, np.inf) for _ in range(200)), strict=True)
        means = np.array(sums) / len(world.starts)
        assert means.mean() == pytest.approx(truth, abs=0.02 + 5 * means.std() / 200**0.5)
        assert any(by_chance) or means[0] == pytest.approx(truth)


@pytest.mark.parametrize("name", ["Woods100", "Maze10", "MazeE2", "Woods2"])
@pytest.mark.parametrize("give_up", [100.0, np.inf])
def test_agents_that_step_in_groups_do_and_draw_just_what_they_would_singly(name, give_up, rng):
    world, twin = world_of(builtin_maze(name)), np.zeros(1, CLOCK)[0]
    for codons in random_genomes(100):
        tables, environment = tabulated(graph_of(EIGHT, codons), world, 20)
        assert len(tables.moves)
        singly = run_trials(tables._replace(moves=tables.moves[:0]), environment, twin, give_up)
        assert run_trials(tables, environment, rng, give_up) == singly
        assert rng["random_state"] == twin["random_state"]


def test_crossover_takes_one_stretch_from_the_father(rng):
    child, stretches = individual([]), set()
    for _ in range(300):
        cross(individual([0] * 6), individual([1] * 4), child, rng)
        stretches.add("".join(map(str, genes(child))))
    assert stretches == {("0" * a + "1" * (b - a)).ljust(6, "0") for a in range(5) for b in range(a, 5)}


@pytest.mark.parametrize("rate", [0.0, 1e-300, 0.01, 0.5, 1.0])
def test_each_codon_has_one_of_its_bits_flipped_at_the_rate(rate, rng):
    codons = []
    for _ in range(100):
        flip_bits(genome := individual([0] * 500), rate, rng)
        codons += genes(genome)
        assert not genome["codons"][500:].any()
    assert np.count_nonzero(codons) / len(codons) == pytest.approx(rate, rel=0.1)
    assert set(codons) - {0} == ({1, 2, 4, 8, 16, 32} if rate >= 0.01 else set())


@pytest.mark.parametrize("rate", [0.0, 0.005, 0.3, 1.0])
def test_each_codon_goes_or_gains_a_neighbour_at_the_rate(rate, rng):
    before, gained, lost = list(range(64, 256)), 0, Counter()  # no random codon has these values
    for _ in range(1000):
        insert_or_delete(genome := individual(before), rate, rng)
        kept = [codon for codon in genes(genome) if codon >= 64]
        assert kept == sorted(set(kept))
        gained += len(genes(genome)) - len(kept)
        lost.update(set(before) - set(kept))
    assert [gained, lost.total()] == pytest.approx([1000 * len(before) * rate / 2] * 2, rel=0.15)
    if rate >= 0.3:
        assert [lost[before[0]], lost[before[-1]]] == pytest.approx([1000 * rate / 2] * 2, rel=0.25)


@pytest.mark.parametrize("length", [1, MAX_CODONS])
def test_a_genome_stays_within_its_bounds(length, rng):
    lengths = set()
    for _ in range(50):
        insert_or_delete(genome := individual([7] * length), 1.0, rng)
        lengths.add(int(genome["length"]))
    assert len(lengths) > 1
    assert lengths <= set(range(1, MAX_CODONS + 1))


def test_an_automaton_without_its_genome_is_written_as_one():
    world = world_of(builtin_maze("MazeE1"))
    for codons in random_genomes(20):
        automaton = plain_build(genome_of(codons))
        assert codons_for(automaton) == codons
        rewritten = plain_build(genome_of(codons_for(replace(automaton, genome=""))))
        assert Behaviour(rewritten, world).steps(20) == pytest.approx(Behaviour(automaton, world).steps(20))


@pytest.mark.parametrize("slip", [0.0, 0.25])
def test_the_curve_falls_to_the_exact_steps_of_the_best_automaton(trained, slip):
    run = trained("atnosferes", "MazeE1", slip=slip, generations=200)
    _, generations, steps = run.curves[0]
    assert (generations[0], generations[-1]) == (1, 200)
    assert list(steps) == sorted(steps, reverse=True)
    assert steps[-1] == pytest.approx(Behaviour(run.knowledge, run.world).steps(20).mean())
    assert steps[-1] == pytest.approx(run.measures["steps"])
    assert steps[-1] < steps[0] - 2


def test_a_pruned_automaton_is_not_lost_when_evolution_carries_on(trained):
    run = trained("atnosferes", "MazeE1", slip=0.0, generations=200)
    assert Training.resume(pruned(run), more=3).finish().measures["steps"] <= run.measures["steps"] + 1e-9


def test_a_checkpoint_may_fall_inside_a_generation():
    def begun():
        return Training("atnosferes", MazeTask(builtin_maze("Woods2")), settings={"generations": 6, "step_limit": 200})

    training = begun()
    training.advance()
    assert training.progress.done == 0
    while not training.progress.finished:
        training, done = Training.resume(training.snapshot()), training.progress.done  # from the generation's start
        while training.progress.done == done:
            training.advance()
        training.advance()
    assert training.snapshot(checkpoint=False) == begun().finish(checkpoint=False)


@pytest.mark.parametrize("slip", [0.0, 0.25])
def test_the_measured_curve_is_the_fittest_individuals_and_misses_no_first_pass(slip):
    task = MazeTask(builtin_maze("Maze10"), slip=slip)
    training = Training("atnosferes", task, settings={"generations": 450, "individuals": 40, "codons": 100})
    fittest = {}
    for generation in range(1, 451):
        while training.progress.done < generation:
            training.advance(generation)
        individuals = training._learner.state()["individuals"]
        fittest[generation] = individuals["steps"].min() / len(training._learner._arena.world.starts)
    run = Training("atnosferes", task, settings={"generations": 450, "individuals": 40, "codons": 100}).finish()
    curve = dict(zip(*run.curves[1][1:], strict=True))
    assert curve.items() < fittest.items()
    assert run.measures["measured_steps"] == curve[450]
    for bar in set(fittest.values()):
        assert min(at for at in curve if curve[at] <= bar) == min(at for at in fittest if fittest[at] <= bar)


@pytest.mark.parametrize("genetics", [True, False])
def test_without_genetics_offspring_owe_nothing_to_the_survivors(genetics):
    settings = {"generations": 30, "individuals": 40, "codons": 100, "genetics": genetics}
    (training := Training("atnosferes", MazeTask(builtin_maze("Maze10")), settings=settings)).finish()
    genomes = training._learner.state()["individuals"]["codons"][:, :50]
    shared = max((one == other).mean() for one, other in combinations(genomes, 2))
    assert shared > 0.8 if genetics else shared < 0.2
