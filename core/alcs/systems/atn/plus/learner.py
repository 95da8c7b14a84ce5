"""ATNoSFERES+ behind the learner protocol: rounds of annealing, and exams that say which automaton is the best."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from alcs.explain.measures import exact_training_measures
from alcs.kinds.automaton.edge import END, START
from alcs.kinds.automaton.kind import Automaton
from alcs.knowledge.run import Curve, Progress
from alcs.systems.atn.arena import ACTION_BITS, Arena
from alcs.systems.atn.conditions import false_conditions
from alcs.systems.atn.parameters import MAX_NODES, PlusParameters, has_few_starts
from alcs.systems.atn.plus.annealing import Round, anneal
from alcs.systems.atn.plus.changes import CHANGE
from alcs.systems.atn.plus.fitting import accepted
from alcs.systems.atn.plus.polishing import MAX_EDGES, NODE, polish
from alcs.systems.atn.plus.schedules import schedule_for
from alcs.systems.atn.plus.scouting import Scout
from alcs.systems.atn.plus.table import HABIT, TABLE
from alcs.systems.atn.plus.tidying import Decisions, Option, Outcome, Sketch, automaton_of, sketch_of
from alcs.systems.atn.plus.trials import MAX_TRIALS, PANEL
from alcs.systems.atn.record import Record
from alcs.systems.chance import RANDOM_STATE, seeded
from alcs.systems.learner import State
from alcs.world.world import World

_TIE_BREAK = 0.01  # in an exam, the steps that each decision in use counts for, summed over the starts
_CLOCK = np.dtype(
    [
        RANDOM_STATE,
        ("exam", np.uint64),
        *((name, np.int64) for name in ("round", "moves", "horizon")),
        *((name, float) for name in ("score", "steps")),
    ]
)


class AtnosferesPlus:
    def __init__(self, world: World, parameters: PlusParameters, seed: int) -> None:
        parameters = parameters.sized_for(world)
        self._world, self._parameters, self._schedule = world, parameters, schedule_for(world, parameters)
        self._arena = Arena.of(world, parameters.trial_limit, np.int64)
        self._table, self._panel, self._change = np.zeros(1, TABLE), np.zeros(1, PANEL), np.zeros(1, CHANGE)
        self._table["nodes"] = parameters.max_nodes
        self._own, self._decisions = self._grid(self._table["own"]), self._grid(self._table["decisions"])
        self._clock = np.zeros(1, _CLOCK)
        self._clock[0] = seeded(seed), seeded(seed + 2**63), 0, 0, self._schedule.FIRST_HORIZON, np.inf, np.inf
        self._blank = np.full_like(self._own, HABIT)
        self._blank[:, 0] = 0  # always the first action
        self._champion = self._blank.copy()
        self._in_use = np.zeros(self._own.shape, bool)  # by the champion, in its exam
        self._record = Record()
        self._automaton: Automaton | None = None  # the champion's, once it has been asked for
        self._exam_trials = self._schedule.trials(1 if world.is_deterministic else MAX_TRIALS)
        self._load(self._blank)
        self._examine()
        self._clock["moves"] = 0
        polish(np.zeros(1, NODE), self._table, self._panel, self._arena, self._exam_dice(), 0)

    def _grid(self, entries: NDArray[Any]) -> NDArray[Any]:
        """A view by perception and node."""
        return entries.reshape(-1, MAX_NODES)[: len(self._arena.false_conditions)]

    def _load(self, own: NDArray[np.int16]) -> None:
        self._own[:], self._decisions[:] = own, _with_habits(own)

    @property
    def progress(self) -> Progress:
        return Progress(int(self._clock["round"][0]), self._parameters.length, "round")

    @property
    def environment_steps(self) -> int:
        """In its rounds and their exams. Tidying the automaton for a snapshot is no part of training."""
        return int(self._clock["moves"][0])

    def advance(self, until: int) -> None:
        done = self.progress.done
        horizon = self._schedule.horizon(done, int(self._clock["horizon"][0]))
        if (cycle := self._schedule.cycle_beginning(done)) is not None:
            self._load(self._first_table(cycle))
        steps = self._run(self._clock, self._schedule.plan(done, horizon))
        self._clock["horizon"] = self._schedule.next_horizon(done, horizon, steps)
        self._clock["round"] += 1
        if (self._schedule.is_exam_due(done) and self._examine()) or not done:
            self._record.add(done + 1, self._clock["steps"][0])

    def _first_table(self, cycle: int) -> NDArray[np.int16]:
        """The champion and a new beginning in turn. A scout's ways also replace a champion that never arrives."""
        scouts = has_few_starts(self._world) and not self._world.has_random_outcomes
        if cycle % 2 == 0 and not (scouts and self._clock["steps"][0] >= self._arena.limit):
            return self._champion
        own = self._blank.copy()
        if scouts:
            scout = Scout(self._world, self._arena, int(self._table["nodes"][0]), int(self._clock["random_state"][0]))
            for entry, (target, action) in scout.entries().items():
                own[entry] = target << ACTION_BITS | action
            self._clock["moves"] += scout.moves
        return own

    def _examine(self) -> bool:
        """Run the same trials as in every exam, which no round learns from, and say if there is a new champion."""
        limit = self._arena.limit
        taken = self._run(self._exam_dice(), Round(self._exam_trials, limit, 0, 0.0, 0.0))
        steps, in_use = np.minimum(taken, limit).mean(), self._grid(self._panel["visits"]) > 0
        score = steps + _TIE_BREAK * in_use.sum() / len(self._world.starts)
        score += self._schedule.penalty(int((taken > limit).sum()))
        if score >= self._clock["score"][0]:
            return False
        self._clock["score"], self._clock["steps"] = score, steps
        self._champion[:], self._in_use[:] = self._own, in_use
        self._automaton = None
        return True

    def _exam_dice(self) -> NDArray[np.void]:
        dice = self._clock.copy()
        dice["random_state"] = dice["exam"]
        return dice

    def _run(self, dice: NDArray[np.void], plan: Round) -> NDArray[np.int32]:
        anneal(self._table, self._panel, self._change, self._arena, dice, plan)
        self._clock["moves"] += self._panel["moves"]
        return self._panel["steps"][0, : plan.trials]

    def knowledge(self) -> Automaton:
        if self._automaton is None:
            sketch = self._sketch()
            sketch = self._polished(sketch) if max(map(len, sketch)) <= MAX_EDGES else sketch
            self._automaton = automaton_of(self._world.domain, sketch)
        return self._automaton

    def _sketch(self) -> Sketch:
        decisions: Decisions = {node: {} for node in range(MAX_NODES)}
        chosen = _with_habits(self._champion)
        for perception, node in np.argwhere(self._in_use).tolist():
            decisions[node][perception] = _outcome(chosen[perception, node])
        return sketch_of(decisions, self._arena.false_conditions.tolist(), int(self._arena.firsts[-1]))

    def _polished(self, sketch: Sketch) -> Sketch:
        nodes = np.zeros(len(sketch) + 1, NODE)
        for node, options in zip(nodes, sketch, strict=False):
            node["count"] = len(options)
            for rank, (conditions, (target, action)) in enumerate(options):
                node["conditions"][rank], node["decisions"][rank] = conditions, target << ACTION_BITS | action
        polish(nodes, np.zeros(1, TABLE), self._panel, self._arena, self._exam_dice(), self._exam_trials)
        polished: Sketch = []
        for (count, conditions, decisions), visits in zip(nodes[:-1], self._panel["node_visits"][0], strict=False):
            conditions[count - 1] = 0
            ranks = range(count if visits else 0)
            polished.append([Option(int(conditions[rank]), _outcome(decisions[rank])) for rank in ranks])
        return polished

    def measures(self) -> dict[str, float]:
        return exact_training_measures(self.knowledge(), self._world, self._arena.limit)

    def curves(self) -> tuple[Curve, ...]:
        return (self._record.curve(self.progress.done),)

    def state(self) -> State:
        arrays = {"clock": self._clock, "own": self._own, "champion": self._champion, "in_use": self._in_use}
        return {**arrays, "record": self._record.points}

    def restore(self, state: State) -> None:
        self._clock[:], self._champion[:], self._in_use[:] = state["clock"], state["champion"], state["in_use"]
        self._load(state["own"])
        self._automaton = None
        self._record = Record(state["record"])

    def restart(self) -> None:
        self._clock["round"] = self._clock["moves"] = 0
        self._record = Record()

    def adopt(self, knowledge: Automaton) -> None:
        """Take over the edges that have an action, from as many nodes as there is room for."""
        others = sorted({edge.source for edge in knowledge.rules} - {START, END})
        nodes = {node: index for index, node in enumerate([START, *others][: self._parameters.max_nodes])}
        own, looks = self._blank.copy(), false_conditions(self._world)
        for edge in reversed(knowledge.rules):
            if edge.source in nodes and edge.action is not None:
                eligible = np.isin(self._arena.false_conditions, looks[accepted(edge, self._world)])
                own[eligible, nodes[edge.source]] = nodes.get(edge.target, 0) << ACTION_BITS | edge.action
        self._load(own)
        self._clock["score"], self._clock["horizon"] = np.inf, self._arena.limit
        self._examine()
        self._clock["moves"] = 0


def _outcome(decision: np.int16) -> Outcome:
    return Outcome(*divmod(int(decision), 1 << ACTION_BITS))


def _with_habits(own: NDArray[np.int16]) -> NDArray[np.int16]:
    return np.where(own == HABIT, own[:, :1], own)
