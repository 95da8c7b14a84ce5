"""Any text as LaTeX that a stock pdflatex sets in any font encoding, and an estimate of its width."""

import re
import unicodedata
from collections.abc import Callable
from functools import cache

from alcsviz.text import legible

_MATH = {"±": "pm", "≥": "geq", "≤": "leq", "×": "times", "·": "cdot", "→": "rightarrow", "←": "leftarrow"}
_MATH |= {"≠": "neq", "≈": "approx", "∞": "infty", "•": "bullet", "~": "sim", "ς": "varsigma", "µ": "mu"}
_MATH |= {"↑": "uparrow", "↓": "downarrow", "↗": "nearrow", "↘": "searrow", "↙": "swarrow", "↖": "nwarrow"}
_MATH |= {"↶": "hookleftarrow", "↷": "hookrightarrow"}  # the curved ones need a package
_LETTERS = {"ß": "ss", "æ": "ae", "Æ": "AE", "œ": "oe", "Œ": "OE", "ø": "o", "Ø": "O", "ł": "l", "Ł": "L", "ı": "i"}
_WORDS = {"\\": "backslash", "^": "asciicircum", "<": "less", ">": "greater", "|": "bar", "…": "ellipsis"}
_WORDS |= {"–": "endash", "—": "emdash", "‘": "quoteleft", "’": "quoteright", "“": "quotedblleft", "”": "quotedblright"}
_SPELT = {
    **{symbol: f"\\{symbol}" for symbol in "#%&_{}"},
    **{symbol: f"{{{symbol}}}" for symbol in "[]*`"},  # a row's end and a caption read on for these; ` joins ! and ?
    **{symbol: f"$\\{name}$" for symbol, name in _MATH.items()},
    **{symbol: f"\\{name}{{}}" for symbol, name in _LETTERS.items()},
    **{symbol: f"\\text{name}{{}}" for symbol, name in _WORDS.items()},
    "$": r"\symbol{36}",  # \$ needs a font that a small installation has only as a bitmap
    '"': r"\texttt{\symbol{34}}",
    "−": "$-$",
    "°": r"$^\circ$",
}
_ACCENTS = dict(
    zip("\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0323\u0327", "`'^~=u.\"rHvdc", strict=True)
)
_LIKE_LATIN = dict(zip("ΑΒΕΖΗΙΚΜΝΟΡΤΧο", "ABEZHIKMNOPTXo", strict=True))
_WIDTHS = {  # in ems of Computer Modern, rounded up; other capitals take 0.78, and the rest 0.5
    **dict.fromkeys("il.,:;'`!|[]", 0.28),
    **dict.fromkeys("fj- ", 0.335),
    **dict.fromkeys("rstI()", 0.395),
    **dict.fromkeys("cez", 0.445),
    **dict.fromkeys("bdhknpquvxyJS", 0.56),
    **dict.fromkeys('w&@+=<>±≥≤×~"', 0.78),
    **dict.fromkeys("m%#GO", 0.835),
    **dict.fromkeys("MW", 1.03),
    **dict.fromkeys("↶↷", 1.12),
    **dict.fromkeys("–•", 0.5),
}
_TYPEWRITER = 0.525

Measure = Callable[[str], float]


def latex(text: str) -> str:
    """A character that the stock fonts lack is written as its code point, such as [U+8FF7]."""
    return re.sub(r"([-',])(?=\1)", r"\1{}", "".join(map(_spelt, text)))  # such pairs would join


def cleaned(text: str) -> str:
    """On one line, with each accent joined to its letter, so that it may be cut anywhere."""
    return " ".join(unicodedata.normalize("NFC", legible(text)).split())


def roman_width(text: str) -> float:
    return sum(map(_width, text))


def typewriter_width(text: str) -> float:
    return sum(map(_typewriter_width, text))


@cache
def _typewriter_width(character: str) -> float:
    """What that type lacks is taken from another."""
    if "U+" in _spelt(character):
        return _TYPEWRITER * len(f"[U+{ord(character):04X}]")
    return max(_TYPEWRITER, _width(character)) if character in "<>~" or not character.isascii() else _TYPEWRITER


@cache
def _spelt(character: str) -> str:
    if character in _SPELT or character.isascii():
        return _SPELT.get(character, character)
    base, *marks = list(unicodedata.normalize("NFD", character))
    if greek := re.fullmatch(r"GREEK (SMALL|CAPITAL) LETTER (\w+)", unicodedata.name(base, "")):
        name = greek[2].replace("LAMDA", "LAMBDA")
        letter = _LIKE_LATIN.get(base) or f"\\{name.lower() if greek[1] == 'SMALL' else name.capitalize()}"
        if "Α" <= base <= "ω" and marks in ([], ["\u0301"]):
            return f"$\\acute{{{letter}}}$" if marks else _LIKE_LATIN.get(base, f"${letter}$")
    if base.isascii() and base.isalpha() and len(marks) == 1 and marks[0] in _ACCENTS:
        return f"\\{_ACCENTS[marks[0]]}{{{base}}}"
    return f"{{[}}U+{ord(character):04X}{{]}}"


@cache
def _width(character: str) -> float:
    if "U+" in _spelt(character):
        return roman_width(f"[U+{ord(character):04X}]")
    if not character.isascii() and character not in _WIDTHS:
        base = unicodedata.normalize("NFD", character)[0]
        return _width(base) if base.isascii() else 1.03
    return _WIDTHS.get(character, 0.78 if character.isupper() else 0.5)
