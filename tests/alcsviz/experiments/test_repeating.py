"""The command that a summary gives is handed to the real command line, which must plan the same runs."""

import shlex
from dataclasses import replace

import pytest

from alcs.maze.grid import Maze
from alcsviz.cli import main
from alcsviz.experiments import runner
from alcsviz.experiments.plan import Experiment, plan
from alcsviz.experiments.repeating import repeat_of
from alcsviz.experiments.results import Results
from alcsviz.experiments.studies import atnosferes, beacs
from alcsviz.formats.gym import gym_tables
from alcsviz.formats.library import builtin_maze
from tests.alcsviz.experiments.support import corridor, small

OWN = Maze(("S.H.", "...F"), wrap=True, name="my maze (2)", moves=4)
MAZE4, MAZE228 = builtin_maze("Maze4"), builtin_maze("Maze228")


class Planned(BaseException):
    pass


def runs_of(experiment):
    return {(job.name, job.setup.base.layout, job.setup.noise, str(job.setup.parameters)) for job in experiment.jobs}


@pytest.fixture
def planned_by(tmp_path, monkeypatch):
    def stop(experiment, *_, **__):
        raise Planned(experiment)

    def give(repeat):
        for name, text in repeat.files.items():
            (tmp_path / name).write_text(text, "utf-8")
        with pytest.raises(Planned) as planned:
            main(shlex.split(repeat.command)[1:])
        return planned.value.args[0]

    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(runner, "run_experiment", stop)
    return give


@pytest.mark.parametrize(
    ("names", "options"),
    [
        ([], {"sensor_noise": 0.05, "irrelevant": 2, "vary": {"reward-noise": [0, 0.5]}}),
        (["gym:FrozenLake-v1?is_slippery=false&map_name=4x4", "gym:FrozenLake-v1"], {"reward_noise": 1}),
    ],
)
def test_the_command_repeats_noise_and_gymnasium_tasks(planned_by, names, options):
    experiment = plan(["acs2"], [replace(MAZE4, moves=4), *map(gym_tables, names)], 2, **options)
    assert runs_of(planned_by(repeat_of(experiment))) == runs_of(experiment)


@pytest.mark.parametrize("source", ["", "gym:some_module:Lake-v1", "gym:Lake-v1?size=$HOME"])
def test_no_command_names_a_module_or_tables_without_a_source(source):
    tables = replace(corridor(), name=source.removeprefix("gym:") or "mine", source=source)
    assert not repeat_of(plan(["acs2"], [tables], 2)).command


def test_a_plain_experiment_gets_a_plain_command():
    repeat = repeat_of(small(["acs2", "xcs"], ["Maze4", "Maze7"], 3, slip=0.25, settings={}))
    command = "alcsviz experiment --systems acs2,xcs --mazes Maze4,Maze7 --runs 3 --slip 0.25 --seed 0 --out again"
    assert (repeat.command, repeat.files) == (command, {})
    assert dict(repeat.facts)["Runs"] == "3 runs of each set-up, 12 in all"


@pytest.mark.parametrize(
    ("mazes", "options", "files"),
    [
        ([MAZE4], {"preset": "paper", "seed": 9, "settings": {"beta": 0.125, "problems": 300}}, []),
        ([MAZE4, MAZE228], {"vary": {"slip": [0, 0.1], "moves": [8, "heading"], "bs_max": [1, 2]}}, []),
        ([replace(MAZE4, moves=4), replace(MAZE228, moves=4)], {}, []),
        ([OWN, MAZE4, MAZE228], {"slip": 1 / 3}, ["my maze (2).txt"]),
        ([replace(OWN, name="Maze4"), replace(builtin_maze("Maze7"), senses=4)], {}, ["Maze4.txt", "Maze7.txt"]),
    ],
)
def test_the_command_makes_the_same_runs(planned_by, mazes, options, files):
    experiment = plan(["beacs", "xcs"], mazes, 2, **options)
    repeat = repeat_of(experiment)
    assert list(repeat.files) == files
    assert runs_of(planned_by(repeat)) == runs_of(experiment)


@pytest.mark.parametrize(
    ("study", "options"),
    [(beacs, {"runs": 2, "seed": 3, "mazes": [OWN, MAZE4]}), (atnosferes, {}), (atnosferes, {"runs": 1, "full": True})],
)
def test_a_study_is_repeated_as_a_study(planned_by, study, options):
    experiment = study.experiment(**options)
    repeat = study.summarise(Results(experiment, {}, {})).repeat
    assert repeat.command.startswith("alcsviz reproduce ")
    assert runs_of(planned_by(repeat)) == runs_of(experiment)


def test_no_command_is_given_that_would_make_other_runs_or_do_anything_else():
    uneven = Experiment((*small(["xcs"], runs=2).setups, *small(["xcsm"], runs=3).setups))
    assert repeat_of(uneven).command == ""
    for name in "a,b", "$(ls)", "../up", "-x":
        assert repeat_of(plan(["xcs"], [replace(OWN, name=name)], 1)).command == ""
