"""An agent in a task that is not its own."""

from dataclasses import replace

from alcs.errors import InputError
from alcs.explain.measures import left_out_words
from alcs.knowledge.move_stage import MoveStage
from alcs.knowledge.run import Run
from alcs.knowledge.stages import UnrecordedStage
from alcs.task.task import Task
from alcs.wording import counted, listing


def moved(run: Run, task: Task, *, keeping: int | None = None) -> Run:
    """The same agent in another task, as a run whose past says so. Its rules keep their numbers.

    It is refused if the rule with the number `keeping` cannot come along.
    """
    if task.facts == run.task.facts:
        return run
    old, new = run.knowledge, run.knowledge.within(task.domain)
    lost = {rule.number for rule in old.rules} - {rule.number for rule in new.rules}
    if keeping in lost:
        raise InputError(f"{left_out_words(len(lost), old, task)} {old.NOUN.capitalize()} {keeping} is among them.")
    options = listing((*task.changes_from(run.task), *task.noise.changes_from(run.task.noise)))
    old_noise = listing(run.task.noise.changes_from(task.noise))
    is_known = not any(isinstance(stage, UnrecordedStage) for stage in run.stages)
    stage = MoveStage(
        run.task.name + (old_noise and f" with {old_noise}"),
        "another layout of " * task.shares_name_only(run.task) + task.name + (options and f" with {options}"),
        is_known and all(each.task.base.layout != task.base.layout for each in run.trainings),
        f"{len(lost):,} of its {counted(len(old.rules), old.NOUN)}" * bool(lost),
    )
    # Without the curves, since they would be drawn as if they came from this task.
    return replace(run, task=task, knowledge=new, stages=(*run.stages, stage), curves=(), checkpoint=None)
