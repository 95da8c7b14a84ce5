"""The registry rows of this family."""

from alcs.kinds.chains.by_strength import StrengthChains
from alcs.kinds.payoff.strengths import StrengthRules
from alcs.knowledge.run import Value
from alcs.systems.families import Family
from alcs.systems.learner import Memory, System
from alcs.systems.strings.fitting import register_for
from alcs.systems.zcs.fitting import fit_chains, fit_rules
from alcs.systems.zcs.parameters import ZccsParameters, ZcsmParameters, ZcsParameters

_RULE_LEARNER = "alcs.systems.zcs.learner:RuleLearner"
_GENETICS = {"rho": "genetics"}
_CLASSIC: dict[str, Value] = {
    "trials": 10_000,
    "population_limit": 400,
    "initial_strength": 20.0,
    "beta": 0.2,
    "gamma": 0.71,
    "tau": 0.1,
    "phi": 0.5,
    "p_hash": 0.33,
    "rho": 0.25,
    "chi": 0.5,
    "mu": 0.002,
}

SYSTEMS = (
    System(
        "zcs",
        "ZCS",
        "Its rules pass rewards back to those that acted before them, and the strongest breed. It has no memory.",
        'Wilson, "ZCS: A Zeroth Level Classifier System"',
        ZcsParameters,
        _RULE_LEARNER,
        StrengthRules,
        {"paper": _CLASSIC},
        mechanisms=_GENETICS,
        fit=fit_rules,
        is_usual_for=lambda knowledge: not knowledge.register_bits,
        family=Family.STRENGTH,
    ),
    System(
        "zcsm",
        "ZCSM",
        "ZCS with a few bits of memory, which its rules read and write. It seldom comes near the optimum.",
        'Cliff and Ross, "Adding Temporary Memory to ZCS"',
        ZcsmParameters,
        _RULE_LEARNER,
        StrengthRules,
        {"classic": _CLASSIC | {"register_bits": 1, "p_hash_internal": 1 / 3, "mu_internal": 0.002}},
        mechanisms=_GENETICS | {"register_bits": "memory"},
        fit=fit_rules,
        memory=lambda values: Memory.NONE if values["register_bits"] == 0 else Memory.REGISTER,
        is_usual_for=lambda _: True,
        settings_for=register_for,
        masters_memory=False,
        family=Family.STRENGTH,
    ),
    System(
        "zccs",
        "ZCCS (after Tomlinson and Bull)",
        "ZCS whose rules link into chains, which carry it past look-alike cells. Most details are our own.",
        'Tomlinson and Bull, "A Zeroth Level Corporate Classifier System", in our reading of its outline',
        ZccsParameters,
        "alcs.systems.zcs.learner:ChainLearner",
        StrengthChains,
        mechanisms=_GENETICS | {"chain_limit": "chains"},
        fit=fit_chains,
        memory=lambda values: Memory.NONE if values["chain_limit"] == 1 else Memory.CHAINS,
        is_usual_for=lambda _: True,
        masters_memory=False,
        family=Family.STRENGTH,
    ),
)
