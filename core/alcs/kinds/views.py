"""The table of views: those that serve every kind, and those that a kind has for itself."""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from alcs.errors import InputError, pick
from alcs.explain.selection import Selection
from alcs.explain.views.automaton import automaton_view, plain_automaton
from alcs.explain.views.causes import causes_view
from alcs.explain.views.graph import Graph
from alcs.explain.views.legend import explained
from alcs.explain.views.plain import plain_chains, plain_map, plain_rules
from alcs.explain.views.policy import policy_view
from alcs.explain.views.rules import rules_view
from alcs.explain.views.scene import PAGE, Room, Scene
from alcs.explain.views.trial import plain_trial, trial_view
from alcs.explain.views.values import plain_values, values_view
from alcs.explain.views.verdicts import plain_marked_map
from alcs.kinds.anticipatory.detection_panel import plain_sequences
from alcs.kinds.anticipatory.kind import AnticipatoryRules
from alcs.kinds.anticipatory.model_view import model_view
from alcs.kinds.anticipatory.sequences_view import sequences_view
from alcs.knowledge.run import Run
from alcs.wording import listing
from alcs.world.terms import Terms

_EVERYTHING = Selection()


class View(NamedTuple):
    summary: str  # the question that it answers
    build: Callable[[Scene], Graph]
    applies: Callable[[Run], bool] = lambda _: True
    obstacle: str = ""  # why it does not apply, where it does not
    needs_grid: bool = True
    plain: Callable[[Scene, Graph], Graph] = plain_map  # the same in the plain style


def _is_anticipatory(run: Run) -> bool:
    return isinstance(run.knowledge, AnticipatoryRules)


def _has_sequences(run: Run) -> bool:
    could = "bs_max" in run.parameters or run.knowledge.suspected_aliases is not None
    return _is_anticipatory(run) and (could or any(len(each.actions) > 1 for each in run.knowledge.rules))


VIEWS = {
    "rules": View(
        "Which rules does it have, and which of them matter?", rules_view, needs_grid=False, plain=plain_rules
    ),
    "policy": View("What does it do in each cell, and how well?", policy_view),
    "values": View("What does it expect in each cell, and what does it really get?", values_view, plain=plain_values),
    "model": View(
        "Which moves can it foresee, and why not the others?",
        model_view,
        _is_anticipatory,
        "it learns what to do, not what it will see afterwards",
        plain=plain_marked_map,
    ),
    "sequences": View(
        "How does it get past cells that look alike?",
        sequences_view,
        _has_sequences,
        "it makes one move for each decision and builds no behavioural sequences",
        plain=plain_sequences,
    ),
    "automaton": View(
        "What does it remember, as a state machine?", automaton_view, needs_grid=False, plain=plain_automaton
    ),
    "causes": View(
        "Which chains of rules lead to food, or to a chosen cell?", causes_view, needs_grid=False, plain=plain_chains
    ),
    "trial": View("What happens in one trial, step by step?", trial_view, needs_grid=False, plain=plain_trial),
}


def question_of(name: str, terms: Terms) -> str:
    """A view's summary in the words of a task."""
    summary = VIEWS[name].summary
    return summary.replace("food", terms.goal).replace("cell", terms.place)


def views_for(run: Run) -> list[str]:
    """The names of the views that apply to the run."""
    return [name for name, view in VIEWS.items() if view.applies(run) and (run.task.grid or not view.needs_grid)]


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
    if name not in fitting:
        obstacle = "its task has no grid" if view.applies(run) else view.obstacle
        agent = run.system or "this agent"
        raise InputError(f"The {name} view does not apply to {agent}: {obstacle}. Choose {listing(fitting, 'or')}.")
    scene = Scene(run, selection, keep_knowledge=name == "model", seed=seed, room=room)
    graph = explained(view.build(scene), scene.domain)
    if scene.coin_words:
        verdict, *details = re.split(r"(?<=\.) ", scene.coin_words, maxsplit=1)
        graph = replace(graph, answer=f"{graph.answer} {verdict}", notes=(*details, *graph.notes))
    return view.plain(scene, graph) if plain else graph
