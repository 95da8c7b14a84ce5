"""Why this move? What the agent senses, decides and achieves in one cell, in plain sentences."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cache

from alcs import wording
from alcs.explain.attainable import unavoidable_words
from alcs.explain.behaviour import Behaviour
from alcs.explain.irrelevance import choices_by_fall, coin_words
from alcs.explain.presence import Presence
from alcs.explain.replay import Step
from alcs.explain.routes import Routes
from alcs.explain.states import States
from alcs.knowledge.deciding import Memory, Reasons, Rule
from alcs.knowledge.kind import Knowledge
from alcs.knowledge.run import Run
from alcs.knowledge.score import Score, mishap, return_words
from alcs.world.domain import Domain, Pattern
from alcs.world.returns import best_returns
from alcs.world.world import StateName, listed_name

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
            **(self.score.further_json if self.score else {}),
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
            "cell": listed_name(self.cell),
            "perception": {name: value for name, (value,) in self.domain.named(self.perception).items()},
            "look_alikes": list(map(listed_name, self.look_alikes)),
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
        self.behaviour = self.steady if run.world.is_steady else Behaviour(run.knowledge, run.world)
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
        domain, place = world.domain, world.domain.terms.place
        facing = f", facing {domain.facing_words(cell)}," * domain.HAS_TURNS
        seen = domain.condition_words(perception | domain.coins) + ", if no sensor is wrong" * bool(world.sensor_noise)
        sentences = (
            f"In {place} {domain.cell_words(cell)}{facing} the agent sees {seen}.",
            self._presence.look_alikes_words(here, look_alikes),
            *self._presence.sentences(here, cases[0].memory),
            *self._coins(perception, cases[0].memory),
            *self._in_full(here, cases[0]),
            *self._elsewhere(here, cases[0]),
            *self._in_brief(perception, cases[1:]),
            *self._routes.crossings(here, self.behaviour),
        )
        situation = f"in {place} {domain.state_words(cell)} {self._knowledge.memory_words(cases[0].memory)}".strip()
        is_start = self._presence.is_start(here)
        told = tuple(case.memory for case in cases[: 1 + _told(cases[1:])] if self._knowledge.remembers)
        return Explanation(self._knowledge, cell, perception, look_alikes, cases, sentences, situation, is_start, told)

    def _coins(self, perception: Pattern, memory: Memory) -> Iterator[str]:
        if count := self._world.domain.irrelevant:
            yield coin_words(self._knowledge, self._world, perception, memory)
            yield f"What follows is for heads{' on every coin' * (count > 1)}."

    def _elsewhere(self, here: int, case: Case) -> Iterator[str]:
        if self._knowledge.remembers:
            yield self.states.sentence(case.memory, here if case.score else None)

    def _loops(self, here: int, memory: Memory) -> bool | None:
        last = self._routes.route(here, memory)[-1]
        if not self._routes.is_left_to_chance(last):
            return not last.end
        is_fresh = memory == self._knowledge.FIRST_MEMORY
        if is_fresh and (self._presence.is_start(here) or self._world.distance[here] < 0):
            return self._world.states[here] in self.steady.looping
        return None

    def _in_full(self, here: int, case: Case) -> Iterator[str]:
        yield case.reasons.verdict
        if self._world.distance[here] < 0:
            yield from case.reasons.grounds
            terms = self._world.domain.terms
            yield f"{terms.out_of_reach} from this {terms.place}, so no trial starts here."
            return
        route = self._routes.route(here, case.memory)
        grounds, consequences = case.reasons.grounds, self._routes.consequences(route)
        falls_at_once = any(step.fell for step in route[: len(route[0].sequence)])  # which matters more than why
        yield from (*consequences, *grounds) if falls_at_once else (*grounds, *consequences)
        yield from self._routes.onward(route, bool(case.loops))
        if case.score:
            yield self._prospect(here, case.score, route)
            yield from self._best_return(here)
            yield from unavoidable_words(self.behaviour, here)

    def _prospect(self, here: int, score: Score, route: list[Step]) -> str:
        world = self._world
        noise = [f"{wording.percent(world.slip)} of its moves slipping"] * bool(world.slip)
        noise += ["its noisy sensors"] * bool(world.sensor_noise)
        noisy = f", with {wording.listing(noise)}" * bool(noise)
        if score.fails or score.margins or world.is_judged_by_return:
            return f"From here{noisy}{',' * bool(noise)} it {score.words}. {score.limit_words}".strip()
        steps, shortest = wording.steps_words(score.steps), f"the shortest path takes {world.distance[here]}"
        certain = not (noise or self._routes.is_left_to_chance(route[-1]))
        may_turn = any(step.turned for step in route) if certain else world.domain.HAS_TURNS
        steps += " (turns included)" * may_turn
        if certain:
            best = abs(score.steps - world.distance[here]) < 1e-9
            return f"It needs {steps}{', the fewest possible' if best else f'; {shortest}'}."
        return f"On average it needs {steps}{noisy}; {shortest}."

    def _best_return(self, here: int) -> Iterator[str]:
        if self._world.is_judged_by_return:
            yield f"No agent can expect more than {return_words(best_returns(self._world)[here])} from here."

    def _in_brief(self, perception: Pattern, cases: tuple[Case, ...]) -> Iterator[str]:
        if cases:
            yield f"The agent can also arrive here in {wording.counted(len(cases), 'other memory state')}."
        told, world = _told(cases), self._world
        for case in cases[:told]:
            score = case.score
            assert score
            fate = f"needs {wording.steps_words(score.steps)}{' on average' if score.steps % 1 else ''}"
            fate = score.words if score.fails or score.margins or world.is_judged_by_return else fate
            if case.loops and score.success and (cause := mishap(world.slip, world.sensor_noise)):
                fate += f"{';' if score.falls else ', as'} only {cause} gets it to {world.domain.terms.the_goal}"
            state = self._knowledge.memory_words(case.memory) + (" (only after a slip)" * case.by_slip)
            verdict = case.reasons.verdict[0].lower() + case.reasons.verdict[1:]
            if len(choices_by_fall(self._knowledge, world, perception, case.memory)) > 1:
                verdict = coin_words(self._knowledge, world, perception, case.memory).replace("The", "the", 1)
            yield wording.sentence(f"{state}, {verdict} It then {fate}")
        if rest := cases[told:]:
            yield f"Only slips lead to the remaining {wording.counted(len(rest), 'memory state')}."
