"""The values in which any frozen policy decides, and gives its reasons."""

from collections.abc import Hashable, Iterable, Iterator
from typing import NamedTuple, Protocol, TypeAlias

from alcs.world.domain import Pattern

Memory: TypeAlias = Hashable  # such as an automaton's node, or the XCS family's register

TIE = 1e-4  # figures that differ by less than this share differ by chance, or by rounding


class Rule(Protocol):
    @property
    def number(self) -> int:
        """From 1. It stays with the rule in every selection, picture and file."""

    @property
    def condition(self) -> Pattern: ...

    @property
    def actions(self) -> tuple[int, ...]:
        """Several are taken blindly, and none stands for one drawn at random."""


class Move(NamedTuple):
    """An action, as the agent sees it."""

    before: Pattern
    action: int
    after: Pattern


class Decision(NamedTuple):
    actions: tuple[int, ...]
    memory: Memory  # afterwards
    rules: tuple[Rule, ...]  # the deciding rule, or all that voted for the winner; empty where nothing applies


class Prospect(NamedTuple):
    """A decision that the agent could take."""

    decision: Decision
    payoff: float  # that it expects of it: the discounted sum of the rewards to come


class InternalState(NamedTuple):
    """All that the agent carries from one step to the next."""

    memory: Memory
    pending: tuple[int, ...] = ()  # the rest of a behavioural sequence


class Turn(NamedTuple):
    """One step of the policy."""

    decision: Decision | None  # None in the middle of a sequence
    action: int | None  # None for one drawn at random
    if_changed: InternalState  # the next one, if the perception changes
    if_unchanged: InternalState

    def following(self, before: Pattern, after: Pattern) -> InternalState:
        return self.if_unchanged if before == after else self.if_changed


class Reasons(NamedTuple):
    decision: Decision
    ranking: tuple[Rule, ...]  # the rules that compete, the strongest claim first
    runner_up: tuple[Rule, ...]  # the strongest rule that would decide otherwise, or all that voted with it
    verdict: str  # one sentence on who decides what
    grounds: tuple[str, ...] = ()  # more sentences: the rule, and why it won


class Demand(NamedTuple):
    """One of the rules `any_of` must be kept: always or, with `given`, only if that rule is."""

    any_of: tuple[int, ...]
    given: int | None = None


class Contest:
    """What a minimal set must respect in one situation: of the rivals, by number, the first that is kept decides."""

    def __init__(self, rivals: Iterable[int], right: Iterable[int], right_by_default: bool = False) -> None:
        self.rivals = list(rivals)
        self.right = set(right)  # those that would decide as the whole population does
        self.right_by_default = right_by_default  # whether the policy also does so with no rule

    def holds(self, kept: set[int]) -> bool:
        return next((number in self.right for number in self.rivals if number in kept), self.right_by_default)

    def demands(self, candidates: set[int]) -> Iterator[Demand]:
        """A right rule must be kept, and one ahead of each wrong rule that is kept for another situation."""
        ahead: tuple[int, ...] = ()
        right = self.right & candidates
        for number in self.rivals:
            if number in right:
                ahead += (number,)
            elif number in candidates and len(ahead) < len(right) + self.right_by_default:
                yield Demand(ahead, given=number)
        if not self.right_by_default:
            yield Demand(ahead)
