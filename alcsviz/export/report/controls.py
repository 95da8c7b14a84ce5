"""The menus that search the report's rules. Their words are those of the domain and of the kind's columns."""

from typing import NamedTuple

from alcs.explain.terms import Terms
from alcs.knowledge.kind import Knowledge
from alcs.world.domain import Offset


class Menu(NamedTuple):
    name: str  # in the page's address
    label: str
    options: dict[str, str]  # what is shown, by what the search is given


class Controls(NamedTuple):
    senses: dict[Offset, Menu]
    listed: dict[int, Menu]  # for the attributes that are no neighbours, by their place among all
    moves: list[Menu]
    columns: dict[int, Menu]  # for those that hold no figures, by their place among the table's own columns
    figures: dict[str, str]  # the titles of the others, by name


def search_controls(knowledge: Knowledge) -> Controls:
    domain, rules = knowledge.domain, knowledge.rules
    senses = {
        each.offset: Menu(
            each.name.casefold(), each.word.capitalize(), {word: word.replace("-", " ") for word in values}
        )
        for each, values in zip(domain.attributes, Terms.of(domain).values, strict=True)
        if each.offset
    }
    listed = {
        at: Menu(f"sees-{at}", f"Asks for {each.word}", {name.casefold(): name for name in each.values})
        for at, each in enumerate(domain.attributes)
        if not each.offset and each.sorts is None
    }
    actions = {
        each.name.casefold(): f"{each.arrow} {domain.sequence_words([at])}" for at, each in enumerate(domain.actions)
    }
    moves = [Menu("move", "Move", actions)]
    if any(len(rule.actions) > 1 for rule in rules):
        moves = [Menu("move", "First move", actions), Menu("then", "A later move", actions)]

    titled = [column for column in knowledge.columns if column.title]
    columns = {
        at: Menu(column.name, column.title, {text: text for text in map(column.shown, sorted(rules, key=column.key))})
        for at, column in enumerate(titled)
        if not column.form
    }
    return Controls(senses, listed, moves, columns, {column.name: column.title for column in titled if column.form})
