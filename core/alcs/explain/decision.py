"""Why this move? What the agent senses, decides and achieves in one cell, in plain sentences."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cache

from alcs import wording
from alcs.explain.attainable import unavoidable_words
from alcs.explain.behaviour import Behaviour
from alcs.explain.presence import Presence
from alcs.explain.replay import Step
from alcs.explain.routes import Routes
from alcs.explain.states import States
from alcs.knowledge.deciding import Memory, Reasons, Rule
from alcs.knowledge.kind import Knowledge
from alcs.knowledge.run import Run
from alcs.knowledge.score import Score
from alcs.world.domain import Domain, Pattern
from alcs.world.world import StateName

_MOST_BY_SLIP = 4  # memory states that only slips lead to are told up to this many in all; `Explanation.cases` has all


@dataclass(frozen=True)
class Case:
    """The decision in one memory state."""

    memory: Memory
    reasons: Reasons
    score: Score | None  # of a trial that began here; None if no trial is ever in this state
    loops: (
        bool | None
    )  # whether, slips aside, it can get stuck from here; None if random moves decide and it is no start
    by_slip: bool  # whether only a slip brings the agent here in this state

    def as_json(self, knowledge: Knowledge) -> dict[str, object]:
        def plain(memory: Memory) -> int | str:
            return memory if isinstance(memory, int) else knowledge.memory_text(memory)

        domain, decision, runner_up = knowledge.domain, self.reasons.decision, self.reasons.runner_up
        return {
            "memory": plain(self.memory),
            "memory_name": knowledge.given_name(self.memory) or None,
            "actions": [domain.actions[action].name for action in decision.actions],
            "next_memory": plain(decision.memory),
            "rules": [rule.number for rule in decision.rules],
            "runner_up": {
                "actions": [domain.actions[action].name for action in runner_up[0].actions],
                "rules": [rule.number for rule in runner_up],
            }
            if runner_up
            else None,
            "matching_rules": [rule.number for rule in self.reasons.ranking],
            "steps": self.score and self.score.steps,
            "success": self.score and self.score.success,
            "falls": self.score and self.score.falls,
            "loops": self.loops,
            "by_slip": self.by_slip,
        }


@dataclass(frozen=True)
class Explanation:
    knowledge: Knowledge = field(repr=False, compare=False)
    cell: StateName
    perception: Pattern
    look_alikes: tuple[StateName, ...]  # the other cells with this perception
    cases: tuple[Case, ...]  # all that are met here, a fresh start first; if none is, that of a fresh start
    sentences: tuple[str, ...]
    situation: str  # the first case in words: "in cell (1,2) with all flags off"
    is_start: bool
    memories: tuple[Memory, ...]  # those that the sentences speak of; none if its memory makes no difference

    @property
    def domain(self) -> Domain:
        return self.knowledge.domain

    @property
    def actions(self) -> tuple[int, ...]:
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
            "perception": {name: value for name, (value,) in self.domain.named(self.perception).items()},
            "look_alikes": [list(cell) for cell in self.look_alikes],
            "start": self.is_start,
            **self.cases[0].as_json(self.knowledge),
            "other_memories": [case.as_json(self.knowledge) for case in self.cases[1:]],
            "sentences": list(self.sentences),
        }


def _told(others: tuple[Case, ...]) -> int:
    """How many of the cases after the first get a sentence."""
    return max(_MOST_BY_SLIP, sum(not case.by_slip for case in others))


def explain(run: Run, cell: StateName) -> Explanation:
    """What happens in a cell, in each memory state that the policy reaches it in."""
    explanation = Explainer(run).explain(cell)
    sentences = run.history, *explanation.sentences, run.task.assumption(cell)
    return replace(explanation, sentences=tuple(filter(None, sentences)))


class Explainer:
    """Explains many cells of one run, working out the policy's behaviour only once."""

    def __init__(self, run: Run) -> None:
        self.run, self._world, self._knowledge = run, run.world, run.knowledge
        self._routes = Routes(run.knowledge, run.world)
        self.steady = self._routes.behaviour
        self.behaviour = Behaviour(run.knowledge, run.world) if run.slip else self.steady
        self._scores = self.behaviour.scores()
        self._presence = Presence(self.behaviour, self.steady)
        self.states = States.of(run, self.behaviour, self.steady)
        self.reasons = cache(run.knowledge.reasons)

    def explain(self, cell: StateName) -> Explanation:
        world, here = self._world, self.run.task.state_number(cell)
        cell = world.states[here]
        perception = world.perception(here)
        look_alikes = tuple(world.states[other] for other in world.groups.get(perception, []) if other != here)
        states, steady = ({memory: s for s, _, memory in each.deciding(here)} for each in (self.behaviour, self.steady))
        cases = tuple(
            Case(
                each,
                self.reasons(perception, each),
                self._scores.of(states[each]) if each in states else None,
                self._loops(here, each),
                each in states and each not in steady,
            )
            for each in dict.fromkeys((*steady, *states)) or (self._knowledge.FIRST_MEMORY,)
        )
        domain = world.domain
        facing = f", facing {domain.facing_words(cell)}," * domain.HAS_TURNS
        sentences = (
            f"In cell {domain.cell_words(cell)}{facing} the agent sees {domain.condition_words(perception)}.",
            self._presence.look_alikes_words(here, look_alikes),
            *self._presence.sentences(here, cases[0].memory),
            *self._in_full(here, cases[0]),
            *self._elsewhere(here, cases[0]),
            *self._in_brief(cases[1:]),
            *self._routes.crossings(here, self.behaviour),
        )
        situation = f"in cell {domain.state_words(cell)} {self._knowledge.memory_words(cases[0].memory)}".strip()
        is_start = self._presence.is_start(here)
        told = tuple(case.memory for case in cases[: 1 + _told(cases[1:])] if self._knowledge.remembers)
        return Explanation(self._knowledge, cell, perception, look_alikes, cases, sentences, situation, is_start, told)

    def _elsewhere(self, here: int, case: Case) -> Iterator[str]:
        if self._knowledge.remembers:
            yield self.states.sentence(case.memory, here if case.score else None)

    def _loops(self, here: int, memory: Memory) -> bool | None:
        last = self._routes.route(here, memory)[-1]
        if last.sequence:
            return not last.end
        is_fresh = memory == self._knowledge.FIRST_MEMORY
        if is_fresh and (self._presence.is_start(here) or self._world.distance[here] < 0):
            return self._world.states[here] in self.steady.looping
        return None

    def _in_full(self, here: int, case: Case) -> Iterator[str]:
        yield case.reasons.verdict
        if self._world.distance[here] < 0:
            yield from case.reasons.grounds
            yield "No food can be reached from this cell, so no trial starts here."
            return
        route = self._routes.route(here, case.memory)
        grounds, consequences = case.reasons.grounds, self._routes.consequences(route)
        falls_at_once = any(step.fell for step in route[: len(route[0].sequence)])  # which matters more than why
        yield from (*consequences, *grounds) if falls_at_once else (*grounds, *consequences)
        yield from self._routes.onward(route, bool(case.loops))
        if case.score:
            yield self._prospect(here, case.score, route)
            yield from unavoidable_words(self.behaviour, here)

    def _prospect(self, here: int, score: Score, route: list[Step]) -> str:
        slips = f", with {wording.percent(self._world.slip)} of its moves slipping" if self._world.slip else ""
        if score.fails:
            return f"From here{slips}{',' if slips else ''} it {score.words}. {score.limit_words}".strip()
        steps, shortest = wording.steps_words(score.steps), f"the shortest path takes {self._world.distance[here]}"
        certain = bool(route[-1].sequence) and self._world.is_deterministic
        may_turn = any(step.turned for step in route) if certain else self._world.domain.HAS_TURNS
        steps += " (turns included)" * may_turn
        if certain:
            best = score.steps == self._world.distance[here]
            return f"It needs {steps}{', the fewest possible' if best else f'; {shortest}'}."
        return f"On average it needs {steps}{slips}; {shortest}."

    def _in_brief(self, cases: tuple[Case, ...]) -> Iterator[str]:
        if cases:
            yield f"The agent can also arrive here in {wording.counted(len(cases), 'other memory state')}."
        told = _told(cases)
        for case in cases[:told]:
            assert case.score
            fate = f"needs {wording.steps_words(case.score.steps)}{' on average' if case.score.steps % 1 else ''}"
            fate = case.score.words if case.score.fails else fate
            if case.loops and case.score.success and self._world.slip:
                fate += f"{';' if case.score.falls else ', as'} only a slip gets it to the food"
            state = self._knowledge.memory_words(case.memory) + (" (only after a slip)" * case.by_slip)
            verdict = case.reasons.verdict[0].lower() + case.reasons.verdict[1:]
            yield wording.sentence(f"{state}, {verdict} It then {fate}")
        if rest := cases[told:]:
            yield f"Only slips lead to the remaining {wording.counted(len(rest), 'memory state')}."
