"""Patterns written short, as the papers write them, and only with the values that a task has."""

import re
from dataclasses import dataclass

from alcs.world.domain import Domain, Pattern

WILDCARDS = "In a condition, # is anything, and brackets hold a choice."
RARER_KEY = "“…” stands for the rarer ones."


def likeliest(text: str) -> str:
    """With only the first three outcomes in each pair of braces."""
    return re.sub(r"(\{(?:\S+%, ){3})[^}]+", r"\1…", text)


@dataclass(frozen=True)
class Notation:
    """A *string* has a symbol for each attribute. *Tests* name only the attributes that a condition asks about."""

    domain: Domain
    values: Pattern  # those that the task has

    def narrowed(self, condition: Pattern) -> Pattern:
        """It fits the same perceptions of this task. A value that the task lacks stays only where no other would."""
        sets = zip(self.domain.attributes, self.domain.split(condition), self.domain.split(self.values), strict=True)
        return self.domain.join(each.every if own & ~asked == 0 else asked & own or asked for each, asked, own in sets)

    def string(self, condition: Pattern) -> str:
        """It serves for a perception too."""
        sets = enumerate(zip(self.domain.attributes, self.domain.split(self.narrowed(condition)), strict=True))
        return self.joined(["#" if asked == each.every else self._symbols(at, asked) for at, (each, asked) in sets])

    def effect_symbols(self, effect: Pattern) -> list[str]:
        return [self._symbols(at, values) if values else "#" for at, values in enumerate(self.domain.split(effect))]

    def joined(self, symbols: list[str]) -> str:
        return ",".join(symbols)

    def symbol(self, attribute: int, value: str) -> str:
        return value

    def _symbols(self, attribute: int, values: int) -> str:
        symbols = [self.symbol(attribute, name) for name in self.domain.attributes[attribute].names(values)]
        return symbols[0] if len(symbols) == 1 else f"[{self.joined(symbols)}]"

    @property
    def string_key(self) -> str:
        """A sentence on how to read a string."""
        order = ", ".join(each.name for each in self.domain.attributes)
        return f"A string gives {order}, in that order. {WILDCARDS}"

    def tests(self, condition: Pattern) -> str:
        named = self.domain.named(self.narrowed(condition), self.domain.anything)
        return " ".join(self._test(name, values) for name, values in named.items()) or "any"

    def _test(self, name: str, values: list[str]) -> str:
        return f"{name}={'|'.join(values) or 'never'}"

    @property
    def tests_key(self) -> str:
        return "A test such as name=value holds if the agent senses that value, and | stands between alternatives."
