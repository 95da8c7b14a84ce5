"""An anticipatory rule's mark, tags, estimates and time stamps, where its system uses them."""

from collections.abc import Iterator

from alcs.kinds.anticipatory.effects import pattern_string
from alcs.kinds.anticipatory.rule import AnticipatoryRule
from alcs.knowledge.details import Context, Field, Section, counter, yes_or_no
from alcs.knowledge.parts import Glyph
from alcs.world.domain import Domain, Pattern
from alcs.world.world import World

_MOST_CELLS = 4
_MARK = "Mark", "What the agent saw when the rule was wrong. Brackets hold the values seen at different times."
_ALIASED_STATE = (
    "Aliased state",
    "The view in which rules with different outcomes were merged into this one. {}, as look-alikes do.",
)
_PAI_STATE = (
    "PAI state",
    "The view that this sequence was built to cross, since several {}s seemed to share it (perceptual aliasing).",
)


def views(rule: AnticipatoryRule, context: Context) -> Iterator[Field]:
    """The mark and BEACS's tags."""
    yield _view("mark", rule.mark, *_MARK, context)
    world = context.task.world
    if rule.aliased_state or context.uses("theta_bseq", "enhanced_predictions"):
        yield _view(
            "aliased_state", rule.aliased_state, _ALIASED_STATE[0], _ALIASED_STATE[1].format(_cause(world)), context
        )
    if rule.pai_state or context.uses("theta_bseq", "pai_detection"):
        yield _view("pai_state", rule.pai_state, _PAI_STATE[0], _PAI_STATE[1].format(world.domain.terms.state), context)


def _has_only_slips(world: World) -> bool:
    return not (world.has_random_outcomes or world.has_noisy_perceptions)


def _cause(world: World) -> str:
    return "Slips cause that" if _has_only_slips(world) else "Chance causes that"


def _view(name: str, pattern: Pattern, title: str, meaning: str, context: Context) -> Field:
    """Many rules have the same."""
    key = name, pattern
    field: Field = context.shared.get(key) or context.shared.setdefault(key, _new_view(*key, title, meaning, context))
    return field


def _new_view(name: str, pattern: Pattern, title: str, meaning: str, context: Context) -> Field:
    if not pattern:
        return Field(name, None, title, "none", meaning, Section.STANDING if name == "mark" else Section.BOOKKEEPING)
    world, notation = context.task.world, context.task.notation
    cells = [world.states[state] for state in world.fitting(pattern).tolist()]
    string = pattern_string(notation, pattern)
    value = {"string": string, "values": world.domain.named(pattern), "cells": cells}
    fitted = world.domain.states_words(cells, _MOST_CELLS) or f"no {world.domain.terms.state} of this task"
    text = f"{string}, which fits {fitted}"
    if name == "aliased_state" and len(cells) == 1 and not _has_only_slips(world):
        text += " alone: chance, not a look-alike, varies the outcome"
    elif name == "aliased_state" and len(cells) == 1 and world.slip:
        text += " alone: slips, not look-alikes, vary the outcome"
    return Field(name, value, title, text, meaning, picture=Glyph(world.domain, pattern))


def reward_form(domain: Domain) -> str:
    """Outside a maze, rewards can be of any size."""
    return ".1f" if domain.is_spatial else ".4g"


def bookkeeping(rule: AnticipatoryRule, context: Context, now: int) -> Iterator[Field]:
    form, noun = reward_form(context.task.domain), context.task.domain.terms.state
    if context.uses("epsilon_r", "double_q"):
        meaning = "One of the two estimates of double Q-learning, which are blended into the reward."
        yield counter(rule, "reward_a", "Reward A", meaning, form)
        yield counter(rule, "reward_b", "Reward B", "The other estimate. Each is updated from the other.", form)
    if context.uses("theta_ga"):
        yield counter(rule, "immediate_reward", "Immediate reward", "What its moves have lately paid at once.", form)
    if any(context.uses(each, "enhanced_predictions") for each in ("theta_bseq", "beta_pep")):
        meaning = "Whether it was both right and wrong in one view, and so may be merged with a rule that differs."
        yield yes_or_no("enhanceable", rule.enhanceable, meaning, Section.BOOKKEEPING)
    if context.uses("beta"):
        meaning = f"The step of exploration at which it was made or last tested (t_alp). The clock is now at {now:,}."
        yield counter(rule, "t_alp", "Last tested", meaning)
    if context.uses("theta_ga", "genetics"):
        yield counter(rule, "t_av", "Interval", "The usual number of steps between its tests (t_av).", ",.1f")
        meaning = "The step at which it was made or last present at a genetic generalisation (t_ga)."
        yield counter(rule, "t_ga", "Last genetic step", meaning)
    if context.uses("theta_bseq", "pai_detection"):
        meaning = f"The step at which it was made or last took part in a test for look-alike {noun}s (t_bseq)."
        yield counter(rule, "t_bseq", "Last PAI test", meaning)
