"""ATNoSFERES behind the learner protocol."""

from copy import deepcopy

import numpy as np

from alcs.explain.measures import MEASURED_STEPS, exact_training_measures
from alcs.kinds.automaton.genetic_code import genetic_code, genome_of
from alcs.kinds.automaton.genome import build
from alcs.kinds.automaton.kind import Automaton
from alcs.knowledge.run import Curve, Progress
from alcs.systems.atn.arena import Arena
from alcs.systems.atn.parameters import AtnosferesParameters, repeats_in
from alcs.systems.atn.published.breeding import new_rate
from alcs.systems.atn.published.building import GRAPH, new_interpreter
from alcs.systems.atn.published.encoding import codons_for
from alcs.systems.atn.published.evolution import CLOCK, INDIVIDUAL, Population, Settings, Workshop, evolve
from alcs.systems.atn.published.sampling import Aim
from alcs.systems.atn.published.tabulating import Tables
from alcs.systems.atn.record import Leaders, Record
from alcs.systems.chance import seeded
from alcs.systems.learner import State
from alcs.world.world import World

_WORK = 8_000_000  # of one `advance`, in steps through the maze
_WORK_PER_CODON = 2
_EVALUATION_WORK = 2_000_000  # starts × steps, at most: beyond it, evenly spaced starts stand for all
_EXAM_TRIALS, _EXAM_WORK = 4000, 400_000  # the most trials, and trials × steps
_SAMPLING_WORK = 5  # what a step costs where the trials are made one after another
_APPRAISAL_WORK = 4_000_000  # nodes × cells × steps, at most


class Atnosferes:
    def __init__(self, world: World, parameters: AtnosferesParameters, seed: int) -> None:
        parameters = parameters.sized_for(world)
        arena = Arena.of(world, parameters.trial_limit, np.int32)
        starts = arena.world.starts[:: 1 + len(world.starts) * arena.limit // _EVALUATION_WORK]
        starts = starts.repeat(repeats_in(world))
        self._world, self._arena = world, arena._replace(world=arena.world._replace(starts=starts))
        size = parameters.individuals
        self._settings = Settings(
            parameters.generations or 0,
            parameters.codons or 0,
            min(max(round(parameters.survival * size), 1), size - 1),
            new_rate(parameters.mutation),
            new_rate(parameters.indel),
            parameters.genetics,
            Aim.of(world),
            -(-min(_EXAM_TRIALS, _EXAM_WORK // arena.limit) // len(starts)),
            seeded(seed + 2**63),
        )
        self._population = Population(
            np.zeros(1, CLOCK), np.zeros(size, INDIVIDUAL), np.arange(size, dtype=np.int64), np.zeros(1, INDIVIDUAL)
        )
        self._unbegun = self._population
        self._workshop = Workshop(
            new_interpreter(genetic_code(world.domain)),
            np.zeros(size, GRAPH),
            Tables.of(self._arena),
            np.zeros(2 * (_APPRAISAL_WORK // arena.limit)),
            np.zeros(size),
            np.zeros(1, CLOCK),
        )
        self._clock, self._champion = self._population.clock[0], self._population.champion[0]
        self._clock["random_state"] = seeded(seed)
        self._champion["cost"] = self._champion["steps"] = self._clock["best_leader"] = np.inf
        self._record, self._leaders = Record(), Leaders(self._settings.generations)
        self._evolve(0, 0)

    def _evolve(self, until: int, turns: int) -> None:
        evolve(self._population, self._settings._replace(generations=until), self._arena.world, self._workshop, turns)

    @property
    def progress(self) -> Progress:
        return Progress(int(self._clock["generation"]), self._settings.generations, "generation")

    @property
    def environment_steps(self) -> int:
        return int(self._whole.clock["environment_steps"][0])

    @property
    def _whole(self) -> Population:
        """As the last whole generation left it. A long one is paused, but no run can be repeated to such a point."""
        return self._unbegun if self._clock["rank"] else self._population

    def advance(self, until: int) -> None:
        arena, size = self._arena, len(self._population.ranking)
        length = max(int(self._population.individuals["length"].max()), self._settings.codons)
        trials = len(arena.world.starts) * arena.limit * (1 if self._settings.aim.is_plain else _SAMPLING_WORK)
        turn = trials + length * (_WORK_PER_CODON + len(arena.false_conditions) // 16)
        appraisal = min(length * len(arena.world.sees) * arena.limit // 8, _APPRAISAL_WORK)
        before, interval = self.progress.done, self._leaders.interval
        turns = 1 + _WORK // (turn + size // 8 + 4 * appraisal // size)
        if not self._clock["rank"] and turns < size:
            self._unbegun = deepcopy(self._population)
        generations = 1 if self._clock["rank"] else max(turns // size, 1)
        self._evolve(min(until, (before // interval + 1) * interval, before + generations), turns)
        if (done := self.progress.done) > before:
            self._record.add_if_changed(done, self._champion["steps"])
            self._leaders.add(done, float(self._clock["leader"]))

    def knowledge(self) -> Automaton:
        return build(self._world.domain, genome_of(self._champion["codons"][: self._champion["length"]].tolist()))

    def measures(self) -> dict[str, float]:
        measured = {MEASURED_STEPS: float(self._clock["leader"])} if self.progress.done else {}
        return exact_training_measures(self.knowledge(), self._world, self._arena.limit) | measured

    def curves(self) -> tuple[Curve, ...]:
        done = self.progress.done
        return self._record.curve(done), self._leaders.curve(done, float(self._clock["leader"]))

    def state(self) -> State:
        return {**self._whole._asdict(), "record": self._record.points, **self._leaders.state()}

    def restore(self, state: State) -> None:
        for name, array in self._population._asdict().items():
            array[:] = state[name]
        self._workshop.graphs["nodes"] = 0
        self._record, self._leaders = Record(state["record"]), Leaders(self._settings.generations, state)

    def restart(self) -> None:
        self._clock["generation"], self._clock["best_leader"] = 0, np.inf
        self._clock["environment_steps"] = 0
        self._record, self._leaders = Record(), Leaders(self._settings.generations)
        if np.isfinite(self._champion["steps"]):
            self._record.add(1, self._champion["steps"])

    def adopt(self, knowledge: Automaton) -> None:
        """The automaton joins a random first generation, as a genome."""
        codons = codons_for(knowledge)
        for founder in self._population.individuals[0], self._champion:
            founder["length"], founder["codons"][: len(codons)] = len(codons), codons
        self._clock["founded"] = 1
