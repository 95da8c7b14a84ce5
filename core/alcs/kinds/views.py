"""The table of views: those that serve every kind, and those that a kind has for itself."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from alcs.errors import InputError, pick
from alcs.explain.selection import Selection
from alcs.explain.views.automaton import automaton_view, plain_automaton
from alcs.explain.views.causes import causes_view
from alcs.explain.views.drawer import Drawer
from alcs.explain.views.graph import Graph
from alcs.explain.views.legend import explained
from alcs.explain.views.plain import plain_chains, plain_rules
from alcs.explain.views.policy import policy_view
from alcs.explain.views.rules import rules_view
from alcs.explain.views.scene import PAGE, Room, Scene
from alcs.explain.views.trial import plain_trial, trial_view
from alcs.explain.views.values import plain_values, values_view
from alcs.kinds.anticipatory import views as anticipatory
from alcs.kinds.anticipatory.kind import AnticipatoryRules
from alcs.kinds.anticipatory.lookahead.kind import LookaheadRules
from alcs.kinds.chains import views as chains
from alcs.kinds.chains.by_payoff import PayoffChains
from alcs.kinds.chains.by_strength import StrengthChains
from alcs.kinds.model import views as model
from alcs.kinds.model.kind import ModelRules
from alcs.kinds.u_tree import views as u_tree
from alcs.kinds.u_tree.kind import QuestionTree
from alcs.knowledge.kind import Knowledge
from alcs.knowledge.run import Run
from alcs.wording import listing
from alcs.world.terms import Terms

_EVERYTHING = Selection()


class View(NamedTuple):
    summary: str  # the question that it answers
    drawer: Drawer | None = None  # for any kind that has none of its own
    obstacle: str = ""  # why it does not apply, where it does not
    needs_grid: bool = True


VIEWS = {
    "rules": View(
        "Which rules does it have, and which of them matter?", Drawer(rules_view, plain_rules), needs_grid=False
    ),
    "policy": View("What does it do in each cell, and how well?", Drawer(policy_view)),
    "values": View("What does it expect in each cell, and what does it really get?", Drawer(values_view, plain_values)),
    "model": View(
        "Which moves can it foresee, and why not the others?",
        obstacle="it learns what to do, not what it will see afterwards",
    ),
    "sequences": View(
        "How does it get past cells that look alike?",
        obstacle="it makes one move for each decision and builds no behavioural sequences and no chains of rules",
    ),
    "automaton": View(
        "What does it remember, as a state machine?", Drawer(automaton_view, plain_automaton), needs_grid=False
    ),
    "causes": View(
        "Which chains of rules lead to food, or to a chosen cell?", Drawer(causes_view, plain_chains), needs_grid=False
    ),
    "trial": View("What happens in one trial, step by step?", Drawer(trial_view, plain_trial), needs_grid=False),
}

_OWN: dict[type[Knowledge], Mapping[str, Drawer]] = {
    AnticipatoryRules: anticipatory.DRAWERS,
    PayoffChains: chains.DRAWERS,
    StrengthChains: chains.DRAWERS,
    LookaheadRules: anticipatory.LOOKAHEAD_DRAWERS,
    ModelRules: model.DRAWERS,
    QuestionTree: u_tree.DRAWERS,
}


def _drawer(run: Run, name: str) -> Drawer | None:
    own = (drawers[name] for kind, drawers in _OWN.items() if isinstance(run.knowledge, kind) and name in drawers)
    drawer = next(own, VIEWS[name].drawer)
    return drawer if drawer and drawer.applies(run) else None


def applies(name: str, run: Run) -> bool:
    """Whether the agent has that view, at least in a task with a grid."""
    return _drawer(run, name) is not None


def question_of(name: str, terms: Terms) -> str:
    """A view's summary in the words of a task."""
    summary = VIEWS[name].summary
    return summary.replace("food", terms.goal).replace("cell", terms.place)


def views_for(run: Run) -> list[str]:
    """The names of the views that apply to the run."""
    return [name for name, view in VIEWS.items() if applies(name, run) and (run.task.grid or not view.needs_grid)]


def build_view(
    run: Run,
    name: str,
    selection: Selection = _EVERYTHING,
    seed: int = 0,
    *,
    plain: bool = False,
    room: Room = PAGE,
) -> Graph:
    """One view of a run. The selection chooses what is drawn; the agent described is always the whole run's."""
    name = pick("view", name, VIEWS)
    view, fitting = VIEWS[name], views_for(run)
    if not (drawer := _drawer(run, name)) or name not in fitting:
        obstacle = "its task has no grid" if drawer else view.obstacle
        agent = run.system or "this agent"
        raise InputError(f"The {name} view does not apply to {agent}: {obstacle}. Choose {listing(fitting, 'or')}.")
    scene = Scene(run, selection, keep_knowledge=name == "model", seed=seed, room=room)
    graph = explained(drawer.build(scene), scene.domain)
    if scene.coin_words:
        verdict, *details = re.split(r"(?<=\.) ", scene.coin_words, maxsplit=1)
        graph = replace(graph, answer=f"{graph.answer} {verdict}", notes=(*details, *graph.notes))
    return drawer.plain(scene, graph) if plain else graph
