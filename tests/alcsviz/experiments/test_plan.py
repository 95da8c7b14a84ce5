import pytest

from alcs.errors import InputError
from alcs.maze.grid import Maze
from alcsviz.experiments.plan import plan
from alcsviz.experiments.typed import read_mazes, read_systems, read_vary
from tests.alcsviz.experiments.support import small


def test_every_combination_has_its_runs_and_every_run_its_own_seed():
    experiment = small(runs=3, vary={"beta": ["0.1", "0.2"], "slip": ["0", "0.25"]})
    combinations = {(s.system, s.maze.name, s.parameters["beta"], s.noise.slip) for s in experiment.setups}
    assert len(combinations) == 2 * 2 * 2 * 2
    assert len({job.seed for job in experiment.jobs}) == 16 * 3


def test_a_larger_experiment_keeps_the_seeds_and_another_seed_shares_none():
    larger = small(["xcsmh", "xcsm", "xcs"], ["Woods101", "Maze4", "MazeF1"], runs=5)
    assert {job.name for job in small().jobs} < {job.name for job in larger.jobs}
    assert {job.seed for job in small().jobs}.isdisjoint(job.seed for job in small(seed=1).jobs)


def test_a_round_visits_every_setup():
    experiment = small(runs=3)
    assert [job.setup for job in experiment.in_rounds()] == [*experiment.setups] * 3


def test_repeats_and_spellings_make_no_extra_runs():
    typed = small(["XCS", "xcs"], ["maze4", "Maze4"], vary={"Theta-GA": ["25", " 25.0", "50"]})
    assert typed == small(["xcs"], ["Maze4"], vary={"theta_ga": [25, 50]})


def test_a_setting_applies_to_the_systems_that_have_it():
    notices = []
    experiment = small(
        mazes=["Maze4"], settings={"mu_internal": 0.5}, vary={"register_bits": [1, 2]}, notify=notices.append
    )
    assert [setup.label for setup in experiment.setups] == ["xcs", "xcsm register_bits=1", "xcsm register_bits=2"]
    assert [setup.parameters.get("mu_internal") for setup in experiment.setups] == [None, 0.5, 0.5]
    assert notices == ["mu_internal does not apply to xcs.", "register_bits does not apply to xcs."]


def test_a_setting_overrides_the_preset():
    (setup,) = small(["xcs"], ["Maze4"], preset="Paper").setups
    assert (setup.parameters["theta_ga"], setup.parameters["problems"]) == (25, 200)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"systems": ["xsc"]}, "Unknown system"),
        ({"systems": []}, "at least one system"),
        ({"mazes": []}, "at least one maze"),
        ({"runs": 0}, "at least 1"),
        ({"runs": 10**12}, "limit is 50,000"),
        ({"vary": {name: [n / 100 for n in range(1, 99)] for name in ("beta", "gamma", "mu", "chi")}}, "limit"),
        ({"seed": -1}, "seed"),
        ({"slip": 1.5}, "slip"),
        ({"preset": "papers"}, "Did you mean paper"),
        ({"settings": {"betta": 1}}, "Did you mean beta"),
        ({"settings": {"beta": 0.1, "BETA": 0.2}}, "twice"),
        ({"vary": {"beta": ["0.1", "7"]}}, "xcs: beta must be"),
        ({"vary": {"beta": []}}, "Give the values"),
        ({"vary": {"problems": [300, 400]}}, "both set and varied"),
        ({"slip": 0.1, "vary": {"slip": [0, 0.2]}}, "both set and varied"),
    ],
)
def test_bad_requests_are_refused_before_any_run(options, message):
    with pytest.raises(InputError, match=message):
        small(**options)


def test_mazes_must_be_usable_and_told_apart():
    with pytest.raises(InputError, match="no food"):
        plan(["xcs"], [Maze(("..",))], 1)
    with pytest.raises(InputError, match="Two different mazes"):
        plan(["xcs"], [Maze((".F",)), Maze(("F.",))], 1)


def test_lists_as_they_are_typed(tmp_path):
    file = tmp_path / "one, two.txt"
    file.write_text("####\n#.F#\n####\n")
    names = [maze.name for maze in read_mazes(["lab1, Benchmark,", str(file)])]
    assert (names[0], names[-1], len(names)) == ("Lab1", "one, two", 25)
    assert {"acs2", "xcs"} < set(read_systems(["All"]))
    assert read_vary(["beta = 0.1, 0.2", "beta=0.3"]) == {"beta": ["0.1", "0.2", "0.3"]}
    with pytest.raises(InputError, match="NAME=A,B"):
        read_vary(["beta"])
