"""ATNoSFERES behind the learner protocol."""

import numpy as np

from alcs.explain.genome import build
from alcs.explain.measures import automaton_measures
from alcs.knowledge.automaton import END, Automaton
from alcs.knowledge.genetic_code import genome_of
from alcs.knowledge.run import Curve, Knowledge, Progress
from alcs.maze.world import World
from alcs.systems.atn.arena import Arena
from alcs.systems.atn.parameters import MAX_CODONS, AtnosferesParameters
from alcs.systems.atn.published.building import GRAPH, new_interpreter
from alcs.systems.atn.published.encoding import codons_for
from alcs.systems.atn.published.evolution import CLOCK, INDIVIDUAL, Population, Settings, Workshop, evolve
from alcs.systems.atn.record import Record
from alcs.systems.chance import seeded
from alcs.systems.learner import State

_WORK = 4_000_000  # of one `advance`, in steps through the maze
_WORK_PER_CODON = 4
_EVALUATION_WORK = 2_000_000  # starts × steps, at most: beyond it, evenly spaced starts stand for all
_APPRAISAL_WORK = 4_000_000  # nodes × cells × steps, at most


class Atnosferes:
    def __init__(self, world: World, parameters: AtnosferesParameters, seed: int) -> None:
        parameters = parameters.sized_for(world)
        arena = Arena.of(world, parameters.trial_limit)
        stride = 1 + len(arena.starts) * arena.limit // _EVALUATION_WORK
        self._world, self._arena = world, arena._replace(starts=arena.starts[::stride].copy())
        size = parameters.individuals
        self._settings = Settings(
            parameters.generations,
            parameters.codons or 0,
            min(max(round(parameters.survival * size), 1), size - 1),
            parameters.mutation,
            parameters.indel,
        )
        self._population = Population(
            np.zeros(1, CLOCK), np.zeros(size, INDIVIDUAL), np.arange(size, dtype=np.int64), np.zeros(1, INDIVIDUAL)
        )
        self._workshop = Workshop(
            new_interpreter(),
            np.zeros(size, GRAPH),
            np.zeros((END + 1 + MAX_CODONS, len(self._arena.false_conditions)), np.int32),
            np.zeros(len(world.starts), np.uint32),
            np.zeros((2, _APPRAISAL_WORK // arena.limit)),
        )
        self._clock, self._champion = self._population.clock[0], self._population.champion[0]
        self._clock["random_state"] = seeded(seed)
        self._champion["steps"] = np.inf
        self._record = Record()
        self._evolve(0)

    def _evolve(self, turns: int) -> bool:
        return evolve(self._population, self._settings, self._arena, self._workshop, turns)

    @property
    def progress(self) -> Progress:
        return Progress(int(self._clock["generation"]), self._settings.generations, "generation")

    def advance(self) -> None:
        arena, size = self._arena, len(self._population.ranking)
        length = max(int(self._population.individuals["length"].max()), self._settings.codons)
        turn = len(arena.starts) * arena.limit + length * (_WORK_PER_CODON + len(arena.false_conditions) // 16)
        appraisal = min(length * len(arena.food) * arena.limit // 8, _APPRAISAL_WORK)
        if self._evolve(1 + _WORK // (turn + size // 8 + 4 * appraisal // size)):
            self._record.add(self.progress.done, self._champion["steps"])

    def knowledge(self) -> Automaton:
        return build(genome_of(self._champion["codons"][: self._champion["length"]].tolist()))

    def measures(self) -> dict[str, float]:
        return automaton_measures(self.knowledge(), self._world, self._arena.limit)

    def curves(self) -> tuple[Curve, ...]:
        return (self._record.curve(self.progress.done),)

    def state(self) -> State:
        return {**self._population._asdict(), "record": self._record.points}

    def restore(self, state: State) -> None:
        for name, array in self._population._asdict().items():
            array[:] = state[name]
        self._workshop.graphs["nodes"] = 0
        self._record = Record(state["record"])

    def restart(self) -> None:
        self._clock["generation"] = 0
        self._record = Record()
        if np.isfinite(self._champion["steps"]):
            self._record.add(1, self._champion["steps"])

    def adopt(self, knowledge: Knowledge) -> None:
        """The automaton joins a random first generation, as a genome."""
        assert isinstance(knowledge, Automaton)
        codons = codons_for(knowledge)
        for founder in self._population.individuals[0], self._champion:
            founder["length"], founder["codons"][: len(codons)] = len(codons), codons
        self._clock["founded"] = 1
