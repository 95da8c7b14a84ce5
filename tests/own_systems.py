"""Users' own systems for tests: the manual's SARSA, and ways to have systems installed or absent."""

import sys

from alcs.systems.own.installed import SWITCH, OwnSystems
from alcs.systems.registry import BUILT_IN, OWN
from alcsviz.manual import DOCS
from tests.docs.markdown import blocks

PAGE = DOCS / "how-to/add-your-own-system.md"
SARSA = blocks(PAGE)[0].text
SHORT = {"trials": 60}


def changed(old, new):
    assert SARSA.count(old) == 1
    return SARSA.replace(old, new)


class Machine:
    """What is installed and registered, for this process and for its children."""

    def __init__(self, folder, monkeypatch):
        self.folder, self._monkeypatch = folder, monkeypatch
        self.site = folder / "site"
        self.site.mkdir()
        monkeypatch.syspath_prepend(self.site)
        monkeypatch.setattr(sys, "dont_write_bytecode", True)

    def register(self, source=SARSA, name="sarsa", class_name="Sarsa"):
        """As a script does. Returns its global names."""
        (file := self.folder / "script.py").write_text(source, "utf-8")
        exec(compile(source, file, "exec"), names := {"__name__": "__main__", "__file__": str(file)})
        OWN.register(name, names[class_name])
        return names

    def install(self, source=SARSA, name="sarsa", package="my-sarsa", target="Sarsa"):
        module = package.replace("-", "_")
        (self.site / f"{module}.py").write_text(source, "utf-8")
        (about := self.site / f"{module}-1.0.dist-info").mkdir(exist_ok=True)
        (about / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {package}\nVersion: 1.0\n")
        (about / "entry_points.txt").write_text(f"[alcsviz.systems]\n{name} = {module}:{target}\n")
        self.restart()
        self._monkeypatch.delenv(SWITCH)
        self._monkeypatch.setattr("importlib.metadata.distributions", self._distributions)

    def _distributions(self):
        from importlib.metadata import Distribution

        return Distribution.discover(path=[str(self.site)])

    def restart(self):
        """As a new process where nothing is installed."""
        self._monkeypatch.setenv(SWITCH, "1")
        vars(OWN).clear()
        vars(OWN).update(vars(OwnSystems(BUILT_IN)))
        for file in self.site.glob("*.py"):
            sys.modules.pop(file.stem, None)
