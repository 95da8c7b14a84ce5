"""Which systems there are, and what becomes of those that are broken."""

import re
import sys

import pytest

import alcsviz
from alcs.systems.registry import BUILT_IN, LEARNERS, SYSTEMS, broken_plugins, system_named
from alcsviz import InputError
from tests.own_systems import SARSA, changed


def test_a_plugin_is_imported_only_when_it_is_wanted(machine):
    machine.install()
    assert SYSTEMS["xcs"] is system_named("XCS")
    with pytest.raises(InputError, match="Did you mean sarsa"):
        system_named("sarza")
    assert "my_sarsa" not in sys.modules
    assert list(SYSTEMS) == [*BUILT_IN, "sarsa"]
    system = LEARNERS["sarsa"]
    assert (system.title, system.summary[:26]) == ("SARSA", "Learns what each move is w")
    assert system.defaults == {"trials": 2000, "step_limit": None, "epsilon": 0.2, "beta": 0.2, "gamma": 0.9}


@pytest.mark.parametrize(
    ("source", "options", "cause"),
    [
        ("\nimport absent_library", {}, r"No module named 'absent_library'\. See .*bad\.py, line 2"),
        ("print('hello'); raise SystemExit", {}, "SystemExit"),
        ("def", {}, r"SyntaxError: .*bad\.py, line 1"),
        ("", {}, "has no attribute 'Sarsa'"),
        ("Sarsa = 3", {}, "must be a subclass of alcsviz.OwnSystem"),
        (SARSA, {"name": "xcs"}, "A built-in system has that name"),
        (SARSA, {"name": "sarsa", "package": "other"}, "The package my-sarsa has a system of that name too"),
        (SARSA, {"name": "My Own"}, "cannot be named 'My Own'"),
        (SARSA, {"name": "all"}, "cannot be named 'all'"),
        (changed('title = "SARSA"', "adopt = act = knowledge = None; __doc__ = 3"), {}, "class cannot be read"),
        (changed("def act(", "def acts("), {}, "needs a method named act"),
        (changed("following, ended", "following"), {}, r"learn must take \(self, perception, action, reward, f"),
        (changed('title = "SARSA"', "title = 3"), {}, "title must be one line"),
        (changed('title = "SARSA"', "kind = 'value'"), {}, "Did you mean values"),
        (changed('title = "SARSA"', "trials = 1e3"), {}, "trials must be a whole number"),
        (changed("parameter(0.9,", "parameter(9.0,"), {}, "gamma must be a number from 0 to 1"),
        (changed("parameter(0.9,", "parameter([],"), {}, "default of gamma must be a number"),
        (changed('rate", 0, 1', 'rate", None, 1'), {}, "bounds of beta"),
        (changed("beta = ", "slip = "), {}, "cannot be named slip"),
        (changed("beta = ", "random = "), {}, "cannot be named random"),
        (SARSA + "import alcsviz; alcsviz.open_window()", {}, "open_window is called as a module is imported"),
    ],
    ids=range(21),
)
def test_a_broken_plugin_is_named_once_and_skipped(machine, caplog, capsys, source, options, cause):
    machine.install()
    machine.install(source, **{"name": "bad", "package": "bad", **options})
    assert list(SYSTEMS) == list(SYSTEMS) == [*BUILT_IN, "sarsa"]
    [problem] = broken_plugins()
    assert caplog.messages == [problem]
    assert problem.startswith(f"The plug-in {options.get('name', 'bad')} of the package")
    assert re.search(cause, problem)
    assert capsys.readouterr().out == ""


def test_asking_for_a_broken_plugin_gives_its_cause(machine):
    machine.install("1 / 0")
    with pytest.raises(InputError, match=r"plug-in sarsa of the package my-sarsa is broken.*ZeroDivisionError"):
        alcsviz.train("sarsa", "Maze4")


def test_a_script_may_replace_its_own_system_or_a_packages_but_no_built_in_one(machine):
    machine.install(SARSA + "import alcsviz; alcsviz.register('sarsa', Sarsa)")
    assert SYSTEMS["sarsa"].paper == "From the package my-sarsa"
    for title in "One", "Two":
        machine.register(changed("SARSA", title))
        assert SYSTEMS["sarsa"].title == title
    with pytest.raises(InputError, match=r"Cannot register 'xcs'\. A built-in system has that name"):
        machine.register(name="xcs")


def test_parameters_of_each_type_are_read_and_checked(machine):
    more = """size = parameter(3, low=1)
    bonus = parameter(0.0)
    share = parameter(1, "", 0.5, 1)
    greedy = parameter(True)
    policy = parameter("soft", choices=["soft", "hard"])"""
    machine.register(changed('title = "SARSA"', more))
    system = SYSTEMS["sarsa"]
    ranges = [each.range for each in system.parameters.described()[2:7]]
    assert ranges == ["1 or more", "any number", "0.5 to 1", "true or false", "soft or hard"]
    given = {"size": "7", "bonus": "-2.5", "share": "0.75", "greedy": "no", "policy": "Hard"}
    assert [*system.parameters.read(given).values()] == [7, -2.5, 0.75, False, "hard"]
    for name, value in ("size", 0), ("size", 1.5), ("size", "inf"), ("bonus", "inf"), ("bonus", "nan"), ("policy", "x"):
        with pytest.raises(InputError, match=name):
            system.configure({name: value})


def test_in_a_script_only_what_the_class_uses_counts_as_its_code(machine):
    script = changed("target = reward", "target = shaped(reward); LOG.append(1)")
    script += "LOG, COSTS = [], {'step': 1}\ndef shaped(reward): return reward - COSTS['step']\nRUNS = 5\n"

    def revision(old="", new=""):
        machine.register(script.replace(old, new))
        return SYSTEMS["sarsa"].revision

    first = revision()
    alcsviz.train("sarsa", "Woods100", settings={"trials": 1})
    assert SYSTEMS["sarsa"].revision == first
    for same in (
        ("RUNS = 5", "RUNS = 9"),
        ("class Sarsa", "# mine\nclass Sarsa"),
        ("SARSA", "Mine"),
        ("Learns", "Finds"),
    ):
        assert revision(*same) == first
    for other in ("'step': 1", "'step': 2"), ("reward - C", "reward + C"), ("max(", "min("):
        assert revision(*other) != first
    names = machine.register(script)
    exec("def shaped(reward): return 0", names)  # a notebook's cell, with no new registration
    assert SYSTEMS["sarsa"].revision != first
