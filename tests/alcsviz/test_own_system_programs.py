"""The manual's SARSA in real processes: installed with pip, and registered by a script."""

import json
import os
import signal
import subprocess
import sys
import time
import tomllib
import zipfile

import pytest

import alcsviz
from alcs.systems.own.installed import GROUP, SWITCH
from tests.docs.markdown import blocks
from tests.own_systems import PAGE, SARSA, changed

pytestmark = pytest.mark.slow
COMMAND = """
import sys
from alcsviz.cli import main
try:
    main(sys.argv[1:])
finally:
    assert "numba" not in sys.modules
"""


def environment(site):
    paths = str(site), *filter(None, [os.environ.get("PYTHONPATH")])
    return {**os.environ, SWITCH: "", "PYTHONPATH": os.pathsep.join(paths)}


def python(folder, *arguments, **options):
    done = subprocess.run(
        [sys.executable, *arguments], cwd=folder, capture_output=True, text=True, timeout=300, **options
    )
    assert done.returncode == 0, done.stderr
    return done


def wheel_of_the_page(folder):
    """Building it with pip would need the network, for setuptools."""
    project = tomllib.loads(next(each.text for each in blocks(PAGE) if each.language == "toml"))["project"]
    stem = f"{project['name'].replace('-', '_')}-{project['version']}"
    points = "".join(f"{name} = {target}\n" for name, target in project["entry-points"][GROUP].items())
    with zipfile.ZipFile(path := folder / f"{stem}-py3-none-any.whl", "w") as wheel:
        wheel.writestr("sarsa.py", SARSA)
        for name, text in {
            "METADATA": f"Metadata-Version: 2.1\nName: {project['name']}\nVersion: {project['version']}\n",
            "WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
            "entry_points.txt": f"[{GROUP}]\n{points}",
            "RECORD": "",
        }.items():
            wheel.writestr(f"{stem}.dist-info/{name}", text)
    return path


def test_the_example_is_short_and_works_as_a_package_beside_a_broken_one(machine, tmp_path):
    assert len(SARSA.splitlines()) < 60
    options = "--no-index", "--no-deps", "--disable-pip-version-check", "--target", machine.site
    python(tmp_path, "-m", "pip", "install", *options, wheel_of_the_page(tmp_path))
    machine.install("print('noise'); 1 / 0", name="bad", package="bad")
    machine.restart()

    def command(line):
        return python(tmp_path, "-c", COMMAND, *line.split(), env=environment(machine.site))

    listed = command("systems --json")
    assert "SARSA" in [each["title"] for each in json.loads(listed.stdout)]
    assert listed.stderr.count("The plug-in bad of the package bad is broken") == 1
    trained = json.loads(command("train sarsa Maze4 --set beta=0.1 --out run.xml --json").stdout)
    assert trained["policy_success"] == pytest.approx(1)
    command(
        "experiment --systems sarsa --mazes Woods100 --runs 2 --set trials=40 --vary beta=0.1,1 --jobs 1 --out study"
    )
    assert alcsviz.open_experiment(tmp_path / "study").finished == 4
    with pytest.raises(alcsviz.InputError, match="install the package my-sarsa"):
        alcsviz.resume(alcsviz.load_run(tmp_path / "run.xml"), more=1)
    machine.register()
    here = alcsviz.train("sarsa", "Maze4", settings={"beta": 0.1})
    assert alcsviz.load_run(tmp_path / "run.xml").knowledge == here.knowledge


def test_a_script_with_no_file_and_no_guard_reaches_the_workers_of_an_experiment(tmp_path):
    """As in a notebook."""
    script = f"""{SARSA}
import alcsviz
alcsviz.register("sarsa", Sarsa)
study = alcsviz.run_experiment("study", systems="sarsa", mazes="Woods100", runs=2, settings={{"trials": 40}}, jobs=1)
print(study.finished, study.run("sarsa on Woods100").title)
"""
    assert python(tmp_path, "-", input=script).stdout == "2 SARSA\n"


def test_a_script_runs_once_and_its_window_trains_what_it_registered_under_the_guard(tmp_path):
    script = f"""
print("begun", flush=True)
if __name__ == "__main__":
{"".join(f"    {line}" for line in SARSA.splitlines(True))}
    import alcsviz
    from alcsviz.gui.shell.window import MainWindow

    def train(window):
        window.setup.system.setCurrentIndex(window.setup.system.findData("sarsa"))
        window.runs.finished.connect(lambda entry: (print(entry.title), end(0)))
        window.runs.failed.connect(lambda cause: (print(cause), end(1)))
        window.setup.train.click()

    from PySide6.QtCore import QCoreApplication
    end, MainWindow.prepare = QCoreApplication.exit, train
    alcsviz.register("sarsa", Sarsa)
    alcsviz.open_window()
    print("closed", flush=True)
"""
    (tmp_path / "script.py").write_text(script, "utf-8")
    home = {name: str(tmp_path) for name in ("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME")}
    assert python(tmp_path, "script.py", env=os.environ | home).stdout.split() == ["begun", "SARSA", "closed"]


@pytest.mark.skipif(sys.platform == "win32", reason="It has no such signal for one process.")
def test_a_second_interrupt_ends_an_endless_loop_and_keeps_the_run(machine, tmp_path):
    loop = """self.count = getattr(self, 'count', 0) + 1
        if self.count == 4: print('stuck')
        while self.count == 4: pass"""
    machine.install(changed("self.planned = None", f"self.planned = None; {loop}"))
    arguments = sys.executable, "-m", "alcsviz", "train", "sarsa", "Maze4", "--out", "run.xml"
    with subprocess.Popen(arguments, cwd=tmp_path, env=environment(machine.site), stderr=subprocess.PIPE) as process:
        try:
            assert process.stderr.readline().strip() == b"stuck"
            process.send_signal(signal.SIGTERM)
            time.sleep(1.5)
            process.send_signal(signal.SIGTERM)
            assert b"while self.count == 4" in process.communicate(timeout=100)[1]
        finally:
            process.kill()
    assert alcsviz.load_run(tmp_path / "run.xml").progress.done == 3
