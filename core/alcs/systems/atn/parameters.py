"""The parameters of the systems that make automata."""

from dataclasses import dataclass

from alcs.errors import InputError
from alcs.kinds.automaton.genetic_code import ACTION_CODONS, CONDITION_CODONS, genetic_code
from alcs.systems.atn.aims import is_certain, is_plain, shows_its_state
from alcs.systems.atn.conditions import false_conditions
from alcs.systems.parameters import MAX_TRIAL_LIMIT, Need, Parameters, limit_parameter, parameter
from alcs.world.optimum import longest_trial
from alcs.world.world import World

MAX_CODONS = 1000
MAX_NODES = 32
MAX_STATES = 2**16  # for ATNoSFERES
MAX_PERCEPTIONS = 3**8  # for ATNoSFERES+
_CODONS_PER_STATE = 20
_USUAL_INDIVIDUALS, _LEAST_GENERATIONS = 300, 20
_EVOLUTION_STEPS = 1_000_000_000  # in a task that is judged by its return, if every trial ran to the limit
_LEAST_TRIALS = 32  # in an evaluation, where outcomes are random: with fewer, lucky gamblers crowd out all others
_FEW_STATES = 150  # or twice as many where several goals keep the ways short, as among Woods2's 288
_LEAST_ROUNDS, _MOST_ROUNDS, _STATES_PER_ROUND = 400, 2000, 4
_ROUNDS_AFTER_SURVEY = 120  # where the survey leaves little to do but to shorten the automaton
LEAST_NODES, _STATES_PER_NODE = 16, 100


@dataclass(frozen=True)
class AtnosferesParameters(Parameters):
    LENGTH, LIMIT, PUBLISHED_LIMIT = "generations", "step_limit", 20
    UNIT, USUAL_LENGTH = "generation", 10_000

    generations: int | None = parameter(
        None,
        "",
        "generations to evolve; auto is 10,000 in a maze, and fewer in a task with many long trials",
        1,
        10_000_000,
        usual=USUAL_LENGTH,
    )
    codons: int | None = parameter(
        None, "", "length of the first genomes; auto is 20 for each state, from 100 to 300", 1, MAX_CODONS
    )
    individuals: int = parameter(_USUAL_INDIVIDUALS, "N", "genomes in the population", 2, 2000)
    survival: float = parameter(0.2, "", "share of the population that survives and breeds", 0.01, 0.99)
    mutation: float = parameter(0.01, "", "probability, for each codon of an offspring, that one of its bits flips")
    indel: float = parameter(0.005, "", "probability, for each codon of an offspring, of an insertion or a deletion")
    step_limit: int | None = limit_parameter(PUBLISHED_LIMIT)
    genetics: bool = parameter(True, "", "breed offspring from the survivors; otherwise draw them at random")

    def _needs(self, world: World) -> tuple[Need, ...]:
        fewer = "four senses" * (world.domain.is_spatial and len(world.domain.relevant) > 4)
        fewer = fewer or "fewer irrelevant attributes" * bool(world.domain.irrelevant)
        remedy = f"Use atnosferes-plus{fewer and ', or '}{fewer}."
        return (
            Need("conditions", len(genetic_code(world.domain).conditions), CONDITION_CODONS, remedy),
            Need("actions", len(world.domain.actions), ACTION_CODONS),
            Need("states", len(world.states), MAX_STATES),
        )

    def _sizes(self, world: World) -> dict[str, float]:
        sizes = {"codons": min(max(_CODONS_PER_STATE * len(world.reachable), 100), 300)}
        if world.is_judged_by_return:
            trials = len(world.starts) * repeats_in(world)
            fitting = _EVOLUTION_STEPS // (_USUAL_INDIVIDUALS * trials * world.score_limit)
            sizes["generations"] = min(max(int(float(f"{fitting:.1g}")), _LEAST_GENERATIONS), self.USUAL_LENGTH)
        return {**sizes}

    def _limit_for(self, world: World) -> int:
        return world.score_limit if world.is_judged_by_return else super()._limit_for(world)


@dataclass(frozen=True)
class PlusParameters(Parameters):
    LENGTH, LIMIT, PUBLISHED_LIMIT = "rounds", "step_limit", 100
    UNIT, USUAL_LENGTH = "round", _LEAST_ROUNDS

    rounds: int | None = parameter(
        None,
        "",
        "rounds of learning; auto is one for every four states, from 400 to 2,000, or 120 if tables need no memory",
        1,
        1_000_000,
    )
    max_nodes: int | None = parameter(
        None, "", "the most nodes, with Start; 1 is no memory; auto is 16, or up to 32 in a large task", 1, MAX_NODES
    )
    temperature: float = parameter(
        0.6, "T", "higher values let the search keep worse changes, to get out of a dead end", 0, 100
    )
    parsimony: float = parameter(
        0.3, "λ", "higher values give an agent that uses less memory, but may take more steps", 0, 100
    )
    step_limit: int | None = limit_parameter(PUBLISHED_LIMIT)

    @property
    def length(self) -> int:
        """The rounds, of parameters that are sized."""
        assert self.rounds
        return self.rounds

    def _needs(self, world: World) -> tuple[Need, ...]:
        remedy = "Use four senses." * world.domain.is_spatial
        perceptions = Need("perceptions", len(set(false_conditions(world).tolist())), MAX_PERCEPTIONS, remedy)
        return perceptions, Need("actions", len(world.domain.actions), ACTION_CODONS)

    def _sizes(self, world: World) -> dict[str, float]:
        rounds = min(max(len(world.reachable) // _STATES_PER_ROUND, _LEAST_ROUNDS), _MOST_ROUNDS)
        return {
            "rounds": _ROUNDS_AFTER_SURVEY if shows_its_state(world) and not world.has_noisy_perceptions else rounds,
            "max_nodes": min(max(len(world.reachable) // _STATES_PER_NODE, LEAST_NODES), MAX_NODES),
        }

    def _limit_for(self, world: World) -> int:
        """In a large maze some starts find their way only by a detour, so the limit always leaves room for one.

        The first way that is found from a far start may pass through most of the maze.
        """
        if world.is_judged_by_return:
            return world.score_limit
        if has_few_starts(world):
            return min(max(world.score_limit, super()._limit_for(world)), MAX_TRIAL_LIMIT)
        roomy = min(2 * longest_trial(world), world.score_limit, MAX_TRIAL_LIMIT) if is_large(world) else 0
        return max(super()._limit_for(world), roomy)


@dataclass(frozen=True)
class OptimalParameters(Parameters):
    """There are none: the task alone decides what is optimal."""

    LENGTH = LIMIT = UNIT = ""

    def limit_in(self, world: World) -> int:
        return world.score_limit

    def check_slip(self, slip: float) -> None:
        if slip:
            raise InputError(
                "The search for the best agent assumes that no move slips, so there is no optimal agent with slip. "
                "Set the slip to 0."
            )

    def check_room(self, world: World) -> None:
        if world.sensor_noise:
            raise InputError(
                "The search for the best agent assumes that it senses rightly, so there is no optimal agent with "
                "sensor noise. Set the sensor noise to 0, or train atnosferes-plus."
            )
        if world.has_random_outcomes and world.aliases:
            raise InputError(
                f"There is no optimal agent to show, because some {world.domain.terms.state}s look alike and the moves "
                "are random, so that the best return is only bounded. Train atnosferes-plus."
            )


def repeats_in(world: World) -> int:
    """The trials that ATNoSFERES makes from each start. In a maze with slip it makes one."""
    is_as_published = is_certain(world) or is_plain(world)
    return 1 if is_as_published else -(-_LEAST_TRIALS // len(world.starts))


def has_few_starts(world: World) -> bool:
    """Whether trials begin in only a few of the places, so that ATNoSFERES+ has to find its way to the others."""
    starts, places = (len(world.places_of(each.tolist())) for each in (world.starts, world.reachable))
    return starts < places and starts <= _FEW_STATES


def is_large(world: World) -> bool:
    """Whether ATNoSFERES+ takes its search for large mazes."""
    return len(world.reachable) > _FEW_STATES * (2 if world.goals.sum() > 1 else 1)
