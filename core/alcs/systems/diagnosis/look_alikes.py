"""The causes that lie in look-alike states, and in what a system has to get past them."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import takewhile

import numpy as np
from numpy.typing import NDArray

from alcs.explain.aliasing import Verdict, background_of, detection, is_detectable, is_switched_off
from alcs.knowledge.score import Score
from alcs.systems.advice import advise_on
from alcs.systems.anticipatory.parameters import MAX_SEQUENCE
from alcs.systems.diagnosis.finding import Cause, Finding
from alcs.systems.diagnosis.subject import MOST, Counsel, Subject, learnt_by_trials
from alcs.systems.learner import Memory
from alcs.wording import counted, listing, short_listing
from alcs.world.domain import Pattern
from alcs.world.hazards import distances
from alcs.world.reactive import Reactive, best_reactive

_BUDGET = 100_000  # of the search for a policy without memory: about a tenth of a second
_MOST_STATES = 3000  # past which that search decides nothing within its budget
_SPREAD = 2  # the steps by which look-alikes must differ in their distance from food to mislead a learner of values
_MINOR = 0.2  # of the worst group's weight: a group with less is not shown


class LookAlikes:
    def __init__(self, subject: Subject) -> None:
        self._subject, self._world, self._goal = subject, subject.world, subject.terms.goal
        # Each check goes by the shortest ways, so it is silent where those need not be the best.
        self._groups = list(subject.world.aliases) if subject.world.pays_for_speed else []

    @cached_property
    def _right(self) -> NDArray[np.bool_]:
        """By state and action, whether it begins a shortest way to food."""
        world = self._world
        return np.asarray(distances(world)[world.onward[:, :, 0]] == world.distance[:, None] - 1)

    def _alive(self, sight: Pattern) -> list[int]:
        return [state for state in self._world.groups[sight] if self._world.distance[state] > 0]

    @cached_property
    def _conflicts(self) -> list[Pattern]:
        """The groups in which no move is right for all."""
        return [each for each in self._groups if not self._right[self._alive(each)].all(axis=0).any()]

    @cached_property
    def _misleading(self) -> list[Pattern]:
        """Those and, for a learner of values, the groups that have no one true value."""
        world, system = self._world, self._subject.system
        groups = (each for each in self._groups if system and system.learns_values and self._alive(each))
        spread = (each for each in groups if np.ptp(world.distance[self._alive(each)]) >= _SPREAD)
        return list(dict.fromkeys((*self._conflicts, *spread)))

    def _states(self, groups: Iterable[Pattern]) -> list[int]:
        return [state for each in groups for state in self._world.groups[each]]

    def _worst(self, groups: Iterable[Pattern]) -> list[Pattern]:
        """Those at which much is lost, the worst first."""
        world, by_sight = self._world, self._subject.losses.by_sight
        weights = {each: by_sight[world.sees[world.groups[each][0]]] for each in groups}
        least = _MINOR * max(weights.values(), default=0)
        return sorted((each for each in weights if weights[each] >= least), key=lambda each: -weights[each])

    def _account_for_losses(self, groups: Iterable[Pattern]) -> bool:
        return self._subject.losses.near(self._states(groups)) >= MOST

    @property
    def can_mislead(self) -> bool:
        return bool(self._misleading)

    @cached_property
    def take_the_steps(self) -> bool:
        """Whether most steps are lost at look-alikes that can mislead it."""
        return self._account_for_losses(self._misleading)

    @cached_property
    def _reactive(self) -> Reactive | None:
        world = self._world
        can_search = self._groups and len(world.reachable) <= _MOST_STATES
        return best_reactive(world.steady, _BUDGET) if can_search else None

    @cached_property
    def _need_memory(self) -> bool:
        """Whether it is certain that, slips aside, no agent without memory comes near the best."""
        reactive = None if self._subject.best.is_vague else self._reactive
        if not reactive or not self._conflicts or (reactive.limit > self._world.score_limit and not reactive.exact):
            return False
        if reactive.exact:
            return self._steady_best_is_missed(reactive)
        return self._subject.best.steady.is_missed_by(Score(reactive.lower, 1.0, self._world.score_limit))

    def _steady_best_is_missed(self, reactive: Reactive) -> bool:
        limit, failed = self._world.score_limit, len(reactive.looping) / len(self._world.starts)
        steps = min(reactive.upper - failed * (reactive.limit - limit), limit)
        return self._subject.best.steady.is_missed_by(Score(steps, 1 - failed, limit))

    def _example(self, group: Pattern, by_value: bool = False) -> str:
        """A sentence on how the group misleads."""
        world, states, subject = self._world, self._alive(group), self._subject
        right, distance = self._right[states], world.distance[states]
        if group not in self._conflicts or (by_value and np.ptp(distance)):
            near, far = states[distance.argmin()], states[distance.argmax()]
            return (
                f"{subject.names([far])} is {counted(distance.max(), 'step')} from {self._goal} but looks like "
                f"{subject.names([near])}, which is {distance.min()} from it, so one value has to serve both."
            )
        for one in right.sum(axis=1).argsort(kind="stable")[:8]:
            for other in np.flatnonzero(~(right & right[one]).any(axis=1))[:1]:
                first, second = (world.domain.order_words((int(right[each].argmax()),)) for each in (one, other))
                pair = subject.names([states[one], states[other]])
                return (
                    f"{pair} look alike, but the way to {self._goal} is to {first} in one and to {second} in the other."
                )
        return f"{subject.names(states)} look alike, but no one move leads towards {self._goal} from all of them."

    def no_memory_would_do(self) -> Iterator[Finding]:
        """It rests on the maze alone, so it holds however the agent was trained."""
        if self._subject.memory is Memory.NONE and self._need_memory:
            noise = ["slips"] * bool(self._world.slip) + ["noise"] * self._world.has_noisy_perceptions
            aside = f"{listing(noise).capitalize()} aside, no" if noise else "No"
            proof = f"{aside} agent that always answers one sight with one move comes near the optimum here."
            yield self._no_memory(self._conflicts, proof)

    def no_memory(self) -> Iterator[Finding]:
        """Where the maze does not settle it, the losses must."""
        subject = self._subject
        if subject.memory is Memory.NONE and self.take_the_steps and subject.system and subject.system.learns_values:
            proof = f"It {subject.loses_most} at or just before such {subject.place}s. {subject.trouble.words}"
            if self._can_do_without:
                proof += f" The {subject.terms.task} can be solved without memory, but such values mislead a learner."
            yield self._no_memory(self._misleading, proof)

    @cached_property
    def _can_do_without(self) -> bool:
        """Whether some agent without memory is known to come near the best."""
        return bool(self._reactive and not self._steady_best_is_missed(self._reactive))

    def _no_memory(self, groups: list[Pattern], proof: str) -> Finding:
        subject, worst = self._subject, self._worst(groups)
        system = subject.system
        who = system.published_title if system and system.memory_with({}) is Memory.NONE else "this agent"
        title = f"Look-alike {subject.place}s need memory, and {who} has none"
        if not self._need_memory:
            title = f"Look-alike {subject.place}s mislead it, and {who} has no memory"
        off = f" The memory of {system.published_title} is switched off." if system and who == "this agent" else ""
        if not system and len(subject.knowledge.fixed_states) > 2:
            first = subject.knowledge.memory_words(subject.knowledge.FIRST_MEMORY)
            off = f" It has further states, but it begins {first}, and no edge leads from there to any of them."
        evidence = f"{self._example(worst[0], self._can_do_without)} {proof}{off}"
        return subject.finding(Cause.NO_MEMORY, title, evidence, self._states(worst), self._memory_counsel())

    def _memory_counsel(self) -> Counsel:
        """Its own system's, if that was switched off and would do."""
        subject, system = self._subject, self._subject.system
        if system and system.memory_with({}) is not Memory.NONE and self._suits_by_default:
            own = subject.parameters.items()
            if off := [name for name, value in own if system.memory_with({name: value}) is Memory.NONE]:
                return subject.start_again(**{name: subject.usual[name] for name in off})
        return subject.use_default()

    @cached_property
    def _suits_by_default(self) -> bool:
        """Whether the system, with its usual memory, is expected to cope with this maze."""
        subject = self._subject
        assert subject.system
        if not self._reactive or advise_on(subject.system, {}, self._world):
            return False
        # Sequences are learnt reliably only past single look-alikes.
        return "bs_max" not in subject.usual or max(self._stretches.values(), default=0) <= 1

    def undetected(self) -> Iterator[Finding]:
        subject, background = self._subject, background_of(self._subject.run)
        found = detection(subject.knowledge, self._world, background)
        if not found or is_switched_off(subject.run) or subject.memory is not Memory.SEQUENCES:
            return
        missed = [each for each in self._misleading if found.verdicts[each] is Verdict.MISSED]
        if not self._account_for_losses(missed):
            return
        worst = self._worst(missed)
        why, counsel = background.obstacle, subject.use_default()
        if not is_detectable(self._world, worst[0]):
            why = f"No move can reveal {found.names(worst[:1])}, since each leads to the same sight from all of them."
        elif self._suits_by_default:
            high = (name for name in ("theta_bseq", "theta_r") if name in subject.parameters)
            lowered = {
                name: subject.usual[name]
                for name in high
                if float(subject.parameters[name]) > float(subject.usual[name])
            }
            if lowered:
                counsel = subject.start_again(**lowered)
            elif subject.learnt < subject.usual_length:
                counsel = subject.go_on(", so that it explores them more")
        evidence = (
            f"It takes the {subject.place}s of group{'s' * (len(worst) > 1)} {found.names(worst)} for one place"
            f"{' each' * (len(worst) > 1)}, so it builds no sequence past them, and it {subject.loses_most} at or "
            f"just before them. {self._example(worst[0])} {why}"
        )
        title = f"It never detected that some {subject.place}s look alike"
        yield subject.finding(Cause.UNDETECTED_ALIASING, title, evidence, self._states(worst), counsel)

    @cached_property
    def _stretches(self) -> dict[int, int]:
        """By misleading state, the fewest such states in a row, itself included, on a shortest way to food."""
        world, lengths = self._world, dict[int, int]()
        states = (state for each in self._misleading for state in self._alive(each))
        for state in sorted(states, key=world.distance.__getitem__):
            lengths[state] = 1 + min(lengths.get(each, 0) for each in self._onward(state))
        return lengths

    def _onward(self, state: int) -> list[int]:
        return list(self._world.onward[state, self._right[state], 0].tolist()) or [-1]

    def _stretch_from(self, state: int) -> Iterator[int]:
        while state in self._stretches:
            yield state
            state = min(self._onward(state), key=lambda each: self._stretches.get(each, 0))

    def sequences(self) -> Iterator[Finding]:
        """That they are too short or, failing that, that they are themselves what loses the steps."""
        subject = self._subject
        if subject.memory is not Memory.SEQUENCES or not subject.system:
            return
        share, states = subject.losses.in_sequences()
        is_needless = self._can_do_without
        gets_through = share >= MOST and not subject.steady.looping
        if not is_needless and not gets_through and (short := self._short_sequences()):
            yield short
        elif share >= MOST:
            evidence = (
                f"It {subject.loses_most} in sequences, whose moves it makes without looking, as in "
                f"{subject.names(states)}. {f'This {subject.terms.task} can be solved well without any.' * is_needless}"
            )
            title = (
                "Its sequences take it out of its way" if subject.lost == "steps" else "Its sequences cost it reward"
            )
            counsel = subject.use_default(", which looks before every move")
            yield subject.finding(Cause.WASTEFUL_SEQUENCES, title, evidence, states, counsel)

    def unbridged(self) -> Iterator[Finding]:
        subject = self._subject
        deciding = [state for state in self._states(self._misleading) if state in subject.behaviour.memories]
        if subject.memory is Memory.SEQUENCES and subject.losses.within(deciding) >= MOST:
            worst = self._worst(dict.fromkeys(map(self._world.perception, deciding)))
            evidence = (
                f"{self._example(worst[0])} A sequence can carry it through such {subject.place}s, but it has to "
                f"decide in these, by sight alone, and there it {subject.loses_most}."
            )
            title = f"Its sequences do not get it past some look-alike {subject.place}s"
            yield subject.finding(Cause.UNBRIDGED_ALIASING, title, evidence, self._states(worst), subject.use_default())

    def unused_memory(self) -> Iterator[Finding]:
        """For any memory but sequences. A search that falls short says nothing of the memory that it could have had."""
        subject = self._subject
        has_memory = subject.memory not in (Memory.NONE, Memory.SEQUENCES)
        if has_memory and learnt_by_trials(subject.run) and self.take_the_steps:
            worst = self._worst(self._misleading)
            evidence = (
                f"{self._example(worst[0])} It has a memory, but still {subject.loses_most} at or just before such "
                f"{subject.place}s. {subject.trouble.words}"
            )
            title = f"It has not learnt to tell some look-alike {subject.place}s apart"
            counsel = subject.use_default(", which searches for what to remember")
            yield subject.finding(Cause.UNBRIDGED_ALIASING, title, evidence, self._states(worst), counsel)

    def _short_sequences(self) -> Finding | None:
        """A sequence must enter a stretch and leave it, so it needs one move more than the stretch has states."""
        subject, world, most = self._subject, self._world, int(self._subject.parameters.get("bs_max", 0))
        too_long = [state for state, length in self._stretches.items() if length >= most]
        groups = dict.fromkeys(map(world.perception, too_long))
        if not most or not self._account_for_losses(groups):
            return None
        worst = self._worst(groups)
        firsts = [state for state in too_long if world.perception(state) in worst]
        first = max((each for each in firsts if world.perception(each) == worst[0]), key=self._stretches.__getitem__)
        stretch = list(self._stretch_from(first))
        shown = dict.fromkeys(stretch)
        for state in firsts:
            shown.update(dict.fromkeys(takewhile(lambda each: each not in shown, self._stretch_from(state))))
        letters = short_listing(list(dict.fromkeys(world.aliases[world.perception(each)] for each in stretch)), most=3)
        evidence = (
            f"The way to {self._goal} runs through {counted(len(stretch), f'look-alike {subject.place}')} in a row, "
            f"from {subject.names(stretch[:1])} to {subject.names(stretch[-1:])}. To pass them blindly takes "
            f"{len(stretch) + 1} moves, and a sequence has at most {most} (bs_max). It {subject.loses_most} at "
            "or just before "
            f"{subject.place}s that look like these ({letters})."
        )
        advice, remedy = subject.use_default(", which needs no sequences")
        if len(stretch) < MAX_SEQUENCE:  # measured, that helps in under half of such runs, so it is not what is tried
            advice += f" Or set bs_max={len(stretch) + 1}, though longer sequences are often not learnt."
        title = f"Its sequences are too short for a stretch of look-alike {subject.place}s"
        return subject.finding(Cause.SHORT_SEQUENCES, title, evidence, shown, (advice, remedy))
