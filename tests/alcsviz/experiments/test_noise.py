import pytest

from alcs.errors import InputError
from alcs.world.noise import Noise
from alcsviz.experiments.results import RunsTable
from alcsviz.experiments.stored import open_folder
from alcsviz.experiments.summary import summarise
from tests.alcsviz.experiments.support import made_up, outcome, records, small, table
from tests.alcsviz.experiments.test_growth import ask


def test_each_kind_is_varied_in_either_spelling_and_reaches_the_task():
    vary = {"sensor-noise": ["0", "0.05"], "reward_noise": ["0.5"]}
    experiment = small(["xcs"], ["MazeF1"], slip=0.1, irrelevant=2, vary=vary)
    assert [setup.task.world.noise for setup in experiment.setups] == [Noise(0.1, 0, 2, 0.5), Noise(0.1, 0.05, 2, 0.5)]
    assert len({job.seed for job in experiment.jobs}) == 4


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"vary": {"irrelevant": [0, 1.5]}}, "irrelevant must be a whole number from 0 to 8"),
        ({"sensor_noise": 2}, "sensor noise is a probability"),
        ({"reward_noise": 1, "vary": {"reward-noise": [0, 2]}}, "reward_noise is both set and varied"),
    ],
)
def test_bad_noise_is_refused(options, words):
    with pytest.raises(InputError, match=words):
        small(**options)


def test_a_folder_keeps_its_noise_gives_it_to_additions_and_takes_no_other(tmp_path):
    ask(tmp_path, systems=["xcs"], mazes=["MazeF1"], runs=1, sensor_noise=0.05, vary={"irrelevant": [0, 1]})
    assert ask(tmp_path, mazes=["MazeF2"]) == 2
    noises = [setup.noise for setup in open_folder(tmp_path).results.experiment.setups]
    assert noises == [Noise(0, 0.05, 0), Noise(0, 0.05, 1)] * 2
    with pytest.raises(InputError, match=r"has sensor_noise 0\.05, not 0\.0"):
        ask(tmp_path, systems=["xcs"], mazes=["MazeF1"], runs=1, vary={"irrelevant": [0, 1]})


@pytest.fixture(scope="module")
def results():
    """Under sensor noise, all but the first run of a set-up are sampled."""
    experiment = small(["acs2", "xcs"], ["Maze4"], 3, settings={}, irrelevant=1, vary={"sensor_noise": [0, 0.1]})

    def make(job):
        number = experiment.jobs_of(job.setup).index(job)
        margins = {"policy_steps_margin": 0.06, "policy_success_margin": 0.003, "policy_return_margin": 3}
        is_sampled = number and job.setup.noise.sensor_noise
        steps = 4 + number + 20 * job.setup.noise.sensor_noise + (job.setup.system == "xcs")
        return outcome(steps, policy_success=1, score_limit=100, **margins if is_sampled else {})

    return made_up(experiment, make)


def test_tasks_with_other_noise_are_told_apart_and_the_optimum_says_what_it_assumes(results):
    findings = summarise(results)
    assert "with sensor noise 0 and 0.1, 1 irrelevant attribute," in findings.answer[0]
    verdicts = table(findings, "The best")
    assert [(row["Maze"], row["Optimum"]) for row in verdicts] == [
        ("Maze4, sensor noise 0", "3.50"),
        ("Maze4, sensor noise 0.1", "≥ 3.50"),
    ]
    assert "assumes sensors without noise" in findings.tables[0].note
    assert [row["Gap"] for row in table(findings, "What the noise")] == ["2.00", "2.00"]
    assert [(row["sensor_noise"], row["irrelevant"]) for row in records(findings, "summary")] == [(0, 1), (0.1, 1)] * 2
    assert "reward_noise" not in RunsTable(results.experiment).header


def test_a_sampled_score_has_its_interval_in_every_table(results):
    findings = summarise(results)
    assert [row["Steps of the best"] for row in table(findings, "The best")] == ["5.00", "7.00 (sampled, ± 0.06)"]
    assert table(findings, "Median")[2]["Reaches food"] == "100% (sampled, ± 0.3%)"
    assert table(findings, "Means")[1]["Steps, frozen policy"] == "7.00 ± 1.00 (sampled, ± 0.04)"
    assert records(findings, "summary")[1]["policy_steps_margin_mean"] == pytest.approx(0.04)
    assert [row.get("median_a_margin") for row in records(findings, "verdicts")] == [None, 0.06]
    assert not [row for row in records(findings, "welch") if row["measure"].endswith("_margin")]
    assert findings.plots[0].plot.panels[1].rows[0].margins == (0, 0.06, 0.06)
