"""The cause that the task is not as the system assumes."""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from alcs.systems.assumptions import CERTAIN_MOVES, NO_LOOK_ALIKES, ONE_START, TRUE_SENSES, Assumption
from alcs.systems.diagnosis.finding import Cause, Finding
from alcs.systems.diagnosis.subject import MOST, Subject
from alcs.wording import counted, listing, percent
from alcs.world.arrivals import arrivals
from alcs.world.world import World

_MOST_CHECKED = 2000  # states


class _Breach(NamedTuple):
    words: str  # what follows "here"
    states: list[int]


class _FalseHope(NamedTuple):
    """A plan that counts on an outcome which mostly fails to come."""

    state: int
    action: int
    chance: float
    is_of_ending: bool
    twin: int | None  # a look-alike in which it does come


def _breach(assumption: Assumption, world: World) -> _Breach:
    """Of any other assumption, such as a plug-in's, only its words are known."""
    everywhere, terms = world.reachable.tolist(), world.domain.terms
    if assumption is CERTAIN_MOVES and world.slip:
        return _Breach(f"{percent(world.slip)} of its moves slip", everywhere)
    if assumption is CERTAIN_MOVES:
        states = world.reachable[world.possible[world.reachable, :, 1:].any(axis=(1, 2))].tolist()
        return _Breach(f"moves have several outcomes in {counted(len(states), terms.state)}", states)
    if assumption is TRUE_SENSES:
        noises = listing(world.noise._replace(slip=0, reward_noise=0).words)
        return _Breach(f"what it sees changes by chance, with {noises}", everywhere)
    if assumption is NO_LOOK_ALIKES:
        states = [state for each in world.aliases for state in world.groups[each]]
        return _Breach(f"{len(states):,} {terms.state}s look like another", states)
    if assumption is ONE_START:
        starts = counted(len(world.starts), terms.state)
        return _Breach(f"they begin in {starts}, and one list of subgoals has to serve them all", everywhere)
    return _Breach("that does not hold", everywhere)


class Assumed:
    def __init__(self, subject: Subject) -> None:
        self._subject, self._world = subject, subject.world

    def false_hopes(self) -> Iterator[Finding]:
        """Of an agent that plans, where the plan itself shows what went wrong."""
        subject = self._subject
        for assumption in subject.broken_assumptions if subject.knowledge.PLANS else ():
            hopes = [each for each in self._hopes if self._blame(each) is assumption]
            states = [each.state for each in hopes]
            if set(states) & set(subject.stuck) or subject.losses.near(states) >= MOST:
                costly = {*subject.stuck, *subject.losses.places()}  # elsewhere the move is right all the same
                hopes = [each for each in hopes if each.state in costly] or hopes
                states = list(dict.fromkeys((*(each.state for each in hopes), *subject.stuck)))
                yield self._finding(assumption, f"{self._example(hopes)} {subject.trouble.words}", states)

    def in_general(self) -> Iterator[Finding]:
        """Where no other cause holds, the losses must at least lie where the assumption fails."""
        subject = self._subject
        for assumption in subject.broken_assumptions:
            states, where = _breach(assumption, self._world).states, ""
            if len(states) < len(self._world.reachable):
                if subject.losses.near(states) < MOST:
                    continue
                where = f"It {subject.loses_most} at or just before those. "
            evidence = f"{where}That may be why it falls short."
            yield self._finding(assumption, f"{evidence} {subject.trouble.words}", subject.trouble.states)

    def _finding(self, assumption: Assumption, evidence: str, states: list[int]) -> Finding:
        subject = self._subject
        assert subject.system
        title = f"{subject.system.published_title} assumes that {assumption.words}"
        evidence = f"But here {_breach(assumption, self._world).words}. {evidence}"
        counsel = subject.use_default(", which does not assume that")
        return subject.finding(Cause.BROKEN_ASSUMPTION, title, evidence, states, counsel)

    def _blame(self, hope: _FalseHope) -> Assumption:
        """Without any chance, only a look-alike can have taught it."""
        world = self._world
        if hope.twin is not None or (world.is_deterministic and not world.sensor_noise):
            return NO_LOOK_ALIKES if world.perception(hope.state) in world.aliases else TRUE_SENSES
        return TRUE_SENSES if world.is_deterministic or (world.sensor_noise and not hope.chance) else CERTAIN_MOVES

    @cached_property
    def _hopes(self) -> list[_FalseHope]:
        """Where it is stuck come first, and then where it loses most."""
        subject, world, knowledge = self._subject, self._world, self._subject.knowledge
        order = dict.fromkeys((*subject.stuck, *subject.losses.places(), *subject.behaviour.memories))
        hopes = []
        for state in list(order)[:_MOST_CHECKED]:
            decision = knowledge.decide(seen := world.perception(state), knowledge.FIRST_MEMORY)
            if not decision.rules or (hoped := knowledge.expected_by(decision.rules, seen)) is None:
                continue
            action = decision.actions[0]
            hoped = None if knowledge.expects_end(seen, action) else world.untossed(hoped)
            if (chance := self._chance(state, action, hoped)) < MOST:
                twins = (
                    each for each in world.groups[seen][:_MOST_CHECKED] if self._chance(each, action, hoped) >= MOST
                )
                hopes.append(_FalseHope(state, action, chance, hoped is None, next(twins, None)))
        return hopes

    def _chance(self, state: int, action: int, hoped: int | None) -> float:
        """That this perception follows or, for None, that the trial ends."""
        world, odds = self._world, arrivals(self._world, state, [action]).items()
        return sum(p for each, p in odds if (each.end if hoped is None else world.perception(each.state) == hoped))

    def _example(self, hopes: list[_FalseHope]) -> str:
        subject, (state, action, chance, is_of_ending, twin) = self._subject, hopes[0]
        hope = "the end of the trial, which" if is_of_ending else "a sight that"
        truth = f"follows in {percent(chance)} of the cases" if chance else "never follows there"
        truth += "" if twin is None else f". It does in {subject.names([twin])}, which looks the same"
        rest = [each.state for each in hopes[1:]]
        others = f" The plan also has such a flaw in {subject.names(rest)}." if rest else ""
        return (
            f"Its plan counts on the best outcome that it thinks possible. In {subject.names([state])} it plans to "
            f"{self._world.domain.order_words([action])}, and counts on {hope} {truth}.{others}"
        )
