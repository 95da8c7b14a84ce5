"""The curves for a turn on the spot, as control points. `before` and `after` point the ways that it faces."""

from cmath import phase, rect
from math import tan

_GAP = 0.12  # of a quarter circle, at each end of an arc


def bend(middle: complex, before: complex, after: complex) -> list[complex]:
    """As on a road sign: it sets off the old way, and its head points the new one."""
    tail, corner = middle - before - 0.7 * after, middle + 0.6 * before - 0.7 * after
    return [tail, tail + 1.2 * before, corner + 0.1 * after, corner + 1.9 * after]


def hook(centre: complex, before: complex, after: complex) -> list[complex]:
    """A small bend at the side of a cell that it turns to, which leaves the middle free."""
    tail = centre - 0.26 * before + 0.17 * after
    return [tail, tail + 0.2 * before, centre + 0.2 * after, centre + 0.47 * after]


def arc(centre: complex, before: complex, after: complex) -> list[complex]:
    """Round a cell's middle, from one side nearly to the next."""
    quarter = phase(after / before)
    first, last = (before * rect(1, share * quarter) for share in (_GAP, 1 - _GAP))
    handle = 4j / 3 * tan((1 - 2 * _GAP) * quarter / 4)  # with which a cubic curve is closest to a circle
    return [centre + each for each in (first, first * (1 + handle), last * (1 - handle), last)]
