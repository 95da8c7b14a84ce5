"""The parameters of the three systems, and how their defaults follow the task."""

from dataclasses import dataclass
from typing import Any

from alcs.systems.parameters import MAX_TRIAL_LIMIT, Need, Parameters, limit_parameter, parameter
from alcs.systems.sizes import table_limit
from alcs.systems.strings.capacity import MAX_REGISTER_BITS, string_needs
from alcs.world.world import World

MAX_TRIALS = 10_000_000
MAX_POPULATION = 20_000
MAX_CHAIN = 8


@dataclass(frozen=True)
class ZcsParameters(Parameters):
    LENGTH, LIMIT, PUBLISHED_LIMIT, USUAL_LENGTH = "trials", "step_limit", 100, 10_000
    PHASES = (("trials", "learning", "It draws each move by the strengths of its rules, and breeds rules."),)

    trials: int | None = parameter(None, "", "Trials, in all of which it learns", 1, MAX_TRIALS)
    step_limit: int | None = limit_parameter(PUBLISHED_LIMIT)
    population_limit: int | None = parameter(None, "N", "Rules, counting their copies", 1, MAX_POPULATION)
    initial_strength: float = parameter(
        100.0, "S0", "Strength of the random rules at first; the best reward is 1,000", 0.001, 1000
    )
    beta: float = parameter(0.2, "β", "Learning rate: the share of its strength that a rule pays for acting")
    gamma: float | None = parameter(
        None, "γ", "Share of that payment which goes to the rules of the step before", usual=0.71
    )
    tau: float = parameter(0.2, "τ", "Share of its strength that a rule loses if it matches and does not act")
    phi: float = parameter(
        0.5, "φ", "Covering adds a rule if all that match have under this share of the mean strength"
    )
    p_hash: float | None = parameter(
        None, "P#", "Chance that a random or covering rule leaves a bit of its condition open", usual=0.1
    )
    rho: float = parameter(0.25, "ρ", "Chance of a genetic step after each move")
    chi: float = parameter(0.5, "χ", "Chance that two children cross their conditions")
    mu: float | None = parameter(
        None, "μ", "Chance that a symbol of a child's condition, or a bit of its move, mutates", usual=0.01
    )

    def _needs(self, world: World) -> tuple[Need, ...]:
        return string_needs(world, 0)

    def _limit_for(self, world: World) -> int:
        return min(table_limit(world), MAX_TRIAL_LIMIT) if world.is_judged_by_return else super()._limit_for(world)

    def _sizes(self, world: World) -> dict[str, float]:
        return {"trials": 10_000, "population_limit": 800}


def _default(name: str, value: float) -> Any:
    """A parameter of ZCS with another default."""
    about = next(each for each in ZcsParameters.described() if each.name == name)
    default, usual = (None, value) if about.default is None else (value, None)
    return parameter(default, about.symbol, about.meaning, about.low, about.high, usual=usual)


@dataclass(frozen=True)
class _WithMemory(ZcsParameters):
    initial_strength: float = _default("initial_strength", 20.0)
    beta: float = _default("beta", 0.6)
    gamma: float | None = _default("gamma", 0.5)
    phi: float = _default("phi", 0.1)
    rho: float = _default("rho", 0.02)

    def _sizes(self, world: World) -> dict[str, float]:
        return {"trials": 10_000, "population_limit": 1600}


@dataclass(frozen=True)
class ZcsmParameters(_WithMemory):
    register_bits: int = parameter(2, "b", "Bits of memory", 0, MAX_REGISTER_BITS)
    p_hash_internal: float = parameter(0.0, "", "Chance that a new rule's internal action leaves a register bit alone")
    mu_internal: float = parameter(0.05, "", "Chance that a symbol of a child's internal action mutates")

    def _needs(self, world: World) -> tuple[Need, ...]:
        return string_needs(world, self.register_bits)


@dataclass(frozen=True)
class ZccsParameters(_WithMemory):
    chain_limit: int = parameter(4, "L", "Most rules in a chain", 1, MAX_CHAIN)
    p_couple: float = parameter(0.25, "pc", "Chance that two chains which acted in turn are copied into one")
