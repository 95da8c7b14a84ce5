"""What the report lists: the decisions and the rules."""

from collections.abc import Sequence
from typing import NamedTuple

from alcs.explain.decision import Explainer
from alcs.explain.irrelevance import coin_words
from alcs.explain.selection import strongest_first
from alcs.explain.terms import Terms
from alcs.explain.usage import sentence_in_task
from alcs.explain.views.scene import DecisionPoint, Scene
from alcs.explain.whole_rule import RuleReader
from alcs.knowledge.deciding import Memory, Reasons, Rule
from alcs.knowledge.run import Run
from alcs.maze.grid import Place
from alcs.world.domain import Pattern
from alcsviz.export.report.glyphs import glyph
from alcsviz.export.report.whole_rules import packed

_MOST_BY_SLIP = 24  # for one perception


class Sight(NamedTuple):
    """One perception, and by memory state what the agent decides on it."""

    perception: Pattern
    cells: list[Place]
    alias: str
    usual: dict[Memory, Reasons]
    by_slip: dict[Memory, Reasons]  # in memory states that only a slip leads to
    untold: int
    coins: list[str]  # a sentence for each memory with which the coins change its choice


def decisions(scene: Scene, explainer: Explainer) -> list[Sight]:
    """For each perception on which this agent comes to decide, in the layers that are shown."""
    world = explainer.run.world
    groups = {each: cells for each, cells in world.groups.items() if cells[0] in scene.shown_states}
    memories: dict[Pattern, list[Memory]] = {perception: [] for perception in groups}
    for perception, memory in explainer.behaviour.decisions:
        if perception in memories:  # and so with every coin on heads
            memories[perception].append(memory)
    sights = []
    for perception, cells in groups.items():
        choices = {
            each: {decision[:2] for decision in scene.decisions(DecisionPoint(cells[0], each))}
            for each in memories[perception]
        }
        usual = [memory for memory in memories[perception] if (perception, memory) in explainer.steady.decisions]
        by_slip = [memory for memory in memories[perception] if memory not in usual]
        sights.append(
            Sight(
                perception,
                [world.states[cell] for cell in cells],
                world.aliases.get(perception, ""),
                {memory: explainer.reasons(perception, memory) for memory in usual},
                {memory: explainer.reasons(perception, memory) for memory in by_slip[:_MOST_BY_SLIP]},
                len(by_slip[_MOST_BY_SLIP:]),
                [coin_words(scene.knowledge, world, perception, each) for each in usual if len(choices[each]) > 1],
            )
        )
    return [sight for sight in sights if sight.usual or sight.by_slip]


def rule_table(explainer: Explainer, listed: Run, minimal: Sequence[Rule]) -> dict[str, object]:
    """For the page's script. The rules that matter come first."""
    most = 1 if listed.knowledge.VOTES else None
    deciding = {rule.number for decision in explainer.behaviour.decisions.values() for rule in decision.rules[:most]}
    needed = {rule.number for rule in minimal}
    knowledge, notation = listed.knowledge, listed.task.notation
    rules = strongest_first(explainer.run, knowledge.rules)
    rules.sort(key=lambda rule: (rule.number not in deciding, rule.number not in needed))

    domain, columns = knowledge.domain, [column for column in knowledge.columns if column.title]
    tags = {"decides": deciding, "minimal": needed}
    tags |= {tag.word: {rule.number for rule in rules if tag.applies(rule)} for tag in knowledge.tags}

    def row(rule: Rule) -> dict[str, object]:
        effects = (glyph(domain, each.glyph.pattern, each.glyph.effect) for each in knowledge.expectations(rule))
        condition = notation.narrowed(rule.condition)  # as in the whole rule and the CSV
        return {
            "number": rule.number,
            "accepts": domain.split(condition),
            "condition": glyph(domain, condition),
            "actions": list(rule.actions),
            "moves": domain.arrows(rule.actions) if knowledge.acts(rule) else "–",
            "effect": next(effects, None),
            "words": sentence_in_task(listed, rule),
            "tags": [word for word, numbers in tags.items() if rule.number in numbers],
            "figures": [column.key(rule) for column in columns],
            "shown": [column.shown(rule) for column in columns],
        }

    figures = {column.name: at for at, column in enumerate(columns) if column.form}
    return {
        "columns": [column.title for column in columns],
        "meanings": [column.meaning for column in columns],
        "terms": {**Terms.of(domain)._asdict(), "figures": {"number": None, **figures}},
        "tests": [at for at, column in enumerate(columns) if column.tests_key],
        "effects": knowledge.ANTICIPATES,
        "rules": [row(rule) for rule in rules],
        "whole": packed(map(RuleReader(explainer.run, explainer.behaviour).read, rules)),
    }
