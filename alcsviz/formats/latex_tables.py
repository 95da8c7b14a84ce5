"""Tables as one LaTeX file, which compiles by itself and which a paper can also `\\input`.

Lines are broken here and not by TeX, so the width and the length of a table are known, and any row can cross a page.
"""

import re
from collections.abc import Sequence
from functools import cache
from itertools import zip_longest
from typing import NamedTuple

from alcs.wording import listing
from alcsviz.formats.latex_text import Measure, cleaned, latex, roman_width, typewriter_width

_TEXT_WIDTH, _COLUMN_WIDTH = 38.5, 24.0  # in ems of \footnotesize: of `article` at 10 to 12 pt, with one column or two
_LEAST_GAP, _USUAL_GAP = 0.7, 1.4  # between columns
_NARROWEST, _LEAST_SAVING = 2.0, 0.5  # a column; what an abbreviation must gain
_MOST_LINES, _CAPTION_A_LINE = 44, 25.0  # of a float; the ems of a caption that take the height of one
_KEPT_TOGETHER = 12  # the lines of a row that no page break parts
_LONGEST_WORD, _LONGEST_CAPTION = 10.0, 800.0  # TeX first measures a caption as one line
_BREAKS = (  # what stays on one line, if it can: a pair of braces, then a word or an action, then a symbol
    r"\{[^{}]*\}|[^{]+|.",
    r".+?(?: |,(?![\d ])|$)",
    r"\[\w{,3}\]|.",
)
_OPENING = r"""% Made by alcsviz. Compile this file by itself, or \input it in a paper that has \usepackage{PACKAGES}.
% To paste a table instead, copy it from between the lines of dashes.
\expandafter\ifx\csname @nodocument\endcsname\relax\else % no document has begun
  \documentclass{article}
  \usepackage{PACKAGES}
  \def\alcsvizend{\end{document}}
  \begin{document}
\fi"""
_DASHES = "% " + "-" * 60


class LatexColumn(NamedTuple):
    title: str
    is_figure: bool = False  # set to the right, and broken last
    is_code: bool = False  # set in typewriter type

    @property
    def measure(self) -> Measure:
        return typewriter_width if self.is_code else roman_width


class LatexTable(NamedTuple):
    title: str  # the caption's first sentence, and the entry in a list of tables
    notes: str  # the rest of the caption
    columns: Sequence[LatexColumn]
    rows: Sequence[Sequence[str]]


def latex_file(tables: Sequence[LatexTable]) -> bytes:
    bodies = [_table(table) for table in tables]
    packages = "booktabs" + ",longtable" * any("\\begin{longtable}" in body for body in bodies)
    parts = _OPENING.replace("PACKAGES", packages), *bodies, "\\csname alcsvizend\\endcsname\n"
    return f"\n{_DASHES}\n".join(parts).encode("ascii")


def _table(table: LatexTable) -> str:
    """A float if it fits on a page, and otherwise a longtable."""
    columns, clean = table.columns, cache(cleaned)
    rows = [list(map(clean, row)) for row in table.rows]
    cells = [{row[at] for row in rows} for at in range(len(columns))]
    titles, widths, key = _fitted(columns, cells)
    spelt, widest, needed = zip(*map(_set, columns, cells, widths), strict=True)
    header = [_lines(title, most, roman_width) for title, most in zip(titles, widths, strict=True)]
    head = [
        "\\toprule",
        *_row([[""] * (max(map(len, header)) - len(lines)) + list(map(latex, lines)) for lines in header]),
        "\\midrule",
    ]
    body = [line for row in rows for line in _row([own[text] for own, text in zip(spelt, row, strict=True)])]
    title, words = cleaned(table.title), cleaned(f"{table.title} {table.notes} {key}")
    caption = f"\\caption[{_prose(title.rstrip('.'))}]{{{_prose(words)}}}"
    gaps, width = (
        len(columns) - 1,
        sum(max(own, *map(roman_width, lines)) for own, lines in zip(needed, header, strict=True)),
    )
    gap = min(_USUAL_GAP, (_TEXT_WIDTH - width) / max(1, gaps))
    setting = f"\\footnotesize\\setlength{{\\tabcolsep}}{{{gap / 2:.2f}em}}"
    form = f"{{@{{}}{''.join('r' if each.is_figure else 'l' for each in columns)}@{{}}}}"
    if len(head) + len(body) + roman_width(words) / _CAPTION_A_LINE <= _MOST_LINES:
        kind = "table" if width + gap * gaps <= _COLUMN_WIDTH else "table*"
        lines = [f"\\begin{{{kind}}}[htbp]", caption, f"\\medskip\\centering{setting}", f"\\begin{{tabular}}{form}"]
        lines += [line.removesuffix("*") for line in (*head, *body)]
        return "\n".join([*lines, "\\bottomrule", "\\end{tabular}", f"\\end{{{kind}}}"])
    lines = [f"\\begingroup{setting}\\setlength{{\\LTcapwidth}}{{\\linewidth}}", f"\\begin{{longtable}}{form}"]
    lines += [f"{' & '.join(widest)} \\kill % gives the widths without a second run", f"{caption} \\\\"]
    lines += [*head, "\\endfirsthead", *head, "\\endhead", "\\bottomrule", "\\endfoot"]
    return "\n".join([*lines, *body, "\\end{longtable}", "\\endgroup"])


def _set(column: LatexColumn, texts: set[str], width: float) -> tuple[dict[str, list[str]], str, float]:
    """The lines of each text in LaTeX; the widest of all, and its width."""

    def spelt(line: str) -> str:
        return f"\\texttt{{{latex(line)}}}" if column.is_code and line else latex(line)

    broken = {text: _lines(text, width, column.measure) for text in sorted(texts)}
    widest = max((line for lines in broken.values() for line in lines), key=column.measure, default="")
    return {text: list(map(spelt, lines)) for text, lines in broken.items()}, spelt(widest), column.measure(widest)


def _fitted(columns: Sequence[LatexColumn], cells: list[set[str]]) -> tuple[list[str], list[float], str]:
    """The titles, the widths, and a sentence on any titles that are abbreviated.

    As far as need be, titles are abbreviated, then titles are broken, then words and code, and at last anything.
    """
    room, titles = _TEXT_WIDTH - _LEAST_GAP * (len(columns) - 1), [cleaned(each.title) for each in columns]
    full = [max(map(each.measure, own), default=0.0) for each, own in zip(columns, cells, strict=True)]
    least = list(map(_least_width, columns, cells))

    def with_titles(widths: list[float]) -> list[float]:
        return [max([width, *map(roman_width, title.split())]) for width, title in zip(widths, titles, strict=True)]

    short: dict[str, str] = {}
    for at, word in enumerate(list(titles) if sum(with_titles(full)) > room else ()):
        if columns[at].is_figure and word.isalpha() and roman_width(word) > full[at] + _LEAST_SAVING:
            titles[at] = _abbreviated(word)
            short |= {titles[at]: word.lower()} if titles[at] != word else {}
    widths = [max(width, roman_width(title)) for width, title in zip(full, titles, strict=True)]
    for floor in with_titles(full), with_titles(least), [_NARROWEST] * len(columns):
        while sum(widths) > room and (spare := [at for at, width in enumerate(widths) if width > floor[at]]):
            at = max(spare, key=widths.__getitem__)  # the widest gives way first
            widths[at] = max(floor[at], widths[at] - max(0.05, (sum(widths) - room) / 20))
    key = listing(f"{title} is {word}" for title, word in short.items())
    return titles, widths, key and f"{key}."


def _least_width(column: LatexColumn, texts: set[str]) -> float:
    words = texts if column.is_figure else {word for text in texts for word in _pieces(text, 0, len, _BREAKS[:-1])}
    return min(max((column.measure(word.strip()) for word in words), default=0.0), _LONGEST_WORD)


def _abbreviated(word: str) -> str:
    """For instance "Exp." or "Qual."."""
    found = re.match(r"..[aeiou]*[^aeiou]", word)
    return f"{found[0]}." if found and found.end() < len(word) - 1 else word


def _pieces(text: str, most: float, measure: Measure, breaks: Sequence[str] = _BREAKS) -> list[str]:
    if not breaks or measure(text.strip()) <= most:
        return [text]
    return [piece for part in re.findall(breaks[0], text) for piece in _pieces(part, most, measure, breaks[1:])]


def _lines(text: str, most: float, measure: Measure) -> list[str]:
    lines = [""]
    for piece in _pieces(text, most, measure):
        if lines[-1] and measure((lines[-1] + piece).strip()) > most:
            lines.append("")
        lines[-1] += piece
    return [line.strip() for line in lines]


def _row(cells: list[list[str]]) -> list[str]:
    lines = [" & ".join(line) for line in zip_longest(*cells, fillvalue="")]
    return [f"{line} \\\\{'*' * (number < min(len(lines), _KEPT_TOGETHER))}" for number, line in enumerate(lines, 1)]


def _prose(text: str) -> str:
    """A word that would fill much of a line may break anywhere."""
    if (width := roman_width(text)) > _LONGEST_CAPTION:
        kept = int(len(text) * _LONGEST_CAPTION / width / 2)
        return _prose(f"{text[: kept - 2]}…{text[2 - kept :]}")
    words = ([word] if roman_width(word) <= _LONGEST_WORD else word for word in text.split())
    return " ".join("\\allowbreak ".join(map(latex, parts)) for parts in words)
