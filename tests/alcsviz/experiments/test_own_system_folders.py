"""Experiments with a user's own system."""

import sys

import pytest

import alcsviz
from alcsviz import InputError
from alcsviz.experiments import runner
from alcsviz.experiments.plan import plan
from alcsviz.experiments.results import SetupColumns
from alcsviz.experiments.stored import open_folder
from alcsviz.experiments.work import attempt
from alcsviz.formats.library import builtin_maze
from tests.own_systems import SARSA, SHORT, changed

pytestmark = pytest.mark.slow


class Here:
    """In the place of a pool of processes."""

    def __init__(self, _size, notify):
        self._notify = notify

    def map(self, work, jobs, _beat):
        return ((job, attempt(work, job, self._notify)) for job in jobs)

    def close(self):
        pass


@pytest.fixture
def folder(machine, monkeypatch, tmp_path):
    monkeypatch.setattr(runner, "Pool", Here)
    monkeypatch.setattr(runner, "write_findings", lambda findings, *_: findings)  # the plots take seconds
    machine.install()
    alcsviz.run_experiment(
        tmp_path / "study", systems="sarsa", mazes="Woods100", runs=2, settings=SHORT, vary={"beta": [0.1, 0.5]}
    )
    return tmp_path / "study"


def test_the_folder_opens_without_the_system_and_says_what_to_install(folder, machine, caplog):
    before, journal = alcsviz.open_experiment(folder).answer, (folder / "journal.jsonl").read_bytes()
    machine.install()
    stored = open_folder(folder)
    assert "--systems sarsa" in stored.study.summary(stored.results).repeat.command
    assert "my_sarsa" not in sys.modules
    machine.restart()
    assert (alcsviz.run_experiment(folder).answer, caplog.text.count("not installed")) == (before, 0)
    with pytest.raises(InputError, match=r"was not kept.*install the package my-sarsa"):
        alcsviz.open_experiment(folder).run("sarsa beta=0.1 on Woods100")
    study = alcsviz.run_experiment(folder, systems="sarsa", mazes="Maze4")
    assert (study.finished, study.total, (folder / "journal.jsonl").read_bytes()) == (4, 8, journal)
    assert caplog.text.count("4 runs cannot be made. SARSA is not installed here") == 1
    machine.install()
    assert alcsviz.run_experiment(folder).finished == 8
    assert (folder / "journal.jsonl").read_bytes().startswith(journal)


def test_changed_code_never_shares_a_folder_with_the_old(folder, machine, caplog):
    journal = (folder / "journal.jsonl").read_bytes()
    machine.install(changed("target = reward", "target = -reward"))
    with pytest.raises(InputError, match="The code of SARSA is not that which the experiment has recorded"):
        alcsviz.open_experiment(folder).run("sarsa beta=0.1 on Woods100")
    study = alcsviz.run_experiment(folder, runs=3)
    assert "The code of SARSA has changed since it made 4 runs" in caplog.text
    assert (folder / "journal-outdated-1.jsonl").read_bytes() == journal
    assert [each["policy_success"] < 1 for each in study.measures("sarsa beta=0.1 on Woods100").values()] == [True] * 3
    machine.install(changed("beta = ", "rate = "))
    with pytest.raises(InputError, match=r"Unknown parameter 'beta'.*changed since the folder was made"):
        alcsviz.run_experiment(folder)


def test_a_class_that_cannot_reach_the_workers_is_refused_before_anything_is_written(machine, tmp_path):
    machine.register("import threading; LOCK = threading.Lock()\n" + changed("target = reward", "target = LOCK"))
    with pytest.raises(InputError, match=r"SARSA cannot be sent to a worker process.*lock"):
        alcsviz.run_experiment(tmp_path / "study", systems="sarsa", mazes="Woods100", runs=1)
    assert not (tmp_path / "study").exists()


def test_no_parameter_takes_the_name_of_another_column(machine):
    names = "population", "set_population", "steps_mean", "environment_steps"
    machine.register(SARSA + "".join(f"    {name} = parameter(1.0, 'Unused')\n" for name in names))
    experiment = plan(["sarsa"], [builtin_maze("MazeF1")], 1, settings=dict.fromkeys(names, 2))
    wanted = ["set_environment_steps", "set_set_population", "set_population", "set_steps_mean"]
    assert SetupColumns(experiment).header[2:] == wanted
