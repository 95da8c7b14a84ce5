"""The migration from version 1, which stored no stages: they are inferred from what it did store."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from math import isclose

from alcs.errors import InputError
from alcs.explain.measures import TRAINED, exact_training_measures
from alcs.knowledge.digest import agent_digest
from alcs.knowledge.run import Run
from alcs.knowledge.stages import EditStage, FilterStage, Stage, TrainingStage, UnrecordedStage
from alcs.release import FIRST_RELEASE
from alcs.systems.learner import System


def inferred_stages(run: Run, system: System, measures: Mapping[str, float], selection: str) -> Iterator[Stage]:
    done, total, unit, earlier = run.progress
    if earlier:
        yield UnrecordedStage(earlier, unit, agent_digest(run))
    limit = int(run.parameters.get(system.parameters.LIMIT, system.parameters.PUBLISHED_LIMIT))
    derived = {} if selection else _derived(run, limit)
    is_edited = any(not isclose(derived[name], measures[name]) for name in derived.keys() & measures.keys())
    yield TrainingStage(
        system=system.name,
        task=run.task,
        seed=run.seed,
        done=done,
        total=total,
        unit=unit,
        release=FIRST_RELEASE,
        parameters=run.parameters,
        auto=tuple(_auto(run, system)),
        measures={**({} if is_edited else derived), **measures, TRAINED.limit: float(limit)},
        title=system.title_for(run.parameters),
    )
    if selection:
        yield FilterStage(selection)
    if is_edited:
        yield EditStage(agent_digest(run))


def _derived(run: Run, limit: int) -> dict[str, float]:
    """What training must have measured, if this is the agent that it left."""
    if not run.knowledge.LEARNS_IN_TRIALS:
        with suppress(InputError):  # one that is too large to evaluate can still be read
            return exact_training_measures(run.knowledge, run.world, limit)
    return {} if run.parameters.get("compaction") else run.knowledge.measures(run.world)


def _auto(run: Run, system: System) -> Iterator[str]:
    """The parameters that have the value which that release gave them by default."""
    kind = system.parameters
    for name in kind().auto:
        sized = kind.of({**run.parameters, name: None}).sized_for(run.world)
        if run.parameters.get(name) == (kind.PUBLISHED_LIMIT if name == kind.LIMIT else getattr(sized, name)):
            yield name
