"""The registry rows of this family."""

from collections.abc import Mapping

from alcs.kinds.chains.by_payoff import PayoffChains
from alcs.kinds.payoff.kind import PayoffRules
from alcs.knowledge.run import Value
from alcs.systems.families import Family
from alcs.systems.learner import Memory, System
from alcs.systems.strings.fitting import register_for
from alcs.systems.suits import Aim, Suit
from alcs.systems.xcs.corporate import fitting as corporate
from alcs.systems.xcs.corporate.parameters import CxcsParameters
from alcs.systems.xcs.fitting import fit
from alcs.systems.xcs.parameters import XcsmhParameters, XcsmParameters, XcsParameters

_LEARNER = "alcs.systems.xcs.learner:XcsLearner"
_ADDITIONS = {"trace": "eligibility traces", "gradient": "gradient"}
_WITH_MEMORY = {"register_bits": "memory", "specify": "Specify"}

_CLASSIC: dict[str, Value] = {
    "p_explore": 0.5,
    "beta": 0.2,
    "gamma": 0.71,
    "trace": 0.0,
    "gradient": False,
    "epsilon_0": 10.0,
    "p_hash": 0.3,
    "initial_prediction": 10.0,
    "theta_ga": 25,
    "mu": 0.01,
}

# Long, with random exploration and a busy genetic step, and then condensed.
_GENERAL: dict[str, Value] = _CLASSIC | {
    "problems": 40_000,
    "condensation_problems": 30_000,
    "population_limit": 1600,
    "p_explore": 1.0,
    "mu": 0.04,
    "specify": True,
}


def _with_memory(register_bits: int, population_limit: int, problems: int) -> dict[str, Value]:
    """The classic values, with register bits treated like any others."""
    sizes = {"register_bits": register_bits, "population_limit": population_limit, "problems": problems}
    return {**_CLASSIC, **sizes, "p_hash_register": 0.3, "p_hash_internal": 1 / 3, "mu_internal": 0.01}


def _register(values: Mapping[str, object]) -> Memory:
    return Memory.NONE if values["register_bits"] == 0 else Memory.REGISTER


SYSTEMS = (
    System(
        "xcs",
        "XCS",
        "Learns what each move pays, with the most general rules that stay accurate. It has no memory.",
        'Wilson, "Classifier Fitness Based on Accuracy"',
        XcsParameters,
        _LEARNER,
        PayoffRules,
        {"paper": _CLASSIC | {"population_limit": 1600, "problems": 6000}, "general": _GENERAL},
        _ADDITIONS | {"specify": "Specify"},
        fit=fit,
        is_usual_for=lambda knowledge: not knowledge.register_bits,
        suits=(
            Suit(
                Aim.VALUES,
                "No memory is needed, and it quickly learns what each move pays.",
                lambda task: not task.needs_memory and task.has_no_noise_but("slip") and task.is_maze_of(300, 12),
            ),
            Suit(
                Aim.VALUES,
                "It learns what each move pays, and the coins hardly mislead it.",
                lambda task: (
                    not task.has_look_alikes
                    and task.noise.irrelevant in (1, 2, 3)
                    and task.has_no_noise_but("irrelevant")
                    and task.is_maze_of(50, 8)
                ),
            ),
        ),
        family=Family.ACCURACY,
    ),
    System(
        "xcsm",
        "XCSM",
        "XCS with a few bits of memory, which its rules read and write to tell look-alike cells apart.",
        'Lanzi, "Adding Memory to XCS"',
        XcsmParameters,
        _LEARNER,
        PayoffRules,
        {"paper": _with_memory(3, 3000, 7000), "woods101": _with_memory(1, 1600, 7000)},
        _ADDITIONS,
        mechanisms=_WITH_MEMORY,
        fit=fit,
        memory=_register,
        is_usual_for=lambda knowledge: not knowledge.hierarchical,
        settings_for=register_for,
        family=Family.ACCURACY,
    ),
    System(
        "xcsmh",
        "XCSMH",
        "XCSM with a steadier memory: it is never written at random, and only when the view changes.",
        'Lanzi and Wilson, "Toward Optimal Classifier System Performance in Non-Markov Environments"',
        XcsmhParameters,
        _LEARNER,
        PayoffRules,
        {
            "paper": _with_memory(3, 3000, 6500),
            "woods101.5": _with_memory(4, 2800, 12_000),
            "woods102": _with_memory(8, 6000, 16_000),
        },
        _ADDITIONS,
        mechanisms={**_WITH_MEMORY, "greedy_internal": "greedy internal actions", "write_on_change": "write on change"},
        fit=fit,
        memory=_register,
        is_usual_for=lambda _: True,
        suits=(
            Suit(
                Aim.VALUES,
                "Its rules keep a few bits of memory, which tell the look-alikes apart.",
                lambda task: (
                    task.needs_memory
                    and task.has_no_noise_but()
                    and task.aliased_cells <= 15
                    and task.is_maze_of(50, 12)
                ),
            ),
        ),
        settings_for=register_for,
        family=Family.ACCURACY,
    ),
    System(
        "cxcs",
        "CXCS (after Tomlinson and Bull)",
        "XCS whose rules link up in chains, which carry it past look-alike cells. Most details are our own reading.",
        'Our reading of a survey\'s outline of Tomlinson and Bull, "An Accuracy-Based Corporate Classifier System"',
        CxcsParameters,
        "alcs.systems.xcs.corporate.learner:CxcsLearner",
        PayoffChains,
        mechanisms={"chain_limit": "chains"},
        fit=corporate.fit,
        memory=lambda values: Memory.NONE if values["chain_limit"] == 1 else Memory.CHAINS,
        is_usual_for=lambda _: True,
        settings_for=corporate.room_for,
        suits=(
            Suit(
                Aim.VALUES,
                "Chains of rules carry it past the {terms.place}s that look alike.",
                lambda task: (
                    task.needs_memory
                    and task.has_no_noise_but()
                    and task.aliased_cells <= 40
                    and task.is_maze_of(50, 15)
                ),
            ),
        ),
        family=Family.ACCURACY,
    ),
)
