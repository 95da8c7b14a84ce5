"""Which stages of a run its curves cover."""

from collections.abc import Sequence

from alcs.knowledge.stages import Stage, TrainingStage


def on_the_curves(stages: Sequence[Stage]) -> Sequence[Stage]:
    """The curves begin anew where a system takes over that counts its training in another unit."""
    units = [(at, stage.unit) for at, stage in enumerate(stages) if isinstance(stage, TrainingStage)]
    return stages[max((at + 1 for at, unit in units if unit != units[-1][1]), default=0) :]
