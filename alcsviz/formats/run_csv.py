from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from alcs.errors import InputError
from alcs.explain.aliasing import notable_detection
from alcs.explain.behaviour import Behaviour
from alcs.explain.measures import FROZEN, MARGINS, RETURN
from alcs.explain.state_scores import StateScores
from alcs.explain.usage import sentence_in_task
from alcs.kinds.automaton.translation import as_chains, as_classifiers
from alcs.kinds.payoff.registers import spaced
from alcs.knowledge.deciding import Rule
from alcs.knowledge.frames import Frame
from alcs.knowledge.run import Run
from alcs.knowledge.stretches import on_the_curves
from alcs.maze.grid import Place
from alcs.world.domain import Domain, Pattern, change
from alcsviz.formats.decisions import decision_points
from alcsviz.formats.tables import csv_bytes


def rules_csv(run: Run) -> bytes:
    """A row for each rule, in rule order."""
    knowledge, domain, columns = run.knowledge, run.task.domain, run.knowledge.columns
    rows = (
        (
            rule.number,
            *_asked(run, rule.condition),
            domain.action_names(rule.actions) * knowledge.acts(rule),
            *(column.value(rule) for column in columns),
            sentence_in_task(run, rule),
        )
        for rule in knowledge.rules
    )
    return csv_bytes(("number", *_names(domain, "if"), "actions", *(column.name for column in columns), "words"), rows)


def _names(domain: Domain, prefix: str) -> list[str]:
    return [f"{prefix}_{attribute.name}" for attribute in domain.attributes]


@lru_cache(4096)
def _values(domain: Domain, pattern: Pattern) -> list[str]:
    sets = zip(domain.attributes, domain.split(pattern), strict=True)
    return ["any" if values == each.every else " ".join(each.names(values)) or "never" for each, values in sets]


def _asked(run: Run, condition: Pattern) -> list[str]:
    return _values(run.task.domain, run.task.notation.narrowed(condition))


def _numbers(rules: Iterable[Rule]) -> str:
    return " ".join(str(rule.number) for rule in rules)


def policy_csv(run: Run, cell: Place | None = None, rules: Collection[int] | None = None) -> bytes:
    """A row for each cell, memory state and fall of any coins with which the agent can come to decide.

    `cell` keeps one cell's rows, and `rules` the decisions that rest on one of these numbers.
    """
    world, knowledge, domain = run.world, run.knowledge, run.task.domain
    behaviour = Behaviour(knowledge, world)
    looping, scores = set(behaviour.looping), behaviour.scores()
    starts, chosen, has_pits = set(world.starts.tolist()), cell and run.task.state_number(cell), bool(world.pits.any())
    rows, further = [], _further_scores(scores)
    for state, here, memory, perception in decision_points(behaviour):
        place = world.states[here]
        decision = knowledge.decide(perception, memory)
        if chosen in (None, here) and (rules is None or any(rule.number in rules for rule in decision.rules)):
            rows.append(
                (
                    *run.task.parts_of(here),
                    knowledge.memory_text(memory),
                    *_values(domain, perception),
                    world.aliases.get(world.perception(here)),
                    domain.action_names(decision.actions),
                    knowledge.memory_text(decision.memory),
                    _numbers(decision.rules),
                    float(scores.steps[state]),
                    int(world.distance[here]) if world.distance[here] > 0 else None,
                    place in looping if here in starts and memory == knowledge.FIRST_MEMORY else None,
                    float(scores.success[state]),
                    *[float(scores.falls[state])] * has_pits,
                    *(knowledge.given_name(each) for each in (memory, decision.memory) if knowledge.names),
                    *(float(each[state]) for each in further.values()),
                )
            )
    choice = "look_alike_group", "actions", "next_memory", "rules", "steps", "shortest_path", "loops", "success"
    extras = *["falls"] * has_pits, *["memory_name", "next_memory_name"] * bool(knowledge.names)
    return csv_bytes((*run.task.name_parts, "memory", *_names(domain, "sees"), *choice, *extras, *further), rows)


def _further_scores(scores: StateScores) -> dict[str, NDArray[np.float64]]:
    """By column: the return where that counts, and the margins of a sample."""
    further = {"return": scores.reward} if scores.world.is_judged_by_return else {}
    if scores.margins is None:
        return further
    margins = zip(("steps", "success", *further), scores.margins.T, strict=False)
    return further | {f"{name}_margin": each for name, each in margins}


def model_csv(run: Run, cell: Place | None = None, rules: Collection[int] | None = None) -> bytes:
    """A row for each of the maze's distinct moves, with the reliable rules that anticipate it.

    `cell` keeps one cell's rows, and `rules` the moves that a rule with one of these numbers anticipates.
    """
    world, domain = run.world, run.task.domain
    here, chosen = cell and world.perception(run.task.state_number(cell)), run.knowledge.keeping(rules or ())
    aliasing = notable_detection(run.knowledge, world)

    def is_chosen(before: Pattern, action: int, after: Pattern) -> bool:
        fitting = (rule for rule in chosen.accepting(before) if rule.actions == (action,))
        return rules is None or any(chosen.anticipates(rule, before, after) for rule in fitting)

    rows = (
        (
            *_values(domain, before),
            domain.actions[action].name,
            domain.listed(change(before, after)) or "no change",
            bool(knowing),
            _numbers(knowing),
            world.aliases.get(before),
            aliasing and aliasing.verdicts.get(before),
        )
        for (before, action, after), knowing in run.knowledge.knowers(world).items()
        if here in (None, before) and is_chosen(before, action, after)
    )
    return csv_bytes(
        (*_names(domain, "sees"), "action", "effect", "known", "rules", "look_alike_group", "aliasing"), rows
    )


def classifiers_csv(run: Run) -> bytes:
    """An automaton as classifiers with a register, in priority order."""
    domain = run.task.domain
    rows = (
        (
            each.number,
            *_asked(run, each.condition),
            spaced(each.register_condition, "any"),
            spaced(each.register_action, "keep"),
            domain.action_names(each.actions),
            each.stops,
        )
        for each in as_classifiers(run)
    )
    return csv_bytes(("edge", *_names(domain, "if"), "register_condition", "register_action", "action", "stops"), rows)


def chains_csv(run: Run) -> bytes:
    """An automaton as chains of classifiers without a state: a row for each link, in priority order."""
    domain = run.task.domain
    rows = (
        (
            chain.number,
            place,
            link.number,
            *_asked(run, link.condition),
            domain.action_names(link.actions),
            link.stops,
            chain.opens and place == 1,
            " ".join(map(str, chain.then)) if place == len(chain.links) else None,
        )
        for chain in as_chains(run)
        for place, link in enumerate(chain.links, 1)
    )
    return csv_bytes(("chain", "link", "edge", *_names(domain, "if"), "action", "stops", "opens", "then"), rows)


def curves_csv(run: Run, frames: Sequence[Frame] = ()) -> bytes:
    """A row for each point in training and each frame, and a column for each curve. The frames' columns come last."""
    if not run.curves:
        raise InputError("This run has no curves.")
    columns: dict[str, dict[int, float]] = {name: dict(zip(x, y, strict=True)) for name, x, y in run.curves}
    first = len(run.stages) - len(on_the_curves(run.stages))  # the stages before it were counted in another unit
    earlier = sum(stage.done for stage in run.stages[:first])
    shown = {frame.at - earlier: frame for frame in frames}
    columns["environment_steps"] = {at: frame.environment_steps for at, frame in shown.items()}
    columns[FROZEN.steps] = {at: frame.score.steps for at, frame in shown.items()}
    columns[FROZEN.success] = {at: frame.score.success for at, frame in shown.items()}
    earned = {at: frame.score.reward for at, frame in shown.items() if frame.score.reward is not None}
    columns |= {RETURN: earned} if earned else {}
    for at, frame in shown.items():
        for name, margin in zip(MARGINS.values(), (frame.score.margins or ())[: 2 + bool(earned)], strict=False):
            columns.setdefault(name, {})[at] = margin
    points = sorted({x for each in columns.values() for x in each})
    if earlier:  # the first column is blank until then
        columns["at"] = {x: x + earlier for x in points}
    rows = ((x if x >= 0 else None, *(each.get(x) for each in columns.values())) for x in points)
    return csv_bytes((run.progress.unit, *columns), rows)
