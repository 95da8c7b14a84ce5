"""The parameters of the three systems, and how their defaults follow the task. docs/explanation/zcs.md says why."""

from dataclasses import dataclass
from typing import Any, ClassVar

from alcs.systems.parameters import Need, Parameters, limit_parameter, parameter
from alcs.systems.sizes import perception_count, table_discount
from alcs.systems.strings.capacity import MAX_REGISTER_BITS, string_needs
from alcs.world.world import World

MAX_TRIALS = 10_000_000
MAX_POPULATION = 20_000
MAX_CHAIN = 8
_USUAL_WAY = 8  # steps to food, up to which the usual discount leaves enough of the reward
_GENERALISING = {"p_hash": 0.33, "mu": 0.01}  # for noise, which shows more perceptions than there is room for
_ON_TABLES = {"initial_strength": 100.0, "beta": 0.2, "tau": 0.1, "rho": 0.005}


def _following(usual: float, symbol: str, meaning: str, low: float = 0, high: float = 1) -> Any:
    return parameter(None, symbol, f"{meaning}; auto is usually {usual:g}", low, high, usual=usual)


@dataclass(frozen=True)
class ZcsParameters(Parameters):
    LENGTH, LIMIT, PUBLISHED_LIMIT, USUAL_LENGTH = "trials", "step_limit", 100, 10_000
    PHASES = (("trials", "learning", "It draws each move by the strengths of its rules, and breeds rules."),)
    ROOM: ClassVar = 1  # its population, as a multiple of that of ZCS

    trials: int | None = parameter(None, "", "Trials, in all of which it learns", 1, MAX_TRIALS)
    step_limit: int | None = limit_parameter(PUBLISHED_LIMIT)
    population_limit: int | None = parameter(None, "N", "Most rules, counting their copies", 1, MAX_POPULATION)
    initial_strength: float | None = _following(
        100.0, "S0", "Strength of the first, random rules, where the best reward is 1,000", 0.001, 1000
    )
    beta: float | None = _following(0.2, "β", "Learning rate: the share of its strength that a rule pays for acting")
    gamma: float | None = _following(0.71, "γ", "Discount: the share of a payment that goes to the step before")
    tau: float | None = _following(0.2, "τ", "Tax: the share of its strength that a rule loses if a rival acts")
    phi: float = parameter(0.5, "φ", "Covering adds a rule if the match set has under this share of the mean strength")
    p_hash: float | None = _following(0.1, "P#", "Chance that a random or covering rule leaves a bit open")
    rho: float | None = _following(0.25, "ρ", "Chance of a genetic step after each move")
    chi: float = parameter(0.5, "χ", "Chance that two children cross their conditions")
    mu: float | None = _following(0.002, "μ", "Chance that a symbol of a child's condition, or of its move, mutates")

    def _needs(self, world: World) -> tuple[Need, ...]:
        return string_needs(world, 0)

    def _sizes(self, world: World) -> dict[str, float]:
        perceptions, is_noisy = len(world.groups), world.has_noisy_perceptions
        if world.is_judged_by_return:
            rules = 4 * self.ROOM * perception_count(world) * len(world.domain.actions)
            generalising = _GENERALISING if rules > self.ROOM * MAX_POPULATION else dict.fromkeys(_GENERALISING, 0.0)
            sizes = _ON_TABLES | generalising | {"gamma": table_discount(world, 0.9)}
        else:
            rules = min(max(30 * perceptions, 800) * (3 if is_noisy else 1), 6000) * self.ROOM
            usual = next(each.usual or 0.0 for each in self.described() if each.name == "gamma")
            farthest = max(int(world.distance[world.reachable].max()), _USUAL_WAY)
            sizes = {
                "gamma": min(round(usual ** (_USUAL_WAY / farthest), 2), 0.99),
                **(_GENERALISING if is_noisy else {}),
            }
        return sizes | {
            "population_limit": min(max(rules, 800 * self.ROOM), MAX_POPULATION),
            "trials": min(max(50 * perceptions, self.USUAL_LENGTH), 40_000),
        }


def _usually(name: str, usual: float) -> Any:
    """A parameter of ZCS with another usual value."""
    about = next(each for each in ZcsParameters.described() if each.name == name)
    return _following(usual, about.symbol, about.purpose, about.low, about.high)


@dataclass(frozen=True)
class _WithMemory(ZcsParameters):
    ROOM = 2

    initial_strength: float | None = _usually("initial_strength", 200.0)
    beta: float | None = _usually("beta", 0.6)
    gamma: float | None = _usually("gamma", 0.5)
    p_hash: float | None = _usually("p_hash", 0.05)
    rho: float | None = _usually("rho", 0.02)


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
