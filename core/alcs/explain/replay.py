"""One trial of the frozen policy, step by step."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice
from random import Random

from alcs import wording
from alcs.explain.behaviour import Behaviour
from alcs.knowledge.deciding import Decision, InternalState, Memory, Rule
from alcs.knowledge.kind import Knowledge
from alcs.knowledge.run import Run
from alcs.knowledge.score import return_words
from alcs.world.domain import NOTHING, Pattern, change
from alcs.world.world import FAILURE, SUCCESS, StateName, World


@dataclass(frozen=True)
class Step:
    """One move. All the moves of a behavioural sequence share its `decision` and `decided_on`."""

    knowledge: Knowledge = field(repr=False, compare=False)
    cell: StateName
    perception: Pattern
    state: InternalState  # before the move
    decision: Decision
    decided_on: Pattern
    place: int  # in the decision's actions, from 0
    move: int  # the one really made
    next_cell: StateName
    next_perception: Pattern
    next_state: InternalState
    end: int  # GOES_ON, SUCCESS or FAILURE
    truth: Pattern = NOTHING  # what true sensors would have shown before the move, without the coins
    strayed: bool = False  # the move had another outcome than its intended one, as on slippery ice
    reward: float | None = None  # without its noise, where the task is judged by it

    @property
    def memory(self) -> Memory:
        return self.state.memory

    @property
    def next_memory(self) -> Memory:
        return self.next_state.memory

    @property
    def rules(self) -> tuple[Rule, ...]:
        return self.decision.rules

    @property
    def sequence(self) -> tuple[int, ...]:
        return self.decision.actions

    @property
    def fed(self) -> bool:
        return self.end == SUCCESS

    @property
    def fell(self) -> bool:
        """Into a pit or a hole. A task may have neither, though its trials can fail."""
        return self.end == FAILURE and bool(self.knowledge.domain.terms.pit)

    @property
    def turned(self) -> bool:
        """Whether it faces another way afterwards."""
        facing = self.knowledge.domain.facing_words
        return facing(self.cell) != facing(self.next_cell)

    @property
    def stopped(self) -> bool:
        """For good. Where the return counts it acts on, at random."""
        return self.reward is None and self.knowledge.has_stopped(self.next_memory)

    @property
    def intended(self) -> int | None:
        return self.sequence[self.place] if self.sequence else None

    @property
    def slipped(self) -> bool:
        return self.intended not in (None, self.move)

    @property
    def misread(self) -> Pattern:
        """The wrong values that its sensors showed before the move."""
        return self.perception & ~self.truth & ~self.knowledge.domain.coins if self.truth else NOTHING

    @property
    def _is_last(self) -> bool:
        return self.place == len(self.sequence) - 1

    @property
    def anticipated(self) -> Pattern | None:
        """The likeliest perception to follow, if a rule that anticipates makes its last move here."""
        return self.knowledge.expected_by(self.rules, self.decided_on) if self._is_last else None

    @property
    def as_anticipated(self) -> bool | None:
        """Whether one of the rule's effects came true; None where nothing was anticipated."""
        return (
            self.knowledge.anticipated_by(self.rules, self.decided_on, self.next_perception) if self._is_last else None
        )

    @property
    def surprise(self) -> str:
        """What has changed since the decision, and what was expected to but has not, as a clause."""
        words, changed = self.knowledge.domain.effect_words, change(self.decided_on, self.next_perception)
        stayed = self.decided_on & self.next_perception & ~(self.anticipated or self.decided_on)
        still = f", but still {words(stayed)}" * bool(stayed)
        return f"the agent finds {words(changed)}{still}" if changed else "nothing changes"

    @property
    def move_word(self) -> str:
        return self.knowledge.domain.actions[self.move].word

    @property
    def sentence(self) -> str:
        parts = self.misreading_words, self._order, self._result + self._reward_words, self._sequel
        return " ".join(wording.sentence(part) for part in parts if part)

    @property
    def misreading_words(self) -> str:
        """A clause on the sensors that were wrong when it decided; empty in the middle of a sequence."""
        if self.place or not (wrong := self.misread):
            return ""
        domain, count = self.knowledge.domain, wrong.bit_count()
        sensed, true = domain.effect_words(wrong), domain.effect_words(self.truth & domain.places(wrong))
        return f"{f'{count} sensors are' if count > 1 else 'a sensor is'} wrong: it senses {sensed} instead of {true}"

    @property
    def _reward_words(self) -> str:
        return f", for a reward of {return_words(self.reward)}" if self.reward else ""

    @property
    def _order(self) -> str:
        knowledge = self.knowledge
        if not self.rules:
            lack = "there is no plan" if knowledge.PLANS else f"no {knowledge.NOUN} applies"
            order = f"{lack}, so the agent {knowledge.domain.acting_words(())}"
        elif knowledge.PLANS:
            choice, who = knowledge.choice_words(self.rules[0]), knowledge.deciders_name(self.rules)
            order = f"the agent plans to {choice}, which {who} foresees"
        elif self.place:
            move = "to " * knowledge.domain.HAS_TURNS + knowledge.domain.sequence_words([self.sequence[self.place]])
            return (
                f"without looking, the agent goes on with {knowledge.rule_name(self.rules[0])}: "
                f"move {self.place + 1} of {len(self.sequence)} is {move}"
            )
        else:
            leader, choice = knowledge.rule_name(self.rules[0]), knowledge.choice_words(self.rules[0], self.memory)
            voters = f"{len(self.rules)} rules, led by {leader}, win the vote"
            order = f"{voters if len(self.rules) > 1 else f'{leader} says'} to {choice}"
        return ", ".join(filter(None, (knowledge.memory_words(self.memory), order)))

    @property
    def _result(self) -> str:
        domain = self.knowledge.domain
        if self.turned:
            how = f"{domain.acting_words([self.move])}{' instead' * self.slipped} and "
            how = "slips, " * self.slipped + how * (self.move != self.intended)
            return f"it {how}now faces {domain.facing_words(self.next_cell)}"
        terms, there = domain.terms, domain.cell_words(self.next_cell)
        if terms.is_maze:
            slips, tries = f"slips {self.move_word} instead", f"tries {'to move ' * domain.HAS_TURNS}{self.move_word}"
        else:
            slips, tries = (
                f"slips, {domain.acting_words([self.move])} instead",
                f"tries to {domain.order_words([self.move])}",
            )
        how = f"{slips} and " * self.slipped if self.sequence else f"{tries} and "
        how = f"it {how}" + "by chance " * self.strayed if how or not self.strayed else "by chance it "
        if self.next_cell == self.cell and not self.end:
            return f"{how}{'bumps into a wall' if terms.is_maze else f'stays in {there}'}"
        ending = f"falls into the {terms.pit} at " * self.fell or f"reaches {terms.the_goal} at " * self.fed
        return f"{how}{ending or 'reaches '}{there}"

    @property
    def _sequel(self) -> str:
        if self.end == FAILURE:
            return "there the trial ends, and fails"
        if self.as_anticipated:
            return "what it sees is what the rule expected"
        if self.anticipated:
            expected = self.knowledge.domain.effect_words(change(self.decided_on, self.anticipated))
            return f"the rule expected {expected}, but {self.surprise}"
        if self.stopped and not self.fed:
            return f"{self.knowledge.memory_words(self.next_memory)} it never moves again, so the trial fails"
        if self.decision.memory != self.next_memory:
            return "what it sees has not changed, so neither has its memory"
        return ""


def replay(run: Run, cell: StateName, seed: int = 0) -> tuple[Step, ...]:
    """A trial from the cell, under the run's noise, until it ends, the agent stops or the scoring limit is reached.

    Where no trial starts, the agent has the memory with which it first decides there, if it ever does.
    """
    here = run.task.state_number(cell)
    steps = walk(run.knowledge, run.world, here, _first_memory(run.knowledge, run.world, here), Random(seed))
    return tuple(islice(steps, run.world.score_limit))


def _first_memory(knowledge: Knowledge, world: World, here: int) -> Memory:
    if knowledge.remembers and here not in world.starts and here in world.reachable:
        for each in (world.steady, world) if world.slip else (world,):
            for *_, memory in Behaviour(knowledge, each).deciding(here):
                return memory
    return knowledge.FIRST_MEMORY


def walk(knowledge: Knowledge, world: World, here: int, memory: Memory, chance: Random | None) -> Iterator[Step]:
    """The steps from a state's number, with no limit.

    Without `chance` nothing slips, no sensor is wrong, every coin shows heads, and every move has its first outcome.
    """
    is_drawn, chance = chance is not None, chance or Random(0)
    state, end, before = InternalState(memory), 0, world.sense(here, chance) if is_drawn else world.perception(here)
    while not end:
        if not knowledge.has_stopped(state.memory):
            turn = knowledge.act(state, before)
        elif world.is_judged_by_return:  # as in `Turns`
            turn = knowledge.turn(state, Decision((), state.memory, ()))
        else:
            return
        if turn.decision:
            decision, decided_on, place = turn.decision, before, 0
        move, outcome = (
            world.draw_outcome(here, turn.action, chance) if is_drawn else _intended(world, turn.action, chance)
        )
        there, end = int(world.next[here, move, outcome]), int(world.ends[here, move, outcome])
        after = world.sense(there, chance) if is_drawn else world.perception(there)
        following = turn.following(before, after)
        yield Step(
            knowledge,
            cell=world.states[here],
            perception=before,
            state=state,
            decision=decision,
            decided_on=decided_on,
            place=place,
            move=move,
            next_cell=world.states[there],
            next_perception=after,
            next_state=following,
            end=end,
            truth=world.perception(here) & ~world.domain.coins,
            strayed=outcome > 0,
            reward=float(world.reward[here, move, outcome]) if world.is_judged_by_return else None,
        )
        here, state, place, before = there, following, place + 1, after


def _intended(world: World, action: int | None, chance: Random) -> tuple[int, int]:
    return chance.randrange(len(world.domain.actions)) if action is None else action, 0
