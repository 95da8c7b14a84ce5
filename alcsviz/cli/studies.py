"""The commands that make many runs."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from alcs.errors import InputError, pick
from alcsviz.cli.common import (
    Json,
    Preset,
    Seed,
    Settings,
    Slip,
    print_json,
    print_table,
    progress_bar,
    read_settings,
    say,
)
from alcsviz.cli.maze_options import (
    Food,
    Legend,
    Moves,
    Senses,
    Start,
    Wrap,
    maze_options,
)
from alcsviz.cli.presentation import Figure, Font, FontSize, Greyscale, Width
from alcsviz.diagrams.presentation import Presentation

if TYPE_CHECKING:
    from alcsviz.experiments.findings import Findings
    from alcsviz.experiments.plan import Experiment
    from alcsviz.experiments.runner import Study

Out = Annotated[Path, typer.Option(metavar="DIR", help="The folder for the results. The same command resumes in it.")]
Jobs = Annotated[int | None, typer.Option(metavar="N", help="Worker processes; by default one for each processor.")]
Scheduler = Annotated[str | None, typer.Option(metavar="ADDRESS", help="Run on the Dask cluster at this address.")]

_MOST_ROWS = 80  # of a table in the terminal


def experiment(
    systems: Annotated[list[str], typer.Option(metavar="A,B", help="Systems, or `all`.")],
    mazes: Annotated[
        list[str], typer.Option(metavar="X,Y", help="Built-in names or files; `benchmark` is the BEACS paper's 23.")
    ],
    runs: Annotated[int, typer.Option(metavar="N", help="Runs of each set-up, each with its own seed.")],
    out: Out,
    seed: Seed = 0,
    slip: Slip = 0.0,
    settings: Settings = None,
    vary: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME=A,B", help="Try each value of a parameter, or of slip, moves or senses."),
    ] = None,
    preset: Preset = None,
    wrap: Wrap = None,
    moves: Moves = None,
    senses: Senses = None,
    legend: Legend = None,
    food: Food = None,
    start: Start = None,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
    figure: Figure = False,
    width: Width = None,
    font: Font = None,
    font_size: FontSize = None,
    greyscale: Greyscale = False,
    as_json: Json = False,
) -> None:
    """Run systems × mazes × values × seeds, with statistics and plots.

    A setting or preset applies to the systems that have it. The options for a figure set the plots; on a finished
    folder they redraw them and repeat no run. Exits with 1 if a run failed or a file is out of date.
    """
    from alcsviz.experiments.plan import plan
    from alcsviz.experiments.runner import ANY_STUDY
    from alcsviz.experiments.typed import read_mazes, read_systems, read_vary

    presentation = Presentation.of(figure, width, font, font_size, greyscale)
    planned = plan(
        read_systems(systems),
        read_mazes(mazes, maze_options(wrap, moves, senses, legend, food, start), say),
        runs,
        seed=seed,
        slip=slip,
        preset=preset,
        settings=read_settings(settings),
        vary=read_vary(vary or ()),
        notify=say,
    )
    _run(planned, ANY_STUDY, presentation, out, jobs, scheduler, as_json)


def reproduce(
    paper: Annotated[str, typer.Argument(metavar="beacs|atnosferes", help="Whose study to run.")],
    out: Out,
    mazes: Annotated[
        list[str] | None, typer.Option(metavar="X,Y", help="Built-in names or files, instead of the paper's mazes.")
    ] = None,
    legend: Legend = None,
    food: Food = None,
    start: Start = None,
    runs: Annotated[int | None, typer.Option(metavar="N", help="Runs of each set-up, instead of the study's.")] = None,
    full: Annotated[bool, typer.Option("--full", help="For atnosferes: the paper's whole sweep, for hours.")] = False,
    seed: Seed = 0,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
    figure: Figure = False,
    width: Width = None,
    font: Font = None,
    font_size: FontSize = None,
    greyscale: Greyscale = False,
    as_json: Json = False,
) -> None:
    """Run a paper's study, on its mazes or on yours, and set our figures beside the published ones."""
    from alcsviz.experiments.studies import atnosferes, beacs
    from alcsviz.experiments.typed import read_mazes

    presentation = Presentation.of(figure, width, font, font_size, greyscale)
    chosen = read_mazes(mazes or (), maze_options(None, None, None, legend, food, start), say)
    if mazes and not chosen:
        raise InputError("Give at least one maze, or leave --mazes out for the paper's.")
    if pick("study", paper, ("beacs", "atnosferes")) == "atnosferes":
        planned, study = atnosferes.experiment(runs, seed, full=full, mazes=chosen), atnosferes.STUDY
    else:
        planned, study = beacs.experiment(runs, seed, mazes=chosen), beacs.STUDY
    _run(planned, study, presentation, out, jobs, scheduler, as_json)


def _run(
    planned: "Experiment",
    study: "Study",
    presentation: Presentation,
    out: Path,
    jobs: int | None,
    scheduler: str | None,
    as_json: bool,
) -> None:
    from alcsviz.experiments.outputs import KEPT, PAGE, RUNS
    from alcsviz.experiments.runner import run_experiment

    try:
        with progress_bar() as report:
            results, findings = run_experiment(
                planned,
                out,
                jobs=jobs,
                scheduler=scheduler,
                study=study,
                presentation=presentation,
                report=lambda status: report(*status, str(status)),
                notify=say,
            )
    except KeyboardInterrupt:
        say(f"Stopped. The finished runs are kept in {out}, and the same command resumes.")
        raise typer.Exit(130) from None
    if as_json:
        failures = [{"run": job.name, "cause": failure.cause} for job, failure in results.failures.items()]
        csv_tables = {table.name: table.records() for table in findings.csv_tables}
        runs, stale = len(results.outcomes), findings.stale
        print_json({"folder": str(out), "runs": runs, "failures": failures, "stale": stale, **csv_tables})
    else:
        _print(findings)
        if presentation.figure:
            typer.echo(f"\n{findings.captions}")
        for name, holds in (RUNS, "A row for each run"), (PAGE, "All tables and plots"):
            if name not in findings.stale:
                typer.echo(f"{holds}: {out / name}")
        if results.kept:
            typer.echo(f"The runs that the diagrams show: {out / KEPT}")
    if results.failures or findings.stale:
        raise typer.Exit(1)


def _print(findings: "Findings") -> None:
    for table in (each.cut(_MOST_ROWS) for each in findings.tables if each.brief):
        typer.secho(table.title, bold=True)
        print_table(table.rows, table.header)
        typer.echo(f"{table.note}\n" if table.note else "")
    typer.echo("\n".join(findings.sentences))
