"""The figures that describe a run, under the names that the command line, the files and the window share."""

from collections.abc import Mapping
from dataclasses import InitVar, dataclass
from functools import cache
from typing import NamedTuple, cast

from alcs.explain.aliasing import COUNTS, detection
from alcs.explain.behaviour import Behaviour
from alcs.knowledge.kind import Knowledge
from alcs.knowledge.run import Run
from alcs.knowledge.score import Margins, Score
from alcs.task.task import Task
from alcs.wording import counted
from alcs.world.terms import MAZE_TERMS, Terms
from alcs.world.world import StateName, World


class Measure(NamedTuple):
    label: str
    meaning: str
    is_count: bool = False


class Trials(NamedTuple):
    """The names of the measures that describe one set of trials."""

    success: str
    steps: str
    limit: str

    def score(self, values: Mapping[str, float], world: World | None = None) -> Score | None:
        """None if one of the three is lacking: release 0.1.0 did not record how many trials arrived."""
        if not values.keys() >= set(self):
            return None
        score = Score(values[self.steps], values[self.success], round(values[self.limit]))
        if self == FROZEN and values.keys() >= set(MARGINS.values()):
            score = score._replace(margins=Margins(*(values[name] for name in MARGINS.values())))
        if world:
            reward = values.get(RETURN) if self == FROZEN and world.is_judged_by_return else None
            score = score._replace(terms=world.domain.terms, reward=reward)
        return score


RETURN = "policy_return"
MARGINS = {
    name: f"{name}_margin" for name in ("policy_steps", "policy_success", RETURN)
}  # only where those are sampled


@cache
def _measures(terms: Terms) -> dict[str, Measure]:
    is_maze, goal, cells = terms.task == MAZE_TERMS.task, terms.goal, f"{terms.place}s"
    senses, earned = ("neighbours", "Reward") if is_maze else ("attributes", "Return")
    in_full, sampled = "a failed trial counts as the limit", "half the width of its 95% interval, where it is sampled"
    rows: dict[str, tuple[str, str]] = {
        "steps": (f"Steps to {goal}", f"in training, often a sample; {in_full}"),
        "policy_steps": ("Steps, frozen policy", f"mean with nothing learning; {in_full}"),
        "paper_steps": ("Steps, as published", "the BEACS paper's count, one short if a sequence ends the trial"),
        "measured_steps": ("Steps, as measured", "a generation's fittest automaton in its own trials, luck included"),
        "population": ("Population", "rules, or an automaton's edges"),
        "knowledge": ("Knowledge (%)", f"share of the {terms.task}'s moves that a reliable rule anticipates correctly"),
        "reliable": ("Reliable rules", "rules that have proved accurate"),
        "value_rules": ("Value rules", "rules that make no move, but say what a view is worth"),
        "average_reward": ("Average reward", "ρ: a running mean of what greedy steps paid during exploration"),
        "specificity": ("Specificity", f"mean share of the {senses} that a reliable rule asks about; 0 if none is"),
        "ep_error": ("EP error (%)", "mean gap between the anticipated and the true probabilities"),
        "pai_states": ("PAI states", "perceptions that BEACS takes for aliased, rightly or not"),
        "pai_found": ("Look-alikes found", f"groups of look-alike {cells} that BEACS has detected"),
        "pai_missed": ("Look-alikes missed", f"groups of look-alike {cells} that it takes for one"),
        "pai_false": ("False alarms", f"{cells} that it wrongly believes to have a look-alike"),
        "seconds": ("Seconds", "processor time spent training, without start-up or compilation"),
        "policy_success": (f"Reaches {goal}, frozen policy", "share of trials that arrive within the scoring limit"),
        RETURN: (f"{earned}, frozen policy", "expected sum of a trial's rewards"),
        "score_limit": ("Scoring limit", "steps after which a frozen policy's trial has failed"),
        "success": (f"Reaches {goal}, in training", "share of the last trials that arrive within the trial limit"),
        "trial_limit": ("Trial limit", "steps after which this system cuts a trial in training"),
    }
    rows |= {margin: (f"{rows[name][0]}, ±", sampled) for name, margin in MARGINS.items()}
    return {name: Measure(*row, is_count=name in _COUNTS) for name, row in rows.items()}


def measure_label(name: str, terms: Terms = MAZE_TERMS) -> str:
    return _measures(terms)[name].label


def measure_meaning(name: str, terms: Terms = MAZE_TERMS) -> str:
    return _measures(terms)[name].meaning


_COUNTS = "population", "reliable", "value_rules", "pai_states", *COUNTS.values(), "score_limit", "trial_limit"
MEASURES = _measures(MAZE_TERMS)
MEASURED_STEPS = "measured_steps"  # what the ATNoSFERES paper counts
FROZEN = Trials("policy_success", "policy_steps", "score_limit")  # the same for every system
TRAINED = Trials("success", "steps", "trial_limit")
TRIALS_OF = {
    **dict.fromkeys((FROZEN.success, FROZEN.steps), FROZEN),
    **dict.fromkeys((TRAINED.success, TRAINED.steps, "paper_steps", MEASURED_STEPS), TRAINED),
}
OF_TRAINING = (*TRAINED, "seconds")  # a reader is not shown these of an agent that did not learn
LIMITS = {FROZEN.limit, TRAINED.limit}
STEP_MEASURES = (FROZEN.steps, TRAINED.steps, "paper_steps", MEASURED_STEPS)


def measure(run: Run) -> dict[str, float]:
    """Every measure that applies to the run's agent as it is now, in the order of `MEASURES`."""
    values = {
        "population": len(run.knowledge.rules),
        **(run.measures or run.knowledge.measures(run.world)),
        **_aliasing_measures(run.knowledge, run.world),  # an older file lacks them
        **policy_measures(Behaviour(run.knowledge, run.world)),
        "seconds": run.seconds,
    }
    return {
        name: round(values[name]) if each.is_count else values[name]
        for name, each in MEASURES.items()
        if name in values
    }


def _aliasing_measures(knowledge: Knowledge, world: World) -> dict[str, int]:
    aliasing = detection(knowledge, world)
    return aliasing.measures if aliasing else {}


def policy_measures(behaviour: Behaviour) -> dict[str, float]:
    score = behaviour.score()
    return {
        FROZEN.steps: score.steps,
        FROZEN.success: score.success,
        RETURN: behaviour.expected_return(),
        FROZEN.limit: score.limit,
        **dict(zip(MARGINS.values(), score.margins or (), strict=False)),
    }


def exact_training_measures(knowledge: Knowledge, world: World, trial_limit: int) -> dict[str, float]:
    """For an agent that does not learn during a trial, so that its system's own measures need no real trials."""
    score = Behaviour(knowledge, world).score(trial_limit)
    return {TRAINED.steps: score.steps, TRAINED.success: score.success}


@dataclass(frozen=True)
class Evaluation:
    policy_steps: float
    policy_success: float
    policy_return: float
    score_limit: int
    population: int
    looping: tuple[StateName, ...]  # the starts from which the frozen policy, without slip, can get stuck
    selection: str  # what any filter kept, in words
    left_out: int  # the rules that need an action or an attribute which the task lacks
    pai_found: int | None = None  # these three only for an agent that looks for aliasing
    pai_missed: int | None = None
    pai_false: int | None = None
    policy_falls: float = 0.0  # the share of the trials that end in a pit
    falling: tuple[StateName, ...] = ()  # the starts from which the frozen policy, without slip, can fall into one
    policy_steps_margin: float | None = None  # these three only where the figures are sampled
    policy_success_margin: float | None = None
    policy_return_margin: float | None = None
    scored: InitVar[Score | None] = None  # which knows the task's words, and is no figure to list

    def __post_init__(self, scored: Score | None) -> None:
        plain = Score(self.policy_steps, self.policy_success, self.score_limit, self.policy_falls)
        vars(self)["_score"] = scored or plain

    @property
    def score(self) -> Score:
        return cast(Score, vars(self)["_score"])


def evaluate(run: Run, task: Task | None = None) -> Evaluation:
    """How the run's frozen policy does, by default in its own task."""
    task = task or run.task
    behaviour = Behaviour(run.knowledge.within(task.domain), task.world)
    return Evaluation(
        **policy_measures(behaviour),  # type: ignore[arg-type]
        **_aliasing_measures(behaviour.knowledge, task.world),
        population=len(run.knowledge.rules),
        looping=behaviour.looping,
        selection=run.selection,
        left_out=len(run.knowledge.rules) - len(behaviour.knowledge.rules),
        policy_falls=behaviour.score().falls,
        falling=behaviour.falling,
        scored=behaviour.score(),
    )


def left_out_words(count: int, knowledge: Knowledge, task: Task) -> str:
    """A sentence on the rules that do not pass to another task; empty if all do."""
    share = f"{count:,} of the {counted(len(knowledge.rules), knowledge.NOUN)}"
    old, new = knowledge.domain, task.domain
    lacks_only_tiles = (
        new.is_spatial and len(old.attributes) <= len(new.attributes) and len(old.actions) <= len(new.actions)
    )
    what = "a tile" if lacks_only_tiles else "a move or a sense"
    if old.with_coins(new.irrelevant) == new:
        what = "a coin"
    need = f"needs {what} that it lacks, and is" if count == 1 else f"need {what} that it lacks, and are"
    return f"On {task.name}{task.options_words}, {share} {need} left out." if count else ""
