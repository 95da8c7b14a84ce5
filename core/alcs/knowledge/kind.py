"""All that is asked of a kind of knowledge. A kind is a subclass, in a folder of its own under `alcs.kinds`."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from functools import cached_property
from typing import Any, ClassVar, Generic, Self, TypeVar

import numpy as np
from numpy.typing import NDArray

from alcs.knowledge.columns import Column, Tag
from alcs.knowledge.deciding import Contest, Decision, InternalState, Memory, Move, Prospect, Reasons, Rule, Turn
from alcs.knowledge.details import Context, Details, Field, Section
from alcs.knowledge.editing import Editing
from alcs.knowledge.matching import Chooser
from alcs.knowledge.names import Names
from alcs.knowledge.parts import Expectation, Glyph, Moves, Row
from alcs.knowledge.state_words import StateWords
from alcs.task.task import Task
from alcs.world.domain import Domain, Passage, Pattern
from alcs.world.notation import Notation
from alcs.world.world import World

R = TypeVar("R", bound=Rule)

RELIABLE = "Reliable"  # the title of the tag that the filter for reliable rules goes by


@dataclass(frozen=True)
class Kind(StateWords, ABC, Generic[R]):
    """What was learnt, and its frozen policy: the greedy choice, with nothing learning and ties going by order."""

    domain: Domain
    rules: tuple[R, ...]
    off: tuple[R, ...] = field(default=(), kw_only=True)  # switched off by hand: kept, but no part of the agent
    names: tuple[tuple[Memory, str], ...] = field(default=(), kw_only=True)  # that the user has given to its states

    NOUN: ClassVar[str] = "rule"
    FIRST_MEMORY: ClassVar[Memory] = 0
    VOTES: ClassVar[bool] = False  # a decision rests on many rules, so no rule has a priority
    PLANS: ClassVar[bool] = False  # it looks ahead, and a decision's rules are those that foresee its move
    ANTICIPATES: ClassVar[bool] = False  # its rules say what the agent will see
    LEARNS_IN_TRIALS: ClassVar[bool] = True  # in training, a trial is not that of the frozen policy
    WORKS_IN_GROUPS: ClassVar[bool] = False  # a rule is of no use without certain others; see `basis`
    HAS_SHORT_STATES: ClassVar[bool] = True  # if not, it takes a sentence to say what the agent remembers
    HOW_IT_DECIDES: ClassVar[str]  # for one who is looking at the rules' cards
    WHAT_IT_EXPECTS: ClassVar[str] = ""  # a sentence on where its `prospects` come from, if it has any
    STATE_MEANING: ClassVar[str] = "A state of its memory."
    TRACED: ClassVar[tuple[str, ...]] = ()  # up to two figures of a rule, which its history follows
    AIDE: ClassVar[str] = ""  # the noun for a rule that makes no move, if it has such; see `acts`
    STRONGEST: ClassVar[str] = "most used"  # what `strength` picks out

    def __getstate__(self) -> dict[str, object]:
        return {each.name: getattr(self, each.name) for each in fields(self)}  # and nothing that was worked out

    def keeping(self, numbers: Iterable[int]) -> Self:
        kept = set(numbers)
        return replace(self, rules=tuple(rule for rule in self.rules if rule.number in kept), off=())

    def within(self, domain: Domain) -> Self:
        """The same in another domain, without the rules that need an action or an attribute that it lacks."""
        if domain == self.domain:
            return self
        passage = Passage(self.domain, domain)
        on, off = (
            self._passed(passage, [each for each in rules if passage.lets_through(each.condition, each.actions)])
            for rules in (self.rules, self.off)
        )
        return replace(on, off=off.rules)

    @abstractmethod
    def _passed(self, passage: Passage, rules: list[R]) -> Self: ...

    def identity(self, rule: R, names: Names) -> Hashable:
        """What it says, which lasts while it learns and in other domains. Files hold a hash of its `repr`."""
        return names.condition(rule.condition), names.actions(rule.actions), self.ends_of(rule)

    def acts(self, rule: R) -> bool:
        """If not, it is an *aide*: it has no actions and never decides, but the choice among moves rests on it."""
        return True

    def asks_about(self, rule: R, values: Pattern) -> bool:
        """Whether it matters to the rule which of these values are sensed."""
        return bool(values & ~rule.condition)

    def editing(self, task: Task) -> Editing[Any]:
        """What can be changed in it by hand."""
        return Editing(self, task)

    # The policy

    def act(self, state: InternalState, perception: Pattern) -> Turn:
        """The one place where the policy is stepped. The agent must not have stopped."""
        return self.turn(state, None if state.pending else self.decide(perception, state.memory))

    def turn(self, state: InternalState, decision: Decision | None) -> Turn:
        """The step that begins a decision, which need not be its own. Without one, it goes on with a sequence."""
        actions, memory = (decision.actions, decision.memory) if decision else (state.pending, state.memory)
        kept = state.memory if self.needs_change_to_remember else memory
        action = actions[0] if actions else None
        return Turn(decision, action, InternalState(memory, actions[1:]), InternalState(kept, actions[1:]))

    def decide(self, perception: Pattern, memory: Memory) -> Decision:
        if (perception, memory) not in self._decisions:
            rules = self._winners(perception, memory)
            actions, after = (rules[0].actions, self.remembered(rules[0], memory)) if rules else ((), memory)
            self._decisions[perception, memory] = Decision(actions, after, tuple(rules))
        return self._decisions[perception, memory]

    @cached_property
    def _decisions(self) -> dict[tuple[Pattern, Memory], Decision]:
        return {}

    def chooser(self, memory: Any) -> Chooser:
        """A quick way to decide many perceptions: those that it gives one number get the same actions and memory."""
        return lambda perceptions: perceptions  # so each is decided alone

    def accepting(self, perception: Pattern) -> list[R]:
        """The rules whose condition accepts the perception, whatever the memory, in rule order."""
        return [self.rules[index] for index in np.flatnonzero(self._rejected & perception == 0).tolist()]

    @cached_property
    def _rejected(self) -> NDArray[np.int64]:
        return ~np.array([rule.condition for rule in self.rules], np.int64)

    @abstractmethod
    def ranking(self, perception: Pattern, memory: Any) -> list[R]:
        """The match set, from the strongest claim to decide to the weakest."""

    def _winners(self, perception: Pattern, memory: Any) -> Sequence[R]:
        return self.ranking(perception, memory)[:1]

    @property
    def ranks_rules(self) -> bool:
        """Whether its rules have one order, in which the first that matches decides."""
        return not (self.VOTES or self.PLANS)

    def remembered(self, rule: R, memory: Any) -> Any:
        """The memory once this rule has decided."""
        return memory

    def votes(self, rule: R) -> bool:
        """If not, it decides alone wherever it has a part in a decision."""
        return self.VOTES

    @cached_property
    def all_vote(self) -> bool:
        return self.VOTES and all(map(self.votes, self.rules))

    def begins_several_moves(self, rule: R) -> bool:
        """Whether it settles the next move too, as a sequence or the head of a chain does."""
        return len(rule.actions) > 1

    def memory_after(self, perception: Pattern, memory: Any, actions: tuple[int, ...]) -> Any:
        """The memory after actions without a rule. A kind that records what happens overrides this and `decide`."""
        return memory

    def case_of(self, perception: Pattern, memory: Any) -> Pattern:
        """The condition that a state machine gives for this decision. It must settle the next memory too."""
        return next((rule.condition for rule in self.decide(perception, memory).rules), self.domain.anything)

    @property
    def needs_change_to_remember(self) -> bool:
        """Whether the memory stays as it was unless the perception changes."""
        return False

    def has_stopped(self, memory: Memory) -> bool:
        return False

    def ends_of(self, rule: R) -> tuple[Memory, Memory] | None:
        """The memory before and after, where a rule joins two states that exist whether it is used or not."""
        return None

    # The payoffs that it expects, if it does

    def prospects(self, perception: Pattern, memory: Any, lowest: float) -> list[Prospect]:
        """For each first action of which it expects something, the decision that it rates highest. Its own is first.

        `lowest` is the least that a trial of the task can pay.
        """
        return []

    @property
    def discount(self) -> float | None:
        """Its own, if deciding takes one."""
        return None

    @property
    def discounts_each_move(self) -> bool:
        """If not, a whole sequence of moves is discounted once."""
        return True

    @property
    def step_cost(self) -> float | None:
        """What it takes from the rewards for each step, if it does that in the place of discounting them."""
        return None

    # The minimal set, and other selections

    def contest(self, perception: Pattern, memory: Any, world: World) -> Contest:
        """For a situation in which some rule decides."""
        wanted, rivals = self.decide(perception, memory)[:2], self.ranking(perception, memory)
        right = (rule.number for rule in rivals if (rule.actions, self.remembered(rule, memory)) == wanted)
        return Contest((rule.number for rule in rivals), right, right_by_default=wanted == ((), memory))

    def needed(self, perceptions: Sequence[Pattern], known: Sequence[Move]) -> set[int] | None:
        """If its rules matter beyond where they match, a minimal set that decides these alike and knows these moves."""
        return None  # it has contests instead

    def basis(self, perception: Pattern, memory: Any) -> Sequence[Sequence[Rule]]:
        """The rules that a decision rests on, in groups, the most needed first."""
        return [self.decide(perception, memory).rules]

    def strength(self, rule: R) -> float | None:
        """None if rules have none, and go by how much they are used."""
        return None

    @property
    def tags(self) -> tuple[Tag, ...]:
        return ()

    def measures(self, world: World) -> dict[str, float]:
        """Those that follow from the rules alone."""
        return {}

    def _reliability(self, reliable: Sequence[R]) -> dict[str, float]:
        asked = sum(self.domain.specificity(rule.condition) for rule in reliable)
        specificity = asked / (len(self.domain.attributes) * len(reliable)) if reliable else 0.0
        return {"population": len(self.rules), "reliable": len(reliable), "specificity": specificity}

    # What it anticipates, if it does

    def expectations(self, rule: R) -> tuple[Expectation, ...]:
        """The likeliest first."""
        return ()

    @property
    def is_partial(self) -> bool:
        """Whether an effect gives one attribute, and says nothing of the rest. If not, it gives all that changes."""
        return False

    def expected(self, rule: R, before: Pattern) -> Pattern | None:
        """The likeliest perception to follow the rule's actions."""
        return None

    def anticipates(self, rule: R, before: Pattern, after: Pattern) -> bool | None:
        """Whether the rule is correct when `before` is followed by `after`; None if it says nothing of that."""
        return None

    def expected_by(self, rules: Sequence[Any], before: Pattern) -> Pattern | None:
        """The same as `expected`, of a decision's rules. This and the next may go only by those rules."""
        return self.expected(rules[0], before)

    def anticipated_by(self, rules: Sequence[Any], before: Pattern, after: Pattern) -> bool | None:
        return self.anticipates(rules[0], before, after)

    def expects_end(self, perception: Pattern, action: int) -> bool:
        """Whether it counts on the trial to end with this action."""
        return False

    def knowers(self, world: World) -> Mapping[Move, Sequence[R]]:
        """For each of the world's moves, the reliable rules that anticipate it, in rule order."""
        return {}

    def best_knower(self, move: Move) -> R | None:
        return None

    @property
    def suspected_aliases(self) -> tuple[Pattern, ...] | None:
        """The perceptions that the agent holds to be shared by several states; None if it never looks for any."""
        return None

    # Columns and wording. All but `rule_words`, `reasons` and `method` are lower-case fragments.

    @property
    @abstractmethod
    def columns(self) -> tuple[Column, ...]: ...

    @abstractmethod
    def card(self, rule: R) -> tuple[Row, ...]:
        """What the rule says, then how far it can be trusted."""

    def details(self, rule: R, context: Context) -> Details:
        """All of a rule. A kind adds what its titled columns lack, and takes out what its system does not use."""
        domain, condition = self.domain, context.task.notation.narrowed(rule.condition)
        several = "Several are made blindly, one after another." if len(rule.actions) > 1 else "What the agent does."
        sees = Field(
            "condition",
            domain.named(condition, domain.anything),
            "If it sees",
            domain.condition_words(condition),
            f"The condition: what the agent must see for the {self.NOUN} to apply.",
            Section.SAYS,
            Glyph(domain, rule.condition),
        )
        names, words = [domain.actions[each].name for each in rule.actions], domain.sequence_words(rule.actions)
        title = "Action" if domain.HAS_TURNS else "Move"
        moves = Field("actions", names, title, words, several, Section.SAYS, self.moves(rule.actions))
        own = self._titled_columns
        before, after = ([each.field(rule) for each in own if each.is_condition is first] for first in (True, False))
        return Details((*before, sees, moves, *after))

    @cached_property
    def _titled_columns(self) -> list[Column]:
        return [each for each in self.columns if each.title]

    def _if_then(self, rule: R) -> Row:
        caption = "move" if all(each.offset for each in self.domain.actions) else "do"
        return Glyph(self.domain, rule.condition, "if it sees"), self.moves(rule.actions, caption)

    def moves(self, actions: Iterable[int], caption: str = "") -> Moves:
        return Moves(tuple(self.domain.actions[action] for action in actions), caption)

    def spelt(self, rule: R, notation: Notation) -> dict[str, str]:
        """The rule in symbols, which are the papers' where they have any: its parts in order, by their titles."""
        actions = self.domain.action_names(rule.actions, ",")
        return {"Condition": notation.string(rule.condition), "Action": actions}

    def spelling_key(self, notation: Notation) -> str:
        """Sentences on how to read those parts."""
        return notation.string_key

    def rule_name(self, rule: Rule) -> str:
        return f"{self.NOUN} {rule.number}"

    def deciders_name(self, rules: Sequence[Rule]) -> str:
        """Of a decision's rules, in the singular."""
        return "the vote led by " * (len(rules) > 1) + self.rule_name(rules[0])

    @abstractmethod
    def rule_words(self, rule: R) -> str:
        """A whole rule as one sentence."""

    def _if_words(self, rule: R) -> str:
        seen = self.domain.condition_words(rule.condition)
        return "whatever you see" if seen == self.domain.condition_words(self.domain.anything) else f"if you see {seen}"

    def choice_words(self, rule: R, memory: Any = None) -> str:
        """All that a rule tells the agent to do. Given the memory, only what changes."""
        return self.domain.order_words(rule.actions)

    @abstractmethod
    def reasons(self, perception: Pattern, memory: Any) -> Reasons:
        """Why a decision falls as it does."""

    @property
    @abstractmethod
    def method(self) -> str:
        """What the agent holds and how it decides, for one who has seen none of its rules."""

    @property
    def how_it_decides(self) -> str:
        return self.HOW_IT_DECIDES

    @property
    def what_it_expects(self) -> str:
        return self.WHAT_IT_EXPECTS

    @property
    def policy_note(self) -> str:
        """A sentence on what the policy does besides following its rules."""
        return "It changes state only if the move changes what it sees." if self.needs_change_to_remember else ""

    @property
    def memory_premise(self) -> str:
        """A sentence on what it remembers. It is empty for an agent without a memory."""
        return ""

    @property
    def remembers(self) -> bool:
        """Whether it has a memory that can make a difference to a decision."""
        return bool(self.memory_premise)

    @property
    def fixed_states(self) -> Sequence[Memory]:
        """Those that it has whether it comes to them or not, as an automaton has its nodes."""
        return ()

    def given_name(self, memory: Memory) -> str:
        """The user's name for a state, or nothing."""
        return self._names.get(memory, "")

    @cached_property
    def _names(self) -> dict[Memory, str]:
        return dict(self.names)


Knowledge = Kind[Any]
