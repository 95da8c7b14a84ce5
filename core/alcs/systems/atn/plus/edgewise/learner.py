"""The search among edges behind the learner protocol. Its exams are of the very automaton that it hands out."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from alcs.explain.measures import exact_training_measures
from alcs.kinds.automaton.kind import Automaton
from alcs.knowledge.run import Curve, Progress
from alcs.systems.atn.aims import shows_its_state
from alcs.systems.atn.arena import Arena
from alcs.systems.atn.parameters import MAX_NODES, PlusParameters, has_few_starts
from alcs.systems.atn.plus.edgewise.annealing import TIE, Round, anneal
from alcs.systems.atn.plus.edgewise.changes import CHANGE
from alcs.systems.atn.plus.edgewise.edges import EDGES, in_use, load, sketch_from, unload, with_habits
from alcs.systems.atn.plus.edgewise.schedule import Schedule
from alcs.systems.atn.plus.edgewise.surveying import Survey
from alcs.systems.atn.plus.edgewise.trials import PANEL, Ground
from alcs.systems.atn.plus.scouting import Scout
from alcs.systems.atn.plus.tidying import Decisions, Option, Outcome, Sketch, automaton_of, sketch_of
from alcs.systems.atn.record import Record
from alcs.systems.chance import RANDOM_STATE, seeded
from alcs.systems.learner import State
from alcs.world.world import World, numbered

_EDGE_WORTH = 0.1  # in an exam, the standard errors that an edge has to gain
_DEVIATIONS = 3  # standard errors
_NODE_SIZE = 3  # in edges
# Numba takes a record for another that begins with the same fields, so their order differs from the other search's.
_CLOCK = np.dtype([RANDOM_STATE, *((name, np.int64) for name in ("round", "moves", "horizon")), ("exam", np.uint64)])


class Marks(NamedTuple):
    """An exam's result."""

    cost: float = np.inf  # a trial's mean, as is the next
    steps: float = np.inf
    error: float = 0.0  # the standard error of the cost
    size: float = 0  # its edges, and `_NODE_SIZE` for each node
    rejected: float = 0  # the values that its conditions reject

    def beats(self, other: "Marks") -> bool:
        loss = self.cost - other.cost + _EDGE_WORTH * min(self.error, other.error) * (self.size - other.size)
        if abs(loss) > TIE:
            return loss < 0
        return (self.steps, self.size, self.rejected) < (other.steps, other.size, other.rejected)


class EdgewisePlus:
    def __init__(self, world: World, parameters: PlusParameters, seed: int) -> None:
        parameters = parameters.sized_for(world)
        self._world, self._parameters, self._schedule = world, parameters, Schedule(world, parameters)
        self._ground, self._nodes = Ground.of(world), parameters.max_nodes or 1
        self._edges, self._examined = np.zeros(1, EDGES), np.zeros(1, EDGES)
        self._panel, self._change, self._clock = np.zeros(1, PANEL), np.zeros(1, CHANGE), np.zeros(1, _CLOCK)
        self._edges["nodes"] = 1 if shows_its_state(world) else self._nodes
        self._clock[0] = seeded(seed), 0, 0, self._schedule.FIRST_HORIZON, seeded(seed + 2**63)
        self._champion: Sketch = []
        self._marks, self._record = Marks(), Record()
        self.adopt(self._blank())
        self._survey(False).walk(0, np.zeros(0, np.intp))

    @property
    def progress(self) -> Progress:
        return Progress(int(self._clock["round"][0]), self._parameters.length, "round")

    @property
    def environment_steps(self) -> int:
        return int(self._clock["moves"][0])

    def advance(self, until: int) -> None:
        done, edges, is_better = self.progress.done, self._edges[0], False
        if (cycle := self._schedule.cycle_beginning(done)) is not None:
            load(edges, self._first_sketch(cycle))
            is_better = self._examine()
        plan = self._schedule.round(done, self._schedule.horizon(done, int(self._clock["horizon"][0])))
        if plan.is_closed:
            load(edges, with_habits(unload(edges)))
        steps = self._run(self._edges, self._clock, plan)
        self._clock["horizon"] = self._schedule.next_horizon(done, plan.horizon, steps)
        self._clock["round"] += 1
        if (self._schedule.is_exam_due(done) and self._has_a_chance(plan) and self._examine()) or is_better or not done:
            self._record.add(done + 1, self._marks.steps)

    def _first_sketch(self, cycle: int) -> Sketch:
        """A new beginning and the champion in turn, but for a training that goes on from an automaton."""
        world, is_new = self._world, sum(map(len, self._champion)) == 1
        if cycle % 2 == 0 and (cycle or not is_new):
            return self._champion
        has_look_alikes = bool(world.aliases) or not world.is_judged_by_return
        makers: list[Callable[[], Automaton]] = []
        if world.is_judged_by_return:
            makers += [partial(self._surveyed, doubts) for doubts in (True, False) if world.sensor_noise or not doubts]
        if has_look_alikes:
            makers.append(self._scouted if has_few_starts(world) and not world.has_random_outcomes else self._blank)
        return sketch_from(makers[(cycle + 1) // 2 % len(makers)](), self._nodes)

    def _blank(self) -> Automaton:
        return Automaton(self._world.domain, ())

    def _survey(self, doubts: bool) -> Survey:
        return Survey(self._world.domain, self._ground, self._parameters.trial_limit, self._clock, doubts)

    def _surveyed(self, doubts: bool) -> Automaton:
        automaton = (survey := self._survey(doubts)).automaton()
        self._clock["moves"] += survey.moves
        return automaton

    def _scouted(self) -> Automaton:
        """The scout senses each state once, with all the noise."""
        world, seed = self._world, int(self._clock["random_state"][0])
        chance = Random(seed)
        perceptions, sees = numbered(world.sense(state, chance) for state in range(len(world.states)))
        arena = Arena.of(replace(world, perceptions=perceptions, sees=sees), self._parameters.trial_limit, np.int64)
        arena = arena._replace(blocked=arena.blocked * (not world.sensor_noise))  # a misread wall must bar no way
        scout = Scout(world, arena, self._nodes, seed)
        decisions: Decisions = {node: {} for node in range(self._nodes)}
        for (perception, node), outcome in scout.entries().items():
            decisions[node][perception] = outcome
        self._clock["moves"] += scout.moves
        return automaton_of(world.domain, sketch_of(decisions, arena.false_conditions.tolist(), int(arena.firsts[-1])))

    def _has_a_chance(self, plan: Round) -> bool:
        """Of passing an exam, by the round's own trials. Those that fail are the longest, so this saves much time."""
        costs, marks = np.asarray(self._panel["costs"][0, : plan.trials]), self._marks
        slack = _DEVIATIONS * costs.std() / np.sqrt(plan.trials) + _EDGE_WORTH * marks.error * marks.size
        if not self._ground.step_worth:
            costs = np.minimum(costs, plan.horizon)
        return bool(costs.mean() <= marks.cost + slack + TIE)

    def _examine(self, trims: bool = True) -> bool:
        """Run the same trials as in every exam, which no round learns from, and say if there is a new champion."""
        sketch, plan, dice = with_habits(unload(self._edges[0])), self._schedule.exam, self._clock.copy()
        load(self._examined[0], sketch)
        self._panel["uses"], dice["random_state"] = 0, dice["exam"]
        steps = np.minimum(self._run(self._examined, dice, plan), plan.horizon)
        costs = self._panel["costs"][0, : plan.trials] if self._ground.step_worth else steps
        by_start = costs.reshape(max(plan.trials // len(self._world.starts), 1), -1)
        sketch = in_use(sketch, self._panel["uses"][0]) if trims else sketch
        marks = Marks(
            cost=float(costs.mean()),
            steps=float(steps.mean()),
            error=float(np.sqrt(by_start.var(axis=0).mean() / plan.trials)),
            size=sum(len(options) + _NODE_SIZE for options in sketch if options),
            rejected=sum(each.conditions.bit_count() for options in sketch for each in options),
        )
        if is_better := marks.beats(self._marks):
            self._champion, self._marks = sketch, marks
        return is_better

    def _run(self, edges: NDArray[np.void], dice: NDArray[np.void], plan: Round) -> NDArray[np.int32]:
        anneal(edges, self._panel, self._change, self._ground, dice, plan)
        self._clock["moves"] += self._panel["moves"]
        return self._panel["steps"][0, : plan.trials]

    def knowledge(self) -> Automaton:
        return automaton_of(self._world.domain, self._champion, lambda domain, rejected: domain.anything & ~rejected)

    def measures(self) -> dict[str, float]:
        return exact_training_measures(self.knowledge(), self._world, self._parameters.trial_limit)

    def curves(self) -> tuple[Curve, ...]:
        return (self._record.curve(self.progress.done),)

    def state(self) -> State:
        sketches = {"edges": _rows(unload(self._edges[0])), "champion": _rows(self._champion)}
        return {**sketches, "clock": self._clock, "marks": np.array(self._marks), "record": self._record.points}

    def restore(self, state: State) -> None:
        load(self._edges[0], _sketch(state["edges"]))
        self._clock[:], self._champion = state["clock"], _sketch(state["champion"])
        self._marks, self._record = Marks(*state["marks"].tolist()), Record(state["record"])

    def restart(self) -> None:
        self._clock["round"] = self._clock["moves"] = 0
        self._record = Record()

    def adopt(self, knowledge: Automaton) -> None:
        """An edge that the exam never takes may still be meant for a rare misreading, so it stays."""
        load(self._edges[0], sketch_from(knowledge, self._nodes))
        self._marks = Marks()
        self._examine(trims=not self._world.sensor_noise)
        self._clock["moves"] = 0
        if knowledge.rules:
            self._clock["horizon"] = self._parameters.trial_limit


def _rows(sketch: Sketch) -> NDArray[np.int64]:
    return np.array(
        [(node, each.conditions, *each.outcome) for node, own in enumerate(sketch) for each in own], np.int64
    )


def _sketch(rows: NDArray[np.int64]) -> Sketch:
    sketch: Sketch = [[] for _ in range(MAX_NODES)]
    for node, rejected, target, action in rows.tolist():
        sketch[node].append(Option(rejected, Outcome(target, action)))
    return sketch
