"""Finding a font by its name, so that a misspelt one is refused and not silently replaced."""

from contextlib import suppress
from difflib import get_close_matches
from functools import cache
from typing import NamedTuple

from alcs.errors import InputError
from alcs.wording import listing

_TWINS = (  # each group has one set of widths
    ("Arial", "Helvetica", "Liberation Sans", "Nimbus Sans"),
    ("Times New Roman", "Times", "Liberation Serif", "Nimbus Roman"),
    ("Courier New", "Courier", "Liberation Mono", "Nimbus Mono PS"),
)


class Font(NamedTuple):
    family: str  # as it is installed
    file: str


@cache
def families() -> dict[str, Font]:
    """The installed ones by lower-case name, without those that only matplotlib has and Graphviz would not find."""
    from matplotlib import font_manager, get_data_path

    known = {each.fname for each in font_manager.fontManager.ttflist}
    for file in set(font_manager.findSystemFonts()) - known:  # installed since matplotlib cached its list
        with suppress(OSError, RuntimeError):
            font_manager.fontManager.addfont(file)
    own = [each for each in font_manager.fontManager.ttflist if not each.fname.startswith(get_data_path())]
    own.sort(key=lambda each: (each.style != "normal", each.stretch != "normal", abs(_weight(each.weight) - 400)))
    return {each.name.lower(): Font(each.name, each.fname) for each in reversed(own)}


def _weight(weight: str | int) -> int:
    return weight if isinstance(weight, int) else 400


def find_font(name: str) -> Font:
    """That font or, if it is not installed, a twin."""
    wanted, installed = name.lower(), families()
    twins = (each.lower() for group in _TWINS if wanted in map(str.lower, group) for each in group)
    for each in wanted, *twins:
        if each in installed:
            return installed[each]
    near = [installed[each].family for each in get_close_matches(wanted, installed, cutoff=0.6)]
    raise InputError(f"No font called '{name[:50]}' is installed. Try {listing(near or ['Arial', 'Times'], 'or')}.")
