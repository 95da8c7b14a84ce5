"""Why the plan chose its move."""

from collections.abc import Iterator
from itertools import groupby
from typing import TYPE_CHECKING

from alcs.kinds.model.plan import NOWHERE
from alcs.knowledge.deciding import Reasons
from alcs.wording import apart, counted, figure, short_listing
from alcs.world.domain import Pattern

if TYPE_CHECKING:
    from alcs.kinds.model.kind import ModelRules

_MOST_TOLD = 6  # stretches of a route


def reasons(model: "ModelRules", perception: Pattern) -> Reasons:
    decision, ranking, domain = model.decide(perception, 0), tuple(model.ranking(perception, 0)), model.domain
    payoffs = model.plan.payoffs(here := model.plan.place(perception))
    if not decision.rules:
        cause = "The rules foresee no way to a reward from here" if payoffs else "The rules foresee no move from here"
        cause = "This is none of the situations that it has met" if here == NOWHERE else cause
        return Reasons(decision, ranking, (), f"{cause}, so the agent {domain.acting_words(())}.")
    (action, payoff), *others = payoffs.items()
    leader, *further = rules = model.foreseers(here, action)
    merit = f"the most of the {len(payoffs)} that it foresees" if others else "and it foresees no other"
    verdict = f"The agent plans to {domain.order_words([action])}. That move is worth {figure(payoff)}, {merit}."
    what = "a part of what follows" if further else "the move"
    grounds = [f"Rule {leader.number} foresees {what} ({model.standing(leader)}): “{model.rule_words(leader)}”"]
    if further:
        named, expected = short_listing([each.number for each in further]), model.expected_by(rules, perception)
        grounds.append(f"With rule{'s' * (len(further) > 1)} {named} it expects {domain.condition_words(expected)}.")
    grounds += _route(model, here)
    if not others:
        return Reasons(decision, ranking, (), verdict, tuple(grounds))
    rival, less = others[0]
    defeat = "it ties, and lost only because it comes later in the list of moves"
    if less != payoff:
        defeat = "it is worth less ({:f} against {:f})".format(*apart(less, payoff))
    grounds.append(f"The runner-up is to {domain.order_words([rival])}; {defeat}.")
    return Reasons(decision, ranking, tuple(model.foreseers(here, rival)), verdict, tuple(grounds))


def _times(count: int) -> str:
    return {1: "", 2: " twice"}.get(count, f" {count:,} times")


def _route(model: "ModelRules", here: int) -> Iterator[str]:
    plan, planner = model.plan, model.plan.planner
    route = list(plan.route(here))
    if (count := len(plan.successors(route[0]))) > 1:
        yield f"By its rules, this move could lead to {count:,} different situations. It counts on the best of them."
    last, paid = route[-1], figure(planner.rewards[route[-1]])
    if planner.ends[last] and not route[1:]:
        yield f"When it last made this move here, the trial ended. The reward for it is {paid}."
        return
    stretches = [
        model.domain.order_words([action]) + _times(len(list(own)))
        for action, own in groupby(pair % planner.actions for pair in route)
    ]
    moves = ", then ".join(stretches[:_MOST_TOLD]) + ", and so on" * (len(stretches) > _MOST_TOLD)
    there = plan.successor(last)
    if planner.ends[last]:
        fate = f"The last of these {counted(len(route), 'step')} has ended a trial before, with a reward of {paid}"
    elif there in (pair // planner.actions for pair in route):
        fate = "From there it expects to go round for ever"
    else:
        fate = "It knows no way on from there"
    yield f"Its whole plan is to {moves}. {fate}."
    if planner.rewards[route[:-1]].any():
        yield f"The worth adds up the rewards on the way, each multiplied by {model.gamma:g} for every step before it."
    elif planner.ends[last]:
        yield f"The worth is that reward, multiplied by {model.gamma:g} for every step before the last."
