from collections import Counter

import pytest
from lxml import etree
from PIL import Image, ImageColor

from alcs.errors import InputError
from alcs.maze.grid import Maze
from alcs.maze.senses import Tile
from alcsviz.diagrams.palette import TILE_SWATCHES, alias_colour
from alcsviz.export.mazes import export_maze
from alcsviz.formats.library import builtin_maze
from alcsviz.formats.mazes import load_maze


@pytest.mark.parametrize("name", ["Woods2.txt", "Woods2.CSV"])
def test_text_reads_back(tmp_path, name):
    export_maze(maze := builtin_maze("Woods2"), tmp_path / name)
    assert load_maze(tmp_path / name) == Maze(maze.rows, wrap=True, name="Woods2", note=maze.note)


def test_svg_letters_the_aliased_cells_and_keeps_the_name_as_text(tmp_path):
    export_maze(Maze(builtin_maze("Maze7").rows, name="<b>R&D\x01"), tmp_path / "maze.svg")
    svg = etree.parse(tmp_path / "maze.svg")
    texts = Counter(text.text for text in svg.iter("{*}text"))
    assert svg.findtext("{*}title") == "<b>R&D "
    assert (texts["A"], texts["F"], texts["B"]) == (2 + 1, 1 + 1, 0)  # one of each is in the legend


def test_png_has_each_cell_in_its_colour(tmp_path):
    export_maze(builtin_maze("Maze7"), tmp_path / "maze.png")
    with Image.open(tmp_path / "maze.png") as image:
        for (row, column), colour in {
            (0, 0): TILE_SWATCHES[Tile.WALL].fill,
            (1, 2): TILE_SWATCHES[Tile.PATH].fill,
            (5, 1): TILE_SWATCHES[Tile.FOOD].fill,
            (3, 3): alias_colour("A"),
        }.items():
            assert image.getpixel((70 + 72 * column, 70 + 72 * row)) == ImageColor.getrgb(colour)


def test_a_maze_without_food_has_a_picture_too(tmp_path):
    export_maze(Maze(("#.",)), tmp_path / "maze.svg")
    assert "food" not in (tmp_path / "maze.svg").read_text()


def test_an_unknown_extension_writes_nothing(tmp_path):
    with pytest.raises(InputError, match=r"\.txt, \.csv, \.svg, \.png"):
        export_maze(builtin_maze("Maze7"), tmp_path / "maze.jpg")
    assert not list(tmp_path.iterdir())
