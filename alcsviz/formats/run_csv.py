"""A run's rules, decisions, model, translations and curves as CSV tables. docs/explanations.md lists the columns."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import fields

from alcs.errors import InputError
from alcs.explain.behaviour import Behaviour
from alcs.explain.model import Singles, knowers
from alcs.explain.translation import as_chains, as_classifiers
from alcs.explain.wording import register_text, rule_words
from alcs.knowledge.anticipatory import AnticipatoryRule, AnticipatoryRules, Effect
from alcs.knowledge.automaton import Automaton, Edge, node_name
from alcs.knowledge.payoff import PayoffRule, PayoffRules
from alcs.knowledge.run import Knowledge, Rule, Run
from alcs.maze.grid import Cell
from alcs.maze.senses import ANYTHING, DIRECTIONS, NOTHING, Direction, Pattern, Tile
from alcsviz.formats.tables import csv_bytes

Row = dict[str, object]


def rules_csv(run: Run) -> bytes:
    """A row for each rule, in rule order."""
    knowledge = run.knowledge
    blank: Rule = Edge(0, 0, 0, ANYTHING, None)  # for the header of a table without rules
    if isinstance(knowledge, AnticipatoryRules):
        blank = AnticipatoryRule(0, ANYTHING, (Direction.N,), (Effect(NOTHING),))
    elif isinstance(knowledge, PayoffRules):
        blank = PayoffRule(0, ANYTHING, Direction.N)
    header = list(_rule_row(knowledge, blank))
    return csv_bytes(header, (list(_rule_row(knowledge, rule).values()) for rule in knowledge.rules))


def _rule_row(knowledge: Knowledge, rule: Rule) -> Row:
    row: Row = {"number": rule.number, **_neighbours("if", rule.condition), "actions": _moves(rule.actions)}
    match rule, knowledge:
        case AnticipatoryRule() as rule, AnticipatoryRules() as knowledge:
            row |= {
                "effects": " | ".join(_named(effect.changes) or "no change" for effect in rule.effects),
                "occurrences": " | ".join(str(effect.occurrences) for effect in rule.effects),
                "chances": " ".join(f"{at.name}:{tile.words[0]}={p}" for at, tile, p in rule.chances),
                "reliable": knowledge.is_reliable(rule),
                "fitness": rule.fitness,
                **_figures(rule),
                **{name: _named(getattr(rule, name)) for name in ("mark", "aliased_state", "pai_state")},
            }
        case PayoffRule() as rule, PayoffRules() as knowledge:
            row |= {
                **_registers(rule.register_condition, rule.register_action),
                "reliable": knowledge.is_reliable(rule),
                **_figures(rule),
            }
        case Edge() as edge, _:
            row |= {"from": node_name(edge.source), "to": node_name(edge.target)}
    return row | {"words": rule_words(rule)}


def _figures(rule: AnticipatoryRule | PayoffRule) -> Row:
    return {field.name: getattr(rule, field.name) for field in fields(rule) if field.type in (int, float, bool)}


def _neighbours(prefix: str, pattern: Pattern) -> Row:
    return {
        f"{prefix}_{direction.name}": "any" if tiles == Tile.ANY else " ".join(tiles.words) or "never"
        for direction, tiles in zip(DIRECTIONS, pattern, strict=True)
    }


def _named(pattern: Pattern) -> str:
    return " ".join(
        f"{at.name}:{'/'.join(tiles.words)}" for at, tiles in zip(DIRECTIONS, pattern, strict=True) if tiles
    )


def _registers(condition: str, action: str) -> Row:
    """Spaced out, or a spreadsheet would read 010 as ten."""
    return {
        "register_condition": " ".join(condition).replace("#", "any"),
        "register_action": " ".join(action).replace("#", "keep"),
    }


def _moves(actions: Iterable[Direction | None]) -> str:
    return " ".join(action.name for action in actions if action is not None) or "random"


def _numbers(rules: Iterable[Rule]) -> str:
    return " ".join(str(rule.number) for rule in rules)


def _memory(knowledge: Knowledge, memory: int) -> str:
    if isinstance(knowledge, Automaton):
        return node_name(memory)
    return " ".join(register_text(memory, knowledge.register_bits)) if isinstance(knowledge, PayoffRules) else ""


def policy_csv(run: Run, cell: Cell | None = None, rules: Collection[int] | None = None) -> bytes:
    """A row for each cell and memory state in which the agent can come to decide.

    `cell` keeps one cell's rows, and `rules` the decisions that rest on one of these numbers.
    """
    world, knowledge = run.world, run.knowledge
    behaviour = Behaviour(knowledge, world)
    policy, looping = behaviour.policy, set(behaviour.looping)
    rows = []
    scores = behaviour.scores()
    for here, mind, steps, success in sorted(
        zip(*(each.tolist() for each in (behaviour.cell, behaviour.mind, scores.steps, scores.success)), strict=True)
    ):
        (memory, pending), place, perception = behaviour.minds[mind], world.cells[here], world.perception(here)
        if pending or policy.has_stopped(memory) or cell not in (None, place):
            continue
        decision = policy.decide(perception, memory)
        if rules is None or any(rule.number in rules for rule in decision.rules):
            rows.append(
                (
                    *place,
                    _memory(knowledge, memory),
                    *_neighbours("sees", perception).values(),
                    world.aliases.get(perception),
                    _moves(decision.actions),
                    _memory(knowledge, decision.memory),
                    _numbers(decision.rules),
                    steps,
                    int(world.distance[here]),
                    None if memory else place in looping,
                    success,
                )
            )
    choice = "look_alike_group", "actions", "next_memory", "rules", "steps", "shortest_path", "loops", "success"
    return csv_bytes(("row", "column", "memory", *_neighbours("sees", ANYTHING), *choice), rows)


def model_csv(run: Run, cell: Cell | None = None, rules: Collection[int] | None = None) -> bytes:
    """A row for each of the maze's distinct moves, with the reliable rules that anticipate it.

    `cell` keeps one cell's rows, and `rules` the moves that a rule with one of these numbers anticipates.
    """
    assert isinstance(run.knowledge, AnticipatoryRules)
    world = run.world
    here = cell and world.perception(world.numbers[cell])
    chosen = Singles(rule for rule in run.knowledge.rules if rules and rule.number in rules)
    rows = (
        (
            *_neighbours("sees", move.before).values(),
            move.action.name,
            _named(move.before.change_to(move.after)) or "no change",
            bool(knowing),
            _numbers(knowing),
        )
        for move, knowing in knowers(run.knowledge, world).items()
        if here in (None, move.before) and (rules is None or any(chosen.anticipating(move)))
    )
    return csv_bytes((*_neighbours("sees", ANYTHING), "action", "effect", "known", "rules"), rows)


def classifiers_csv(run: Run) -> bytes:
    """An automaton as classifiers with a register, in priority order."""
    rows = (
        (
            each.number,
            *_neighbours("if", each.condition).values(),
            *_registers(each.register_condition, each.register_action).values(),
            _moves([each.action]),
            each.stops,
        )
        for each in as_classifiers(run)
    )
    return csv_bytes(("edge", *_neighbours("if", ANYTHING), *_registers("", ""), "action", "stops"), rows)


def chains_csv(run: Run) -> bytes:
    """An automaton as chains of classifiers without a state: a row for each link, in priority order."""
    rows = (
        (
            chain.number,
            place,
            link.number,
            *_neighbours("if", link.condition).values(),
            _moves([link.action]),
            link.stops,
            chain.opens and place == 1,
            " ".join(map(str, chain.then)) if place == len(chain.links) else None,
        )
        for chain in as_chains(run)
        for place, link in enumerate(chain.links, 1)
    )
    return csv_bytes(("chain", "link", "edge", *_neighbours("if", ANYTHING), "action", "stops", "opens", "then"), rows)


def curves_csv(run: Run) -> bytes:
    """A row for each point in training, and a column for each curve."""
    if not run.curves:
        raise InputError("This run has no curves.")
    values: list[Mapping[int, float]] = [dict(zip(curve.x, curve.y, strict=True)) for curve in run.curves]
    rows = ((x, *(each.get(x) for each in values)) for x in sorted({x for each in values for x in each}))
    return csv_bytes((run.progress.unit, *(curve.name for curve in run.curves)), rows)
