"""Why this move? What the agent senses, decides and achieves in one cell, in plain sentences."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache, partial

import numpy as np

from alcs.errors import InputError
from alcs.explain import wording
from alcs.explain.behaviour import Behaviour
from alcs.explain.reasons import Reasons, reasons
from alcs.explain.routes import Routes
from alcs.explain.score import Score
from alcs.knowledge.automaton import END, Automaton
from alcs.knowledge.payoff import PayoffRules
from alcs.knowledge.run import Knowledge, Rule, Run
from alcs.maze.grid import Cell
from alcs.maze.senses import Direction, Pattern
from alcs.maze.world import path_number

_MOST_BY_SLIP = 4  # memory states that only slips lead to are told up to this many in all; `Explanation.cases` has all


@dataclass(frozen=True)
class Case:
    """The decision in one memory state."""

    memory: int
    reasons: Reasons
    score: Score | None  # of a trial that began here; None if no trial is ever in this state
    loops: bool | None  # whether, slips aside, it can fail from here; None if random moves decide and it is no start
    by_slip: bool  # whether only a slip brings the agent here in this state

    def as_json(self) -> dict[str, object]:
        decision, runner_up = self.reasons.decision, self.reasons.runner_up
        return {
            "memory": self.memory,
            "actions": [action.name for action in decision.actions],
            "next_memory": decision.memory,
            "rules": [rule.number for rule in decision.rules],
            "runner_up": {
                "actions": [action.name for action in runner_up[0].actions],
                "rules": [rule.number for rule in runner_up],
            }
            if runner_up
            else None,
            "matching_rules": [rule.number for rule in self.reasons.ranking],
            "steps": self.score and self.score.steps,
            "success": self.score and self.score.success,
            "loops": self.loops,
            "by_slip": self.by_slip,
        }


@dataclass(frozen=True)
class Explanation:
    cell: Cell
    perception: Pattern
    look_alikes: tuple[Cell, ...]  # the other cells with this perception
    cases: tuple[Case, ...]  # the memory asked for, or else that of a fresh start and then all others met here
    sentences: tuple[str, ...]
    situation: str  # the first case in words: "in cell (1,2) with all flags off"

    @property
    def actions(self) -> tuple[Direction, ...]:
        """What the agent does in the first case; empty for a move drawn at random."""
        return self.cases[0].reasons.decision.actions

    @property
    def deciding(self) -> tuple[Rule, ...]:
        return self.cases[0].reasons.decision.rules

    @property
    def ranking(self) -> tuple[Rule, ...]:
        """The rules that compete in the first case, the deciding one first."""
        return self.cases[0].reasons.ranking

    def __str__(self) -> str:
        return "\n".join(self.sentences)

    def as_json(self) -> dict[str, object]:
        return {
            "cell": list(self.cell),
            "perception": {each.name: self.perception[each].words[0] for each in Direction},
            "look_alikes": [list(cell) for cell in self.look_alikes],
            **self.cases[0].as_json(),
            "other_memories": [case.as_json() for case in self.cases[1:]],
            "sentences": list(self.sentences),
        }


def explain(run: Run, cell: Cell, memory: int | None = None) -> Explanation:
    """What happens in a cell: in one memory state (a node or a register), or in all that the policy reaches it in."""
    explanation = Explainer(run).explain(cell, memory)
    return replace(explanation, sentences=tuple(filter(None, (run.history, *explanation.sentences))))


class Explainer:
    """Explains many cells of one run, working out the policy's behaviour only once."""

    def __init__(self, run: Run) -> None:
        self.run, self._world = run, run.world
        self.behaviour = Behaviour(run.knowledge, run.world)
        self._policy = self.behaviour.policy
        self._routes = Routes(self._policy, run.world)
        self.steady = Behaviour(run.knowledge, self._routes.steady) if run.slip else self.behaviour
        self._scores = self.behaviour.scores()
        self.reasons = cache(partial(reasons, self._policy))

    def explain(self, cell: Cell, memory: int | None = None) -> Explanation:
        cell, world = Cell(*cell), self._world
        here = path_number(self.run.maze, world, cell)
        if memory is not None:
            _check_memory(self.run.knowledge, memory)
        perception = world.perception(here)
        look_alikes = tuple(world.cells[other] for other in world.groups.get(perception, []) if other != here)
        states, steady = _deciding_states(self.behaviour, here), _deciding_states(self.steady, here)
        cases = tuple(
            Case(
                each,
                self.reasons(perception, each),
                self._scores.of(states[each]) if each in states else None,
                self._loops(here, each),
                each in states and each not in steady,
            )
            for each in (dict.fromkeys((0, *steady, *states)) if memory is None else (memory,))
        )
        sentences = (
            f"In cell ({cell}) the agent sees {wording.perception_words(perception)}.",
            self._aliasing(perception, look_alikes),
            *self._in_full(here, cases[0], fresh=memory is None),
            *self._in_brief(cases[1:]),
            *self._routes.crossings(here),
        )
        situation = f"in cell ({cell}) {wording.memory_words(self.run.knowledge, cases[0].memory)}".strip()
        return Explanation(cell, perception, look_alikes, cases, sentences, situation)

    def _loops(self, here: int, memory: int) -> bool | None:
        last = self._routes.route(here, memory)[-1]
        if last.sequence:
            return not last.fed
        return None if memory else self._world.cells[here] in self.steady.looping

    def _aliasing(self, perception: Pattern, look_alikes: tuple[Cell, ...]) -> str:
        if not look_alikes:
            return "No other cell looks like this one."
        group = f" (look-alike group {self._world.aliases[perception]})" if perception in self._world.aliases else ""
        cells = ("Cell {} looks" if len(look_alikes) == 1 else "Cells {} look").format(wording.cells_words(look_alikes))
        return f"{cells} exactly the same{group}: sight alone cannot tell them apart."

    def _in_full(self, here: int, case: Case, fresh: bool) -> Iterator[str]:
        if state := wording.memory_words(self.run.knowledge, case.memory):
            yield f"Its memory counts too: a trial begins {state}." if fresh else f"Suppose that it is here {state}."
        yield case.reasons.verdict
        yield from case.reasons.grounds
        if self._world.distance[here] < 0:
            yield "No food can be reached from this cell, so no trial starts here."
            return
        route = self._routes.route(here, case.memory)
        yield from self._routes.consequences(route)
        yield from self._routes.onward(route, bool(case.loops))
        if case.score is None:
            yield "In fact no trial ever reaches this cell in that state."
        else:
            yield self._prospect(here, case.score, certain=bool(route[-1].sequence) and not self._world.slip)

    def _prospect(self, here: int, score: Score, certain: bool) -> str:
        slips = f", with {wording.percent(self._world.slip)} of its moves slipping" if self._world.slip else ""
        if score.fails:
            return f"From here{slips}{',' if slips else ''} it {score.words}. {score.limit_words}"
        steps, shortest = wording.steps_words(score.steps), f"the shortest path takes {self._world.distance[here]}"
        if certain:
            best = score.steps == self._world.distance[here]
            return f"It needs {steps}{', the fewest possible' if best else f'; {shortest}'}."
        return f"On average it needs {steps}{slips}; {shortest}."

    def _in_brief(self, cases: tuple[Case, ...]) -> Iterator[str]:
        if cases:
            yield f"The agent can also arrive here in {wording.counted(len(cases), 'other memory state')}."
        told = max(_MOST_BY_SLIP, sum(not case.by_slip for case in cases))
        for case in cases[:told]:
            assert case.score
            fate = f"needs {wording.steps_words(case.score.steps)}{' on average' if case.score.steps % 1 else ''}"
            fate = case.score.words if case.score.fails else fate
            if case.loops and case.score.success and self._world.slip:
                fate += ", as only a slip gets it to the food"
            state = wording.memory_words(self.run.knowledge, case.memory) + (" (only after a slip)" * case.by_slip)
            verdict = case.reasons.verdict[0].lower() + case.reasons.verdict[1:]
            yield wording.sentence(f"{state}, {verdict} It then {fate}")
        if rest := cases[told:]:
            yield f"Only slips lead to the remaining {wording.counted(len(rest), 'memory state')}."


def _deciding_states(behaviour: Behaviour, here: int) -> dict[int, int]:
    """By memory, the states in which the agent decides in a cell, the nearest to a start first."""
    states = np.flatnonzero(behaviour.cell == here).tolist()
    minds = {state: behaviour.minds[behaviour.mind[state]] for state in states}
    return {
        memory: state
        for state, (memory, pending) in minds.items()
        if not pending and not behaviour.policy.has_stopped(memory)
    }


def _check_memory(knowledge: Knowledge, memory: int) -> None:
    if isinstance(knowledge, Automaton):
        states = knowledge.nodes
    else:
        states = 2**knowledge.register_bits if isinstance(knowledge, PayoffRules) else 1
    if not 0 <= memory < states:
        raise InputError(f"This agent has {wording.counted(states, 'memory state')}, counted from 0, so not {memory}.")
    if isinstance(knowledge, Automaton) and memory == END:
        raise InputError("At node End the agent has stopped for good: it decides nothing there.")
