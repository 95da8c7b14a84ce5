"""The rule whose turn it is decides, if it matches. Otherwise the heads of the chains vote for their plans."""

from abc import abstractmethod
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, ClassVar, Self, TypeVar

import numpy as np

from alcs.kinds.chains.editing import ChainEditing
from alcs.kinds.chains.election import Election, OwnTurn
from alcs.kinds.chains.reasons import reasons
from alcs.kinds.chains.rule import FREE, HEAD, Ballot, Chain, ChainRule, Voting, linked, plan_of, turn_after
from alcs.kinds.chains.tally import NO_HEAD, Tally
from alcs.knowledge.columns import Column, Tag
from alcs.knowledge.deciding import Contest, Decision, Memory, Reasons, Rule
from alcs.knowledge.editing import Part
from alcs.knowledge.kind import Kind
from alcs.knowledge.matching import Chooser
from alcs.knowledge.names import Names
from alcs.knowledge.parts import Row, Text
from alcs.task.task import Task
from alcs.wording import counted, sentence
from alcs.world.domain import Domain, Passage, Pattern
from alcs.world.notation import Notation
from alcs.world.world import World

R = TypeVar("R", bound=ChainRule)

_IN_TURN = NO_HEAD - 1  # for a chooser


@dataclass(frozen=True)
class Chains(Kind[R]):
    """Its memory is the number of the rule whose turn comes next, or FREE. A subclass says what a plan is worth.

    A rule names the one that it follows, so leaving a rule out changes no other. Its chain then ends before it, and the
    rules after it are *cut off*: they stay in the list, but never get a turn.
    """

    VOTES = WORKS_IN_GROUPS = True
    STATE_MEANING = "Whose turn it is. That rule acts if it fits what the agent sees; if not, the heads vote."
    VOTING: ClassVar[Voting]
    BEST_PLAN: ClassVar[str]  # what follows "the plan with"
    SAY: ClassVar[str]  # the figure by which a head counts in the vote

    # Chains

    @cached_property
    def chains(self) -> list[Chain]:
        return linked(self.rules)

    @cached_property
    def _places(self) -> dict[int, tuple[Chain, int]]:
        return {rule.number: (chain, at) for chain in self.chains for at, rule in enumerate(chain)}

    def chain_of(self, rule: Rule) -> Chain:
        """Empty for a rule that is cut off."""
        return self._places.get(rule.number, ((), 0))[0]

    def rest_from(self, number: int) -> Chain:
        """The rule with this number, and those after it."""
        chain, at = self._places.get(number, ((), 0))
        return chain[at:]

    def plan(self, rule: ChainRule) -> tuple[int, ...]:
        """Its move, and those of the rules after it."""
        return plan_of(self.rest_from(rule.number) or (rule,))

    @cached_property
    def cut_off(self) -> list[R]:
        return [rule for rule in self.rules if rule.number not in self._places]

    def within(self, domain: Domain) -> Self:
        """A later rule that needs a value which the domain lacks stays, and never matches. So its plan stays too."""
        if domain.attributes == self.domain.attributes:
            return super().within(domain)
        passage, own, theirs = Passage(self.domain, domain), self.domain, domain.named(domain.anything)
        shared = {
            name: [v for v in values if v in theirs.get(name, values)]
            for name, values in own.named(own.anything).items()
        }
        possible = own.pattern(shared)

        def kept(rule: R) -> R:
            is_lost = rule.follows != HEAD and not passage.lets_through(rule.condition, ())
            return replace(rule, condition=rule.condition & possible) if is_lost else rule

        narrowed = replace(self, rules=tuple(map(kept, self.rules)), off=tuple(map(kept, self.off)))
        passed = super(Chains, narrowed).within(domain)
        return passed.with_lasting_names()

    def keeping(self, numbers: Iterable[int]) -> Self:
        return super().keeping(numbers).with_lasting_names()

    def with_lasting_names(self) -> Self:
        """A state's name goes with the rule whose turn it is, and with that rule's link."""
        later = {rule.number for rule in (*self.rules, *self.off) if self.names and rule.follows != HEAD}
        return replace(self, names=tuple(each for each in self.names if later and each[0] in (FREE, *later)))

    def _passed(self, passage: Passage, rules: list[R]) -> Self:
        passed = (
            replace(rule, condition=passage.condition(rule.condition), action=passage.actions(rule.actions)[0])
            for rule in rules
        )
        return replace(self, domain=passage.target, rules=tuple(passed))

    def identity(self, rule: R, names: Names) -> Hashable:
        chain, at = self._places.get(rule.number, ((rule,), -1))
        return at, *[(names.condition(each.condition), names.actions(each.actions)) for each in chain]

    def editing(self, task: Task) -> ChainEditing:
        return ChainEditing(self, task)

    @abstractmethod
    def figure_parts(self, world: World) -> tuple[Part, ...]:
        """The figures of a rule that can be changed by hand."""

    @abstractmethod
    def likely_winner(self, rule: ChainRule, world: World) -> R:
        """A new rule, with figures that make it likely to win a vote."""

    # The policy

    def in_turn(self, perception: Pattern, memory: Any) -> Chain:
        """The rule whose turn it is, with those after it, if it matches."""
        rest = self.rest_from(memory)
        return rest if rest and not perception & ~rest[0].condition else ()

    def ballots(self, perception: Pattern) -> list[Ballot]:
        if perception not in self._ballots:
            self._ballots[perception] = self.VOTING.ballots(self._matching(perception))
        return self._ballots[perception]

    @cached_property
    def _ballots(self) -> dict[Pattern, list[Ballot]]:
        return {}

    def _matching(self, perception: Pattern) -> list[Chain]:
        return [self.chains[at] for at in np.flatnonzero(self._heads_reject & perception == 0).tolist()]

    @cached_property
    def _heads_reject(self) -> Any:
        return ~np.array([chain[0].condition for chain in self.chains], np.int64)

    def decide(self, perception: Pattern, memory: Memory) -> Decision:
        """A chain that breaks off is forgotten, even if no head matches."""
        return super().decide(perception, memory if self.in_turn(perception, memory) else FREE)

    def ranking(self, perception: Pattern, memory: int) -> list[R]:
        heads = (head for ballot in self.ballots(perception) for head in ballot.heads)
        return list(self.in_turn(perception, memory)[:1] or heads)

    def _winners(self, perception: Pattern, memory: int) -> Sequence[R]:
        heads = (head for ballot in self.ballots(perception)[:1] for head in ballot.heads)
        return self.in_turn(perception, memory)[:1] or tuple(heads)

    def remembered(self, rule: R, memory: Any) -> int:
        return turn_after(self.rest_from(rule.number))

    def memory_after(self, perception: Pattern, memory: Any, actions: tuple[int, ...]) -> int:
        return FREE

    def votes(self, rule: R) -> bool:
        return rule.follows == HEAD

    def begins_several_moves(self, rule: R) -> bool:
        return self.remembered(rule, FREE) != FREE

    def chooser(self, memory: int) -> Chooser:
        if not (rest := self.rest_from(memory)):
            return self._tally.choices
        return lambda perceptions: np.where(
            perceptions & ~rest[0].condition, self._tally.choices(perceptions), _IN_TURN
        )

    @cached_property
    def _tally(self) -> Tally:
        return Tally(self.domain, self.chains, self.VOTING)

    def contest(self, perception: Pattern, memory: int, world: World) -> Contest:
        rest = self.in_turn(perception, memory)
        return OwnTurn(rest) if rest else Election(self._matching(perception), self.VOTING)

    def basis(self, perception: Pattern, memory: int) -> list[Chain]:
        return [self.chain_of(rule) for rule in self.decide(perception, memory).rules]

    def strength(self, rule: R) -> float:
        """That of its head, so that a filter keeps a chain together."""
        return self.VOTING.weigh(chain[0])[1] if (chain := self.chain_of(rule)) else 0.0

    @property
    def tags(self) -> tuple[Tag, ...]:
        cut_off = Tag("Cut off", "cut off", lambda rule: not self.chain_of(rule))
        return Tag("Chained", "chained", lambda rule: len(self.chain_of(rule)) > 1), *[cut_off] * bool(self.cut_off)

    def measures(self, world: World) -> dict[str, float]:
        return {"population": len(self.rules)}

    # Columns and wording

    @property
    def columns(self) -> tuple[Column, ...]:
        def link(name: str, number: Any, meaning: str) -> Column:
            shown = Column(name, lambda rule: number(rule) or "", name.capitalize(), meaning, order=number)
            return shown._replace(text=lambda rule: f"rule {n}" if (n := number(rule)) else "none")

        follows = "The rule that must have acted just before. One that follows none is a head, and votes."
        return (
            link("follows", lambda rule: rule.follows, follows)._replace(is_condition=True),
            link("next", lambda rule: self.remembered(rule, FREE), "The rule to which it passes the turn."),
            Column("plan", lambda rule: self.domain.action_names(self.plan(rule))),
        )

    def card(self, rule: R) -> tuple[Row, ...]:
        rest, links = self.rest_from(rule.number), []
        if rule.follows != HEAD:
            links.append(f"only after rule {rule.follows}" + ", so never" * (not rest))
        if rest[1:]:
            links.append(f"then rule {rest[1].number}: {self.domain.action_names(plan_of(rest[1:]), ', ')}")
        figures, *rest_of_card = self._card_figures(rule)
        return (*self._if_then(rule), figures), *((each,) for each in (*map(Text, links), *rest_of_card))

    @abstractmethod
    def _card_figures(self, rule: R) -> tuple[Text, ...]:
        """The first stands beside the move."""

    def spelt(self, rule: R, notation: Notation) -> dict[str, str]:
        follows = {"Follows": f"after {rule.follows}" if rule.follows else "head"} if self._has_links else {}
        return follows | super().spelt(rule, notation)

    def spelling_key(self, notation: Notation) -> str:
        follows = " A head begins a chain, and a rule “after 12” applies only if rule 12 has just acted."
        return notation.string_key + follows * self._has_links

    def rule_words(self, rule: R) -> str:
        after = f"just after rule {rule.follows}, " * (rule.follows != HEAD)
        is_cut_off = rule.follows != HEAD and rule.follows not in self._places
        never = ", but its chain is cut before it, so it never acts" * is_cut_off
        return sentence(f"{after}{self._if_words(rule)}: {self.choice_words(rule)}, {self._worth_words(rule)}{never}")

    @abstractmethod
    def _worth_words(self, rule: R) -> str: ...

    def choice_words(self, rule: R, memory: Any = None) -> str:
        following = self.remembered(rule, memory)
        return super().choice_words(rule) + f" and pass the turn to rule {following}" * (following != FREE)

    def reasons(self, perception: Pattern, memory: int) -> Reasons:
        return reasons(self, perception, memory)

    @abstractmethod
    def value_words(self, value: str) -> str:
        """What a plan's value is, to follow "is worth"."""

    @property
    def how_it_decides(self) -> str:
        return (
            "A rule that has acted passes the turn to the next of its chain, which acts if it fits what the agent "
            "sees. Otherwise the heads (first rules) that fit vote, each for its chain's plan of moves, and the plan "
            f"with {self.BEST_PLAN} wins. {self.HOW_IT_DECIDES}"
        )

    @property
    def method(self) -> str:
        return (
            f"It has {counted(len(self.rules), 'rule')} of the form “if you see this, do that”, in "
            f"{counted(len(self.chains), 'chain')}. The first rules of the chains that match what it sees hold a vote, "
            f"and the plan with {self.BEST_PLAN} wins. {self.memory_premise}"
        ).strip()

    @cached_property
    def _has_links(self) -> bool:
        return any(rule.follows != HEAD for rule in self.rules)

    @cached_property
    def _has_long_chains(self) -> bool:
        return any(chain[1:] for chain in self.chains)

    @property
    def memory_premise(self) -> str:
        premise = "Its rules are linked in chains, and it remembers only which rule has the next turn."
        return premise * self._has_long_chains

    def memory_words(self, memory: int) -> str:
        named = f" (“{name}”)" if (name := self.given_name(memory)) else ""
        if memory == FREE:
            return f"with no chain under way{named}" * self._has_long_chains
        return f"with rule {memory} next{named}"

    def memory_name(self, memory: int) -> str:
        if memory == FREE and not self._has_long_chains:
            return ""
        return self.given_name(memory) or ("no chain" if memory == FREE else f"rule {memory} next")

    def memory_text(self, memory: int) -> str:
        return "none" * self._has_long_chains if memory == FREE else str(memory)
