"""A rule's parts as text, which means the same in every domain that has them."""

from functools import cache

from alcs.world.domain import Domain, Pattern


class Names:
    """It remembers each answer, because the same rules come in frame after frame."""

    def __init__(self, domain: Domain) -> None:
        self._domain = domain
        self._part = cache(self._named)
        self.condition, self.effect = cache(self._condition), cache(domain.listed)
        self.actions = cache(domain.action_names)

    def _condition(self, condition: Pattern) -> str:
        return "".join(map(self._part, [condition & field for field in self._domain.fields], self._domain.fields))

    def _named(self, values: Pattern, field: Pattern) -> str:
        return self._domain.spell(values | self._domain.anything & ~field)
