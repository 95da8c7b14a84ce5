"""Users' own systems in an experiment. Their code may have changed since a folder's runs were made, or be absent."""

from collections.abc import Container
from dataclasses import replace

from alcs.errors import InputError
from alcs.systems.declaration import declaration_of
from alcs.systems.registry import OWN, absence, installed
from alcsviz.experiments.plan import Experiment


def as_installed(experiment: Experiment, asked: Container[str]) -> Experiment:
    """With today's version of the systems that are asked for, in all set-ups, so that a folder never mixes two."""
    own = {setup.system for setup in experiment.setups if declaration_of(setup.system) and setup.system in asked}
    if not (present := {name: installed(name).name for name in own if not absence(name)}):
        return experiment
    setups = tuple(replace(setup, system=present.get(setup.system, setup.system)) for setup in experiment.setups)
    try:
        return replace(experiment, setups=setups)
    except InputError as error:
        raise InputError(f"{error} The system has changed since the folder was made, so choose another.") from None


def check_sendable(experiment: Experiment, *, to_cluster: bool) -> None:
    """Refuse at once a script's system that could not reach the workers."""
    names = {setup.system for setup in experiment.setups}
    for name, sent in OWN.for_child().items():
        if name in names and to_cluster:
            raise InputError(f"A cluster cannot run {name}, which a script has registered. Install it as a package.")
        if name in names and sent.problem:
            raise InputError(sent.problem)
