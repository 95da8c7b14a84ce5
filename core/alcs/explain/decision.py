"""Why this move? What the agent senses, decides and achieves in one cell, in plain sentences."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cache

from alcs import wording
from alcs.explain.behaviour import Behaviour
from alcs.explain.routes import Routes
from alcs.explain.score import Score
from alcs.knowledge.deciding import Memory, Reasons, Rule
from alcs.knowledge.kind import Knowledge
from alcs.knowledge.run import Run
from alcs.world.domain import Domain, Pattern
from alcs.world.world import StateName

_MOST_BY_SLIP = 4  # memory states that only slips lead to are told up to this many in all; `Explanation.cases` has all


@dataclass(frozen=True)
class Case:
    """The decision in one memory state."""

    memory: Memory
    reasons: Reasons
    score: Score | None  # of a trial that began here; None if no trial is ever in this state
    loops: bool | None  # whether, slips aside, it can fail from here; None if random moves decide and it is no start
    by_slip: bool  # whether only a slip brings the agent here in this state

    def as_json(self, knowledge: Knowledge) -> dict[str, object]:
        def plain(memory: Memory) -> int | str:
            return memory if isinstance(memory, int) else knowledge.memory_text(memory)

        domain, decision, runner_up = knowledge.domain, self.reasons.decision, self.reasons.runner_up
        return {
            "memory": plain(self.memory),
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
            "loops": self.loops,
            "by_slip": self.by_slip,
        }


@dataclass(frozen=True)
class Explanation:
    knowledge: Knowledge = field(repr=False, compare=False)
    cell: StateName
    perception: Pattern
    look_alikes: tuple[StateName, ...]  # the other cells with this perception
    cases: tuple[Case, ...]  # that of a fresh start, and then all others met here
    sentences: tuple[str, ...]
    situation: str  # the first case in words: "in cell (1,2) with all flags off"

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
            **self.cases[0].as_json(self.knowledge),
            "other_memories": [case.as_json(self.knowledge) for case in self.cases[1:]],
            "sentences": list(self.sentences),
        }


def explain(run: Run, cell: StateName) -> Explanation:
    """What happens in a cell, in each memory state that the policy reaches it in."""
    explanation = Explainer(run).explain(cell)
    return replace(explanation, sentences=tuple(filter(None, (run.history, *explanation.sentences))))


class Explainer:
    """Explains many cells of one run, working out the policy's behaviour only once."""

    def __init__(self, run: Run) -> None:
        self.run, self._world, self._knowledge = run, run.world, run.knowledge
        self._routes = Routes(run.knowledge, run.world)
        self.steady = self._routes.behaviour
        self.behaviour = Behaviour(run.knowledge, run.world) if run.slip else self.steady
        self._scores = self.behaviour.scores()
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
            for each in dict.fromkeys((self._knowledge.FIRST_MEMORY, *steady, *states))
        )
        sentences = (
            f"In cell ({cell}) the agent sees {world.domain.condition_words(perception)}.",
            self._aliasing(perception, look_alikes),
            *self._in_full(here, cases[0]),
            *self._in_brief(cases[1:]),
            *self._routes.crossings(here),
        )
        situation = f"in cell ({cell}) {self._knowledge.memory_words(cases[0].memory)}".strip()
        return Explanation(self._knowledge, cell, perception, look_alikes, cases, sentences, situation)

    def _loops(self, here: int, memory: Memory) -> bool | None:
        last = self._routes.route(here, memory)[-1]
        if last.sequence:
            return not last.end
        return None if memory != self._knowledge.FIRST_MEMORY else self._world.states[here] in self.steady.looping

    def _aliasing(self, perception: Pattern, look_alikes: tuple[StateName, ...]) -> str:
        if not look_alikes:
            return "No other cell looks like this one."
        group = f" (look-alike group {self._world.aliases[perception]})" if perception in self._world.aliases else ""
        cells = ("Cell {} looks" if len(look_alikes) == 1 else "Cells {} look").format(wording.cells_words(look_alikes))
        return f"{cells} exactly the same{group}: sight alone cannot tell them apart."

    def _in_full(self, here: int, case: Case) -> Iterator[str]:
        if state := self._knowledge.memory_words(case.memory):
            yield f"Its memory counts too: a trial begins {state}."
        yield case.reasons.verdict
        yield from case.reasons.grounds
        if self._world.distance[here] < 0:
            yield "No food can be reached from this cell, so no trial starts here."
            return
        route = self._routes.route(here, case.memory)
        yield from self._routes.consequences(route)
        yield from self._routes.onward(route, bool(case.loops))
        if case.score is None:
            yield "No trial starts in this cell."
        else:
            yield self._prospect(here, case.score, certain=bool(route[-1].sequence) and self._world.is_deterministic)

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
            state = self._knowledge.memory_words(case.memory) + (" (only after a slip)" * case.by_slip)
            verdict = case.reasons.verdict[0].lower() + case.reasons.verdict[1:]
            yield wording.sentence(f"{state}, {verdict} It then {fate}")
        if rest := cases[told:]:
            yield f"Only slips lead to the remaining {wording.counted(len(rest), 'memory state')}."
