"""The curves for a turn on the spot, as control points. `before` and `after` point the ways that it faces."""

from cmath import phase, rect
from itertools import pairwise
from math import tan

_STEPS = 50  # along a curve
_GAP = 0.08  # of a quarter circle, at each end of an arc


def bend(middle: complex, before: complex, after: complex) -> list[complex]:
    """As on a road sign: it sets off the old way, and its head points the new one."""
    tail, corner = middle - 0.9 * before - 0.7 * after, middle + 0.55 * before - 0.7 * after
    return [tail, corner, corner + 0.1 * after, corner + 1.9 * after]


def hook(centre: complex, before: complex, after: complex) -> list[complex]:
    """A small bend at the side of a cell that it turns to, which leaves the middle free."""
    tail = centre - 0.18 * before + 0.13 * after
    return [tail, tail + 0.15 * before, centre + 0.17 * after, centre + 0.47 * after]


def arc(centre: complex, before: complex, after: complex) -> list[complex]:
    """Round a cell's middle, from one side nearly to the next."""
    quarter = phase(after / before)
    first, last = (before * rect(1, share * quarter) for share in (_GAP, 1 - _GAP))
    handle = 4j / 3 * tan((1 - 2 * _GAP) * quarter / 4)  # with which a cubic curve is closest to a circle
    return [centre + each for each in (first, first * (1 + handle), last * (1 - handle), last)]


def with_straight_end(curve: list[complex], length: float) -> list[complex]:
    """The same with its last stretch as a line, for an arrow's head to lie on."""
    parts = (_first_part(curve, share / _STEPS) for share in range(_STEPS, 0, -1))
    part = next(each for each in parts if abs(each[-1] - curve[-1]) >= length)
    return [*part, part[-1], curve[-1], curve[-1]]


def _first_part(curve: list[complex], share: float) -> list[complex]:
    """By de Casteljau's construction."""
    between = [start + share * (end - start) for start, end in pairwise(curve)]
    return [*curve[:1], *(_first_part(between, share) if between else ())]
