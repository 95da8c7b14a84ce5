"""Agents to explain: written out, briefly trained, and random with the ties and dead ends that training avoids."""

from dataclasses import astuple, replace
from itertools import product
from random import Random

from alcs.kinds.anticipatory.kind import AnticipatoryRules
from alcs.kinds.anticipatory.rule import AnticipatoryRule, Chance, Effect, Fallback
from alcs.kinds.automaton.edge import END, START, Edge
from alcs.kinds.automaton.kind import Automaton
from alcs.kinds.chains.by_payoff import PayoffChains
from alcs.kinds.chains.by_strength import StrengthChains
from alcs.kinds.chains.rule import HEAD, PayoffChainRule, StrengthChainRule
from alcs.kinds.payoff.kind import PayoffRules
from alcs.kinds.payoff.rule import PayoffRule, StrengthRule, ValueRule
from alcs.kinds.payoff.strengths import StrengthRules
from alcs.kinds.payoff.table import ValueTable
from alcs.knowledge.run import Run
from alcs.maze.grid import Maze
from alcs.maze.tables import world_of
from alcs.systems.registry import SYSTEMS
from alcs.task.task import MazeTask
from alcs.world.domain import NOTHING, change
from tests.patterns import ANYTHING, EIGHT, E, N, W, parse

P = parse
PATH, WALL = map(EIGHT.attributes[N].values.index, ("path", "wall"))  # as a `Chance` has them

CORRIDOR = Maze(("....F",), name="Corridor")  # (0,1) and (0,2) look alike
LEFT_END, MIDDLE, BY_FOOD = P("##.#####"), P("##.###.#"), P("##F###.#")

SEQUENCER = Run(
    "beacs",
    MazeTask(CORRIDOR),
    AnticipatoryRules(
        EIGHT,
        (
            AnticipatoryRule(1, P("??????#?"), (E, E, E), (Effect(P("--F---.-")),), quality=1.0, reward=900),
            AnticipatoryRule(2, P("??F?????"), (E,), (Effect(P("--#-----")),), quality=0.95, reward=1000),
            AnticipatoryRule(3, P("??.???.?"), (W,), (Effect(P("------#-")),), quality=0.8, reward=850),
            AnticipatoryRule(4, P("??.?????"), (E,), (Effect(P("--F-----")),), quality=0.5, reward=900),
            AnticipatoryRule(5, ANYTHING, (N,), (Effect(NOTHING),), quality=1.0, reward=800),
        ),
        Fallback.FITTEST,
    ),
    parameters={"bs_max": 3},
)
VOTERS = Run(
    "xcsm",
    MazeTask(CORRIDOR),
    PayoffRules(
        EIGHT,
        (
            PayoffRule(1, ANYTHING, E, "#", "1", prediction=900, fitness=0.1),
            PayoffRule(2, ANYTHING, E, "#", "1", prediction=500, fitness=0.3, experience=50),
            PayoffRule(3, P("??.?????"), W, "0", "#", prediction=550, fitness=0.9, experience=50),
        ),
        register_bits=1,
    ),
)
MACHINE = Run(
    "atnosferes",
    MazeTask(CORRIDOR),
    Automaton(
        EIGHT,
        (
            Edge(1, START, END, P("??????#?"), E),
            Edge(2, START, 2, P("??.?????"), E),
            Edge(3, START, START, ANYTHING, W),
            Edge(4, 2, 2, ANYTHING, E),
            Edge(5, 3, 2, ANYTHING, N),
        ),
        nodes=4,
    ),
)

FAMILIES = ("anticipatory", "vote", "automaton")
COUNTS = tuple(product((8, 4), repeat=2))  # of moves and of senses
_SMALL = {
    "generations": 30,
    "rounds": 10,
    "register_bits": 2,
    "population_limit": 400,
    "test_problems": 20,
    "test_trials": 20,
}


def briefly(trained, system, maze="Woods101", slip=0.0):
    """A short real run of any registered system."""
    parameters = SYSTEMS[system].parameters
    small = {each.name: _SMALL[each.name] for each in parameters.described() if each.name in _SMALL}
    return trained(system, maze, slip=slip, **{parameters.LENGTH: 300, **small})


def crowded(trained):
    """A real run with thousands of rules."""
    return trained("beacs", "MazeE1", slip=0.25, explore_trials=600)


def slipping(run, slip):
    return replace(run, task=replace(run.task, slip=slip))


def random_runs(family, seeds):
    """For each seed, one with every number of moves and of senses."""
    return (random_run(family, seed, *counts) for seed in range(seeds) for counts in COUNTS)


def random_run(family, seed, moves=8, senses=8):
    chance = Random(seed)
    tiles = f".{chance.choice('FG')}{''.join(chance.choices('....#Q', k=10))}"
    maze = Maze((tiles[:4], tiles[4:8], tiles[8:]), wrap=chance.random() < 0.3, moves=moves, senses=senses)
    return _random_agent(family, chance, maze)


def random_runs_with_pits(family, seeds):
    """For each seed, one with a heading and one without. Most have starts, and some a cell that no start leads to."""
    for seed, heading in product(range(seeds), (False, True)):
        chance = Random(f"{family}{seed}{heading}")
        tiles = f"{'S.'[seed % 3 == 2]}.F{''.join(chance.choices('....#H', k=8))}H"
        tiles = tiles[:5] + "S" + tiles[6:] if seed % 3 == 1 else tiles
        moves, senses = "heading" if heading else chance.choice((8, 4)), chance.choice((8, 4))
        maze = Maze((tiles[:4], tiles[4:8], tiles[8:]), wrap=chance.random() < 0.3, moves=moves, senses=senses)
        yield slipping(_random_agent(family, chance, maze), 0.3 * (seed % 2))


def _random_agent(family, chance, maze):
    system = {"anticipatory": "beacs", "vote": "xcsmh", "automaton": "atnosferes"}.get(family)
    knowledge = random_knowledge(family, chance, world_of(maze))
    return Run(system, MazeTask(maze, slip=chance.choice((0.0, 0.0, 0.3))), knowledge)


def random_knowledge(family, chance, world):
    makers = {"anticipatory": _rules, "vote": _votes, "automaton": _edges, "chains": _chains}
    return (makers | {"strengths": _strengths, "table": _table})[family](chance, world)


def _moves(world):
    """The straight ones, so that rules often agree, and the diagonal ones too where the agent cannot see their end."""
    if world.domain.HAS_TURNS or not world.domain.is_spatial or len(world.domain.actions) > len(world.domain.relevant):
        return range(len(world.domain.actions))
    return [world.domain.action(name) for name in "NESW"]


def _condition(chance, world):
    asked = chance.choice((0.1, 0.3, 0.6))
    seen = chance.choice([each for perception in world.perceptions for each in world.tossed(perception)])
    return sum(seen & field if chance.random() < asked else field for field in world.domain.fields)


def _rules(chance, world):
    def rule(number):
        before = chance.choice(world.perceptions)
        changes = dict.fromkeys(
            chance.choice((NOTHING, *(change(before, after) for after in world.perceptions)))
            for _ in range(chance.choice((1, 1, 3)))
        )
        effects, chances = tuple(Effect(each, chance.randint(1, 3)) for each in changes), ()
        if chance.random() < 0.1:
            effects, chances = (Effect(NOTHING),), (Chance(N, PATH, 0.75), Chance(N, WALL, 0.25))
        moves = tuple(chance.choices(_moves(world), k=chance.choice((1, 1, 1, 2, 3))))
        quality, reward = chance.choice((0.5, 1.0)), chance.choice((100.0, 200.0, 300.0, 400.0))
        return AnticipatoryRule(number, _condition(chance, world), moves, effects, chances, quality, reward)

    rules = tuple(map(rule, _numbers(chance)))
    return AnticipatoryRules(world.domain, rules, chance.choice(list(Fallback)), avoids_walls=chance.random() < 0.3)


def _votes(chance, world):
    bits = chance.randrange(3)
    rules = (
        PayoffRule(
            number,
            _condition(chance, world),
            chance.choice(_moves(world)),
            "".join(chance.choices("01##", k=bits)),
            "".join(chance.choices("01#", k=bits)),
            prediction=chance.choice((100.0, 300.0, 500.0, 710.0)),
            fitness=chance.choice((0.0, 0.1, 0.5, 1.0)),
        )
        for number in _numbers(chance)
    )
    return PayoffRules(world.domain, tuple(rules), bits, hierarchical=chance.random() < 0.5)


def _strengths(chance, world):
    votes = _votes(chance, world)
    rules = (StrengthRule(*astuple(rule)[:5], rule.prediction * rule.fitness) for rule in votes.rules)
    return StrengthRules(world.domain, tuple(rules), votes.register_bits)


def _table(chance, world):
    rules = (ValueRule(*astuple(rule)[:3], rule.prediction - 400) for rule in _votes(chance, world).rules)
    return ValueTable(world.domain, tuple(rules))


def _chains(chance, world):
    """With either vote. The rules of a chain lie anywhere in the list, and some follow one that is missing."""
    by_strength, rules, before = chance.random() < 0.5, [], HEAD
    for number in _numbers(chance):
        follows = chance.choices((HEAD, before, 100 + number), (9, 9, 1))[0]
        said, before = (number, _condition(chance, world), chance.choice(_moves(world)), follows), number
        payoff, say = chance.choice((100.0, 300.0, 500.0, 710.0)), chance.choice((0.0, 0.1, 0.5, 1.0))
        rules.append(StrengthChainRule(*said, say) if by_strength else PayoffChainRule(*said, payoff, fitness=say))
    return (StrengthChains if by_strength else PayoffChains)(world.domain, tuple(chance.sample(rules, len(rules))))


def _edges(chance, world):
    edges = (
        Edge(
            number,
            chance.choice((START, 2, 3)),
            chance.choice((END, *(START, 2, 3) * 4)),
            _condition(chance, world),
            chance.choice((None, *_moves(world))),
        )
        for number in _numbers(chance)
    )
    return Automaton(world.domain, tuple(edges), nodes=4)


def _numbers(chance):
    """Out of order, because ties go by position and never by number."""
    return chance.sample(range(1, 99), chance.choice((0, 5, 11, 11, 11, 30)))
