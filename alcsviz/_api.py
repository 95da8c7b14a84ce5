"""The public functions that are more than an import."""

import gc
import logging
import signal
import sys
from collections.abc import Iterable, Mapping, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING

from alcs.errors import InputError as InputError
from alcs.explain import decision, measures
from alcs.explain.behaviour import Behaviour
from alcs.explain.diff.pair import Diff
from alcs.explain.elsewhere import moved
from alcs.explain.measures import measure as measure
from alcs.explain.timeline import Timeline
from alcs.kinds.empty import empty_agent
from alcs.knowledge.edit import edit as edit
from alcs.knowledge.run import Run as Run
from alcs.maze.grid import Maze as Maze
from alcs.maze.senses import MoveSet
from alcs.systems import choosing, rewinding
from alcs.systems.diagnosis.finding import Finding
from alcs.systems.hindsight import diagnose_with_past, told_rule
from alcs.systems.time_left import Reminders
from alcs.systems.training import Training
from alcs.task.building import build_task as build_task
from alcs.world import analysis
from alcs.world.noise import given_noise
from alcsviz import changes as changes
from alcsviz.export import export_run as export_run
from alcsviz.export.side_by_side import export_diff as export_diff
from alcsviz.formats import run_xml
from alcsviz.formats.files import check_readable
from alcsviz.formats.gym import is_gym_name
from alcsviz.formats.mazes import load_maze as load_maze
from alcsviz.formats.mazes.draft import MazeOptions
from alcsviz.formats.replacing import FileKind, check_destination
from alcsviz.formats.run_xml import load_run as load_run
from alcsviz.formats.tasks import GivenTask, chosen_task
from alcsviz.processes import for_script

if TYPE_CHECKING:
    from alcsviz.experiments.opened import ExperimentFolder

_log = logging.getLogger("alcsviz")


def analyze(maze: GivenTask, *, moves: MoveSet | None = None, senses: int | None = None) -> analysis.Analysis:
    """A maze's aliasing, shortest path and optimum.

    Here and below, a maze may be a built-in name or a file, and `moves` and `senses` override its own. In its place
    may stand "gym:ID", a Gymnasium environment, or what `build_task` gives.
    """
    return analysis.analyze(chosen_task(maze, MazeOptions(None, moves, senses), {}).world)


def systems(
    maze: GivenTask | None = None,
    *,
    slip: float | None = None,
    moves: MoveSet | None = None,
    senses: int | None = None,
    sensor_noise: float | None = None,
    irrelevant: int | None = None,
    reward_noise: float | None = None,
) -> list[choosing.Listed]:
    """Every system, by family. With a maze, the few that suit it come first, each with its `reason`."""
    options, noise = MazeOptions(None, moves, senses), given_noise(slip, sensor_noise, irrelevant, reward_noise)
    if maze is None and any(each is not None for each in (moves, senses, *noise.values())):
        raise InputError("Moves, senses and noise describe a maze, so give one.")
    return choosing.listed(None if maze is None else chosen_task(maze, options, noise).world)


def train(
    system: str,
    maze: GivenTask,
    *,
    seed: int = 0,
    slip: float = 0.0,
    moves: MoveSet | None = None,
    senses: int | None = None,
    sensor_noise: float | None = None,
    irrelevant: int | None = None,
    reward_noise: float | None = None,
    settings: Mapping[str, object] | None = None,
    preset: str | None = None,
) -> Run:
    """Run a system's protocol. `settings` override the `preset`, which overrides the defaults."""
    task = chosen_task(
        maze, MazeOptions(None, moves, senses), given_noise(slip, sensor_noise, irrelevant, reward_noise)
    )
    return _finish(Training(system, task, seed=seed, settings=settings, preset=preset, notify=_log.warning))


def resume(
    run: Run,
    *,
    system: str | None = None,
    more: int | None = None,
    maze: GivenTask | None = None,
    slip: float | None = None,
    moves: MoveSet | None = None,
    senses: int | None = None,
    sensor_noise: float | None = None,
    irrelevant: int | None = None,
    reward_noise: float | None = None,
    settings: Mapping[str, object] | None = None,
    preset: str | None = None,
) -> Run:
    """Finish a stopped run or, with `more`, let it learn for that many more trials, problems or generations.

    `settings` override the `preset`, which overrides the run's own parameters. `system` is another for the same
    kind of knowledge. An agent that no system learnt goes to the usual one for its kind.
    """
    task = chosen_task(
        maze, MazeOptions(None, moves, senses), given_noise(slip, sensor_noise, irrelevant, reward_noise), run.task
    )
    return _finish(
        Training.resume(run, system=system, more=more, task=task, settings=settings, preset=preset, notify=_log.warning)
    )


def new_agent(
    maze: GivenTask,
    kind: str = "automaton",
    *,
    slip: float = 0.0,
    moves: MoveSet | None = None,
    senses: int | None = None,
    sensor_noise: float | None = None,
    irrelevant: int | None = None,
    reward_noise: float | None = None,
) -> Run:
    """An agent without rules, to be built with `edit`. `kind` may also be "anticipatory", "payoff" or "chains"."""
    noise = given_noise(slip, sensor_noise, irrelevant, reward_noise)
    return empty_agent(chosen_task(maze, MazeOptions(None, moves, senses), noise), kind)


def _finish(training: Training) -> Run:
    if advice := training.advice():
        _log.warning(str(advice))
    reminders = Reminders()

    def remind(_: object) -> None:
        if reminders.is_due(training.pace.long_wait):
            _log.warning(training.status)

    return training.finish(remind)


def evaluate(
    run: Run,
    *,
    maze: GivenTask | None = None,
    slip: float | None = None,
    moves: MoveSet | None = None,
    senses: int | None = None,
    sensor_noise: float | None = None,
    irrelevant: int | None = None,
    reward_noise: float | None = None,
) -> measures.Evaluation:
    """How the run's frozen policy does, by default on its own maze and with its own noise, moves and senses."""
    task = chosen_task(
        maze, MazeOptions(None, moves, senses), given_noise(slip, sensor_noise, irrelevant, reward_noise), run.task
    )
    result = measures.evaluate(run, task)
    if result.left_out:
        _log.warning(measures.left_out_words(result.left_out, run.knowledge, task))
    return result


def explain(
    run: Run,
    cell: Sequence[object] | None = None,
    *,
    rule: int | None = None,
    given: Mapping[str, object] | None = None,
    maze: GivenTask | None = None,
    slip: float | None = None,
    moves: MoveSet | None = None,
    senses: int | None = None,
    sensor_noise: float | None = None,
    irrelevant: int | None = None,
    reward_noise: float | None = None,
) -> str:
    """In plain sentences, a line each, what the agent does in the cell (row, column) and why.

    With `rule`, all of the rule that has this number: its history, and its outcomes beside the cell's real ones.
    With another maze, moves, senses or noise, the same agent is put there, with no training. `given` has what a grid
    does not show, such as {"passenger": "R"}.
    """
    if cell is None and rule is None:
        raise InputError("Say what to explain: a cell, or a rule by its number.")
    task = chosen_task(
        maze, MazeOptions(None, moves, senses), given_noise(slip, sensor_noise, irrelevant, reward_noise), run.task
    )
    own, run = run, moved(run, task, keeping=rule)
    cell = task.named_state(cell, [(name, str(value)) for name, value in (given or {}).items()])
    return str(decision.explain(run, cell) if rule is None else told_rule(run, rule, cell, own))


def diagnose(run: Run) -> list[Finding]:
    """Why the agent does badly and what to try, the most telling first. An agent near the optimum has no finding."""
    return diagnose_with_past(run, Behaviour(run.knowledge, run.world))


def timeline(run: Run) -> Timeline:
    """How the agent learnt: the `frames` of its training, its `phases` and `events`, and the `best` frame."""
    return rewinding.timeline_of(run)


def rewind(run: Run, at: rewinding.Moment) -> Run:
    """The run as it was after so many trials, problems, generations or rounds, or at its "best" frame."""
    return rewinding.rewind(run, at)


def diff(
    first: Run,
    second: Run,
    *,
    maze: GivenTask | None = None,
    slip: float | None = None,
    moves: MoveSet | None = None,
    senses: int | None = None,
    sensor_noise: float | None = None,
    irrelevant: int | None = None,
    reward_noise: float | None = None,
) -> Diff:
    """Where two frozen policies differ, by default on the first one's maze and with its noise, moves and senses."""
    noise = given_noise(slip, sensor_noise, irrelevant, reward_noise)
    result = Diff(first, second, chosen_task(maze, MazeOptions(None, moves, senses), noise, first.task))
    for sentence in result.setting_sentences:
        _log.warning(sentence)
    return result


def save_run(run: Run, path: Path | str, *, force: bool = False) -> None:
    """Write a run, whole and with its checkpoint. Only with `force` does it replace a file of another kind."""
    check_destination(Path(path), FileKind.RUN, force=force)
    run_xml.save_run(run, path)


def open_experiment(folder: Path | str) -> "ExperimentFolder":
    """Read an experiment's folder, finished or not, without changing it."""
    from alcsviz.experiments.opened import ExperimentFolder  # a program that makes single runs starts sooner

    return ExperimentFolder(Path(folder), _log.warning)


def run_experiment(
    folder: Path | str,
    *,
    systems: Iterable[str] | str = (),
    mazes: Iterable[GivenTask] | GivenTask = (),
    runs: int | None = None,
    seed: int | None = None,
    slip: float | None = None,
    sensor_noise: float | None = None,
    irrelevant: int | None = None,
    reward_noise: float | None = None,
    settings: Mapping[str, object] | None = None,
    vary: Mapping[str, Sequence[object]] | None = None,
    preset: str | None = None,
    keep: bool = False,
    score_curves: bool = False,
    jobs: int | None = None,
) -> "ExperimentFolder":
    """Do what `alcsviz experiment` does: start an experiment, carry on with one, or add to one."""
    from alcsviz.experiments import runner
    from alcsviz.experiments.supplied import Asked, experiment_for

    names = [systems] if isinstance(systems, str) else list(systems)
    tasks = list(mazes) if isinstance(mazes, Iterable) and not isinstance(mazes, str) else [mazes]
    noise = given_noise(slip, sensor_noise, irrelevant, reward_noise)
    asked = Asked(names, tasks, runs, seed, noise, preset, settings or {}, vary or {})
    experiment, study = experiment_for(Path(folder), asked, _log.warning)
    reminders = Reminders()

    def remind(status: runner.Status) -> None:
        if reminders.is_due(status.seconds_left):
            _log.warning(str(status))

    with for_script("run_experiment"):
        runner.run_experiment(
            experiment,
            Path(folder),
            jobs=jobs,
            study=study,
            keep=keep,
            score_curves=score_curves,
            report=remind,
            notify=_log.warning,
        )
    return open_experiment(folder)


def open_window(file: Path | str | None = None) -> None:
    """Show the window, with the systems that this program has registered, until the user closes it."""
    from alcsviz.gui.shell.display import open_display

    with for_script("open_window"), ExitStack() as after:  # it puts back what the window sets for a whole program
        after.callback(setattr, sys, "excepthook", sys.excepthook)
        after.callback(signal.signal, signal.SIGINT, signal.getsignal(signal.SIGINT))
        after.callback(sys.setswitchinterval, sys.getswitchinterval())
        after.callback(gc.enable if gc.isenabled() else gc.disable)
        if file is not None and not is_gym_name(str(file)):
            check_readable(file := Path(file))
        open_display()
        from alcsviz.gui.shell import app

        app.main(file)
