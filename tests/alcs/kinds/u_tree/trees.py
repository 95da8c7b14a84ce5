"""Trees for tests: the sample that was written by hand, and random ones."""

from pathlib import Path
from random import Random

from alcs.kinds.u_tree.kind import QuestionTree
from alcs.kinds.u_tree.questions import Fork, Leaf, condition_of, paths_of
from alcs.kinds.u_tree.questions import Question as Asked
from alcs.knowledge.run import Run
from alcs.task.task import MazeTask
from alcsviz.formats.library import builtin_maze
from tests.in_memory import run_from_xml

SAMPLE = (Path(__file__).parents[3] / "samples" / "run-2-u-tree.xml").read_text("utf-8")
CORRIDOR = run_from_xml(SAMPLE.encode())


def random_run(seed, maze="Maze7", depth=5, **noise):
    task = MazeTask(builtin_maze(maze), **noise)
    return Run(None, task, any_tree(task, Random(seed), depth))


def any_tree(task, chance, depth):
    """A tenth of its leaves hold no rule, and some make a move that is not their best."""
    domain, moves = task.domain, len(task.domain.actions)

    def question():
        ago, attribute = chance.choice([0, 0, 1, 1, 2, 3]), chance.choice(domain.attributes)
        if ago and chance.random() < 0.4:
            return Asked(ago, domain.anything, chance.randrange(-1, moves))
        return Asked(ago, domain.pattern({attribute.name: [chance.choice(attribute.values[:2])]}, domain.anything))

    def shape(left):
        return Fork(question(), shape(left - 1), shape(left - 1 - chance.randrange(2))) if left > 0 else None

    root = shape(depth)
    leaves = (
        Leaf(
            number,
            condition_of(domain, path),
            chance.randrange(moves),
            (9.0, *[float(chance.choice([1, 9, 9, 9]))] * (moves - 1)),
            path,
        )
        for number, path in enumerate(paths_of(root), 1)
        if chance.random() < 0.9
    )
    return QuestionTree(domain, tuple(leaves), root)
