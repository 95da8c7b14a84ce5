"""The report's map, and what a click on a cell shows."""

from collections.abc import Mapping
from typing import NamedTuple

from alcs.explain.decision import Explainer, Explanation
from alcs.explain.views.maps import layer_headings
from alcs.explain.views.scene import Scene
from alcs.maze.grid import Cell, Grid, Place, Pose, place_of
from alcs.maze.senses import DIRECTIONS, Tile
from alcs.world.world import World
from alcsviz.export.report.glyphs import glyph

_MOST_SQUARES = 1_024  # walls included, and once for each facing; a larger maze is a picture
_MOST_COLUMNS = 40
_MOST_NAMES = 200  # states of a task without a grid
_SIDES = {"up": (-1, 0), "right": (0, 1), "down": (1, 0), "left": (0, -1)}


class Square(NamedTuple):
    place: Place
    tile: Tile
    arrows: str = ""  # the agent's first decision here; empty if no start leads here
    alias: str = ""
    loops: bool = False
    falls: bool = False
    is_met: bool = True  # whether this agent ever decides here
    label: str = ""
    walls: tuple[str, ...] = ()  # the sides with a thin wall


class Explorer(NamedTuple):
    grids: dict[str, list[list[Square]]]  # by the way that the agent faces, or by the words for a layer; else ""
    explanations: dict[str, object]  # for the page's script

    @property
    def squares(self) -> list[Square]:
        return [square for grid in self.grids.values() for row in grid for square in row]


def is_explorable(maze: Grid) -> bool:
    facings = len(DIRECTIONS[4]) if maze.has_heading else 1
    return maze.height * maze.width * facings <= _MOST_SQUARES and maze.width <= _MOST_COLUMNS


def explorer(scene: Scene, explainer: Explainer, featured: Explanation) -> Explorer | None:
    """None if the task is too large to explain each state. Without a grid, there is one row of them all."""
    maze, world = scene.run.task.grid, scene.world
    if not (is_explorable(maze) if maze else len(world.reachable) <= _MOST_NAMES):
        return None
    explained = {place: explainer.explain(place) for place in scene.cells(sorted(scene.shown_states))}
    looping, falling = set(explainer.steady.looping), set(() if world.has_random_outcomes else explainer.steady.falling)

    def square(place: Place) -> Square:
        bare = _bare(maze, place) if maze else Square(place, Tile.PATH)
        if place not in explained:
            return bare
        own, is_met = explained[place], world.numbers[place] in explainer.behaviour.memories
        alias = world.aliases.get(own.perception, "")
        return Square(
            place,
            bare.tile,
            _arrows(world, own),
            alias,
            place in looping,
            place in falling,
            is_met,
            bare.label,
            bare.walls,
        )

    script = _for_script({featured.cell: featured, **explained})
    if not maze:
        return Explorer({"": [list(map(square, explained))]}, script)
    facings = {way.word: (way.name,) for way in DIRECTIONS[4]} if world.domain.HAS_TURNS else {"": ()}
    if scene.layers:
        facings = {words: (layer,) for layer, words in layer_headings(scene).items()}
    grids = {
        word: [[square(place_of((row, column, *way))) for column in range(maze.width)] for row in range(maze.height)]
        for word, way in facings.items()
    }
    return Explorer(grids, script)


def _bare(grid: Grid, place: Place) -> Square:
    here = place.cell
    others = {side: Cell(here.row + down, here.column + right) for side, (down, right) in _SIDES.items()}
    walls = tuple(side for side, other in others.items() if (min(here, other), max(here, other)) in grid.thin_walls)
    return Square(place, grid[place], label=grid.labels.get(here, ""), walls=walls)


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
            "glyph": glyph(each.domain, each.perception | each.domain.coins),
            "sentences": each.sentences,
            "situation": each.situation,
            "ranking": [rule.number for rule in each.ranking],
            "deciding": next((rule.number for rule in each.deciding), None),
            **({"name": each.domain.state_words(place)} if each.domain.HAS_TURNS else {}),
        }
        for place, each in explained.items()
    }
