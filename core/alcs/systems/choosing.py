"""The order in which systems are offered: the few that suit a task, and then all by family."""

from collections.abc import Iterable
from typing import NamedTuple

from alcs.systems.advice import advise, broken_in
from alcs.systems.difficulty import Difficulty, difficulty_of
from alcs.systems.families import Family
from alcs.systems.learner import System
from alcs.systems.registry import BUILT_IN, SYSTEMS
from alcs.systems.suits import Aim
from alcs.world.world import World


class Listed(NamedTuple):
    name: str
    title: str
    family: str
    summary: str
    reason: str | None  # why it suits the task, if it is one of the few
    refusal: str | None  # why it cannot take the task, if it cannot


def by_family(systems: Iterable[System]) -> dict[Family, list[System]]:
    """Without the families that have none of them."""
    systems = list(systems)
    return {family: own for family in Family if (own := [each for each in systems if each.family is family])}


def in_family_order(systems: Iterable[System]) -> list[System]:
    return [system for family in by_family(systems).values() for system in family]


def suited(world: World, task: Difficulty) -> dict[str, str]:
    """By name, why each of the few suits. None would be refused or warned of."""
    reasons: dict[str, str] = {}
    for aim in Aim:
        claims = ((system, suit) for system in BUILT_IN.values() for suit in system.suits if suit.aim is aim)
        for system, suit in claims:
            if system.name not in reasons and suit.applies_to(task) and _copes(system, world, task):
                reasons[system.name] = suit.reason.format(terms=task.terms)
                break
    return reasons


def _copes(system: System, world: World, task: Difficulty) -> bool:
    return not (system.refusal_of(world) or advise(system, {}, task, broken_in(world, [system])))


def listed(world: World | None = None) -> list[Listed]:
    """Each system once: those that suit the world, and then the others by family."""
    reasons = suited(world, difficulty_of(world)) if world else {}
    names = dict.fromkeys((*reasons, *(system.name for system in in_family_order(SYSTEMS.values()))))
    systems = (SYSTEMS[name] for name in names)
    refusals = {name: cause for name in names if world and (cause := SYSTEMS[name].refusal_of(world))}
    return [
        Listed(x.name, x.title, x.family.title, x.summary, reasons.get(x.name), refusals.get(x.name)) for x in systems
    ]
