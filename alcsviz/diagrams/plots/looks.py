"""What tells one series from another: its colour or, in greyscale, its dashes, marker and hatching."""

from typing import Any

from alcsviz.diagrams import palette

_DASHES = ("-", "--", ":", "-.")
_MARKERS = "os^Dv*P"  # the counts have no common factor, so the pairs repeat late
_HATCHES = ("", "////", "....", "\\\\\\\\", "xxxx", "----", "oo")
_GREYS = ("#8c8c8c", "#dcdcdc", "#b4b4b4")  # ink shows on each, and none is as pale as the paper


def tone(colour: str, greyscale: bool) -> str:
    return palette.grey(colour) if greyscale else colour


def line_look(place: int, greyscale: bool) -> dict[str, Any]:
    if not greyscale:
        turn, hue = divmod(place, len(palette.SERIES))
        return {"color": palette.SERIES[hue], "linestyle": _DASHES[turn % len(_DASHES)]}
    ink = palette.grey(palette.MUTED if place % 2 else palette.INK)
    marker = {"marker": _MARKERS[place % len(_MARKERS)], "mfc": palette.PAPER if place % 2 else ink}
    return {"color": ink, "linestyle": _DASHES[place % len(_DASHES)], **marker}


def bar_look(place: int, greyscale: bool) -> dict[str, Any]:
    if not greyscale:
        turn, hue = divmod(place, len(palette.SERIES))
        return {"color": palette.SERIES[hue], "hatch": _HATCHES[turn % len(_HATCHES)]}
    hatch = _HATCHES[place % len(_HATCHES)]
    return {"color": _GREYS[place % len(_GREYS)], "hatch": hatch, "edgecolor": palette.grey(palette.INK)}
