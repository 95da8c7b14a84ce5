"""Writes docs/reference/systems.md from the registry: python -m tests.docs.systems_page"""

from pathlib import Path

from alcs.explain.measures import MEASURES
from alcs.systems.parameters import spell
from alcs.systems.registry import SYSTEMS

PAGE = Path(__file__).parents[2] / "docs/reference/systems.md"

INTRODUCTION = """\
<!-- Written from the registry by: python -m tests.docs.systems_page -->
# Systems, measures and parameters

[Which one to choose](../explanation/choosing.md) compares the systems. How they work, and where we differ from the
papers, is in [Anticipatory systems](../explanation/anticipatory.md), [The XCS family](../explanation/xcs.md) and
[ATNoSFERES](../explanation/atnosferes.md).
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

Change one with `--set NAME=VALUE`, or start from a named set-up with `--preset NAME`. `auto` follows the maze by
the rule on the family's page, and follows the new maze when a run is continued on another. `alcsviz systems SYSTEM`
prints one system's list and its presets.
"""
SWITCHES_TEXT = """\
## Switches

Each mechanism can be turned off, as in `--set genetics=false`, or compared in an experiment with `--vary
genetics=true,false`. A run's title then says so, as in "BEACS without PAI detection", and it also names any mechanism
that we add to a paper. [Taking BEACS apart](../explanation/anticipatory.md#taking-beacs-apart) says what
takes each one's place.
"""
GENETICS_TEXT = """\
A huge `theta_ga` only puts the genetic step off until the agent's clock passes it, and that clock runs on when a run
is continued. The title also stays that of the whole system. `genetics=false` never breeds. Specify has its own switch,
and XCSMH without its two changes is exactly XCSM.
"""
RESUMING_TEXT = """\
## Changing parameters in a run

`resume` takes `--set` and `--preset` as `train` does, and the window's Continue… has the same form. Settings override
the preset, and that overrides the run's own values; a preset also puts the switches back. The run's history says what
changed, as in "then trained on Maze7 for 2,500 trials with genetics off".

| the run | how long it learns |
| --- | --- |
| any, with `--more N` | for N, whatever a preset says; another length in `--set` is refused |
| finished, with a length in `--set` or the preset | for that length |
| finished, with `--set condensation_problems=N` | it only condenses |
| finished, otherwise | it is refused, unless the maze is another |
| stopped, with another length than its own | for that length |
| stopped, otherwise | for as long as it had left. If it had finished learning, a change needs `--more` |

The trials that follow learning are then run in full. Training keeps the learner's whole state, except after these
changes, when it goes on from the rules and says so:

| change | what becomes of what was learnt |
| --- | --- |
| a lower `bs_max` | Longer sequences are left out. |
| `enhanced_predictions` off | An enhanced rule keeps its likeliest outcome, and of equal rules the fittest stays. |
| `pai_detection` off | The PAI states are forgotten, and their sequences stay. |
| `double_q` on or off | A rule's reward starts both estimators, or takes their place. |
| `register_bits` | Rules ignore new bits, and forget those that are cut off. |
| `individuals`, `codons`, an automaton's `step_limit` | A new search starts from the best automaton. |
| a lower `max_nodes` | The same, with as many of its nodes as there is room for. |

A lower `population_limit` takes copies from the rules and, if that is not enough, keeps the fittest.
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


def switch_table():
    users = {}
    for system in SYSTEMS.values():
        for each in system.parameters.described():
            off = False if each.kind is bool else each.low
            if words := system.removed_in({each.name: off}).removeprefix(" without "):
                users.setdefault((words, f"`{each.name}={spell(off)}`"), []).append(f"`{system.name}`")
            elif words := system.additions.get(each.name):
                users.setdefault((f"{words}, our addition", f"`{each.name}={spell(off)}`"), []).append(
                    f"`{system.name}`"
                )
    return table(("Mechanism", "Turned off by", "Systems"), [(*row, ", ".join(names)) for row, names in users.items()])


def page():
    systems = [(f"`{s.name}`", s.summary, ", ".join(s.presets), s.credit({})) for s in SYSTEMS.values()]
    parts = [
        INTRODUCTION,
        table(("System", "What it is", "Presets", "Paper"), systems),
        MEASURES_TEXT,
        table(("Name", "Shown as", "Meaning"), [(f"`{n}`", m.label, m.meaning) for n, m in MEASURES.items()]),
        SWITCHES_TEXT,
        switch_table(),
        GENETICS_TEXT,
        RESUMING_TEXT,
        PARAMETERS_TEXT,
    ]
    for knowledge in dict.fromkeys(system.knowledge for system in SYSTEMS.values()):
        family = [system for system in SYSTEMS.values() if system.knowledge is knowledge]
        parts += [f"### {', '.join(system.published_title for system in family)}\n", parameter_table(family)]
    return "\n".join(parts)


if __name__ == "__main__":
    PAGE.write_text(page(), "utf-8")
