"""What the report lists: the maze's cells, the decisions and the rules."""

from collections.abc import Sequence
from typing import NamedTuple

from alcs.explain import wording
from alcs.explain.decision import Explainer
from alcs.explain.reasons import Reasons
from alcs.explain.selection import strongest_first
from alcs.explain.terms import DIRECTION_TERMS, TILE_TERMS
from alcs.knowledge.anticipatory import AnticipatoryRule, AnticipatoryRules
from alcs.knowledge.automaton import Automaton, Edge, node_name
from alcs.knowledge.payoff import PayoffRule
from alcs.knowledge.run import Knowledge, Rule, Run
from alcs.maze.grid import Cell
from alcs.maze.senses import Pattern, Tile
from alcsviz.export.report.glyphs import glyph

_MOST_BY_SLIP = 24  # for one perception


class Square(NamedTuple):
    cell: Cell
    tile: Tile
    arrows: str = ""  # the decision of a trial that starts here
    alias: str = ""
    loops: bool = False


class Sight(NamedTuple):
    """One perception, and by memory state what the agent decides on it."""

    perception: Pattern
    cells: list[Cell]
    alias: str
    usual: dict[int, Reasons]
    by_slip: dict[int, Reasons]  # in memory states that only a slip leads to
    untold: int


def maze_grid(explainer: Explainer) -> list[list[Square]]:
    maze, world = explainer.run.maze, explainer.run.world
    looping = set(explainer.steady.looping)

    def square(cell: Cell) -> Square:
        if maze[cell] is not Tile.PATH or world.distance[world.numbers[cell]] < 0:
            return Square(cell, maze[cell])
        perception = world.perception(world.numbers[cell])
        arrows = wording.arrows(explainer.behaviour.policy.decide(perception).actions)
        return Square(cell, Tile.PATH, arrows, world.aliases.get(perception, ""), cell in looping)

    return [[square(Cell(row, column)) for column in range(maze.width)] for row in range(maze.height)]


def cell_explanations(explainer: Explainer, featured: Cell) -> dict[str, object]:
    world = explainer.run.world
    explanations = map(explainer.explain, dict.fromkeys([featured, *(world.cells[start] for start in world.starts)]))
    return {
        str(each.cell): {
            "glyph": glyph(each.perception),
            "sentences": each.sentences,
            "situation": each.situation,
            "ranking": [rule.number for rule in each.ranking],
            "deciding": next((rule.number for rule in each.deciding), None),
        }
        for each in explanations
    }


def decisions(explainer: Explainer) -> list[Sight]:
    world = explainer.run.world
    memories: dict[Pattern, list[int]] = {perception: [] for perception in world.groups}
    for perception, memory in explainer.behaviour.decisions:
        memories[perception].append(memory)
    sights = []
    for perception, cells in world.groups.items():
        usual = [memory for memory in memories[perception] if (perception, memory) in explainer.steady.decisions]
        by_slip = [memory for memory in memories[perception] if memory not in usual]
        sights.append(
            Sight(
                perception,
                [world.cells[cell] for cell in cells],
                world.aliases.get(perception, ""),
                {memory: explainer.reasons(perception, memory) for memory in usual},
                {memory: explainer.reasons(perception, memory) for memory in by_slip[:_MOST_BY_SLIP]},
                len(by_slip[_MOST_BY_SLIP:]),
            )
        )
    return sights


def rule_table(explainer: Explainer, listed: Run, minimal: Sequence[Rule]) -> dict[str, object]:
    """For the page's script. The rules that matter come first."""
    deciding = {rule.number for decision in explainer.behaviour.decisions.values() for rule in decision.rules[:1]}
    needed = {rule.number for rule in minimal}
    knowledge = listed.knowledge
    rules = strongest_first(explainer.run, knowledge.rules)
    rules.sort(key=lambda rule: (rule.number not in deciding, rule.number not in needed))

    def row(rule: Rule) -> dict[str, object]:
        tags = {"decides": rule.number in deciding, "minimal": rule.number in needed, **_qualities(knowledge, rule)}
        figures = _figures(rule)
        return {
            "number": rule.number,
            "accepts": list(rule.condition),
            "condition": glyph(rule.condition),
            "actions": list(rule.actions),
            "moves": wording.arrows(rule.actions),
            "effect": glyph(_likeliest_effect(rule), effect=True) if isinstance(rule, AnticipatoryRule) else None,
            "words": wording.rule_words(rule),
            "tags": [tag for tag, applies in tags.items() if applies],
            "figures": list(figures.values()),
            "shown": [wording.figure(value) if type(value) is float else value for value in figures.values()],
        }

    columns = _figures(rules[0]) if rules else {}
    searchable = {name.lower(): at for at, (name, value) in enumerate(columns.items()) if not isinstance(value, str)}
    return {
        "columns": list(columns),
        "terms": {"directions": DIRECTION_TERMS, "tiles": TILE_TERMS, "figures": {"number": None, **searchable}},
        "effects": isinstance(knowledge, AnticipatoryRules),
        "rules": [row(rule) for rule in rules],
    }


def _likeliest_effect(rule: AnticipatoryRule) -> Pattern:
    tiles = list(rule.main_effect)
    for neighbour, tile, _ in sorted(rule.chances, key=lambda chance: chance.probability):
        tiles[neighbour] = tile
    return Pattern.of(tiles)


def _qualities(knowledge: Knowledge, rule: Rule) -> dict[str, bool]:
    if isinstance(knowledge, Automaton):
        return {}
    qualities = {"reliable": knowledge.is_reliable(rule)}  # type: ignore[arg-type]
    if isinstance(rule, AnticipatoryRule):
        qualities |= {"sequence": rule.is_sequence, "several outcomes": rule.is_enhanced}
    return qualities


def _figures(rule: Rule) -> dict[str, float | str]:
    """Under the names that the window's table has."""
    match rule:
        case AnticipatoryRule():
            figures = {"Fitness": rule.fitness, "Quality": rule.quality, "Reward": rule.reward}
        case PayoffRule():
            figures = {"Prediction": rule.prediction, "Error": rule.error, "Fitness": rule.fitness}
        case Edge():
            return {"From": node_name(rule.source), "To": node_name(rule.target)}
    return {**{name: float(value) for name, value in figures.items()}, "Experience": rule.experience}
