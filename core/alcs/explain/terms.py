"""The words with which rules are searched, in the window's table and in the report's."""

from alcs.maze.senses import Direction, Tile

DIRECTION_TERMS = {name.casefold(): each for each in Direction for name in (each.name, each.word, each.arrow)}
TILE_TERMS = {"path": Tile.PATH, "wall": Tile.WALLS, "food": Tile.FOODS}
QUERY_HELP = (
    "Type any of these, with spaces between:\n"
    "12 — the rule with that number\n"
    "NE, or move north-east — rules whose first move is north-east\n"
    "then NE — sequences with a later move north-east\n"
    "N=wall — rules that ask for a wall (path, food) to the north\n"
    "fitness>0.5 — any column of figures, with <, <=, =, >= or >"
)
