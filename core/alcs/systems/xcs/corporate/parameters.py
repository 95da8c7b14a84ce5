"""The parameters of CXCS. Most are those of XCS."""

from dataclasses import asdict, dataclass

from alcs.systems.parameters import DISCOUNT, limit_parameter, parameter
from alcs.systems.xcs.parameters import (
    GENERALISING,
    MAX_PROBLEMS,
    FamilyParameters,
    XcsParameters,
    as_in_xcs,
    following,
)
from alcs.systems.xcs.table_defaults import MAX_POPULATION
from alcs.world.world import World

MAX_CHAIN = 6  # there is a tally for every possible plan
_MOST_PERCEPTIONS = 1500  # with all falls of the coins, if each is to have rules of its own
_MISREADINGS = 4  # of each perception, that are common enough to need rules
_UNUSED = {"trace": 0.0, "gradient": False, "specify": False, "subsumption": False}


@dataclass(frozen=True)
class CxcsParameters(FamilyParameters):
    USUAL_LENGTH, PUBLISHED_LIMIT = 20_000, 100
    PHASES = tuple(each for each in XcsParameters.PHASES if each[0] != XcsParameters.CLOSING)

    problems: int | None = parameter(None, "", "Trials that learn, exploiting and exploring in turn", 1, MAX_PROBLEMS)
    test_problems: int = as_in_xcs("test_problems")
    step_limit: int | None = limit_parameter(PUBLISHED_LIMIT)
    population_limit: int | None = parameter(None, "N", "Most chains, counting their copies", 1, MAX_POPULATION)
    chain_limit: int = parameter(3, "L", "Most rules in a chain", 1, MAX_CHAIN)
    p_couple: float | None = following(
        0.3, "pc", "Chance that two chains which act in a row are coupled, while exploring"
    )
    link_cost: float = parameter(0.02, "", "Share of the payoff ahead that a rule loses by passing the turn on", 0, 0.5)
    p_explore: float = as_in_xcs("p_explore")
    beta: float | None = as_in_xcs("beta", 0.1)
    gamma: float | None = parameter(None, "γ", f"{DISCOUNT}; auto is 0.8 in a maze, 0.9 with a heading", usual=0.8)
    epsilon_0: float | None = as_in_xcs("epsilon_0", 3.0)
    alpha: float = as_in_xcs("alpha")
    nu: int = as_in_xcs("nu")
    p_hash: float | None = as_in_xcs("p_hash", 0.0)
    initial_prediction: float | None = as_in_xcs("initial_prediction", 0.0)
    theta_ga: int | None = as_in_xcs("theta_ga", 800)
    chi: float = as_in_xcs("chi")
    mu: float | None = as_in_xcs("mu", 0.0)
    theta_del: int = as_in_xcs("theta_del")
    delta: float = as_in_xcs("delta")
    genetics: bool = parameter(True, "", "Breed chains in the action sets of heads")

    def _sizes(self, world: World) -> dict[str, float]:
        """Where the return counts and all states look different, chains would only crowd out the rules that count."""
        is_idle = world.is_judged_by_return and not world.aliases
        return super()._sizes(world) | ({"p_couple": 0.0} if is_idle else {})

    def _maze_sizes(self, world: World) -> dict[str, float]:
        """General rules do harm in chains. So noise first gets more rules, and only many coins get general ones."""
        sizes, tossed = super()._maze_sizes(world), len(world.groups) * len(world.domain.tosses)
        perceptions = tossed * (_MISREADINGS if world.sensor_noise else 1)
        if tossed <= _MOST_PERCEPTIONS:
            sizes = {name: value for name, value in sizes.items() if name not in GENERALISING}
        return sizes | {
            "population_limit": min(max(100 * perceptions, 1600), 20_000),
            "problems": min(max(200 * perceptions, self.USUAL_LENGTH), 40_000),
        }

    @property
    def of_heads(self) -> XcsParameters:
        """Those of the XCS whose rules are the heads."""
        shared = {each.name for each in XcsParameters.described()}
        return XcsParameters.of({name: value for name, value in asdict(self).items() if name in shared} | _UNUSED)
