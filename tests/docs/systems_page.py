"""Writes docs/reference/systems.md and parameters.md from the registry: python -m tests.docs.systems_page"""

from itertools import chain
from pathlib import Path

from alcs.explain.measures import MEASURES
from alcs.systems.choosing import by_family
from alcs.systems.families import Family
from alcs.systems.parameters import spell
from alcs.systems.registry import BUILT_IN
from alcs.wording import listing

FOLDER = Path(__file__).parents[2] / "docs/reference"
GENERATED = "<!-- Written from the registry by: python -m tests.docs.systems_page -->\n"

INTRODUCTION = """\
# Systems, measures and parameters

This page lists the systems by family, and then a run's measures and how to change parameters.
[Which system to choose](../explanation/choosing.md) compares them.

## The systems
"""
FAMILIES = by_family(BUILT_IN.values())
EXPLANATIONS = {  # the pages that say how they learn
    Family.AUTOMATA: {"atnosferes": "ATNoSFERES"},
    Family.ANTICIPATORY: {"anticipatory": "the anticipatory systems", "acs2-extensions": "extensions of ACS2"},
    Family.MODEL_FIRST: {"latent-learning": "latent learning"},
    Family.ACCURACY: {"xcs": "the XCS family", "chains": "chains of rules"},
    Family.STRENGTH: {"zcs": "ZCS", "chains": "chains of rules"},
    Family.TABLES: {"q-learning": "Q-learning", "hq": "HQ-learning", "u-tree": "U-Tree"},
}
LEFT_OUT_TEXT = """\
Grefenstette's SAMUEL is left out, because the sources that we could read do not define its operators.
You can [add a system of your own](../how-to/add-your-own-system.md).
"""
OPTIMAL_TEXT = """\
## The optimal agent

`optimal` learns nothing. It is given the map, works out the [optimum](../glossary.md#optimum) as `analyze` does, and
turns that into an automaton which takes exactly as many steps. On its way the agent sees only what any other sees. It
has no parameters and no learning curve, and a maze gives the same agent with any seed.

Where several moves are equally good, it takes those that need the least memory and the fewest edges. The result is the
smallest automaton that a short search finds, which need not be the smallest there is. That takes up to three
seconds for a built-in maze, and longer for thousands of cells. Nothing has to be compiled.

| Case | What happens |
| --- | --- |
| The optimum is only [bounded](mazes.md#analysis). | It is refused, and the message gives the bounds. |
| Moves slip. | It is refused, because the search for the best agent assumes that none does. |
| You `evaluate` it with slip or in another maze. | It is scored like any automaton, and need not be optimal there. |
| The optimum gives up some starts, because of pits that cannot be seen. | So does the agent. |
| You filter or edit it. | Its title then begins with "Altered from optimal". |
| An experiment has `--systems all`. | It is left out. Name it to have it. |

So that scripts can read every system alike, its `steps` and `success` repeat the frozen policy's.
"""
MEASURES_TEXT = """\
## Measures

A run has two sorts of measure. `train --json`, an experiment's `runs.csv` and the window give all those that apply.

- The measures whose names begin with `policy_` describe the [frozen policy](../glossary.md#frozen-policy), which is the
  agent once it has stopped learning and exploring. They are worked out exactly from probabilities, and they mean the
  same for every system. Use these to compare systems.
- Measures such as `steps` and `success` are the system's own. Training measured them in the way that its paper does.

The two can disagree. Where cells look alike, a frozen policy may go round in a loop for ever, while an agent that is
still learning soon changes its mind and escapes. So alcsviz shows both, and names the cells that loop.

### When a trial fails

A trial of the frozen policy has failed once it reaches the *scoring limit*. That limit is 100 steps, or four times the
maze's longest shortest path if that is more. It is 100 in every built-in maze. [Tables](tasks.md) may have a limit of
their own.

Training cuts its trials at the system's own *trial limit*, which is the parameter `max_steps` or `step_limit`. With
tables, `auto` follows their scoring limit. In a maze, it is the paper's value. But if the optimal agent needs more
steps than that from some start, even without slip, the limit is twice those steps. It never grows past the scoring
limit, nor past 100,000. Where the optimum is only [bounded](mazes.md#analysis), the best agent that was found stands
in for the optimal one. ATNoSFERES+ allows more steps [in a large maze](../explanation/atnosferes.md#in-a-large-maze).

A mean of steps counts a failed trial as its limit, although the agent might never have arrived. So where trials fail,
the mean is only a lower bound. If more than 0.5% fail, every output first gives the share that arrives, marks the mean
with ≥, and leaves the optimum out. "40% arrive; ≥ 66.8" is such a result.

### The list of measures

What training measured describes the agent as that training left it. For a filtered or edited agent, the measures that
follow from its rules are worked out again, and `steps`, `success` and `paper_steps` do not apply.
"""
PARAMETERS_TEXT = """\
## Parameters

Change a parameter with `--set NAME=VALUE`, or start from a [preset](../glossary.md#preset) with `--preset NAME`.
`alcsviz systems SYSTEM` prints one system's parameters and presets, and [Every parameter](parameters.md) has them all.

A parameter at `auto` gets a value that suits the maze. If you continue the run in another maze, it gets a value that
suits that one.
"""
EVERY_PARAMETER_TEXT = """\
# Every parameter

This page lists the [parameters](systems.md#parameters) of each family of systems. Names in brackets after a default are
the systems that have it. The tables give most of the rules for `auto`, and [XCS's sizes](../explanation/xcs.md#sizes)
the rest.
"""
SWITCHES_TEXT = """\
## Switches

To see what a mechanism is good for, turn it off, as in `--set genetics=false`. An experiment can compare both settings,
with `--vary genetics=true,false`. A run's title says what is off, as in "BEACS without PAI detection". It also names
any mechanism that we have added to the paper's system.
[Taking BEACS apart](../explanation/anticipatory.md#taking-beacs-apart) says what BEACS does in place of each.
"""
GENETICS_TEXT = """\
To stop all breeding, use `genetics=false` rather than a huge `theta_ga`. That value only puts the genetic step off
until the agent has taken so many steps, and the count runs on when a run is continued. Nor would the title show it.

`genetics=false` leaves Specify on, which has its own switch. XCSMH without its last two mechanisms is exactly XCSM.
In the ZCS family, `rho=0` stops the breeding.
"""
RESUMING_TEXT = """\
## Changing parameters in a run

`resume` takes `--set` and `--preset` as `train` does, and the window's Continue… has the same form. A setting overrides
the preset, and the preset overrides the run's own values. A preset also puts the switches back. The run's history says
what changed, as in "then trained on Maze7 for 2,500 trials with genetics off".

A run's *length* is the parameter that says how long it learns, such as `explore_trials` or `generations`. How long a
resumed run learns depends on whether it had finished:

| The run | You give | What happens |
| --- | --- | --- |
| any | `--more N` | It learns for N, whatever a preset says. Another length in `--set` is refused. |
| finished | a length, in `--set` or in a preset | It learns for that length. |
| finished | `--set condensation_problems=N` | It only [condenses](../explanation/xcs.md#condensation). |
| finished | none of these | It is refused, unless you give another maze. |
| stopped | a length other than its own | It learns for that length. |
| stopped | none of these | It learns for as long as it had left. If that is nothing, a change needs `--more`. |

The test trials that follow learning are then run in full. Training usually keeps the learner's whole state. After the
following changes it cannot, so it goes on from the rules alone and says so.

| Change | What becomes of what was learnt |
| --- | --- |
| a lower `bs_max` | Sequences that are now too long are left out. |
| `enhanced_predictions` off | Each rule keeps its likeliest outcome. Of rules that are then equal, the fittest stays. |
| `pai_detection` off | The PAI states are forgotten, but their sequences stay. |
| `double_q` on | Both of a rule's new estimates start from its reward. |
| `double_q` off | A rule's reward takes the place of its two estimates. |
| `register_bits` | Rules ignore new bits, and forget those that are cut off. |
| `individuals`, `codons`, an automaton's `step_limit` | A new search starts from the best automaton. |
| a lower `max_nodes` | A new search starts from as many of the best automaton's nodes as there is room for. |
| a lower `chain_limit` | Longer chains are cut. |
| `trace_length`, or a lower limit in `yacs` or `macs` | It keeps its rules and situations, as far as there is room. |
| a lower `history` or `population_limit` in `u-tree` | Branches that no longer fit merge, and the stored steps go. |

If you lower `population_limit`, the rules first lose their extra copies. If that is not enough, only the fittest stay.
"""
TRAINING_ON_TEXT = """\
## Training on from another agent

Any system that learns can go on from an agent with its kind of knowledge, whether that was edited, written by hand,
worked out by `optimal` or learnt by another system. Choose it with `resume --system NAME`, or with Continue… in the
window. Otherwise a run keeps its own system, and an agent that no system learnt goes to the usual one:

| Knowledge | Usual system | Others |
| --- | --- | --- |
| an automaton | `atnosferes-plus` | `atnosferes`, `hq` |
| anticipatory rules | `beacs`, or `pepacs` if they have its probabilities | `acs`, `acs2`, `bacs`, `acs2-planning` |
| payoff rules | `xcs`. With a register it is `xcsm`, or `xcsmh` if that is written only when the view changes. | |
| rules with strengths | `zcs`, or `zcsm` with a register | |
| a model | `yacs`, or `macs` if each effect names one attribute | |
| any other | the system that learns that kind | |

A system that takes over begins from its defaults, and learns for its usual length unless you give `--more`. It sets
`bs_max`, `register_bits` and `max_nodes` so that the agent has room. The learning curves begin anew if it counts its
training in another unit.

### What training cannot take

Training says which rules it leaves out or changes, by their numbers in the run that it starts from, and why. It says
nothing if it takes them all as they are. The run that you continue stays as it was.

| Systems | What the agent has | What becomes of it |
| --- | --- | --- |
| all | a rule that is switched off, or needs a move or a sense that the maze lacks | It is left out. |
| anticipatory | a sequence longer than `bs_max`, or any sequence in `acs2` and `pepacs` | It is left out. |
| anticipatory | several outcomes, of a sort that the system lacks | The likeliest stays. |
| anticipatory | a figure that no rule can have, such as a quality of 2 | Training is refused. |
| XCS, ZCS | a set of tiles that the sensor bits cannot spell, such as path or food | The condition is widened. |
| XCS, ZCS | a condition that nothing in the maze could fit | The rule is left out. |
| XCS | a prediction outside the maze's payoffs, or another figure out of range | It gets the nearest value in range. |
| XCS | more rules than `population_limit`, or more bits than `register_bits` | The least fit, or the last bits, go. |
| `atnosferes-plus` | an edge that moves at random or decides nowhere | It is left out. |
| `atnosferes-plus` | more nodes than `max_nodes` | The last ones go, with their edges. |
| `atnosferes-plus` | an edge to End, to a node without edges or to one that goes | It leads to Start. |
| both automata | a condition that tells two kinds of wall or of food apart | It is widened. |
| `atnosferes` | a set of tiles, such as path or food | The condition is widened. |
| `atnosferes` | an edge back to Start | It leads to a copy of Start, which acts the same. |
| `atnosferes` | an edge from Start to End | It is left out. |
| `atnosferes` | more edges than 1,000 codons can spell | The unused ones go, and then the last ones. |
| ZCS | rules or chains that say the same | They become one, with the sum of their strengths. |
| ZCS | more rules than `population_limit` | The weakest rules or chains go. |
| `cxcs`, `zccs` | a rule that is cut off from its chain's head, or lies past `chain_limit` | It is left out. |
| `yacs`, `macs` | more rules or situations than fit | The least trusted rules go, and absent or late situations. |
| `u-tree` | a move that was set by hand, but is not its leaf's best | It gets a value just above the highest. |
| `q-learning`, `hq` | a condition that matches several perceptions | It is replaced by one rule or edge for each. |
| `q-learning`, `hq` | a rule or edge that another always overrules, or that fits nothing here | It is left out. |
| `hq` | nodes that form no single chain, or more than `agents` | Those off the chain go. |

ATNoSFERES+ takes over what the automaton decides, and writes its own edges for that. Where no edge applies, it makes a
fixed move in place of a random one, and goes on to learn a better one.

The names of a register's values are kept. An automaton's state keeps its name if, after training, the agent is in it in
the same cells and makes the same moves there. Training says which names it drops.
"""


def table(header, rows):
    return "".join(f"| {' | '.join(row)} |\n" for row in (header, ["---"] * len(header), *rows))


def parameter_table(systems):
    users = {}
    for system in systems:
        for each in system.parameters.described():
            row = users.setdefault((f"`{each.name}`", each.symbol, each.range, each.meaning), {})
            row.setdefault(spell(each.default), []).append(system.name)

    def who(names):
        others = [system.name for system in systems if system.name not in names]
        return f"all but {listing(others)}" if len(names) > len(others) + 1 else ", ".join(names)

    def defaults(by_value):
        return "; ".join(v if len(names) == len(systems) else f"{v} ({who(names)})" for v, names in by_value.items())

    rows = [(name, symbol, defaults(by_value), *rest) for (name, symbol, *rest), by_value in users.items()]
    return table(("Name", "Symbol", "Default", "Range", "Meaning"), rows)


def switch_table():
    users = {}
    for system in chain(*FAMILIES.values()):
        for each in system.parameters.described():
            off = False if each.kind is bool else each.low
            if words := system.removed_in({each.name: off}).removeprefix(" without "):
                users.setdefault((words, f"`{each.name}={spell(off)}`"), []).append(f"`{system.name}`")
            elif words := system.additions.get(each.name):
                users.setdefault((f"{words}, our addition", f"`{each.name}={spell(off)}`"), []).append(
                    f"`{system.name}`"
                )
    return table(("Mechanism", "Turned off by", "Systems"), [(*row, ", ".join(names)) for row, names in users.items()])


def family_section(family, systems):
    pages = listing(f"[{words}](../explanation/{name}.md)" for name, words in EXPLANATIONS[family].items())
    rows = [(f"`{s.name}`", s.summary, ", ".join(s.presets), s.credit({})) for s in systems]
    return f"### {family.title}\n\n{family.summary}\nSee {pages}.\n\n" + table(
        ("System", "What it is", "Presets", "Paper"), rows
    )


def systems_page():
    parts = [
        INTRODUCTION,
        LEFT_OUT_TEXT,
        *(family_section(*each) for each in FAMILIES.items()),
        OPTIMAL_TEXT,
        MEASURES_TEXT,
        table(("Name", "Shown as", "Meaning"), [(f"`{n}`", m.label, m.meaning) for n, m in MEASURES.items()]),
        SWITCHES_TEXT,
        switch_table(),
        GENETICS_TEXT,
        RESUMING_TEXT,
        TRAINING_ON_TEXT,
        PARAMETERS_TEXT,
    ]
    return GENERATED + "\n".join(parts)


def parameters_page():
    sections = (
        f"## {family.title}\n\n{parameter_table([system for system in systems if system.learns])}"
        for family, systems in FAMILIES.items()
    )
    return GENERATED + "\n".join((EVERY_PARAMETER_TEXT, *sections))


PAGES = {FOLDER / "systems.md": systems_page, FOLDER / "parameters.md": parameters_page}

if __name__ == "__main__":
    for path, page in PAGES.items():
        path.write_text(page(), "utf-8")
