"""The report's maze, and what a click on a cell shows."""

from collections.abc import Mapping
from typing import NamedTuple

from alcs.explain.decision import Explainer, Explanation
from alcs.maze.grid import Maze, Place, Pose, place_of
from alcs.maze.senses import DIRECTIONS, HEADING, Tile
from alcs.world.world import World
from alcsviz.export.report.glyphs import glyph

_MOST_SQUARES = 1_024  # walls included, and once for each facing; a larger maze is a picture
_MOST_COLUMNS = 40


class Square(NamedTuple):
    place: Place
    tile: Tile
    arrows: str = ""  # the agent's first decision here; empty if no start leads here
    alias: str = ""
    loops: bool = False
    falls: bool = False
    is_met: bool = True  # whether this agent ever decides here


class Explorer(NamedTuple):
    grids: dict[str, list[list[Square]]]  # by the word for the way that the agent faces; "" without a heading
    explanations: dict[str, object]  # for the page's script

    @property
    def squares(self) -> list[Square]:
        return [square for grid in self.grids.values() for row in grid for square in row]


def is_explorable(maze: Maze) -> bool:
    facings = len(DIRECTIONS[4]) if maze.moves == HEADING else 1
    return maze.height * maze.width * facings <= _MOST_SQUARES and maze.width <= _MOST_COLUMNS


def explorer(explainer: Explainer, featured: Explanation) -> Explorer | None:
    """None if the maze is too large to explain each cell."""
    maze, world = explainer.run.maze, explainer.run.world
    facings = {way.word: (way.name,) for way in DIRECTIONS[4]} if world.domain.HAS_TURNS else {"": ()}
    if not is_explorable(maze):
        return None
    explained = {world.states[here]: explainer.explain(world.states[here]) for here in world.reachable.tolist()}
    looping, falling = set(explainer.steady.looping), set(explainer.steady.falling)

    def square(place: Place) -> Square:
        if place not in explained:
            return Square(place, maze[place])
        own, is_met = explained[place], world.numbers[place] in explainer.behaviour.memories
        alias = world.aliases.get(own.perception, "")
        return Square(place, maze[place], _arrows(world, own), alias, place in looping, place in falling, is_met)

    grids = {
        word: [[square(place_of((row, column, *way))) for column in range(maze.width)] for row in range(maze.height)]
        for word, way in facings.items()
    }
    return Explorer(grids, _for_script({featured.cell: featured, **explained}))


def _arrows(world: World, explanation: Explanation) -> str:
    """On the map, a move forward points the way that the agent then faces."""
    domain, actions = world.domain, explanation.actions
    if not (domain.HAS_TURNS and actions):
        return domain.arrows(actions)
    poses: list[Pose] = [world.states[here] for here in world.path(world.numbers[explanation.cell], actions)]
    return "".join(
        before.direction.arrow if before.facing == after.facing else domain.arrows([action])
        for action, before, after in zip(actions, poses, poses[1:], strict=False)
    )


def _for_script(explained: Mapping[Place, Explanation]) -> dict[str, object]:
    return {
        str(place): {
            "glyph": glyph(each.domain, each.perception),
            "sentences": each.sentences,
            "situation": each.situation,
            "ranking": [rule.number for rule in each.ranking],
            "deciding": next((rule.number for rule in each.deciding), None),
            **({"name": each.domain.state_words(place)} if each.domain.HAS_TURNS else {}),
        }
        for place, each in explained.items()
    }
