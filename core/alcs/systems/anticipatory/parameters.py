"""The parameters of the anticipatory systems. The defaults of ACS2 and its heirs are those of the BEACS paper."""

from dataclasses import dataclass
from typing import Any

from alcs.systems.anticipatory.packing import MAX_SEQUENCE as MAX_SEQUENCE
from alcs.systems.anticipatory.packing import MOST_ACTIONS, WORD_BITS, Packing
from alcs.systems.anticipatory.sizes import reward_sizes, rule_limit, trials_for
from alcs.systems.parameters import MAX_TRIAL_LIMIT, Need, Parameters, has_heading, limit_parameter, parameter
from alcs.world.returns import fitting_discount
from alcs.world.world import World

USUAL_BS_MAX = 3
MAX_TRIALS = 1_000_000
MAX_NUMEROSITY = 1000
_MAX_RULES = 150_000  # which leaves room under the limit of the tables
MAX_DELAY = 10**9
_CLOSING_PHASES = (
    ("settle_trials", "settling", "It makes no more random choices, and its rewards settle."),
    ("test_trials", "test", "It goes on in the same way, and its steps are measured."),
)


def _beta() -> Any:
    meaning = "Learning rate of qualities and rewards; auto is 0.05 in a maze"
    return parameter(None, "β", meaning, usual=0.05)


def _bs_max() -> Any:
    meaning = f"Most actions in a behavioural sequence, or 1 for no sequences; auto is {USUAL_BS_MAX} in a maze"
    return parameter(None, "BSmax", meaning, 1, MAX_SEQUENCE, usual=USUAL_BS_MAX)


def _by_reward() -> Any:
    meaning = "Give each perception its own rules, and choose by reward alone; auto is false in a maze, and else true"
    return parameter(None, "", meaning, usual=False)


def _max_rules() -> Any:
    meaning = (
        "Rules beyond which the least useful are forgotten, or 0 to forget none; auto is 0 in a maze without noise"
    )
    return parameter(None, "", meaning, 0, _MAX_RULES, usual=0)


@dataclass(frozen=True)
class _Anticipatory(Parameters):
    def _task_sizes(self, world: World, by_reward: bool | None) -> dict[str, float]:
        """Those that follow from noise, or from a task that is judged by its return."""
        sizes: dict[str, float] = {"max_rules": rule_limit(world)}
        if world.is_judged_by_return:
            sizes |= {self.LENGTH: trials_for(world), "gamma": fitting_discount(world, 0.95), "cut_is_terminal": False}
        if world.is_judged_by_return if by_reward is None else by_reward:
            sizes |= {"by_reward": True, "genetics": False, **reward_sizes(world)}
        return sizes

    def _limit_for(self, world: World) -> int:
        return min(world.score_limit, MAX_TRIAL_LIMIT) if world.is_judged_by_return else super()._limit_for(world)

    def _needs(self, world: World) -> tuple[Need, ...]:
        bits = "bits for a pattern (for each attribute, the most values of any and two more)"
        remedy = "Use atnosferes-plus, four senses, or only one kind of wall or of food." * world.domain.is_spatial
        if world.domain.irrelevant:
            remedy = "Each irrelevant attribute takes as much room as any other, so try fewer."
        actions = Need("actions", len(world.domain.actions), MOST_ACTIONS)
        return Need(bits, Packing(world).bits, WORD_BITS, remedy), actions


@dataclass(frozen=True)
class AcsParameters(_Anticipatory):
    LENGTH, LIMIT, PUBLISHED_LIMIT = "learning_trials", "max_steps", 50
    USUAL_LENGTH = 10_000
    PHASES = (
        ("learning_trials", "exploration", "Every other trial explores, and makes and tests rules."),
        *_CLOSING_PHASES,
    )

    learning_trials: int | None = parameter(
        None,
        "",
        "Greedy and exploring trials, in turn; in a maze, auto is 200 a path cell, from 10,000 to 100,000",
        1,
        MAX_TRIALS,
    )
    settle_trials: int = parameter(500, "", "Greedy trials in which the rewards settle", 0, MAX_TRIALS)
    test_trials: int = parameter(500, "", "Last greedy trials, whose mean is the measure of steps", 1, MAX_TRIALS)
    max_steps: int | None = limit_parameter(PUBLISHED_LIMIT)
    epsilon: float | None = parameter(
        None, "ε", "Chance of a random choice in an exploring trial; auto is 0.8 in a maze", usual=0.8
    )
    beta: float | None = _beta()
    gamma: float | None = parameter(
        None,
        "γ",
        "Discount of a reward for each move that it lies ahead; in a maze, auto is 0.8, or 0.95 with a heading",
        usual=0.8,
    )
    theta_i: float = parameter(0.1, "θi", "Quality under which a rule is deleted")
    theta_r: float = parameter(0.9, "θr", "Quality over which a rule is reliable")
    bs_max: int | None = _bs_max()
    by_reward: bool | None = _by_reward()
    max_rules: int | None = _max_rules()

    def _sizes(self, world: World) -> dict[str, float]:
        trials = min(max(200 * len(world.reachable), self.USUAL_LENGTH), 100_000)
        sizes = {"learning_trials": trials, **({"gamma": 0.95} if has_heading(world) else {})}
        sizes |= self._task_sizes(world, self.by_reward)
        if world.is_judged_by_return:
            sizes["learning_trials"] *= 2  # only every other one explores
        return sizes


@dataclass(frozen=True)
class Acs2Parameters(_Anticipatory):
    LENGTH, LIMIT, PUBLISHED_LIMIT = "explore_trials", "max_steps", 100
    USUAL_LENGTH = 5000
    PHASES = (
        ("explore_trials", "exploration", "It mostly explores, and makes, tests and deletes rules."),
        ("bootstrap_trials", "bootstrap", "It explores less, and learns only rewards."),
        *_CLOSING_PHASES,
    )

    explore_trials: int | None = parameter(
        None,
        "",
        "Trials in which rules are made, tested and deleted; in a maze, auto is 5,000, or 15,000 with a heading",
        1,
        MAX_TRIALS,
        usual=USUAL_LENGTH,
    )
    bootstrap_trials: int = parameter(500, "", "Trials that then learn only rewards, still exploring", 0, MAX_TRIALS)
    settle_trials: int = parameter(500, "", "Greedy trials in which the rewards settle", 0, MAX_TRIALS)
    test_trials: int = parameter(500, "", "Last greedy trials, whose mean is the measure of steps", 1, MAX_TRIALS)
    max_steps: int | None = limit_parameter(PUBLISHED_LIMIT)
    epsilon: float | None = parameter(
        None, "ε", "Chance of an exploring choice in the exploration trials; auto is 0.8 in a maze", usual=0.8
    )
    bootstrap_epsilon: float = parameter(0.2, "", "Chance of an exploring choice in the bootstrap trials")
    beta: float | None = _beta()
    gamma: float | None = parameter(
        None, "γ", "Discount of a reward for each decision that it lies ahead; auto is 0.95 in a maze", usual=0.95
    )
    theta_i: float = parameter(0.1, "θi", "Quality under which a rule is deleted")
    theta_r: float = parameter(0.9, "θr", "Quality over which a rule is reliable")
    theta_exp: int = parameter(20, "θexp", "Experience over which a reliable rule may subsume others", 0, MAX_DELAY)
    theta_ga: int = parameter(100, "θga", "Steps between genetic generalisations of an action set", 0, MAX_DELAY)
    theta_as: int = parameter(20, "θas", "Size to which genetic generalisation trims an action set", 2, MAX_NUMEROSITY)
    mu: float = parameter(0.3, "μ", "Chance that a child stops asking about an attribute")
    chi: float = parameter(0.8, "χ", "Chance that two children with equal effects cross their conditions")
    genetics: bool | None = parameter(
        None, "", "Breed more general rules, and trim the action sets; auto is true unless by_reward is", usual=True
    )
    subsumption: bool = parameter(True, "", "A reliable, experienced rule absorbs a new one that says no more")
    compaction: bool = parameter(False, "", "Drop the rules that others make needless when exploration ends")
    cut_is_terminal: bool | None = parameter(
        None, "", "Expect no more reward after a trial's cut, as published; auto is true only in a maze", usual=True
    )
    by_reward: bool | None = _by_reward()
    max_rules: int | None = _max_rules()

    def _sizes(self, world: World) -> dict[str, float]:
        return ({"explore_trials": 15_000} if has_heading(world) else {}) | self._task_sizes(world, self.by_reward)


@dataclass(frozen=True)
class BacsParameters(Acs2Parameters):
    bs_max: int | None = _bs_max()
    loop_penalty: bool = parameter(False, "", "Lower the quality of a sequence that meets a perception twice")


@dataclass(frozen=True)
class PepacsParameters(Acs2Parameters):
    beta_pep: float = parameter(0.01, "βpep", "Learning rate of the probabilities in an enhanced effect")
    enhanced_predictions: bool = parameter(True, "", "Merge rules that are right by turns into one with probabilities")


@dataclass(frozen=True)
class BeacsParameters(BacsParameters):
    theta_bseq: int = parameter(1000, "θbseq", "Steps between tests of whether states share a perception", 0, MAX_DELAY)
    epsilon_r: float = parameter(1e-6, "εr", "Least reward by which one action is preferred to the longest sequence")
    enhanced_predictions: bool = parameter(True, "", "Count several outcomes in one rule; PAI detection needs those")
    pai_detection: bool | None = parameter(
        None,
        "",
        "Build sequences only where states look alike, not at every aliasing; auto is true in a maze",
        usual=True,
    )
    revised_sequences: bool = parameter(True, "", "Build sequences and let them learn in BEACS's way, not BACS's")
    double_q: bool = parameter(True, "", "Learn rewards with two estimators, which favours short sequences")
    revised_genetics: bool = parameter(True, "", "Breed sequences and enhanced rules in BEACS's way")

    def _sizes(self, world: World) -> dict[str, float]:
        """PAI detection assumes that an action in a state has one outcome, unless it slips."""
        return super()._sizes(world) | {"pai_detection": not world.has_random_outcomes}

    @property
    def remarks(self) -> tuple[str, ...]:
        remark = (
            "PAI detection reads enhanced rules, so without them it finds no PAI state and no sequence is built. "
            "Turn pai_detection off too, to build sequences at every aliasing."
        )
        return (remark,) * (self.pai_detection is not False and not self.enhanced_predictions and self.bs_max != 1)
