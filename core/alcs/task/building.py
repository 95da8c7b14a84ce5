"""From a user's own lists to `Tables`, with a message for each slip of the pen."""

import re
from collections.abc import Iterable, Mapping
from itertools import islice
from typing import Any

from alcs.errors import InputError, pick
from alcs.task.tables import MOST_TRANSITIONS, Tables, Transition, check_size
from alcs.wording import listing
from alcs.world.domain import Action, Attribute, Domain
from alcs.world.world import FAILURE, GOES_ON, SUCCESS

COLUMNS = "state", "action", "next", "probability", "reward"
_LONGEST = 40
_WORD = re.compile(r"[\w.+-]+")
_ATTRIBUTE = re.compile(r"[A-Za-z][A-Za-z0-9_-]*")  # it becomes the name of an XML attribute
_TAKEN = re.compile(r"(?i)xml.*|coin\d+|occurrences|used|decisions")  # by the irrelevant attributes, and in files


def build_task(
    name: str,
    *,
    attributes: Mapping[str, Iterable[Any]],
    actions: Iterable[Any],
    transitions: Iterable[Any],
    starts: Iterable[Any],
    goals: Iterable[Any],
    failures: Iterable[Any] = (),
    sees: Mapping[Any, Any] | None = None,
    stay_reward: float | None = None,
    limit: int | None = None,
    note: str = "",
) -> Tables:
    """A task from your own tables, to be passed wherever a maze is taken.

    A state is a tuple with a value for each attribute or, with `sees`, any name that it maps to such a tuple. A
    transition is (state, action, next, probability, reward), or a dict with those keys; the last two may be left out.
    A trial ends on entering one of the `goals` or `failures`. With `stay_reward`, an action for which a state has no
    transition leaves the agent there, at that reward.
    """
    if not isinstance(attributes, Mapping) or not isinstance(sees, Mapping | None):
        raise InputError('Give attributes, and any sees, as a dict, such as {"room": ["hall", "lab"]}.')
    if limit is not None and (isinstance(limit, bool) or _number("The limit", limit) % 1):
        raise InputError(f"The limit must be a whole number of steps, not {limit}.")
    own = tuple(Attribute(each, _words(f"value of {each}", values)) for each, values in attributes.items())
    domain = Domain(own, tuple(Action(each, verb="choose") for each in _words("action", actions)))
    check_names(domain)
    states = _States(domain, sees)
    first, good, bad = (
        [*map(states.named, _listed(*each))]
        for each in {"starts": starts, "goals": goals, "failures": failures}.items()
    )
    ends = dict.fromkeys(good, SUCCESS) | dict.fromkeys(bad, FAILURE)
    for clash, words in ({*good} & {*bad}, "a goal and a failure"), ({*first} & {*ends}, "a start and an end"):
        if clash:
            raise InputError(f"The state {min(clash)} cannot be both {words}.")
    if len({*first}) < len(first):
        raise InputError("A start is listed twice. All starts are equally likely, so list each one once.")

    rows = _listed("transitions", transitions)
    if len(rows) > MOST_TRANSITIONS:
        raise InputError(f"{name} has more transitions than the limit of {MOST_TRANSITIONS:,}.")
    read = [_transition(number, row, states, ends) for number, row in enumerate(rows, 1)]
    moves = [each for each in read if each.state not in ends]  # a trial never goes on from those
    if not any(each.reward for each in moves):
        moves = [each._replace(reward=float(each.end == SUCCESS)) for each in moves]
    check_size(str(name), len(states.sees), len(domain.actions))
    moves += _stays(domain, [*first, *(each.next for each in moves if not each.end)], moves, stay_reward)
    tables = Tables(str(name), domain, states.sees, tuple(first), tuple(moves), limit and int(limit), str(note))
    tables.world()
    return tables


def check_names(domain: Domain) -> None:
    """Files and rules hold them as single words."""
    if not domain.attributes or not domain.actions:
        raise InputError("A task needs at least one attribute and one action.")
    for each in domain.attributes:
        if not _ATTRIBUTE.fullmatch(str(each.name)) or len(each.name) > _LONGEST:
            raise InputError(
                f"An attribute's name begins with a letter and has up to {_LONGEST} of a to z, digits, - and _. "
                f"So it cannot be '{str(each.name)[:50]}'."
            )
        if _TAKEN.fullmatch(each.name):
            raise InputError(f"alcsviz uses the name {each.name} itself. Give the attribute another.")
        _words(f"value of {each.name}", each.values)
    _words("attribute", [each.name for each in domain.attributes])
    if "random" in map(str.casefold, _words("action", [each.name for each in domain.actions])):
        raise InputError("An automaton's files use random for any action at all. Give the action another name.")


def _listed(what: str, given: Any) -> list[Any]:
    if isinstance(given, Mapping):  # whose values would be dropped unseen
        weights = " All starts are equally likely, so they take no weights." * (what == "starts")
        raise InputError(f"Give the {what} as a list, and not as a dict.{weights}")
    if isinstance(given, str | bytes) or not isinstance(given, Iterable):
        raise InputError(f"Give the {what} as a list, such as [{repr(given)[:50]}].")
    return list(islice(given, MOST_TRANSITIONS + 1))


def _words(what: str, given: Any) -> tuple[str, ...]:
    words, seen = (
        tuple(map(str, _listed(what.replace("value", "values", 1) if " " in what else f"{what}s", given))),
        set(),
    )
    if not words:
        raise InputError(f"There must be at least one {what}.")
    for word in words:
        if not _WORD.fullmatch(word) or len(word) > _LONGEST:
            raise InputError(
                f"The {what} '{word[:50]}' must be one word of up to {_LONGEST} letters, digits and the signs - _ + . "
                "such as go-left."
            )
        if word.casefold() in seen:
            raise InputError(f"The {what} '{word}' is listed twice.")
        seen.add(word.casefold())
    return words


def _number(what: str, given: Any) -> float:
    try:
        return float(given)
    except (TypeError, ValueError):
        raise InputError(f"{what} must be a number, not {repr(given)[:50]}.") from None


class _States:
    """The states that have been named so far, with what the agent sees in each."""

    def __init__(self, domain: Domain, sees: Mapping[Any, Any] | None) -> None:
        self.domain, self._is_closed = domain, sees is not None
        self.sees: dict[str, tuple[str, ...]] = {}
        for state, values in (sees or {}).items():
            name = ",".join(_words("part of a state's name", [part])[0] for part in _parts(state))
            if name in self.sees:
                raise InputError(f"The state {name} is in sees twice.")
            self.sees[name] = self._values(values, f"In the state {name} the agent sees")

    def named(self, state: Any) -> str:
        name = ",".join(_parts(state))
        if name not in self.sees:
            if self._is_closed:
                raise InputError(f"sees does not say what the agent sees in the state {name[:50]}.")
            values = self._values(state, "A state is")
            self.sees[name := ",".join(values)] = values
        return name

    def _values(self, given: Any, subject: str) -> tuple[str, ...]:
        own, parts = self.domain.attributes, _parts(given)
        if len(parts) != len(own):
            names = listing(each.name for each in own)
            raise InputError(f"{subject} a value for {'each of ' * (len(own) > 1)}{names}, not {repr(given)[:50]}.")
        return tuple(pick(f"value of {each.name}", part, each.values) for each, part in zip(own, parts, strict=True))


def _parts(state: Any) -> list[str]:
    """A tuple may also be written as one text with commas, as a spreadsheet holds it."""
    parts = state if isinstance(state, Iterable) and not isinstance(state, str) else str(state).split(",")
    return [str(each).strip() for each in parts]


def _transition(number: int, row: Any, states: _States, ends: Mapping[str, int]) -> Transition:
    try:
        if isinstance(row, Mapping):
            given = {pick("column", str(key), COLUMNS): value for key, value in row.items()}
        else:
            cells = [] if isinstance(row, str) or not isinstance(row, Iterable) else list(row)
            given = dict(zip(COLUMNS, cells, strict=False)) if len(cells) <= len(COLUMNS) else {}
        if not given.keys() >= {*COLUMNS[:3]}:
            raise InputError(f"It must be ({', '.join(COLUMNS)}), not {repr(row)[:80]}. The last two may be left out.")
        figures = {
            name: _number(f"The {name}", given[name]) for name in COLUMNS[3:] if given.get(name) not in (None, "")
        }
        action = states.domain.actions[states.domain.action(str(given["action"]))].name
        state, following = states.named(given["state"]), states.named(given["next"])
    except InputError as error:
        raise InputError(f"Transition {number}: {error}") from None
    return Transition(state, action, following, end=ends.get(following, GOES_ON), **figures)


def _stays(domain: Domain, entered: list[str], moves: list[Transition], reward: float | None) -> list[Transition]:
    """For the actions that have no transition. They are not free unasked, or an agent could wait there at no cost."""
    given = {each[:2] for each in moves}
    pairs = ((state, action.name) for state in dict.fromkeys(entered) for action in domain.actions)
    lacking = [each for each in pairs if each not in given]
    if lacking and reward is None:
        state, action = lacking[0]
        raise InputError(
            f"The action {action} has no transition in the state {state}"
            f"{f', and {len(lacking) - 1:,} more are missing' * (len(lacking) > 1)}. Add what is missing, list a state "
            "that ends the trial under goals or failures, or give stay_reward to let such actions change nothing."
        )
    return [Transition(state, action, state, 1.0, _number("stay_reward", reward)) for state, action in lacking]
