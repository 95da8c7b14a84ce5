import subprocess
import sys

import pytest

import alcsviz as api
from alcsviz.formats.run_xml import load_run, save_run


@pytest.mark.slow
def test_the_timeline_tells_phases_and_events_and_each_command_goes_back_to_a_frame(ask, alcsviz):
    status, out, _ = alcsviz("timeline run.xml --frames")
    assert status == 0
    assert all(words in out for words in ("5,001 to 5,500  bootstrap", "(3,1) and (3,3) look alike", "Reaches food"))
    past = ask("timeline run.xml")
    assert [each["cells"] for each in past["events"] if each["event"] == "pai-state"] == [[[3, 1], [3, 3]]]
    early, late = past["frames"][5], past["frames"][30]
    assert ask(f"evaluate run.xml --at {late['at']:,}")["policy_steps"] == late["policy_steps"]
    assert "rewound to" in alcsviz(f"export run.xml --at {early['at']} --out then.xml")[2]
    assert ask("evaluate then.xml")["policy_steps"] == early["policy_steps"]
    assert load_run("then.xml").knowledge == api.rewind(load_run("run.xml"), early["at"]).knowledge
    both = ask(f"diff run.xml --at {early['at']} --at {late['at']}")
    assert both["policy_steps"] == [early["policy_steps"], late["policy_steps"]]
    assert f"at trial {early['at']} (run.xml)" in alcsviz(f"diff run.xml --at {early['at']}")[1]


@pytest.mark.slow
def test_a_rule_is_explained_with_its_history_also_in_a_minimal_set(ask, alcsviz):
    assert alcsviz("export run.xml --minimal --out few.xml")[0] == 0
    rule = load_run("few.xml").knowledge.rules[-1]
    told = ask(f"explain run.xml --rule {rule.number}")
    assert told["last_absent"] < told["first_seen"] == told["frames"]["at"][0] <= told["first_decided"]
    assert told["frames"]["quality"][-1] == pytest.approx(rule.quality, rel=1e-5)
    assert ask(f"explain few.xml --rule {rule.number}")["frames"] == told["frames"]
    began = "decided at once" if told["first_decided"] == told["first_seen"] else "began to decide"
    assert f"and {told['first_seen']:,}. It {began}" in api.explain(load_run("run.xml"), rule=rule.number)


@pytest.mark.slow
def test_the_command_of_the_diagnosis_gives_the_better_agent(ask, alcsviz, trained, tmp_path):
    save_run(run := trained("acs2", "Woods14"), "loop.xml")
    assert "To see whether it did better earlier" in alcsviz("train acs2 Woods14 --out loop.xml")[1]
    better = ask("diagnose loop.xml")["findings"][-1]
    assert alcsviz(better["command"].removeprefix("alcsviz "))[0] == 0
    assert ask("evaluate loop-best.xml")["policy_steps"] == 9.5 < ask("evaluate loop.xml")["policy_steps"]
    api.export_run(run, "api.xml", at="best")
    assert load_run("api.xml").knowledge == load_run("loop-best.xml").knowledge
    assert api.diagnose(run)[-1].remedy.at == better["remedy"]["at"] == api.timeline(run).best.at


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("export run.xml --at 1.5 --out a.svg", "--at must be best or a whole number such as 500, not '1.5'"),
        ("export run.xml --at 1,50 --out a.svg", "not '1,50'"),
        ("export run.xml --at 7000 --out a.svg", "trials from 0 to 6,500, not 7000"),
        ("export run.xml --at 10 --out run.xml", "--force"),
        ("diff run.xml", "Name two runs, or one run with --at"),
    ],
)
def test_a_bad_moment_is_refused_and_nothing_is_written(alcsviz, tmp_path, line, words):
    before = (tmp_path / "run.xml").read_bytes()
    status, _, err = alcsviz(line)
    assert (status, words in " ".join(err.split())) == (2, True), err
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [before]


@pytest.mark.slow
def test_without_its_learner_a_rule_is_still_explained(alcsviz):
    blocked = "import sys; sys.modules.update(numba=None); from alcsviz.cli import main; main()"
    done = subprocess.run([sys.executable, "-c", blocked, "explain", "run.xml", "--rule", "1"], capture_output=True)
    assert b"There is no timeline, because the training cannot be repeated" in done.stdout, done.stderr
