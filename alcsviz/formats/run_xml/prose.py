"""What a file tells a reader who has no manual: the comment at its top, and the paragraphs on its task."""

import textwrap
from collections.abc import Iterator

from alcs.knowledge.run import Run
from alcs.maze.senses import TILES, Tile
from alcs.wording import counted, listing, steps_words
from alcs.world.optimum import QUICK_BUDGET, solve
from alcsviz.formats.run_xml.kinds import KINDS
from alcsviz.formats.run_xml.lacking import CountsAs, lacking_values

WIDTH = 120
_MOST_FOR_OPTIMUM = 2000  # cells
_WIDEST_MAP = 36  # cells

_SAVED = (
    "What a learning agent found out about a maze (# wall, . path, F food; Q and G are a second wall and food), "
    "saved so that training can go on. A condition matches where each neighbour that it names (N is up) shows one of "
    "the tiles listed. {}",
    "Export it as XML to get the same rules with an explanation of what the agent does.",
)
_EXPORTED = (
    "An agent that looks for food in a maze, as a set of rules. Read <explanation> first: it says how the agent "
    "decides, how well it does, and what it does in each cell.",
    "The explanation, and each rule's sentence, decides, bridges and used, were worked out from the rest. alcsviz "
    "ignores them when it reads the file, so after an edit, export it again to bring them up to date.",
)
_FIRST_RELEASE = """
  What a learning agent found out about a maze (# wall, . path, F food; Q and G are a second wall and food).
  The agent senses its eight neighbours N, NE, E, SE, S, SW, W, NW, and moves to one of them. A rule or edge
  applies where every neighbour named in its condition shows one of the tiles listed.
"""


def top_comment(summary: str, exported: bool) -> str:
    """`summary` says how the kind decides."""
    paragraphs = (each.format(summary) for each in (_EXPORTED if exported else _SAVED))
    return "".join(f"\n  {line}" for each in paragraphs for line in textwrap.wrap(each, WIDTH - 2)) + "\n"


def is_our_comment(text: str) -> bool:
    ours = (top_comment(kind.SUMMARY, exported) for kind in KINDS.values() for exported in (False, True))
    return text.split() in map(str.split, (_FIRST_RELEASE, *ours))


def task_paragraphs(run: Run) -> Iterator[str]:
    maze, world, domain = run.maze, run.world, run.task.domain
    symbols = {tile.word: symbol for symbol, tile in TILES.items()}
    tiles = domain.attributes[0].names(domain.split(run.task.notation.values)[0])
    border = "What lies beyond the border counts as wall."
    if maze.wrap:
        border = "The maze wraps around: beyond each border lies the opposite side, for seeing and for moving."
    yield (
        f"In `maze`, {listing(f'{symbols[tile]} is {tile}' for tile in tiles)}. Cells are named (row,column), counted "
        f"from 0 at the top left. N is up, one row less, and E is right, one column more. {border}"
    )
    senses, moves = (listing(each.name for each in named) for named in (domain.attributes, domain.actions))
    diagonal = " A diagonal move succeeds even between two walls." * (maze.moves == 8)
    seconds = " A second-wall blocks like any wall, and second-food feeds like any food; they only look different."
    yield (
        f"The agent is never told which cell it is in. It sees only the tile in each of the directions {senses}. Its "
        f"moves are {'in the same directions' if moves == senses else moves}, one cell at a time. Every move costs one "
        f"step. A move into a wall leaves the agent where it is.{diagonal}"
        + seconds
        * any(TILES[symbols[tile]] & (Tile.SECOND_WALL | Tile.SECOND_FOOD) for tile in tiles)
    )
    count = len(domain.actions)
    yield (
        f"Moves slip: with probability {run.slip:g}, each move is replaced by one drawn evenly from all {count}, the "
        "intended one included. The agent is not told, and goes on as it would have."
        if run.slip
        else "Moves never slip: the agent always makes the move that it chose."
    )
    yield (
        f"A trial begins in one of {counted(len(world.starts), 'start')}, all equally likely: the path cells from "
        "which food can be reached. It succeeds, and ends at once, when the agent enters food. It has failed if that "
        f"has not happened within {world.score_limit:,} steps. The agent learns nothing during these trials."
    )
    best = (
        f"Without slips, the shortest way to food takes {steps_words(world.distance[world.starts].mean())} on average."
    )
    if len(world.reachable) <= _MOST_FOR_OPTIMUM and (optimum := solve(world, QUICK_BUDGET)).exact:
        best += (
            " The best possible agent that sees only what this one sees, but remembers everything, needs "
            f"{steps_words(optimum.upper)}."
        )
    yield best


def labelled_map(run: Run) -> list[str]:
    """The rows with their numbers, and look-alike cells by their group; none if the maze is too wide to read so."""
    world, maze = run.world, run.maze
    if maze.width > _WIDEST_MAP:
        return []
    labels = {world.states[here]: label for sight, label in world.aliases.items() for here in world.groups[sight]}
    rows = [
        [row, *(labels.get((row, column), symbol) for column, symbol in enumerate(symbols))]
        for row, symbols in enumerate(maze.rows)
    ]
    return [" ".join(f"{each:>2}" for each in row) for row in (["", *range(maze.width)], *rows)]


def condition_paragraphs(run: Run, alike: CountsAs) -> Iterator[str]:
    yield (
        "A `condition` matches if every neighbour that it names shows one of the tiles listed for it. Neighbours that "
        "it does not name may show anything, so an empty one always matches. An empty list never matches. A "
        f"move at random is drawn evenly from all {len(run.task.domain.actions)} moves, those into walls included."
    )
    told = [f"{other} counts as {own}" for other, own in alike.items()]
    if apart := [each for each in lacking_values(run) if each not in alike]:
        told.append(f"{listing(apart, 'or')} fits only a condition that lists it or does not name that neighbour")
    if told:
        yield f"Other mazes have tiles that this one lacks. Should the agent be put in one, {listing(told)}."
