"""Findings as the commands print them, each with the command that tries its advice."""

from pathlib import Path
from typing import NamedTuple

from alcs.knowledge.run import Run
from alcs.maze.grid import Maze, name_cells
from alcs.systems.diagnosis import learnt_by_trials
from alcs.systems.diagnosis.finding import Finding, Remedy
from alcs.systems.parameters import spell
from alcs.systems.rewinding import BEST
from alcsviz.cli.training import beside
from alcsviz.formats.files import is_run_name
from alcsviz.formats.library import builtin_maze, maze_names
from alcsviz.formats.mazes import means_file
from alcsviz.text import command_line, noise_options


class Findings(NamedTuple):
    run: Run
    found: list[Finding]
    file: Path | None  # that holds the run
    maze: str = ""  # an argument that gives its maze, if one is known

    def command(self, remedy: Remedy) -> str | None:
        """None if it needs the run's file, and there is none. It replaces no file."""
        run, words = self.run, list[object]()
        if remedy.at is not None:
            words += ["export", _argument(self.file), "--at", BEST] if self.file else []
        elif remedy.system and (maze := self._maze):
            words += ["train", remedy.system, maze]
            words += ["--seed", run.seed] * bool(run.seed) + noise_options(run.task.noise)
        elif not remedy.system and self.file:
            words += ["resume", _argument(self.file), *["--more", remedy.more] * (remedy.more is not None)]
        else:
            return None
        for name, value in remedy.settings.items():
            words += ["--set", f"{name}={spell(value)}"]
        if self.file:
            named = self.file if is_run_name(self.file) else self.file.with_name(f"{self.file.name}.xml")
            words += ["--out", _argument(beside(named, "next" if remedy.at is None else "best"))]
        return command_line(*words) if words else None

    @property
    def _maze(self) -> str:
        maze = self.run.task.base
        if not isinstance(maze, Maze):
            return maze.source or self.maze or (_argument(self.file) if self.file else "")
        if maze.name in maze_names() and not means_file(maze.name) and builtin_maze(maze.name).layout == maze.layout:
            return maze.name
        return self.maze or (_argument(self.file) if self.file else "")

    def as_json(self) -> list[dict[str, object]]:
        return [{**each.as_json(), "command": self.command(each.remedy)} for each in self.found]

    def text(self, finding: Finding) -> str:
        command = self.command(finding.remedy)
        way = f"  {command}" if command else "That needs the run's file, so train it with --out RUN.xml first."
        cells = f"{self.run.task.domain.terms.state.capitalize()}s: {name_cells(finding.cells)}." * bool(finding.cells)
        return "\n".join(filter(None, (f"{finding.title}.", finding.evidence, cells, finding.advice, way)))

    @property
    def first_text(self) -> str:
        """Of a run that has findings."""
        rest = len(self.found) - 1
        command = command_line("diagnose", _argument(self.file)) if self.file else "alcsviz diagnose RUN.xml"
        more = f"\nFor {'one more finding' if rest == 1 else f'{rest} more findings'}, run: {command}" * bool(rest)
        if not rest and self.run.repeatable and learnt_by_trials(self.run):  # a look would slow it
            more = f"\nTo see whether it did better earlier in its training, run: {command}"
        return self.text(self.found[0]) + more


def _argument(path: Path) -> str:
    """So that it is not taken for an option."""
    return f"./{path}" if str(path).startswith("-") else str(path)
