"""A rule drawn whole, as in the figures of the BEACS paper."""

from collections.abc import Iterator, Sequence

from alcs.explain.whole_rule import WholeRule
from alcs.knowledge.details import Field, Section, Table
from alcs.knowledge.parts import Part, Row, TableRow, Text


def whole_rows(rule: WholeRule, is_tight: bool) -> Iterator[Row]:
    """All but the bookkeeping. Where room is tight, each outcome is given once, as a string in its table."""
    sections = rule.sections
    yield tuple(map(_said, sections[Section.SAYS]))
    yield (Text(" / ".join("…" if is_tight and "{" in each else each for each in rule.notation.values())),)
    for table in rule.tables:
        yield from _table(table, has_glyphs=not is_tight and any(line.glyph for line in table.lines))
    standing = sections.get(Section.STANDING, [])
    if figures := _figures(standing):
        yield (Text(figures, quiet=True),)
    for each in standing:
        if each.picture:
            yield each.picture, Text(_tag(each))


def whole_lines(rule: WholeRule) -> list[str]:
    """What the notation leaves unsaid, for the plain style."""
    counts = [line.facts.get("count") for table in rule.tables for line in table.lines]
    standing = rule.sections.get(Section.STANDING, [])
    lines = (
        "counts " + ", ".join(str(count) for count in counts if count is not None) if any(counts) else "",
        _figures(standing),
        *(_tag(each) for each in standing if each.picture),
    )
    return [line for each in lines for line in each.splitlines()]


def _figures(fields: Sequence[Field]) -> str:
    """Three to a line, so that no name is parted from its figure."""
    named = [_named(each) for each in fields if not each.picture]
    return ",\n".join(", ".join(named[at : at + 3]) for at in range(0, len(named), 3))


def _named(field: Field) -> str:
    if isinstance(field.value, bool):
        return "not " * (not field.value) + field.title.lower()
    if field.value is None:
        return f"no {field.title.lower()}"
    return f"{field.title if field.title[:2].isupper() else field.title.lower()} {field.text}"


def _tag(field: Field) -> str:
    return _named(field).replace(", which ", "\n").replace(": ", ":\n")


def _said(field: Field) -> Part:
    caption = field.title.lower()
    return field.picture._replace(caption=caption) if field.picture else Text(f"{caption}\n{field.text}")


def _heading(title: str) -> str:
    """A cell's name keeps its case, and has a line of its own."""
    words, bracket, cell = title.partition(" (")
    return words.lower() + "\n(" * bool(bracket) + cell


def _table(table: Table, has_glyphs: bool) -> Iterator[Row]:
    first, *others = (Text(_heading(title), quiet=True) for title in table.headings)
    yield TableRow((*[Text("")] * has_glyphs, first, *others), figures=len(others), is_heading=True)
    for line in table.lines:
        label = Text(f"{line.label}\n{line.remark}".strip())
        yield TableRow((*[line.glyph or Text("")] * has_glyphs, label, *map(Text, line.figures)), figures=len(others))
