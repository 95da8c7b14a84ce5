"""Writes docs/systems.md from the registry: python -m tests.docs.systems_page"""

from pathlib import Path

from alcs.explain.measures import MEASURES
from alcs.systems.parameters import spell
from alcs.systems.registry import SYSTEMS

PAGE = Path(__file__).parents[2] / "docs" / "systems.md"

INTRODUCTION = """\
<!-- Written from the registry by: python -m tests.docs.systems_page -->
# Systems, measures and parameters

[Which one to choose](choosing.md) compares the systems. How they work, and where we differ from the papers, is in
[Anticipatory systems](anticipatory.md), [The XCS family](xcs.md) and [ATNoSFERES](atnosferes.md).
"""
MEASURES_TEXT = """\
## Measures

`train --json`, `runs.csv` and the window give those that apply. The *frozen policy* is the system's greedy choice with
nothing learning. Its measures are worked out from probabilities, with no sampling, and mean the same for every system,
so compare systems by them. Where cells look alike it can loop although the learning agent escapes, so the system's own
measures are shown too, and the cells that loop are named.

A frozen policy's trial has failed once it reaches the *scoring limit*. That is 100 steps, or four times the longest
shortest path if that is more; it is 100 in every built-in maze. Training cuts its trials at the system's own *trial
limit*, which is the parameter `max_steps` or `step_limit`. Left at `auto`, that is the paper's value, unless the
optimal agent needs more steps from some start, slips aside. It is then twice those steps, up to the scoring limit and
to 100,000. Where the optimum is only [bounded](mazes.md#analysis), the best agent found stands in for the optimal one.

A mean of steps counts a failed trial as its limit, so it is only a lower bound where trials fail. If more than 0.5%
fail, every output leads with the share that arrives, marks the mean with ≥, and leaves the optimum out.

What training measured describes the agent as that training left it. For a filtered or edited agent, the measures that
follow from its rules are worked out again, and `steps`, `success` and `paper_steps` do not apply.
"""
PARAMETERS_TEXT = """\
## Parameters

Change one with `--set NAME=VALUE`, or start from a published set-up with `--preset NAME`. `auto` follows the maze by
the rule on the family's page, and follows the new maze when a run is continued on another. `alcsviz systems SYSTEM`
prints one system's list and its presets.
"""


def table(header, rows):
    return "".join(f"| {' | '.join(row)} |\n" for row in (header, ["---"] * len(header), *rows))


def parameter_table(systems):
    users = {}
    for system in systems:
        for each in system.parameters.described():
            row = users.setdefault((f"`{each.name}`", each.symbol, each.range, each.meaning), {})
            row.setdefault(spell(each.default), []).append(system.name)

    def defaults(by_value):
        return "; ".join(
            v if len(names) == len(systems) else f"{v} ({', '.join(names)})" for v, names in by_value.items()
        )

    rows = [(name, symbol, defaults(by_value), *rest) for (name, symbol, *rest), by_value in users.items()]
    return table(("Name", "Symbol", "Default", "Range", "Meaning"), rows)


def page():
    systems = [(f"`{s.name}`", s.summary, ", ".join(s.presets), s.credit({})) for s in SYSTEMS.values()]
    parts = [
        INTRODUCTION,
        table(("System", "What it is", "Presets", "Paper"), systems),
        MEASURES_TEXT,
        table(("Name", "Shown as", "Meaning"), [(f"`{n}`", m.label, m.meaning) for n, m in MEASURES.items()]),
        PARAMETERS_TEXT,
    ]
    for knowledge in dict.fromkeys(system.knowledge for system in SYSTEMS.values()):
        family = [system for system in SYSTEMS.values() if system.knowledge is knowledge]
        parts += [f"### {', '.join(system.published_title for system in family)}\n", parameter_table(family)]
    return "\n".join(parts)


if __name__ == "__main__":
    PAGE.write_text(page(), "utf-8")
