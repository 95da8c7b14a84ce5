"""The parameters of XCS, XCSM and XCSMH, and how their defaults follow the task."""

from dataclasses import asdict, dataclass
from typing import Any

from alcs.errors import InputError
from alcs.systems.parameters import DISCOUNT, Need, Parameters, has_heading, limit_parameter, parameter
from alcs.systems.strings.capacity import MAX_REGISTER_BITS, string_needs
from alcs.systems.xcs.table_defaults import LEAST_EPSILON_0, MAX_DELAY, MAX_POPULATION, table_defaults
from alcs.world.world import World

MAX_PROBLEMS = 10_000_000
_TRACE = "Share of a surprise that passes back to the step before"
_IN_A_MAZE = "; auto is {:g} in a maze"
# Noisy sensors and coins show far more perceptions than a population has room for.
GENERALISING, _NOISY_PROBLEMS = {"p_hash": 0.3, "mu": 0.04, "theta_ga": 25}, 10_000


def following(usual: float, symbol: str, meaning: str, low: float = 0, high: float = 1) -> Any:
    """A parameter that has one value in all mazes, and follows any other task."""
    return parameter(None, symbol, meaning + _IN_A_MAZE.format(usual), low, high, usual=usual)


@dataclass(frozen=True)
class FamilyParameters(Parameters):
    """The capacity of the family, and how its defaults follow the task."""

    LENGTH, LIMIT, UNIT = "problems", "step_limit", "problem"

    def _needs(self, world: World) -> tuple[Need, ...]:
        return string_needs(world, self._register_bits(world))

    def _register_bits(self, world: World) -> int:
        return 0

    def _sizes(self, world: World) -> dict[str, float]:
        sizes = self._maze_sizes(world)
        if not world.is_judged_by_return:
            return sizes
        usual = {each.name: each.usual for each in self.described() if each.usual is not None} | sizes
        given = {name: value for name, value in asdict(self).items() if value is not None}
        return sizes | table_defaults(world, usual, {"step_limit": self._limit_for(world)} | given)

    def _maze_sizes(self, world: World) -> dict[str, float]:
        perceptions, generalises = len(world.groups), world.has_noisy_perceptions and not world.is_judged_by_return
        least = max(_NOISY_PROBLEMS, 160 * len(world.domain.tosses)) if generalises else self.USUAL_LENGTH
        return {
            "population_limit": min(max(100 * perceptions, 1600), 20_000),
            "problems": min(max(200 * perceptions, least), 40_000),
            **(GENERALISING if generalises else {}),
            **({"gamma": 0.9} if has_heading(world) else {}),
        }


@dataclass(frozen=True)
class XcsParameters(FamilyParameters):
    USUAL_LENGTH, PUBLISHED_LIMIT, CLOSING = 4000, 50, "condensation_problems"
    PHASES = (
        ("problems", "exploration", "Every other problem explores, and breeds rules."),
        ("condensation_problems", "condensation", "Genetics only copies rules, so that the fittest remain."),
        ("test_problems", "test", "It makes no more random choices, and its steps are measured."),
    )

    problems: int | None = parameter(None, "", "Trials that learn, exploiting and exploring in turn", 0, MAX_PROBLEMS)
    condensation_problems: int = parameter(
        0, "", "Trials after those, in which genetics only copies rules, so that the fittest remain", 0, MAX_PROBLEMS
    )
    test_problems: int = parameter(2000, "", "Last trials, which only exploit; they give the steps", 0, MAX_PROBLEMS)
    step_limit: int | None = limit_parameter(PUBLISHED_LIMIT)
    population_limit: int | None = parameter(None, "N", "Most rules, counting their copies", 1, MAX_POPULATION)
    p_explore: float = parameter(0.5, "Ps", "Chance of a random choice in an exploring trial")
    beta: float | None = following(0.2, "β", "Learning rate of predictions, errors and fitness")
    gamma: float | None = parameter(None, "γ", f"{DISCOUNT}; auto is 0.71 in a maze, 0.9 with a heading", usual=0.71)
    trace: float | None = parameter(0.0, "λ", _TRACE)
    gradient: bool = parameter(True, "", "A prediction learns in proportion to its rule's share of the fitness")
    epsilon_0: float | None = following(
        10.0, "ε0", "Error under which a rule is accurate, if payoffs run from 0 to 1,000", LEAST_EPSILON_0, 1000
    )
    alpha: float = parameter(0.1, "α", "Accuracy of a rule whose error is just ε0", 0.001, 1)
    nu: int = parameter(5, "ν", "How steeply accuracy falls as the error grows", 0, 20)
    p_hash: float | None = following(0.1, "P#", "Chance that covering leaves a sensor bit open")
    initial_prediction: float | None = following(
        500.0, "pI", "Prediction of a rule made by covering, on the scale of ε0", 0, 1000
    )
    theta_ga: int | None = following(400, "θGA", "Exploring steps between genetic steps of an action set", 0, MAX_DELAY)
    chi: float = parameter(0.8, "χ", "Chance that two children cross their conditions")
    mu: float | None = following(0.002, "μ", "Chance that a symbol of a child's condition, or its move, mutates")
    theta_sub: int = parameter(20, "θsub", "Experience over which an accurate parent absorbs a child", 0, MAX_DELAY)
    theta_del: int = parameter(20, "θdel", "Experience over which low fitness counts in deletion", 0, MAX_DELAY)
    delta: float = parameter(0.1, "δ", "Share of the mean fitness under which fitness is low")
    specify: bool = parameter(True, "", "Add narrower rules to an action set whose error stays high")
    genetics: bool = parameter(True, "", "Breed rules in the action sets; condensation needs this too")
    subsumption: bool = parameter(True, "", "An accurate, experienced parent absorbs a child that it covers")

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.problems == self.condensation_problems == 0:
            raise InputError("problems must be at least 1, unless there are condensation_problems.")

    @property
    def remarks(self) -> tuple[str, ...]:
        is_idle = self.condensation_problems > 0 and not self.genetics
        return ("Condensation works by genetics, which is off, so its problems only go on learning.",) * is_idle


def as_in_xcs(name: str, value: float | None = None) -> Any:
    """A parameter of XCS, with another default if one is given."""
    about = next(each for each in XcsParameters.described() if each.name == name)
    if value is None:
        return parameter(about.default, about.symbol, about.meaning, about.low, about.high, usual=about.usual)
    if about.default is None:
        return following(value, about.symbol, about.purpose, about.low, about.high)
    return parameter(value, about.symbol, about.meaning, about.low, about.high)


@dataclass(frozen=True)
class XcsmParameters(XcsParameters):
    USUAL_LENGTH = 10_000

    p_explore: float = as_in_xcs("p_explore", 0.2)
    beta: float | None = as_in_xcs("beta", 0.1)
    gamma: float | None = as_in_xcs("gamma", 0.85)
    trace: float | None = following(0.95, "λ", _TRACE)
    gradient: bool = as_in_xcs("gradient", False)
    epsilon_0: float | None = as_in_xcs("epsilon_0", 3.0)
    p_hash: float | None = as_in_xcs("p_hash", 0.05)
    theta_ga: int | None = as_in_xcs("theta_ga", 200)

    register_bits: int | None = parameter(None, "b", "Bits of memory", 0, MAX_REGISTER_BITS)
    p_hash_register: float = parameter(0.3, "", "Chance that covering leaves a register bit open in the condition")
    p_hash_internal: float = parameter(0.2, "", "Chance that covering's internal action leaves a register bit alone")
    mu_internal: float = parameter(0.03, "", "Chance that a symbol of a child's internal action mutates")

    def _register_bits(self, world: World) -> int:
        aliased = sum(len(cells) for cells in world.groups.values() if len(cells) > 1)
        return min(1 + aliased.bit_length(), 5) if self.register_bits is None else self.register_bits

    def _maze_sizes(self, world: World) -> dict[str, float]:
        bits = self._register_bits(world)
        size = len(world.groups) * max(bits, 1)
        return {
            "register_bits": bits,
            "population_limit": min(max(80 * size, 3000), 20_000),
            "problems": min(max(200 * size, self.USUAL_LENGTH), 40_000),
        }


@dataclass(frozen=True)
class XcsmhParameters(XcsmParameters):
    greedy_internal: bool = parameter(True, "", "Exploration draws only the move, and takes its best internal action")
    write_on_change: bool = parameter(True, "", "The register is written only if the move changes the view")
