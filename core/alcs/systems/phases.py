"""The phases of the protocols that a run went through."""

from collections.abc import Sequence

from alcs.explain.timeline import Phase
from alcs.knowledge.stages import Stage, TrainingStage
from alcs.systems.registry import system_named


def phases_of(stages: Sequence[Stage]) -> tuple[Phase, ...]:
    """As far as training came, counted from the first of these stages. A search has no phases."""
    phases, earlier = [], 0
    for stage in stages:
        if isinstance(stage, TrainingStage):
            start, system = 0, system_named(stage.system)
            for place, (parameter, name, meaning) in enumerate(system.parameters.PHASES):
                length = stage.parameters.get(parameter, system.defaults[parameter]) or 0
                if (end := min(start + int(length), stage.done)) > start:
                    is_after = place >= system.parameters.EXPLORING_PHASES
                    phases.append(Phase(earlier + start, earlier + end, name, meaning, is_after))
                start = end
        earlier += stage.done
    return tuple(phases)
