"""Between the kernels' arrays, a learner's saved state, and its knowledge."""

import numpy as np

from alcs.kinds.model.forecasts import Forecasts
from alcs.kinds.model.kind import ModelRules
from alcs.kinds.model.rule import ModelRule, Situation, Tried
from alcs.systems.latent.records import ENDED, FIRST_ESTIMATE, PAIR, RULE, WENT_ON, Model
from alcs.systems.learner import State


def contents(model: Model) -> State:
    """Copies of the parts that are in use. The rules go by action and slot."""
    met, counts = model.situations.used[0], model.counts.tolist()
    return {
        "state": model.state.base.copy(),
        "actions": np.repeat(np.arange(len(counts)), counts),
        "rules": np.concatenate([own[:count] for own, count in zip(model.rules, counts, strict=True)], dtype=RULE),
        "estimates": np.concatenate([own[:count] for own, count in zip(model.estimates, counts, strict=True)]),
        "situations": model.situations.patterns[:met].copy(),
        "pairs": model.pairs[:met].copy(),
    }


def fill(model: Model, held: State) -> None:
    """Of a new model. The kernel still has to number the situations."""
    model.state.base[:] = held["state"]
    model.pairs[: len(held["pairs"])] = held["pairs"]
    for action in range(len(model.counts)):
        own = held["actions"] == action
        model.counts[action] = count = own.sum()
        model.rules[action, :count], model.estimates[action, :count] = held["rules"][own], held["estimates"][own]


def contents_from(knowledge: ModelRules, model: Model) -> State:
    """Each pair counts as not yet visited, since the task may have changed."""
    rules, theta = np.zeros(len(knowledge.rules), RULE), int(model.settings["theta"])
    for name in "condition", "effect", "successes", "failures":
        rules[name] = [getattr(rule, name) for rule in knowledge.rules]
    rules["born"] = np.arange(len(rules))
    most = 2**40 if knowledge.is_partial else theta
    rules["failures"] = rules["failures"].clip(0, most)
    rules["successes"] = rules["successes"].clip(0, most - rules["failures"] * (not knowledge.is_partial))
    if not knowledge.is_partial:  # the failures are taken to have come first
        rules["trace"] = (1 << rules["successes"]) - 1
    pairs = np.zeros((len(knowledge.situations), len(model.counts)), PAIR)
    for at, situation in enumerate(knowledge.situations):
        for action, reward, ends in situation.tried:
            pairs[at, action] = ENDED if ends else WENT_ON, 0, reward
    state = model.state.base.copy()
    state["count"] = state["born"] = len(rules)
    return {
        "state": state,
        "actions": np.array([rule.action for rule in knowledge.rules], np.int64),
        "rules": rules,
        "estimates": np.full((len(rules), len(model.fields)), FIRST_ESTIMATE),
        "situations": np.array([each.perception for each in knowledge.situations], np.int64),
        "pairs": pairs,
    }


def knowledge_of(held: State, blank: ModelRules) -> ModelRules:
    """`blank` gives all but the rules and the situations. The oldest rule comes first."""
    order = held["rules"]["born"].argsort()
    condition, *others = (
        held["rules"][name][order].tolist() for name in ("condition", "effect", "successes", "failures")
    )
    numbers = range(1, len(order) + 1)
    rules = ModelRule.from_columns(len(order), numbers, condition, held["actions"][order].tolist(), *others)
    situations = (
        Situation(seen, tuple(Tried(at, reward, fate == ENDED) for at, (fate, _, reward) in enumerate(pairs) if fate))
        for seen, pairs in zip(held["situations"].tolist(), held["pairs"].tolist(), strict=True)
    )
    return ModelRules(blank.domain, tuple(rules), tuple(situations), blank.effects, blank.gamma, blank.theta)


def reliable_forecasts(model: Model, blank: ModelRules) -> Forecasts:
    """Far quicker than by way of the knowledge."""
    held = contents(model)
    rules = held["rules"]
    own = (rules["successes"] >= blank.theta) & (rules["failures"] == 0)
    return Forecasts(blank.domain, blank.effects, rules["condition"][own], held["actions"][own], rules["effect"][own])
