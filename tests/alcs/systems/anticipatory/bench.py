"""A population of given rules, on which a test calls single mechanisms. They then run as plain Python."""

from functools import cache
from pkgutil import resolve_name

import numpy as np

from alcs.kinds.anticipatory.kind import AnticipatoryRules
from alcs.kinds.anticipatory.rule import AnticipatoryRule, Chance, Effect
from alcs.maze.grid import Maze
from alcs.maze.senses import Tile
from alcs.maze.tables import world_of
from alcs.systems.anticipatory.anticipation import learn_anticipations
from alcs.systems.anticipatory.layout import NONE, Step
from alcs.systems.anticipatory.patterns import pack
from alcs.systems.registry import SYSTEMS
from tests.patterns import EIGHT, E, parse

NOW = 5000

# A corridor "....F", in which the second and third cells look alike.
END, MIDDLE, NEAR, FOOD = map(parse, ("##.#####", "##.###.#", "##F###.#", "######.#"))


@cache
def corridor():
    return world_of(Maze(("....F",)))


def rule(condition="????????", effect="--------", actions=(E,), **fields):
    """`effect` is one pattern, or a count for each of several."""
    counts = {effect: 1} if isinstance(effect, str) else effect
    effects = tuple(Effect(parse(text), count) for text, count in counts.items())
    return AnticipatoryRule(0, parse(condition), actions, effects, **fields)


def chance(neighbour, tile, probability):
    return Chance(neighbour, list(Tile.USUAL).index(tile), probability)


def shape(rule):
    return EIGHT.spell(rule.condition), *(EIGHT.spell(effect.changes) for effect in rule.effects)


class Bench:
    def __init__(self, system, *rules, pai_states=(), **settings):
        system = SYSTEMS[system]
        parameters = system.configure(settings).sized_for(corridor())
        self.learner = resolve_name(system.learner)(corridor(), parameters, 0)
        self.learner.adopt(AnticipatoryRules(EIGHT, rules, pai_states=pai_states, time=NOW))
        self.agent, self.world = self.learner._agent, self.learner._environment
        self.population = self.learner._storage.population

    def __call__(self, kernel, *arguments):
        with np.errstate(over="ignore"):  # the bit tricks wrap around on purpose
            return kernel(self.agent, self.population, *arguments)

    def step(self, p0, p1, actions=(E,), earlier=None, penultimate=NONE):
        number = corridor().perceptions.index
        before, after = self.learner._packing.pack([p0, p1]).tolist()
        return Step(number(p0), before, pack(actions), after, number(earlier) if earlier else NONE, penultimate)

    def learn(self, *step, **details):
        self(learn_anticipations, self.step(*step, **details))
        return self.rules

    @property
    def knowledge(self):
        self.learner._storage.commit()
        self.learner._forget_snapshot()
        return self.learner.knowledge()

    @property
    def rules(self):
        return self.knowledge.rules
