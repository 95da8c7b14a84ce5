"""What the tests of the report share."""

from pathlib import Path

from alcs.kinds.automaton.edge import START, Edge
from alcs.kinds.automaton.kind import Automaton
from alcs.knowledge.run import Run
from alcs.maze.grid import Maze
from alcs.task.task import MazeTask
from alcsviz.formats.run_xml import load_run

KINDS = "beacs", "xcsmh", "atnosferes"
SIDEWAYS = """() => [document.documentElement, ...document.querySelectorAll("nav, .scroller:not(.board)")]
    .filter((each) => each.scrollWidth > each.clientWidth).map((each) => each.outerHTML.slice(0, 80))"""


def sample(name):
    return load_run(Path(__file__).parents[2] / f"samples/run-1-{name}.xml")


def numbers(page):
    """On this page. Leaving the box brings the rows that are out of sight."""
    page.locator("#search").blur()
    return [int(number) for number in page.locator("#table .number").all_inner_texts()]


def is_in_sight(locator):
    """Whether its middle is on the screen, with nothing over it."""
    return locator.evaluate("""(element) => {
        const box = element.getClientRects()[0];
        return element.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2));
    }""")


def turner(*rows, slip=0.0):
    """It turns right at a wall, and otherwise goes forward."""
    maze = Maze(rows, moves="heading")
    walled = maze.domain.pattern({"ahead": ["wall"]}, maze.domain.anything)
    edges = Edge(1, START, START, walled, 2), Edge(2, START, START, maze.domain.anything, 0)
    return Run(None, MazeTask(maze, slip=slip), Automaton(maze.domain, edges))
