"""One object of a user's class in one task. Every call into it goes through here."""

import random
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, redirect_stdout
from traceback import walk_stack
from types import FrameType, GeneratorType
from typing import Any

import numpy as np

from alcs.errors import InputError
from alcs.knowledge.kind import Knowledge
from alcs.knowledge.run import Value
from alcs.systems.declaration import Declaration
from alcs.systems.own.base import VALUES, OwnSystem
from alcs.systems.own.blame import error_words, method_words, place_words
from alcs.systems.own.converting import CONVERTERS, Visits, Words
from alcs.world.world import SUCCESS, World


class _MisuseError(Exception):
    """The user's code ran, but gave something wrong. The message is whole."""


class Agent:
    def __init__(
        self, system: type[OwnSystem], declaration: Declaration, world: World, seed: int, values: Mapping[str, Value]
    ) -> None:
        self._title, self._converter = declaration.title, CONVERTERS[declaration.kind]
        self._world, self._words, self._starts = world, Words(world), world.starts.tolist()
        self._chance = random.Random(f"world {seed}")  # apart from the system's, whose draws then change no slip
        self._shared = (
            random.Random(f"module {seed}").getstate(),
            np.random.RandomState(divmod(seed, 2**32)).get_state(),
        )
        self._random, self._values, self.visits = random.Random(seed), dict(values), Visits()
        with self.calling(lambda: "as it started"):
            self._own = own = system.__new__(system)
            given = {"actions": tuple(self._words.actions), "attributes": dict(self._words.attributes)}
            vars(own).update(given, random=self._random, **{VALUES: self._values})
            self._set_lengths()
            own.__init__()  # type: ignore[misc]  # after the attributes, so that it can do what `start` does
            own.start()
        self.read_at_start = {each.name for each in declaration.parameters if each.name in vars(own)}

    def change(self, values: Mapping[str, Value]) -> None:
        """A parameter that is as before keeps what the system has made of it, such as a rate that has decayed."""
        for name, value in values.items():
            if value != self._values[name]:
                self._values[name] = value
                vars(self._own).pop(name, None)
        self._set_lengths()

    def _set_lengths(self) -> None:
        vars(self._own).update({name: self._values[name] for name in ("trials", "step_limit")})

    @contextmanager
    def calling(self, when: Callable[[], str], *, keeps_draws: bool = True) -> Iterator[None]:
        """The generators that `random` and NumPy share are seeded too, since a system may well draw from those."""
        outer = _swap_generators(self._shared)
        try:
            with redirect_stdout(sys.stderr):  # standard output may be JSON
                yield
        except _MisuseError as error:
            raise InputError(f"{self._title} failed {when()}. {error}") from None
        except (Exception, SystemExit) as error:
            raise InputError(f"{self._title} failed {when()}. {error_words(error)}") from error
        finally:
            own = _swap_generators(outer)
            self._shared = own if keeps_draws else self._shared

    def trial(self) -> tuple[int, bool]:
        """Within `calling`. Returns its steps, and whether it succeeded."""
        own, world, chance, seen, visits = self._own, self._world, self._chance, self._words.seen, self.visits
        sense = world.sense if world.has_noisy_perceptions else lambda state, _: world.perception(state)
        state, steps, end = chance.choice(self._starts), 0, 0
        pattern = sense(state, chance)
        own.begin_trial()
        while not end and steps < int(self._values["step_limit"]):
            perception = seen(pattern)
            action = self._number(name := own.act(perception))
            visits[pattern, action] += 1
            outcome = state, *world.draw_outcome(state, action, chance)
            state, reward, end = world.next.item(outcome), world.reward.item(outcome), world.ends.item(outcome)
            if end == SUCCESS and world.reward_noise:
                reward *= chance.normalvariate(1, world.reward_noise)
            pattern, steps = sense(state, chance), steps + 1
            own.learn(perception, name, reward, seen(pattern), bool(end))
        own.end_trial()
        return steps, end == SUCCESS

    def _number(self, action: object) -> int:
        try:
            return self._words.action(action)
        except InputError as error:
            raise _MisuseError(f"Its method act must return an action: {error} {method_words(self._own.act)}") from None

    def knowledge(self, when: str) -> Knowledge:
        """It is asked more or less often, depending on the clock, so what it draws must leave no trace."""
        converter, before = self._converter(self._words, self.visits), self._random.getstate()
        with self.calling(lambda: when, keeps_draws=False):
            rules: Any = self._own.knowledge()
            if isinstance(rules, Mapping | str | self._converter.RULE) or not hasattr(rules, "__iter__"):
                wrong = f"Its method knowledge must yield rules or return a list of them, and not {rules!r:.50}."
                raise _MisuseError(f"{wrong} {method_words(self._own.knowledge)}")
            for number, rule in enumerate(rules, 1):
                try:
                    converter.add(rule)
                except InputError as error:
                    frame = rules.gi_frame if isinstance(rules, GeneratorType) else None
                    place = frame and place_words(frame.f_code, frame.f_globals, frame.f_lineno)
                    wrong = f"Rule {number:,} of its knowledge is wrong. {error}"
                    raise _MisuseError(f"{wrong} {place or method_words(self._own.knowledge)}") from None
        self._random.setstate(before)
        return converter.knowledge()

    def theirs(self, knowledge: Knowledge) -> dict[int, Any]:
        """Its rules as users write them, by their numbers."""
        converter = self._converter(self._words, Visits())
        return {rule.number: converter.theirs(knowledge, rule) for rule in converter.given(knowledge)}

    def adopt(self, rules: Sequence[Sequence[Any]]) -> None:
        """They may have been through JSON, which makes a list of a rule, and a plain dict of a perception."""

        def part(value: object) -> object:
            return self._words.seen(self._words.condition(value)) if isinstance(value, Mapping) else value

        own = [self._converter.RULE(*map(part, rule)) for rule in rules]
        with self.calling(lambda: "as it took over the rules"):
            self._own.adopt(own)


def interrupt(frame: FrameType | None) -> None:
    """For a signal's handler. If the signal came within a user's code, that fails there, as if by its own fault."""
    if frame and any(each.f_code in (Agent.trial.__code__, Agent.knowledge.__code__) for each, _ in walk_stack(frame)):
        raise InterruptedError("It was told to stop, and did not come back")


def _swap_generators(states: Any) -> Any:
    before = random.getstate(), np.random.get_state()
    random.setstate(states[0])
    np.random.set_state(states[1])
    return before
