"""The Python face of the extensions' kernels."""

from dataclasses import asdict, replace
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from alcs.errors import InputError
from alcs.kinds.anticipatory.average import AverageRewardRules
from alcs.kinds.anticipatory.lookahead.kind import LookaheadRules
from alcs.kinds.anticipatory.lookahead.rule import ForecastRule, StateValueRule
from alcs.knowledge.kind import Knowledge
from alcs.systems.anticipatory.extensions.fitting import reward_range
from alcs.systems.anticipatory.extensions.layout import ARRIVAL, BLOCK, SETTINGS, STATE, VALUE_RULE, Extension
from alcs.systems.anticipatory.extensions.parameters import Aacs2Parameters, ExtensionParameters, XacsParameters
from alcs.systems.anticipatory.extensions.trial import run_trials
from alcs.systems.anticipatory.extensions.values import LEAST_QUALITY
from alcs.systems.anticipatory.layout import UNMATCHED
from alcs.systems.anticipatory.learner import AnticipatoryLearner
from alcs.systems.anticipatory.packing import WORD_BITS, Packing
from alcs.systems.anticipatory.snapshots import MAX_COUNT
from alcs.systems.anticipatory.storage import MOST_LISTED
from alcs.systems.learner import State
from alcs.world.world import SUCCESS, World

_NEWCOMERS = 3  # value rules, that can join in one step before any is deleted
_FIGURES = StateValueRule.__match_args__[
    2:
]  # after its number and condition, which the table holds under the same names


def goals_of(world: World) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
    """`Extension.final_goals` and `near_goals`, as the domain's patterns."""
    succeeds = (world.possible & (world.ends == SUCCESS)).reshape(len(world.states), -1)
    arrivals = world.next.reshape(succeeds.shape)[np.arange(len(succeeds)), succeeds.argmax(axis=1)]
    shows, is_near = world.perception_bits[world.sees], succeeds.any(axis=1)
    return shows[arrivals] * is_near, shows[world.reachable[is_near[world.reachable]]]


def _new_extension(world: World, parameters: ExtensionParameters) -> Extension:
    settings, packing = np.zeros(1, SETTINGS)[0], Packing(world)
    for name, value in asdict(parameters).items():
        if name in (SETTINGS.names or ()):
            settings[name] = value
    settings["relevant"] = packing.pack(world.domain.anything & ~world.domain.coins)
    settings["lowest_reward"], settings["highest_reward"] = reward_range(world)
    if world.is_judged_by_return:
        assert parameters.gamma is not None
        settings["epsilon_0"] *= np.ptp(world.payoff_range(parameters.gamma)) / 1000 or 1
    match_sets = max(len(world.perceptions), MOST_LISTED if world.domain.coins else 0) + UNMATCHED + 1
    blocks = (int(settings["max_value_rules"]) + _NEWCOMERS) // BLOCK + 1
    final_goals, near_goals = map(packing.pack, goals_of(world))
    return Extension(
        settings=settings,
        state=np.zeros(1, STATE)[0],
        final_goals=final_goals,
        near_goals=near_goals,
        queue=np.zeros(match_sets + 1, ARRIVAL),
        is_queued=np.zeros(match_sets, np.bool_),
        plan=np.zeros(settings["longest_plan"], np.int64),
        values=np.zeros(blocks * BLOCK, VALUE_RULE),
        accepting=np.zeros((blocks, WORD_BITS), np.int64),
        members=np.zeros(blocks * BLOCK, np.int64),
        weights=np.zeros(blocks * BLOCK),
    )


class _Extended(AnticipatoryLearner):
    """What an extension learns goes with the clocks: it is saved, and set back if a batch of trials is void."""

    def __init__(self, world: World, parameters: Any, seed: int) -> None:
        parameters = parameters.sized_for(world)
        self._extension = _new_extension(world, parameters)
        self._run_trials = partial(run_trials, self._extension)
        super().__init__(world, parameters, seed)

    def _measured(self) -> Knowledge:
        return self.knowledge()


class Planning(_Extended):
    """No plan outlasts its trial, so it has nothing more to save."""


class Aacs2(_Extended):
    _parameters: Aacs2Parameters

    def __init__(self, world: World, parameters: Aacs2Parameters, seed: int) -> None:
        super().__init__(world, parameters, seed)
        self._agent["lowest_payoff"] = 0  # its rewards may be negative

    def _clocks(self) -> State:
        return {**super()._clocks(), "rho": np.array(self._extension.state["rho"])}

    def _set_clocks(self, state: State) -> None:
        super()._set_clocks(state)
        self._extension.state["rho"] = state["rho"]

    def knowledge(self) -> AverageRewardRules:
        plain = self._uncompacted
        return AverageRewardRules(
            plain.domain,
            plain.rules,
            plain.fallback,
            theta_r=plain.theta_r,
            time=plain.time,
            average_reward=float(self._extension.state["rho"]),
            reliable_first=bool(self._parameters.reliable_first) and not plain.by_reward,
        )

    def adopt(self, knowledge: AverageRewardRules) -> None:
        super().adopt(knowledge)
        self._extension.state["rho"] = knowledge.average_reward


class Xacs(_Extended):
    _parameters: XacsParameters

    @property
    def _values(self) -> NDArray[np.void]:
        return self._extension.values[: int(self._extension.state["values"])]

    def _load_values(self, rules: NDArray[np.void]) -> None:
        extension = self._extension
        extension.values[: len(rules)], extension.state["values"] = rules, len(rules)
        blocks = -(-len(rules) // BLOCK)
        conditions = np.pad(rules["condition"], (0, blocks * BLOCK - len(rules))).reshape(blocks, 1, BLOCK)
        accepts = conditions >> np.arange(WORD_BITS)[:, None] & 1
        extension.accepting[:blocks], extension.accepting[blocks:] = (accepts << np.arange(BLOCK)).sum(axis=2), 0

    def _clocks(self) -> State:
        return {**super()._clocks(), "value_rules": self._values.copy()}

    def _set_clocks(self, state: State) -> None:
        super()._set_clocks(state)
        self._load_values(state["value_rules"])

    def knowledge(self) -> LookaheadRules:
        model, table = self._uncompacted, self._values
        numbers = range(len(model.rules) + 1, len(model.rules) + len(table) + 1)
        columns = self._packing.unpack_conditions(table["condition"]), *(table[name] for name in _FIGURES)
        forecasts = (
            ForecastRule.of(rule, reward_a=0.0, t_bseq=0, ending=min(rule.reward_a, 1.0)) for rule in model.rules
        )
        return LookaheadRules(
            model.domain,
            (*forecasts, *StateValueRule.from_columns(len(table), numbers, *(each.tolist() for each in columns))),
            gamma=float(self._agent["gamma"]),
            weighs_idle_moves=bool(self._parameters.by_reward),
            theta_r=model.theta_r,
            epsilon_0=float(self._extension.settings["epsilon_0"]),
            theta_exp=self._parameters.theta_exp,
            time=model.time,
        )

    def adopt(self, knowledge: LookaheadRules) -> None:
        """The kernels keep a rule's `ending` in the place of BEACS's first estimator."""
        table = np.zeros(len(knowledge.value_rules), VALUE_RULE)
        for rule in knowledge.value_rules:
            if not all(abs(getattr(rule, name)) <= MAX_COUNT for name in _FIGURES):
                limit = f"its figures must lie within ±{MAX_COUNT:,}"
                raise InputError(f"Training cannot go on from {knowledge.rule_name(rule)}: {limit}.")
        for name in ("condition", *_FIGURES):
            table[name] = [getattr(rule, name) for rule in knowledge.value_rules]
        table["condition"], table["quality"] = (
            self._packing.pack(table["condition"]),
            table["quality"].clip(LEAST_QUALITY),
        )
        rules = tuple(replace(rule, reward_a=rule.ending) for rule in knowledge.forecast_rules)
        time = max(knowledge.time, int(table["t_ga"].max(initial=0)))
        super().adopt(replace(knowledge.model, rules=rules, time=time))
        self._load_values(table)
