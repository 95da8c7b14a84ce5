"""The commands that make many runs."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from alcs.world.noise import given_noise
from alcsviz.cli.common import (
    Irrelevant,
    Json,
    Preset,
    RewardNoise,
    SensorNoise,
    Settings,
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
    from alcsviz.experiments.study import Study

Out = Annotated[Path, typer.Option(metavar="DIR", help="The folder for the results, new or to carry on with.")]
Seed = Annotated[int | None, typer.Option(metavar="N", help="The runs' own seeds follow from it; 0 unless given.")]
Jobs = Annotated[int | None, typer.Option(metavar="N", help="Worker processes; by default one for each processor.")]
Scheduler = Annotated[str | None, typer.Option(metavar="ADDRESS", help="Run on the Dask cluster at this address.")]
Keep = Annotated[bool, typer.Option("--keep", help="Save every run as XML in the folder, now and from now on.")]
ScoreCurves = Annotated[
    bool, typer.Option("--score-curves", help="Also score the frozen policy during training, now and from now on.")
]
Pick = Annotated[
    list[str] | None, typer.Option(metavar="best|median|worst", help="Save only that run of each set-up as XML.")
]

_MOST_ROWS = 80  # of a table in the terminal


def experiment(
    out: Out,
    systems: Annotated[
        list[str] | None, typer.Option(metavar="A,B", help="Systems; `all` is each that can take the maze.")
    ] = None,
    mazes: Annotated[
        list[str] | None,
        typer.Option(metavar="X,Y", help="Built-in names, files or gym:ID; `benchmark` is the BEACS paper's 23."),
    ] = None,
    runs: Annotated[int | None, typer.Option(metavar="N", help="Runs of each set-up, each with its own seed.")] = None,
    seed: Seed = None,
    slip: Annotated[
        float | None, typer.Option(metavar="P", help="Probability that a move is replaced by a random one.")
    ] = None,
    sensor_noise: SensorNoise = None,
    irrelevant: Irrelevant = None,
    reward_noise: RewardNoise = None,
    settings: Settings = None,
    vary: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME=A,B", help="Try each value of a parameter, a kind of noise, moves or senses."),
    ] = None,
    preset: Preset = None,
    wrap: Wrap = None,
    moves: Moves = None,
    senses: Senses = None,
    legend: Legend = None,
    food: Food = None,
    start: Start = None,
    keep: Keep = False,
    pick: Pick = None,
    score_curves: ScoreCurves = False,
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

    A new experiment needs --systems, --mazes and --runs. Leave out any of the three, and the folder supplies all that
    you do not give: --out alone carries on, and with --runs, --mazes or --systems it adds to the folder.

    A setting or preset applies to the systems that have it. The options for a figure set the plots; on a finished
    folder they redraw them and repeat no run. Exits with 1 if a run failed or a file is out of date.
    """
    from alcsviz.experiments.supplied import Asked, experiment_for
    from alcsviz.experiments.typed import read_vary

    presentation = Presentation.of(figure, width, font, font_size, greyscale)
    options = maze_options(wrap, moves, senses, legend, food, start)
    given = read_settings(settings), read_vary(vary or ())
    noise = given_noise(slip, sensor_noise, irrelevant, reward_noise)
    asked = Asked(systems or (), mazes or (), runs, seed, noise, preset, *given, options)
    _run(*experiment_for(out, asked, say), presentation, out, jobs, scheduler, keep, pick or [], score_curves, as_json)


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
    seed: Seed = None,
    keep: Keep = False,
    pick: Pick = None,
    score_curves: ScoreCurves = False,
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
    from alcsviz.experiments.supplied import Asked, study_for

    presentation = Presentation.of(figure, width, font, font_size, greyscale)
    options = maze_options(None, None, None, legend, food, start)
    planned, study = study_for(out, paper, Asked((), mazes or (), runs, seed, maze_options=options), say, full=full)
    _run(planned, study, presentation, out, jobs, scheduler, keep, pick or [], score_curves, as_json)


def _run(
    planned: "Experiment",
    study: "Study",
    presentation: Presentation,
    out: Path,
    jobs: int | None,
    scheduler: str | None,
    keep: bool,
    pick: list[str],
    score_curves: bool,
    as_json: bool,
) -> None:
    from alcsviz.experiments.kept import file_of, picked_runs, read_picks
    from alcsviz.experiments.outputs import KEPT, PAGE, RUNS
    from alcsviz.experiments.runner import run_experiment

    picks = read_picks(name for text in pick for name in text.split(","))
    try:
        with progress_bar() as report:
            results, findings = run_experiment(
                planned,
                out,
                jobs=jobs,
                scheduler=scheduler,
                study=study,
                keep=keep,
                score_curves=score_curves,
                picks=picks,
                presentation=presentation,
                report=lambda status: report(*status, str(status)),
                notify=say,
            )
    except KeyboardInterrupt:
        say(f"Stopped. The finished runs are kept in {out}, and the same command resumes.")
        raise typer.Exit(130) from None
    picked = [
        {"setup": setup.name, "pick": which, "seed": job.seed, "file": str(out / file_of(job))}
        for (setup, which), job in picked_runs(results, picks).items()
        if file_of(job) not in findings.stale
    ]
    if as_json:
        failures = [{"run": job.name, "cause": failure.cause} for job, failure in results.failures.items()]
        csv_tables = {table.name: table.records() for table in findings.csv_tables}
        about = {"folder": str(out), "runs": len(results.outcomes), "failures": failures, "stale": findings.stale}
        print_json({**about, "answer": list(findings.answer), "picked": picked, **csv_tables})
    else:
        _print(findings)
        if presentation.figure:
            typer.echo(f"\n{findings.captions}")
        for name, holds in (RUNS, "A row for each run"), (PAGE, "All tables and plots"):
            if name not in findings.stale:
                typer.echo(f"{holds}: {out / name}")
        if results.kept:
            typer.echo(f"The runs that the diagrams show: {out / KEPT}")
        if keep:
            typer.echo(f"Every run, to open or export: {out / KEPT}")
        for each in picked:
            typer.echo(f"The {each['pick']} run of {each['setup']}: {each['file']}")
    if results.failures or findings.stale:
        raise typer.Exit(1)


def _print(findings: "Findings") -> None:
    if findings.answer:
        typer.echo("\n".join(findings.answer) + "\n")
    for table in (each.cut(_MOST_ROWS) for each in findings.tables if each.brief):
        typer.secho(table.title, bold=True)
        print_table(table.rows, table.header)
        typer.echo(f"{table.note}\n" if table.note else "")
    typer.echo("\n".join(findings.sentences))
