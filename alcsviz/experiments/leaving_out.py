"""The set-ups that an experiment lacks because a system cannot take a task. They follow from the rest."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from alcs.systems.choosing import in_family_order
from alcs.systems.parameters import spell
from alcs.systems.registry import BUILT_IN
from alcs.wording import listing, short_listing
from alcs.world.noise import KINDS
from alcsviz.experiments.tasks import title_of

if TYPE_CHECKING:
    from alcsviz.experiments.plan import Experiment, Setup


def systems_of(experiment: "Experiment") -> list[str]:
    """Its own. If the only learners that it lacks are those that can take none of its tasks, then those too."""
    own = list(dict.fromkeys(setup.system for setup in experiment.setups))
    absent = [each.name for each in in_family_order(BUILT_IN.values()) if each.learns and each.name not in own]
    is_of_all = all(setup.refusal for system in absent for setup in _lacking(experiment, system))
    return own + absent * is_of_all


def left_out_of(experiment: "Experiment") -> list["Setup"]:
    return [setup for system in systems_of(experiment) for setup in _lacking(experiment, system) if setup.refusal]


def _lacking(experiment: "Experiment", system: str) -> Iterable["Setup"]:
    """What it would run on each task in which it has no set-up."""
    setups = experiment.setups
    own = [setup for setup in setups if setup.system == system]
    like = replace(own[0], varied=()) if own else _with_defaults(setups[0], system)
    served = {(setup.base, setup.noise) for setup in own}
    tasks = dict.fromkeys((setup.base, setup.noise) for setup in setups)
    return (replace(like, base=base, noise=noise) for base, noise in tasks if (base, noise) not in served)


def left_out_words(setups: Iterable["Setup"]) -> list[str]:
    """Sentences on set-ups that are refused."""
    return [
        f"{listing(systems)} {'are' if systems[1:] else 'is'} left out of {short_listing(tasks, most=3)}. "
        + f"For {systems[0]}{f' on {tasks[0]}' * (len(tasks) > 1)}: " * (len(systems) + len(tasks) > 2)
        + cause
        for (tasks, cause), systems in _by_cause(setups).items()
    ]


def refusal_words(setups: Sequence["Setup"]) -> str:
    """The same as an error, with a line for each cause."""
    lines = [
        f"{short_listing(systems, most=len(BUILT_IN))} on {short_listing(tasks, most=3)}: "
        + f"On {tasks[0]}: " * (len(tasks) > 1)
        + cause
        for (tasks, cause), systems in _by_cause(setups, with_counts=True).items()
    ]
    tasks = {(setup.base, setup.noise): setup for setup in setups}.values()
    learners = [name for name, system in BUILT_IN.items() if system.learns]
    is_served = all(any(not _with_defaults(setup, name).refusal for name in learners) for setup in tasks)
    hint = "If you ask for all systems (`--systems all`), each is left out of just the tasks that it cannot take."
    return "\n".join(lines + [hint] * is_served)


def _with_defaults(setup: "Setup", system: str) -> "Setup":
    return replace(setup, system=system, preset=None, fixed=(), varied=())


def _by_cause(setups: Iterable["Setup"], *, with_counts: bool = False) -> dict[tuple[tuple[str, ...], str], list[str]]:
    """The systems that lack the same tasks for the same cause, which is that in the first task."""
    by_system: dict[str, list[Setup]] = {}
    for setup in setups:
        of_task = (*KINDS, *(() if with_counts else setup.base.counts))
        values = (f"{name}={spell(x)}" for name, x in setup.varied if name not in of_task)
        by_system.setdefault(" ".join((setup.system, *values)), []).append(setup)
    alike: dict[tuple[tuple[str, ...], str], list[str]] = {}
    for system, own in by_system.items():
        tasks = tuple(" with ".join(filter(None, (title_of(x.base), listing(x.noise.words)))) for x in own)
        alike.setdefault((tasks, own[0].refusal), []).append(system)
    return alike
