"""Agents written out rule by rule, whose behaviour can be worked out on paper."""

from alcs.kinds.anticipatory.kind import AnticipatoryRules
from alcs.kinds.anticipatory.rule import AnticipatoryRule, Effect
from alcs.knowledge.run import Run
from alcs.maze.grid import Maze
from alcs.maze.tables import world_of
from alcs.task.task import MazeTask
from alcs.world.domain import change
from alcsviz.formats.library import builtin_maze

MAZE7 = builtin_maze("Maze7")
# Optimal: north in both look-alike cells, (3,1) and (3,3), and a sequence that crosses (3,1) southwards.
MAZE7_PLAN = {
    (4, 1): "S",
    (2, 1): "S S",
    (3, 3): "N",
    (1, 1): "S",
    (1, 2): "SW",
    (1, 3): "W",
    (2, 3): "NW",
    (4, 3): "N",
}
# One trained run for each way of deciding and of anticipating.
TRAINED = {
    "beacs": {"maze": "Maze7", "slip": 0.25},
    "pepacs": {"maze": "Maze7", "slip": 0.25},
    "acs2": {"maze": "Maze10"},
    "xcsm": {"maze": "Woods101"},
    "xcsmh": {"maze": "Woods101"},
    "atnosferes": {"maze": "Maze10", "generations": 300},
}


def rule_for(world, number, cell, moves, **fields):
    """A rule that fits exactly what is seen in the cell, and rightly expects what follows there."""
    actions = tuple(map(world.domain.action, moves.split()))
    start = end = world.numbers[tuple(cell)]
    for action in actions:
        end = world.next[end, action, 0]
    before = world.perception(start)
    fields = {"quality": 0.95, "reward": 1000 - number, **fields}
    return AnticipatoryRule(number, before, actions, (Effect(change(before, world.perception(end))),), **fields)


def run_of(maze, rules, slip=0.0, **fields):
    return Run(
        "beacs",
        MazeTask(maze, slip=slip),
        AnticipatoryRules(maze.domain, tuple(rules)),
        parameters={"bs_max": 3},
        **fields,
    )


def planned(plan=MAZE7_PLAN, maze=MAZE7, **fields):
    world = world_of(maze)
    return run_of(maze, (rule_for(world, number, *each) for number, each in enumerate(plan.items(), 1)), **fields)


def parts(element, kind):
    return [part for row in element.rows for part in row if isinstance(part, kind)]


LAKE = Maze(("S...", ".H.H", "...H", "H..F"), moves=4)
SKATER = planned({(0, 0): "E", (0, 1): "E", (0, 2): "S", (1, 2): "S", (2, 2): "S", (3, 2): "E", (1, 0): "N"}, LAKE)
FALLER = planned({(0, 0): "S", (1, 0): "E"}, LAKE)
TURNER = planned(
    {
        (0, 0, "N"): "turn-right",
        (0, 0, "E"): "forward",
        (0, 1, "E"): "forward",
        (0, 2, "E"): "turn-right",
        (0, 2, "S"): "forward",
    },
    Maze(("S..", ".HF"), moves="heading"),
)
