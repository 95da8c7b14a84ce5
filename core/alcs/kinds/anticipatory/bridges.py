"""Where behavioural sequences run, which aliased states they pass, and why some hit a wall."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

import numpy as np

from alcs.explain import usage
from alcs.explain.views.bridge_maps import Bridge, bridges_of, near_picked
from alcs.explain.views.scene import Scene
from alcs.kinds.anticipatory.noise import on_heads
from alcs.kinds.anticipatory.rule import AnticipatoryRule
from alcs.knowledge.deciding import Rule


def used_bridges(scene: Scene) -> list[Bridge]:
    """Those of the sequences that decide somewhere, the fittest first."""
    starts: dict[AnticipatoryRule, list[int]] = {}
    for perception, cells in scene.world.groups.items():
        deciding = [cell for cell in cells if cell in scene.behaviour.memories]
        falls = scene.world.tossed(perception)
        for rule in dict.fromkeys(rule for each in falls for rule in scene.knowledge.decide(each, 0).rules):
            if deciding and isinstance(rule, AnticipatoryRule) and rule.is_sequence:
                starts.setdefault(rule, []).extend(deciding)
    ranked = _fittest_first(scene, starts)
    return [bridge for rule in ranked for bridge in _bridges(scene, rule, starts[rule], used=True)]


def _fittest_first(scene: Scene, rules: Iterable[AnticipatoryRule]) -> list[AnticipatoryRule]:
    return sorted(rules, key=lambda rule: -(scene.knowledge.strength(rule) or 0.0))


def selected(scene: Scene, bridges: Sequence[Bridge]) -> list[Bridge]:
    """What the filters leave."""
    return [each for each in near_picked(scene, bridges) if scene.passes([each.rule])]


def idle_bridges(scene: Scene, rules: Sequence[AnticipatoryRule]) -> Iterator[Bridge]:
    """Those of these unused sequences that the filters leave, the fittest first."""
    world, starts = scene.world, scene.world.reachable
    if scene.picked is not None:
        longest = max((len(rule.actions) for rule in rules), default=1)
        starts = np.array(sorted(world.upstream(scene.picked, longest - 1)), np.int32)
    for rule in _fittest_first(scene, rules):
        if scene.passes([rule]):
            fitting = world.fitting(rule.condition, starts).tolist()
            bridges = [each for each in selected(scene, _bridges(scene, rule, fitting, used=False)) if each.is_main]
            yield from bridges if scene.selection.rules else bridges[:1]


def _bridges(scene: Scene, rule: AnticipatoryRule, cells: Sequence[int], used: bool) -> list[Bridge]:
    ways = {path: usage.passed(path) for path in (scene.world.path(cell, rule.actions) for cell in cells)}
    return bridges_of(scene, rule, ways, used, on_heads(scene.world.domain, rule.pai_state))


def _bumps(path: tuple[int, ...]) -> list[int]:
    """The moves, from 0, that run into a wall."""
    return [place for place, (here, there) in enumerate(pairwise(path)) if here == there]


def _is_free(path: tuple[int, ...], place: int) -> bool:
    return place + 1 < len(path) and path[place] != path[place + 1]


def why_into_wall(scene: Scene, rule: Rule, paths: Sequence[tuple[int, ...]]) -> str:
    """For the first of the rule's paths that runs into one, if any does."""
    world = scene.world
    if not (path := next(filter(_bumps, paths), None)):
        return ""
    place = _bumps(path)[0]
    move = f"move {place + 1}" if len(rule.actions) > 1 else "the move"
    fact = f"From {scene.name(path[0])}, {move} {'hits a wall' if world.domain.is_spatial else 'changes nothing'}."
    fitting = world.fitting(rule.condition).tolist()
    free = [cell for cell in fitting if _is_free(world.path(cell, rule.actions), place)]
    if alike := [cell for cell in free if world.perception(cell) == world.perception(path[0])]:
        return f"{fact} It does not from {scene.name(alike[0])}, which looks the same."
    if free:
        return f"{fact} It does not from {scene.name(free[0])}, which the rule fits too: its condition is too general."
    return f"{fact} It does so wherever the rule fits: rules are judged by how they end, not by each move."
