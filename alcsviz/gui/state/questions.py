"""Jobs that ask a run what it does, and why."""

from cmath import phase
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from alcs.explain.behaviour import Behaviour
from alcs.explain.decision import Explainer
from alcs.explain.score import stuck_from
from alcs.explain.whole_rule import RuleReader, WholeRule
from alcs.kinds.views import views_for
from alcs.knowledge.run import Run
from alcs.maze.grid import Cell, name_cells
from alcs.maze.senses import Tile
from alcs.wording import counted
from alcs.world.optimum import QUICK_BUDGET, solve
from alcsviz.gui.state.snapshot import Snapshot

_AIM = 0.3  # radians: well under half the angle between two moves


class Verdict(NamedTuple):
    text: str
    fails: bool
    telling_cell: Cell  # where a newcomer should look first


class Answer(NamedTuple):
    cell: Cell
    sentences: tuple[str, ...]
    ranking: list[int]  # the numbers of the rules that match, the deciding one first
    deciding: list[int]
    situation: str
    fitting: frozenset[int]  # those whose condition holds there, whatever the memory


@lru_cache(maxsize=1)
def _explainer(snapshot: Snapshot) -> Explainer:
    return Explainer(snapshot.run)


@lru_cache(maxsize=1)
def _reader(snapshot: Snapshot) -> RuleReader:
    return RuleReader(snapshot.run)


def judge(snapshot: Snapshot) -> Verdict:
    run, world = snapshot.run, snapshot.run.world
    behaviour = _explainer(snapshot).behaviour
    looping, score = behaviour.looping, behaviour.score()
    text = f"The agent {score.words}"
    if not score.fails and (best := solve(world, QUICK_BUDGET)).exact:
        text += f"; the best possible{' without slip' if run.slip else ''} is {round(best.upper, 2):g}"
    if looping:
        text += f". {stuck_from(run.slip)} {counted(len(looping), 'cell')}: {name_cells(looping, 4)}"
    text = f"{text}. {run.history.replace('The agent', 'It', 1)}".strip()
    return Verdict(text, bool(looping) or score.fails, _telling_cell(run, _explainer(snapshot).steady))


def _telling_cell(run: Run, behaviour: Behaviour) -> Cell:
    """One where the agent gets stuck, or else a look-alike; and of those, one where it plainly heads for the food."""
    world, stuck, suspects = run.world, set(behaviour.looping), run.knowledge.suspected_aliases or ()
    foods, steps = np.argwhere(run.maze.tiles() & Tile.FOODS), behaviour.steps()

    def interest(place: int) -> tuple[int, ...]:
        start, action = int(world.starts[place]), behaviour.intended[place]
        cell, seen, distance = world.states[start], world.perception(start), int(world.distance[start])
        if cell in stuck:  # trouble is plainest nearest to the food
            return 1, seen in suspects, seen in world.aliases, -distance
        ways = foods - cell
        way = complex(*ways[np.square(ways).sum(axis=1).argmin()])
        offset = world.domain.actions[action].offset if action >= 0 else None
        is_aimed = offset is not None and abs(phase(way / complex(*offset))) < _AIM
        is_alike, is_direct = seen in world.aliases, bool(steps[place] < distance + 0.5)
        return 0, is_alike, is_alike and seen in suspects, is_direct, is_aimed, distance if is_direct else -distance

    cell: Cell = world.states[world.starts[max(range(len(world.starts)), key=interest)]]
    return cell


def telling_view(snapshot: Snapshot) -> str:
    """The one that shows how the agent gets past look-alike cells, if its rules have a way. Quick: it is no job."""
    run = snapshot.run
    deciding = [run.knowledge.rules[row] for row in snapshot.rule_index.deciding.nonzero()[0].tolist()]
    if any(len(rule.actions) > 1 for rule in deciding) and "sequences" in views_for(run):
        return "sequences"
    return "automaton" if any(map(run.knowledge.ends_of, deciding)) else "policy"


def ask_why(snapshot: Snapshot, cell: Cell) -> Answer:
    explanation = _explainer(snapshot).explain(cell)
    ranking, deciding = ([rule.number for rule in rules] for rules in (explanation.ranking, explanation.deciding))
    fitting = frozenset(rule.number for rule in snapshot.run.knowledge.accepting(explanation.perception))
    return Answer(cell, explanation.sentences, ranking, deciding, explanation.situation, fitting)


def ask_rule(snapshot: Snapshot, number: int, cell: Cell | None) -> WholeRule:
    return _reader(snapshot).numbered(number, cell)
