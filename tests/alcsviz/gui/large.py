"""A rule set far larger than quick training gives."""

from random import Random

from alcs.kinds.anticipatory.kind import AnticipatoryRules
from alcs.kinds.anticipatory.rule import AnticipatoryRule, Effect
from alcs.knowledge.run import Progress, Run
from alcs.maze.senses import Tile
from alcs.task.task import MazeTask
from alcs.world.domain import change
from alcsviz.formats.library import builtin_maze
from tests.patterns import EIGHT, MOVES


def large_run(count):
    """Generalisations of true moves in MazeE1, with random figures."""
    random = Random(0)
    task = MazeTask(builtin_maze("MazeE1"))
    world, rules = task.world, []
    for number in range(1, count + 1):
        start, action = int(random.choice(world.starts)), random.choice(MOVES)
        seen = world.perception(start)
        effect = Effect(change(seen, world.perception(world.next[start, action, 0])))
        condition = EIGHT.join(tile if random.random() < 0.6 else Tile.USUAL for tile in EIGHT.split(seen))
        figures = {
            "quality": random.random(),
            "reward": 1000 * random.random(),
            "experience": random.randrange(1, 9999),
        }
        rules.append(AnticipatoryRule(number, condition, (action,), (effect,), **figures))
    return Run("beacs", task, AnticipatoryRules(EIGHT, tuple(rules)), progress=Progress(1, 1))
