"""The jobs that compile a learner and train a run."""

import time

from alcs.errors import InputError
from alcs.knowledge.run import Run
from alcs.systems.losses import Loss
from alcs.systems.recording import Frames
from alcs.systems.training import Training
from alcs.task.task import MazeTask
from alcsviz.formats.library import builtin_maze
from alcsviz.gui.state.recipe import ProgressReport, Recipe
from alcsviz.gui.state.snapshot import Snapshot
from alcsviz.gui.workers.child import carry_on, report

PROGRESS_SECONDS = 0.15
SNAPSHOT_SECONDS = 10.0


def compile_learner(system: str) -> None:
    """The kernels are the same for every task, but ATNoSFERES+ has a second search for noise and for tables."""
    maze = builtin_maze("Woods100")
    for task in MazeTask(maze), MazeTask(maze, sensor_noise=0.01):
        Training(system, task)


def train(recipe: Recipe) -> Snapshot:
    """It reports sentences, progress, and now and then a `Snapshot`, to be looked into and to survive a crash."""
    if recipe.earlier:
        training = _resumed(recipe, recipe.earlier.run)
    else:
        assert recipe.system
        training = Training(
            recipe.system, recipe.task, seed=recipe.seed, settings=recipe.settings, notify=report, frames=Frames.AMPLE
        )
    progress_due, snapshot_due = 0.0, time.monotonic() + SNAPSHOT_SECONDS
    while not training.progress.finished and carry_on(before_pause=lambda: report(Snapshot.of(training.snapshot()))):
        try:
            training.advance()
        except InputError:  # past a limit, with what was learnt until then intact
            report(Snapshot.of(training.snapshot()))
            raise
        if (now := time.monotonic()) >= snapshot_due:
            report(Snapshot.of(training.snapshot()))
            snapshot_due = now + max(SNAPSHOT_SECONDS, 20 * (time.monotonic() - now))  # a twentieth of the time at most
        elif now >= progress_due:
            report(ProgressReport(training.progress, training.curves(), training.pace.long_wait))
            progress_due = now + PROGRESS_SECONDS
    return Snapshot.of(training.snapshot())


def _resumed(recipe: Recipe, run: Run) -> Training:
    """All that is lost at the start is told at once, so that one notice does not push another out of sight."""
    losses: list[str] = []

    def notify(notice: str) -> None:
        (losses.append if isinstance(notice, Loss) and not has_begun else report)(notice)

    has_begun = False
    training = Training.resume(
        run,
        system=recipe.system,
        more=recipe.more,
        task=recipe.task,
        settings=recipe.changes,
        notify=notify,
        frames=Frames.AMPLE,
    )
    has_begun = True
    if losses:
        report(Loss("\n".join(losses)))
    return training
