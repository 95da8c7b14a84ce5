"""Small automata, written out."""

from alcs.kinds.automaton.edge import START, Edge
from alcs.kinds.automaton.kind import Automaton
from alcs.knowledge.run import Run
from alcs.task.task import MazeTask


def machine(maze, *edges, slip=0.0, name=""):
    """An edge is (source, the cell whose look it asks for or None, action, target)."""
    task = MazeTask(maze, slip=slip)
    world, domain = task.world, task.domain
    rules = tuple(
        Edge(
            number,
            source,
            target,
            domain.anything if cell is None else world.perception(world.numbers[cell]),
            action and domain.action(action),
        )
        for number, (source, cell, action, target) in enumerate(edges, 1)
    )
    return Run(None, task, Automaton(domain, rules, nodes=4), name=name)


def reactive(maze, moves, **options):
    """From the move in each cell; None stands for all the others."""
    return machine(maze, *((START, cell, move, START) for cell, move in moves.items()), **options)
