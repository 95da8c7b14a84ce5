"""Measures as people read them, in the terminal, the window, the report and an experiment's summary."""

from collections.abc import Mapping

from alcs.explain.aliasing import COUNTS
from alcs.explain.measures import FROZEN, MARGINS, MEASURES, RETURN, STEP_MEASURES, TRAINED, TRIALS_OF
from alcs.explain.measures import measure_label as measure_label
from alcs.explain.measures import measure_meaning as measure_meaning
from alcs.knowledge.score import SAMPLED, return_words, with_margin
from alcs.world.terms import MAZE_TERMS
from alcs.world.world import World

LOWER_BOUND = "≥ marks a lower bound: a trial that failed counts as if it had arrived at the limit."
_FIRST = (*FROZEN, TRAINED.success, *STEP_MEASURES[1:], TRAINED.limit)
_REDUNDANT = RETURN, "pai_states", *MARGINS.values()  # other rows say the same
READING_ORDER = (*_FIRST, *(name for name in MEASURES if name not in (*_FIRST, *_REDUNDANT)))


def worth_reading(values: Mapping[str, float], world: World | None = None) -> list[str]:
    """In order. The counts of aliasing are not, if there is none and the agent suspects none."""
    idle = () if any(map(values.get, COUNTS.values())) else COUNTS.values()
    leading = [RETURN] if world and world.is_judged_by_return else []
    return [name for name in (*leading, *READING_ORDER) if name in values and name not in idle]


def is_lower_bound(name: str, values: Mapping[str, float]) -> bool:
    """Steps are, unless it is known that nearly all their trials arrived."""
    if name not in STEP_MEASURES:
        return False
    score = TRIALS_OF[name].score(values)
    return score is None or score.fails


def measure_text(name: str, values: Mapping[str, float], figure: str = "") -> str:
    """One of a run's measures, or of the means of several runs. `figure` is the number, if the caller writes it."""
    if name not in values:
        return ""
    if name == "specificity" and not values.get("reliable"):
        return "–"
    if name in TRIALS_OF and name not in STEP_MEASURES and (score := TRIALS_OF[name].score(values)):
        return score.arrivals
    if name in MARGINS and (margin := values.get(MARGINS[name])):
        told = with_margin(values[name], margin)
        figure = f"{figure} (sampled, ± {told.partition('± ')[2]})" if figure else told
    elif name == RETURN:
        figure = figure or return_words(values[name])
    figure = figure or f"{values[name]:,.{0 if MEASURES[name].is_count else 2}f}"
    return f"≥ {figure}" if is_lower_bound(name, values) else figure


def measure_rows(values: Mapping[str, float], world: World | None = None) -> list[tuple[str, str, str]]:
    """A label, a figure and a meaning for each. Without a world, in the words for a maze."""
    terms = world.domain.terms if world else MAZE_TERMS
    return [
        (
            measure_label(name, terms),
            measure_text(name, values),
            measure_meaning(name, terms) + f" ({SAMPLED})" * (MARGINS.get(name) in values),
        )
        for name in worth_reading(values, world)
    ]
