"""Whole rules for the page's script. What they share is written once, so that thousands add little to the file."""

import base64
import json
import zlib
from collections.abc import Hashable, Iterable
from functools import lru_cache

from alcs.explain.whole_rule import WholeRule
from alcs.knowledge.details import Field, Line, Table
from alcs.knowledge.parts import Glyph, Moves
from alcsviz.export.report.glyphs import glyph


class _Pool(dict[Hashable, int]):
    """Gives each value a number, which stands for it in the page. So nothing else there may be a number."""

    def __missing__(self, value: Hashable) -> int:
        self[value] = len(self)
        return self[value]


def packed(rules: Iterable[WholeRule]) -> str:
    """JSON, deflated and in base 64."""
    pool = _Pool()
    by_number = {rule.number: _rule(rule, pool) for rule in rules}
    text = json.dumps({"rules": by_number, "pool": list(pool)}, separators=(",", ":"))
    return base64.b64encode(zlib.compress(text.encode())).decode()


def _rule(rule: WholeRule, pool: _Pool) -> list[object]:
    """As `wholeRule` in whole_rule.js reads it. A field's figure is the rule's own, and any longer text is shared."""
    titles = tuple(
        pool[section.value, tuple(pool[_field(each, pool)] for each in fields)]
        for section, fields in rule.sections.items()
    )
    figures = "|".join(each.text for fields in rule.sections.values() for each in fields if _is_figure(each))
    tables = [_table(table, len(rule.compared), pool) for table in rule.tables]
    return [pool[rule.places], rule.string, pool[rule.string_key], tables, pool[titles], figures]


def _is_figure(field: Field) -> bool:
    return type(field.value) in (int, float)


def _field(field: Field, pool: _Pool) -> Hashable:
    return field.title, pool[field.meaning], None if _is_figure(field) else field.text, _swatches(field.picture)


def _table(table: Table, truths: int, pool: _Pool) -> list[object]:
    """The last figures of a line are truths, which all rules with those moves share."""
    own = len(table.headings) - 1 - truths

    def shared(line: Line) -> Hashable:
        return (
            _swatches(line.glyph),
            pool[line.words],
            line.label,
            line.figures[own:],
            pool[line.remark],
            line.is_flawed,
        )

    head = pool[table.title, table.headings, pool[" ".join(table.notes)]]
    figures = ";".join(" ".join(line.figures[:own]) for line in table.lines)
    return [head, [pool[shared(line)] for line in table.lines], figures]


@lru_cache(4096)
def _swatches(picture: Glyph | Moves | None) -> str:
    return (
        "\n".join(map(str, glyph(picture.domain, picture.pattern, picture.effect)))
        if isinstance(picture, Glyph)
        else ""
    )
