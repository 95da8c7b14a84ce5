from itertools import combinations

import numpy as np

from alcs.maze.senses import Tile
from alcsviz.diagrams.palette import ARROW, FAINT, INK, STUCK, TILE_SWATCHES, alias_colour, swatch

LETTERS = "ABCDEIJKLMNOPRTUVWXYZ"
# From Björn Ottosson, "A perceptual color space for image processing".
TO_CONES = [[0.41222, 0.53633, 0.05145], [0.21190, 0.68070, 0.10740], [0.08830, 0.28172, 0.62998]]
TO_OKLAB = [[0.21045, 0.79362, -0.00407], [1.97800, -2.42859, 0.45059], [0.02590, 0.78277, -0.80868]]


def linear(colour):
    channels = (value / 255 for value in bytes.fromhex(colour[1:]))
    return np.array([c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels])


def contrast(*colours):
    """The ratio that the Web Content Accessibility Guidelines define; it ignores hue."""
    darker, lighter = sorted(linear(colour) @ [0.2126, 0.7152, 0.0722] for colour in colours)
    return (lighter + 0.05) / (darker + 0.05)


def difference(*colours):
    """In Oklab, where about 0.02 is just noticeable."""
    one, other = (TO_OKLAB @ np.cbrt(TO_CONES @ linear(colour)) for colour in colours)
    return np.linalg.norm(one - other)


def test_squares_differ_without_colour():
    squares = {swatch(Tile(bits), effect=effect) for bits in range(Tile.USUAL + 1) for effect in (False, True)}
    for one, other in combinations(squares, 2):
        assert one.symbol != other.symbol or contrast(one.fill, other.fill) > 3


def test_letters_read_on_their_squares():
    assert all(contrast(each.fill, each.ink) > 4.5 for each in TILE_SWATCHES.values())
    assert all(contrast(alias_colour(letters), INK) > 7 for letters in (*LETTERS, "AA", "ZZZ"))


def test_each_letter_has_a_tint_of_its_own_that_is_no_tile():
    tints, others = list(map(alias_colour, LETTERS)), [FAINT, *(each.fill for each in TILE_SWATCHES.values())]
    assert min(difference(*pair) for pair in combinations(tints, 2)) > 0.08
    assert min(difference(tint, other) for tint in tints for other in others) > 0.059


def test_tints_keep_clear_of_the_colours_that_mean_something():
    tints = list(map(alias_colour, LETTERS))
    assert min(difference(tint, other) for tint in tints for other in (STUCK, TILE_SWATCHES[Tile.FOOD].fill)) > 0.11
    assert min(contrast(ARROW, fill) for fill in (*tints, STUCK)) > 3
