"""Jobs that ask a run what it does, and why."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from alcs.explain.attainable import attainable
from alcs.explain.behaviour import Behaviour
from alcs.explain.decision import Explainer
from alcs.explain.irrelevance import coin_use, noise_note
from alcs.explain.replay import Step, replay
from alcs.explain.whole_rule import RuleReader, WholeRule
from alcs.kinds.views import views_for
from alcs.knowledge.deciding import Memory
from alcs.knowledge.run import Run
from alcs.knowledge.score import stuck_from, unsteadiness
from alcs.maze.grid import Place, name_cells
from alcs.maze.senses import Tile
from alcs.task.task import Task
from alcs.wording import counted
from alcs.world.world import StateName
from alcsviz.gui.state.opening import Opening, opening_of
from alcsviz.gui.state.snapshot import Snapshot


class Verdict(NamedTuple):
    text: str
    fails: bool
    opening: Opening
    noise: str = ""  # on what noisy senses mean for the page, and whether the agent ignores the coins
    heeding: tuple[StateName, ...] = ()  # where a coin changes its decision


class Answer(NamedTuple):
    cell: StateName
    sentences: tuple[str, ...]
    ranking: list[int]  # the numbers of the rules that match, the deciding one first
    deciding: list[int]
    situation: str
    fitting: frozenset[int]  # those whose condition holds there, whatever the memory
    memories: tuple[Memory, ...]  # the states that the sentences speak of


@lru_cache(maxsize=1)
def _explainer(snapshot: Snapshot) -> Explainer:
    return Explainer(snapshot.run)


@lru_cache(maxsize=1)
def _reader(snapshot: Snapshot) -> RuleReader:
    return RuleReader(snapshot.run)


def judge(snapshot: Snapshot, cell: StateName = None) -> Verdict:
    """`cell` is the one that is on show."""
    run, world = snapshot.run, snapshot.run.world
    behaviour = _explainer(snapshot).behaviour
    score, best = behaviour.score(), attainable(world)
    text = f"The agent {score.words}"
    if score.reward is not None:
        text += f". {best.words.removesuffix('.')}"
    elif not score.fails and best.optimum.exact:
        aside = " or ".join(["slip"] * bool(world.slip) + ["sensor noise"] * bool(world.sensor_noise))
        text += f"; the best possible{aside and ' without '}{aside} is {round(best.optimum.upper, 2):g}"
    text = ". ".join((text, *_failing_starts(run, behaviour), run.history.replace("The agent", "It", 1))).strip()
    if score.reward is None:
        fails = bool(behaviour.looping or behaviour.falling) or score.fails
    else:  # on slippery ice even the best agent fails at times
        fails = best.is_missed_by(score)
    coins, opening = coin_use(behaviour), opening_of(run, _explainer(snapshot).steady, cell)
    note = noise_note(world).replace("This describes", "The arrows, reasons and diagrams describe")
    noise = " ".join(filter(None, (coins and coins.words, note * bool(world.sensor_noise))))
    return Verdict(text, fails, opening, noise, coins.states if coins else ())


def _failing_starts(run: Run, behaviour: Behaviour) -> Iterator[str]:
    world, grid, terms = run.world, run.task.grid, run.task.domain.terms
    aside = unsteadiness(world.slip, world.sensor_noise)
    falls_from = f"{f'Without {aside} it' if aside else 'It'} can {terms.fall} from"
    noun = "cell" if grid and not (grid.has(Tile.START) or run.task.layer_attributes) else "start"
    is_news = (aside or len(world.starts) > 1) and not world.has_random_outcomes  # or the score has said it all
    stuck = stuck_from(world.slip, world.sensor_noise)
    for words, starts in (stuck, behaviour.looping), (falls_from, behaviour.falling if is_news else ()):
        if starts:
            yield f"{words} {counted(len(starts), noun)}: {name_cells(starts, 4)}"


def telling_view(snapshot: Snapshot) -> str:
    """The one that shows how the agent gets past look-alike cells, if its rules have a way. Quick: it is no job."""
    run = snapshot.run
    deciding = [run.knowledge.rules[row] for row in snapshot.rule_index.deciding.nonzero()[0].tolist()]
    if any(map(run.knowledge.begins_several_moves, deciding)) and "sequences" in views_for(run):
        return "sequences"
    return "automaton" if any(map(run.knowledge.ends_of, deciding)) else "policy"


def ask_why(snapshot: Snapshot, cell: StateName) -> Answer:
    explanation = _explainer(snapshot).explain(cell)
    ranking, deciding = ([rule.number for rule in rules] for rules in (explanation.ranking, explanation.deciding))
    fitting = frozenset(rule.number for rule in snapshot.run.knowledge.accepting(explanation.perception))
    return Answer(cell, explanation.sentences, ranking, deciding, explanation.situation, fitting, explanation.memories)


def state_in(snapshot: Snapshot, place: Place) -> tuple[Behaviour, int]:
    """With the memory that the agent has when it first decides there, if it ever does."""
    run, explainer = snapshot.run, _explainer(snapshot)
    here = run.task.state_number(place)
    for behaviour in explainer.steady, explainer.behaviour:
        for state, *_ in behaviour.deciding(here):
            return behaviour, state
    return Behaviour(run.knowledge, run.world.steady, np.array([here], np.int32)), 0


def bare_trial(snapshot: Snapshot, cell: StateName, seed: int) -> tuple[Step, ...]:
    """Its steps lack the rules of the whole agent, which the window has already and would be slow to send."""
    empty = snapshot.run.knowledge.keeping(())
    return tuple(replace(step, knowledge=empty) for step in replay(snapshot.run, cell, seed))


def sign_of(step: Step) -> str:
    """Of an action that is neither a move nor a turn, such as P for pick-up."""
    domain = step.knowledge.domain
    return "" if domain.HAS_TURNS or domain.actions[step.move].offset else domain.actions[step.move].arrow


def clickable(task: Task) -> str:
    """What the user clicks to ask about a state."""
    return "a path cell" if task.domain.is_spatial else "a cell" if task.grid else "a state in the list"


def ask_rule(snapshot: Snapshot, number: int, cell: StateName) -> WholeRule:
    return _reader(snapshot).numbered(number, cell)
