"""Lines that place a start, food or a pit: `start = (1, 2)`, "Goal at row 3, column 4"."""

import re

from alcs.maze.grid import Cell
from alcs.maze.legend import meaning_of
from alcs.maze.senses import Tile

# Such words, or MATLAB's way of writing a pair, show that two numbers are not (row, column) from 0.
OTHER_COUNTING = re.compile(
    r"\bx *, *y\b|\bcol\w* *, *row|\b(?:1|one)[- ](?:based|index)|(?:start\w* (?:at|from)|count\w* from) 1\b(?! *,)"
    r"|= *\[ *\d+[, ]+\d+ *\];",
    re.IGNORECASE,
)
_PLACED = Tile.FOOD | Tile.START | Tile.PIT
_SHORT = {"s": Tile.START, "src": Tile.START, "source": Tile.START, "g": Tile.FOOD, "dest": Tile.FOOD}
_SUFFIX = r"(?:[_ ]?(?:pos|position|state|cell|point|location|value))?s?"
_BEFORE = rf"""\b([a-z]+?){_SUFFIX}(?: is)?(?: at)?[\s,;:="']+(?:[\w.]+(?=\())?[(\[ ]*|\b([a-z]+)[(\[]"""
_PAIR = r"(?:row[ =:]*)?(\d{1,3}) *[,; \t] *(?:col(?:umn)?[ =:]*)?(\d{1,3})\b|x[ =:]*(\d{1,3})[,; ]+y[ =:]*(\d{1,3})\b"
_POSITION = re.compile(f"(?:{_BEFORE})(?:{_PAIR})")


def placed_by(name: str) -> Tile | None:
    """What a name such as "goal_pos" or "startRow" is the place of."""
    word = re.sub(rf"(?:[_ ]?(?:row|col|column|x|y)|{_SUFFIX})$", "", name.lower(), count=1) or name.lower()
    tile = meaning_of(name) or meaning_of(word) or _SHORT.get(word)
    return tile if tile and tile in _PLACED else None


def read_positions(line: str) -> list[tuple[Cell, Tile]]:
    """Nothing, unless the line says nothing else."""
    text = re.sub(r"(?<=[\d)\]]) +(?:#|//).*", "", line.lower())
    marks = []
    for word, called, row, column, x, y in _POSITION.findall(text):
        if not (tile := placed_by(word or called)):
            return []
        marks.append((Cell(int(row or y), int(column or x)), tile))
    return [] if re.search(r"\w", re.sub(r"\b(?:and|the|const|let|var)\b", "", _POSITION.sub("", text))) else marks


def speaks_of_a_position(line: str) -> bool:
    has_pair = re.search(r"\d[)\]]*[, ]+(?:[a-zA-Z_]+[ =:]+)?\d", line)
    names = (word for word in re.findall(r"[A-Za-z_]{3,}", line))
    return bool(has_pair and (any(map(placed_by, names)) or re.search(r"(?i)\bfrom *\(\d", line)))
