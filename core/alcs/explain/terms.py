"""The words with which rules are searched, in the window's table and in the report's."""

from dataclasses import replace
from typing import NamedTuple

from alcs.world.domain import Domain


class Terms(NamedTuple):
    """By lower-case word."""

    actions: dict[str, int]
    attributes: dict[str, int]
    values: list[dict[str, int]]  # for each attribute, its categories as sets of values
    help: str
    examples: str

    @classmethod
    def of(cls, domain: Domain) -> "Terms":
        at = int(len(domain.actions) > 1)
        move, sense = domain.actions[at], domain.attributes[0]
        # An attribute that automata ignore, as they do the agent's own cell, has no categories.
        attributes = (each if each.categories else replace(each, sorts=None) for each in domain.attributes)
        values = [{each.names(some)[0].casefold(): some for some in each.categories} for each in attributes]
        *others, value = values[0]
        one = domain.sequence_words([at])
        asked = domain.place_words(0, f"{domain.value_words(0, values[0][value])} ({', '.join(others)})")
        return cls(
            {
                word.casefold(): at
                for at, each in enumerate(domain.actions)
                for word in (each.name, each.word, each.arrow)
            },
            {word.casefold(): at for at, each in enumerate(domain.attributes) for word in (each.name, each.word)},
            values,
            "Type any of these, with spaces between:\n"
            "12 — the rule with that number\n"
            f"{move.name}, or {domain.order_words([at])} — rules whose first move is {one}\n"
            f"then {move.name} — sequences with a later {domain.order_words([at])}\n"
            f"{sense.name}={value} — rules that ask for {asked}\n"
            "number<100 — any column of figures, with <, <=, =, >= or >",
            f"12, {move.name}, {sense.name}={value} or number<100",
        )
