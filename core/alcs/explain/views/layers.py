"""What a map of one layer shows, on a grid that has several: Taxi's, for one passenger and one destination."""

from alcs.maze.grid import Cell
from alcs.task.task import Task
from alcs.world.world import GOES_ON


def layers_on_the_way(task: Task, layer: str) -> tuple[str, ...]:
    """This one, then those that a shortest way from it to the goal passes: fetching the passenger, then aboard."""
    world, layers = task.world, [layer]
    states = [each for each in world.reachable.tolist() if layer and world.states[each].layer == layer]
    here = next((each for each in states if world.distance[each] > 0), None)
    while here is not None and world.distance[here] > 1:
        onward = world.next[here][world.possible[here] & (world.ends[here] == GOES_ON)]
        here = int(onward[world.distance[onward] == world.distance[here] - 1][0])
        layers.append(world.states[here].layer)
    return tuple(dict.fromkeys(layers))


def layer_marks(task: Task, layer: str) -> dict[Cell, str]:
    """The cells whose labels the layer names, each with the attribute's word, such as "passenger"."""
    marks: dict[Cell, list[str]] = {}
    for attribute, value in zip(task.layer_attributes, layer.split(","), strict=False):
        for cell, label in task.grid.labels.items() if task.grid else ():
            if label == value:
                marks.setdefault(cell, []).append(attribute.word)
    return {cell: ", ".join(words) for cell, words in marks.items()}
