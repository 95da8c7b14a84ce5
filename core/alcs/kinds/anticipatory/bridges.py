"""Where behavioural sequences run, and which aliased states they pass."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from alcs.explain.views.scene import Scene
from alcs.kinds.anticipatory.rule import AnticipatoryRule
from alcs.world.domain import NOTHING, Pattern


class Bridge(NamedTuple):
    """A sequence, with the ways on which it passes one aliased state, the nearest to food first."""

    rule: AnticipatoryRule
    state: Pattern  # NOTHING if it passes none
    paths: list[tuple[int, ...]]
    used: bool


def used_bridges(scene: Scene) -> list[Bridge]:
    """Those of the sequences that decide somewhere, the fittest first."""
    starts: dict[AnticipatoryRule, list[int]] = {}
    for perception, cells in scene.world.groups.items():
        for rule in scene.knowledge.decide(perception, 0).rules:
            if isinstance(rule, AnticipatoryRule) and rule.is_sequence:
                starts.setdefault(rule, []).extend(cells)
    ranked = sorted(starts, key=lambda rule: -rule.fitness)
    return [bridge for rule in ranked for bridge in _bridges(scene, rule, starts[rule], used=True)]


def selected(scene: Scene, bridges: Sequence[Bridge]) -> list[Bridge]:
    """What the filters leave: with a chosen cell, the ways that start in it or pass it."""
    near = (each._replace(paths=[way for way in each.paths if scene.picked in (None, *way[:-1])]) for each in bridges)
    return [each for each in near if each.paths and scene.passes([each.rule])]


def idle_bridges(scene: Scene, rules: Sequence[AnticipatoryRule]) -> Iterator[Bridge]:
    """One for each of these unchosen sequences that the filters leave, the fittest first."""
    world, starts = scene.world, scene.world.reachable
    if scene.picked is not None:
        longest = max((len(rule.actions) for rule in rules), default=1)
        starts = np.array(sorted(world.upstream(scene.picked, longest - 1)), np.int32)
    seen = world.perception_bits[world.sees[starts]]
    for rule in sorted(rules, key=lambda rule: -rule.fitness):
        if scene.passes([rule]):
            fitting = starts[seen & ~rule.condition == 0].tolist()
            yield from selected(scene, _bridges(scene, rule, fitting, used=False))[:1]


def _bridges(scene: Scene, rule: AnticipatoryRule, cells: Sequence[int], used: bool) -> list[Bridge]:
    by_state: dict[Pattern, list[tuple[int, ...]]] = {}
    for cell in sorted(cells, key=scene.world.distance.__getitem__):
        path = scene.world.path(cell, rule.actions)
        passed = [scene.world.perception(each) for each in path[1:-1] if scene.alias(each)]
        state = rule.pai_state if rule.pai_state in passed else passed[0] if passed else NOTHING
        by_state.setdefault(state, []).append(path)
    return [Bridge(rule, state, paths, used) for state, paths in by_state.items()]
