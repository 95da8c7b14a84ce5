"""What an exported file tells a reader who has no manual about its task."""

from collections.abc import Iterator

from alcs.explain.usage import places_left_out
from alcs.knowledge.run import Run
from alcs.maze.senses import DIRECTIONS, HEADING, SYMBOLS, Tile
from alcs.wording import cells_words, counted, listing, steps_words
from alcs.world.optimum import QUICK_BUDGET, solve
from alcsviz.formats.run_xml.lacking import CountsAs, lacking_values
from alcsviz.formats.run_xml.table_prose import table_paragraphs
from alcsviz.formats.run_xml.words import words_for

WIDTH = 120
_MOST_FOR_OPTIMUM = 2000  # cells
_WIDEST_MAP = 36  # cells
_START = SYMBOLS[Tile.START]


def task_paragraphs(run: Run) -> Iterator[str]:
    noise = [*_noise_paragraphs(run)]
    return _maze_paragraphs(run, noise) if run.task.domain.is_spatial else table_paragraphs(run, noise)


def _noise_paragraphs(run: Run) -> Iterator[str]:
    task, domain = run.task, run.task.domain
    if task.slip:
        yield (
            f"Moves slip: with probability {run.slip:g}, each move is replaced by one drawn evenly from all "
            f"{len(domain.actions)}, the intended one included. The agent is not told, and goes on as it would have."
        )
    elif domain.is_spatial:
        yield "Moves never slip: the agent always makes the move that it chose."
    if task.sensor_noise:
        others = "the other tiles that the maze has" if domain.is_spatial else "its other values"
        yield (
            f"The sensors are noisy: at each step, and each by itself, they are wrong with probability "
            f"{task.sensor_noise:g}. A sensor that is wrong shows one of {others}, drawn evenly."
        )
    if task.irrelevant:
        names = listing(each.name for each in domain.attributes[len(domain.relevant) :])
        yield (
            f"The agent also sees {names}. At each step, a coin shows heads or tails with equal probability. It says "
            "nothing of where the agent is, but the agent is not told so."
        )
    if task.reward_noise:
        yield (
            f"The reward at {domain.terms.goal} was noisy in training, with a standard deviation of "
            f"{task.reward_noise:g} times its mean. That makes no difference to a mean score."
        )


def _maze_paragraphs(run: Run, noise: list[str]) -> Iterator[str]:
    maze, domain = run.maze, run.task.domain
    tiles = Tile(domain.split(run.task.notation.values)[0])
    start = f" {_START} is a start: a path like any other, which the agent sees as path." * maze.has(Tile.START)
    border = "What lies beyond the border counts as wall."
    if maze.wrap:
        border = "The maze wraps around: beyond each border lies the opposite side, for seeing and for moving."
    yield (
        f"In `maze`, {listing(f'{SYMBOLS[tile]} is {tile.word}' for tile in tiles)}.{start} Cells are named "
        f"(row,column), counted from 0 at the top left. N is up, one row less, and E is right, one column more. "
        f"{border}"
    )
    seconds = " A second-wall blocks like any wall, and second-food feeds like any food; they only look different."
    yield (
        f"{_with_heading(run) if maze.moves == HEADING else _without_heading(run)} A move into a wall leaves the agent "
        "where it is."
        + " A diagonal move succeeds even between two walls." * (maze.moves == 8)
        + seconds * bool(tiles & (Tile.SECOND_WALL | Tile.SECOND_FOOD))
        + " A pit is no wall: nothing keeps the agent from entering one." * maze.has(Tile.PIT)
    )
    if maze.moves == HEADING:
        yield (
            "What the agent sees and does depends on the way that it faces, so that is added to a cell's name: "
            "(1,2,E) is (1,2), facing E. This is called a pose. From here on, the word cell stands for a pose too."
        )
    yield from noise
    yield _trial(run)
    yield _best(run)


def _without_heading(run: Run) -> str:
    domain = run.task.domain
    senses, moves = (listing(each.name for each in named) for named in (domain.relevant, domain.actions))
    return (
        f"The agent is never told which cell it is in. It sees only the tile in each of the directions {senses}. Its "
        f"moves are {'in the same directions' if moves == senses else moves}, one cell at a time. Every move costs one "
        "step."
    )


def _with_heading(run: Run) -> str:
    *around, own = (each.name for each in run.task.domain.relevant)
    return (
        "The agent has a heading: it faces N, E, S or W. It is never told which, nor which cell it is in. It sees only "
        f"the tile in each of the directions {listing(around)}, and that of its own cell, which is called {own}. The "
        "directions go clockwise and turn with it: when it faces E, ahead is E and right is S. It has three moves. "
        "With forward it goes to the cell ahead. With turn-left (from N to W) and turn-right (from N to E) it makes a "
        "quarter turn where it stands. Every move costs one step, and so does a turn."
    )


def _trial(run: Run) -> str:
    maze, world = run.maze, run.world
    has_starts, has_pits = maze.has(Tile.START), maze.has(Tile.PIT)
    which = f"the cells marked {_START}" if has_starts else "the path cells from which food can be reached"
    where = f"one of {counted(len(world.starts), 'start')}, all equally likely: {which}"
    if has_starts and len(world.starts) == 1:
        where = f"the cell marked {_START}, its only start"
    text = (
        f"A trial begins in {where}."
        + " The agent then faces N." * (maze.moves == HEADING)
        + " It succeeds, and ends at once, when the agent enters food. It has failed if that has not happened within "
        f"{world.score_limit:,} steps."
        + " When the agent enters a pit, it falls: the trial ends at once, and has failed too." * has_pits
        + " The agent learns nothing during these trials."
    )
    if has_starts and (cells := places_left_out(world)):
        text += f" No trial can come to {cells_words(cells)}, and what follows is only about the other cells."
    return text


def _best(run: Run) -> str:
    world = run.world
    steps = steps_words(world.distance[world.starts].mean())
    text = f"Without slips, the shortest way to food takes {steps}{' on average' * (len(world.starts) > 1)}."
    if len(world.reachable) <= _MOST_FOR_OPTIMUM and (optimum := solve(world, QUICK_BUDGET)).exact:
        fate = f"needs {steps_words(optimum.upper)}"
        if lost := int(optimum.failed.sum()):
            fate = f"fails from {lost:,} of the {len(world.starts):,} starts, since it cannot see every pit"
        true = " with true sensors" * bool(world.sensor_noise)
        text += f" The best possible agent that sees only what this one sees{true}, but remembers everything, {fate}."
    return text


def map_words(run: Run) -> str:
    """What stands before the map."""
    is_hiding = run.maze.has(Tile.START) and run.world.aliases
    return (
        "The maze again, with each cell that looks like another shown by its group"
        + f", after the {_START} if it is a start" * bool(is_hiding)
        + ":"
    )


def labelled_map(run: Run) -> list[str]:
    """The rows with their numbers, and look-alike cells by their group; none if the maze is too wide to read so."""
    if not run.task.domain.is_spatial or run.maze.width > _WIDEST_MAP:
        return []
    world, maze = run.world, run.maze
    labels = {world.states[here]: label for sight, label in world.aliases.items() for here in world.groups[sight]}

    def lines(*facing: str) -> list[str]:
        def shown(row: int, column: int, symbol: str) -> str:
            label = labels.get((row, column, *facing))
            return symbol if label is None else _START * (symbol == _START) + label

        rows = [[row, *(shown(row, *each) for each in enumerate(symbols))] for row, symbols in enumerate(maze.rows)]
        width = max(2, *(len(str(each)) for row in rows for each in row))
        return [" ".join(f"{each:>{width}}" for each in row) for row in (["", *range(maze.width)], *rows)]

    if maze.moves != HEADING or not labels:
        return lines()
    return [line for way in DIRECTIONS[4] for line in (f"Facing {way.name}:", *lines(way.name))]


def condition_paragraphs(run: Run, alike: CountsAs) -> Iterator[str]:
    domain = run.task.domain
    attribute, value = words_for(domain)
    yield (
        f"A `condition` matches if every {attribute} that it names shows one of the {value}s listed for it. "
        f"{attribute.capitalize()}s that it does not name may show anything, so an empty one always matches. An empty "
        f"list never matches. A move at random is drawn evenly from all {len(domain.actions)} moves"
        f"{', those into walls included' * domain.is_spatial}."
    )
    yield (
        f'Any {run.knowledge.NOUN} with off="true" is switched off: leave it out of all the above, as if it were not '
        "in the file. You may add that to one yourself."
    )
    told = [f"{other} counts as {own}" for other, own in alike.items()]
    if apart := [each for each in lacking_values(run.task) if each not in alike]:
        told.append(f"{listing(apart, 'or')} fits only a condition that lists it or does not name that neighbour")
    if told:
        yield f"Other mazes have tiles that this one lacks. Should the agent be put in one, {listing(told)}."
