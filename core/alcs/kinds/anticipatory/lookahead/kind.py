"""The agent looks one step ahead with its anticipatory rules, and takes the action that is worth most."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

import numpy as np
from numpy.typing import NDArray

from alcs.kinds.anticipatory import effects, fields
from alcs.kinds.anticipatory.kind import AnticipatoryRules
from alcs.kinds.anticipatory.lookahead import outlook
from alcs.kinds.anticipatory.lookahead.editing import ENDING, QUALITY, LookaheadEditing
from alcs.kinds.anticipatory.lookahead.reasons import NEGLIGIBLE, reasons
from alcs.kinds.anticipatory.lookahead.rule import AnyRule, ForecastRule, StateValueRule
from alcs.knowledge.columns import COUNTS, Column, Tag, figure_column
from alcs.knowledge.deciding import Contest, Decision, Memory, Move, Prospect, Reasons
from alcs.knowledge.details import Context, Details, Field, counter, yes_or_no
from alcs.knowledge.kind import RELIABLE, Kind
from alcs.knowledge.matching import Chooser
from alcs.knowledge.names import Names
from alcs.knowledge.parts import Expectation, Glyph, Row, Text
from alcs.task.task import Task
from alcs.wording import counted, figure, percent, sentence
from alcs.world.domain import Passage, Pattern
from alcs.world.notation import Notation
from alcs.world.world import World

_TYPE = "A rule with a move says what the agent will see next. A value rule has none, and says what a view is worth."
_OF_FORECASTS = "ending", "reward", "t_alp", "t_av"
_OF_VALUES = "error", "set_size"


@dataclass(frozen=True)
class LookaheadRules(Kind[AnyRule]):
    gamma: float = 0.95
    weighs_idle_moves: bool = False  # those whose surest rule expects no change
    theta_r: float = 0.9
    epsilon_0: float = 5.0  # a value rule is reliable under this error,
    theta_exp: int = 20  # and over this experience
    time: int = 0

    ANTICIPATES = True
    PLANS = True
    WORKS_IN_GROUPS = True
    AIDE = "value rule"
    TRACED = "quality", "payoff"
    HOW_IT_DECIDES = (
        "For each move, the agent asks its surest matching rule (quality, 0 to 1) what it would see next, and its "
        "value rules what that view is worth. It makes the move that is worth most: what that pays at once, plus "
        "{:g} × that value."
    )
    WHAT_IT_EXPECTS = (
        "What it expects of a move is what its surest rule for it pays at once, plus the discounted value of the view "
        "that this rule expects."
    )

    @cached_property
    def forecast_rules(self) -> tuple[ForecastRule, ...]:
        return tuple(rule for rule in self.rules if isinstance(rule, ForecastRule))

    @cached_property
    def value_rules(self) -> tuple[StateValueRule, ...]:
        return tuple(rule for rule in self.rules if isinstance(rule, StateValueRule))

    @cached_property
    def model(self) -> AnticipatoryRules:
        """The rules with a move, for all that they have in common with ACS2's."""
        return AnticipatoryRules(self.domain, self.forecast_rules, theta_r=self.theta_r, time=self.time)

    def acts(self, rule: AnyRule) -> bool:
        return isinstance(rule, ForecastRule)

    def is_reliable(self, rule: AnyRule) -> bool:
        if isinstance(rule, ForecastRule):
            return self.model.is_reliable(rule)
        return rule.error < self.epsilon_0 and rule.experience > self.theta_exp

    def _passed(self, passage: Passage, rules: list[AnyRule]) -> Self:
        model = replace(self.model, rules=tuple(rule for rule in rules if isinstance(rule, ForecastRule)))
        forecasts = iter(model.within(passage.target).rules)
        passed = (
            next(forecasts) if self.acts(rule) else replace(rule, condition=passage.condition(rule.condition))
            for rule in rules
        )
        return replace(self, domain=passage.target, rules=tuple(passed))  # type: ignore[arg-type]

    def identity(self, rule: AnyRule, names: Names) -> Hashable:
        return (
            self.model.identity(rule, names) if isinstance(rule, ForecastRule) else (names.condition(rule.condition),)
        )

    def editing(self, task: Task) -> LookaheadEditing:
        return LookaheadEditing(self, task)

    # The policy

    def forecasts_in(self, perception: Pattern) -> list[ForecastRule]:
        """The matching rules with a move, the surest first."""
        return outlook.surest_first(rule for rule in self.accepting(perception) if isinstance(rule, ForecastRule))

    def valuers_of(self, perception: Pattern) -> list[StateValueRule]:
        if perception not in self._valuers:
            places = np.flatnonzero(self._rejected_by_values & perception == 0).tolist()
            self._valuers[perception] = [self.value_rules[at] for at in places]
        return self._valuers[perception]

    @cached_property
    def _valuers(self) -> dict[Pattern, list[StateValueRule]]:
        return {}

    @cached_property
    def _rejected_by_values(self) -> NDArray[np.int64]:
        return ~np.array([rule.condition for rule in self.value_rules], np.int64)

    @property
    def discount(self) -> float:
        return self.gamma

    def is_weighed(self, rule: ForecastRule) -> bool:
        return self.weighs_idle_moves or rule.anticipates_change

    def options(self, perception: Pattern) -> list[outlook.Option]:
        return outlook.options(self, perception, self.forecasts_in(perception), self.valuers_of)

    def ranking(self, perception: Pattern, memory: Memory) -> list[AnyRule]:
        """Those that speak for their moves come first, and the value rules last."""
        leading = (option.rule for option in self.options(perception))
        forecasts = {rule.number: rule for rule in (*leading, *self.forecasts_in(perception))}
        return [*forecasts.values(), *self.valuers_of(perception)]

    def _winners(self, perception: Pattern, memory: Memory) -> Sequence[AnyRule]:
        return [option.rule for option in self.options(perception)[:1]]

    def chooser(self, memory: Memory) -> Chooser:
        return outlook.chooser(self)

    def prospects(self, perception: Pattern, memory: Memory, lowest: float) -> list[Prospect]:
        options = self.options(perception)
        return [Prospect(Decision(each.rule.actions, memory, (each.rule,)), each.worth) for each in options]

    def contest(self, perception: Pattern, memory: Memory, world: World) -> Contest:
        return outlook.LookaheadContest(self, perception, world)

    def basis(self, perception: Pattern, memory: Memory) -> list[tuple[AnyRule]]:
        """The deciding rule, and then the value rules for what it expects, by their weight."""
        if not (options := self.options(perception)):
            return []
        winner = options[0]
        valuers = () if winner.rule.ending > 1 - NEGLIGIBLE else winner.valuers  # no value follows a trial's end
        return [(winner.rule,), *((rule,) for rule in sorted(valuers, key=lambda rule: -rule.quality))]

    def strength(self, rule: AnyRule) -> float:
        return rule.quality

    @property
    def tags(self) -> tuple[Tag, ...]:
        return Tag(RELIABLE, "reliable", self.is_reliable), Tag(
            "Values", "value rule", lambda rule: not self.acts(rule)
        )

    def measures(self, world: World) -> dict[str, float]:
        reliability = self._reliability(list(filter(self.is_reliable, self.rules)))
        return self.model.measures(world) | reliability | {"value_rules": len(self.value_rules)}

    # What it anticipates

    def expectations(self, rule: AnyRule) -> tuple[Expectation, ...]:
        return self.model.expectations(rule) if isinstance(rule, ForecastRule) else ()

    def expected(self, rule: AnyRule, before: Pattern) -> Pattern | None:
        return self.model.expected(rule, before) if isinstance(rule, ForecastRule) else None

    def anticipates(self, rule: AnyRule, before: Pattern, after: Pattern) -> bool | None:
        return self.model.anticipates(rule, before, after) if isinstance(rule, ForecastRule) else None

    def knowers(self, world: World) -> Mapping[Move, Sequence[AnyRule]]:
        return self.model.knowers(world)  # type: ignore[return-value]

    def best_knower(self, move: Move) -> AnyRule | None:
        return self.model.best_knower(move)  # type: ignore[return-value]

    # Columns and wording

    @property
    def how_it_decides(self) -> str:
        return self.HOW_IT_DECIDES.format(self.gamma)

    def amount(self, value: float) -> str:
        """For people. A figure that learns its way to 0 never quite gets there."""
        return figure(round(value, 1 if self.domain.is_spatial else 6) or 0.0)

    @property
    def columns(self) -> tuple[Column, ...]:
        listed, form = self.domain.listed, fields.reward_form(self.domain)

        def of_one_sort(name: str) -> Column:
            return Column(name, lambda rule: getattr(rule, name, ""))

        def payoff(name: str, meaning: str, *, of_moves: bool) -> Column:
            def own(rule: AnyRule) -> float | str:
                return rule.payoff if self.acts(rule) == of_moves else ""

            def text(rule: AnyRule) -> str:
                return format(rule.payoff, form) * (self.acts(rule) == of_moves)

            return Column(name, own, name.capitalize(), meaning, form, text, lambda rule: float(own(rule) or 0))

        return (
            Column(
                "type",
                lambda rule: "move" if self.acts(rule) else "value",
                "Type",
                _TYPE,
                order=self.acts,
                is_condition=True,
            ),
            Column("effects", lambda rule: listed(rule.main_effect) or "no change" if self.acts(rule) else ""),
            Column("reliable", self.is_reliable),
            payoff("pays", "The payoff of a rule with a move: what that move pays at once.", of_moves=True),
            payoff("worth", "The payoff of a value rule: the discounted reward ahead of such a view.", of_moves=False),
            figure_column("quality", ".3f", QUALITY),
            *COUNTS,
            *map(of_one_sort, (*_OF_FORECASTS, *_OF_VALUES, "t_ga")),
            Column("mark", lambda rule: listed(rule.mark) if self.acts(rule) else ""),
        )

    def card(self, rule: AnyRule) -> tuple[Row, ...]:
        if isinstance(rule, StateValueRule):
            worth = Text(f"is worth\n{self.amount(rule.payoff)}", strong=True)
            figures = f"quality {rule.quality:.2f}  ·  error {self.amount(rule.error)}"
            return (Glyph(self.domain, rule.condition, "a view with"), worth), (Text(figures, quiet=True),)
        figures = f"quality {rule.quality:.2f}  ·  pays {self.amount(rule.payoff)} at once"
        return (*self._if_then(rule), *effects.expectation_parts(self.domain, rule)), (Text(figures, quiet=True),)

    def details(self, rule: AnyRule, context: Context) -> Details:
        shared = [each for each in super().details(rule, context).fields if each.value != ""]
        form = fields.reward_form(self.domain)
        if isinstance(rule, ForecastRule):
            plain = self.model.details(rule, context)
            said = {"fitness", "reward", "immediate_reward", *(each.name for each in shared)}
            ending = Field("ending", rule.ending, "Ending", percent(rule.ending), ENDING)
            return Details((*shared, ending, *(each for each in plain.fields if each.name not in said)), plain.tables)
        test = f"Whether its error is under {self.epsilon_0:.3g} and its experience over {self.theta_exp:,}."
        own = (
            Field("error", rule.error, "Error", format(rule.error, form), "How far its payoff has lately been out."),
            yes_or_no("reliable", self.is_reliable(rule), test),
            counter(rule, "set_size", "Set size", "How many copies of value rules usually match with it.", ".1f"),
            counter(rule, "t_ga", "Last genetic step", "The step at which it was made or last present at one (t_ga)."),
        )
        return Details((*(each for each in shared if each.name != "actions"), *own))

    def spelt(self, rule: AnyRule, notation: Notation) -> dict[str, str]:
        if isinstance(rule, ForecastRule):
            return self.model.spelt(rule, notation)
        return {"Condition": notation.string(rule.condition), "Action": "none", "Effect": "none"}

    def spelling_key(self, notation: Notation) -> str:
        return f"{self.model.spelling_key(notation)} A value rule has neither an action nor an effect."

    def rule_name(self, rule: AnyRule) -> str:  # type: ignore[override]
        return f"{self.NOUN if self.acts(rule) else self.AIDE} {rule.number}"

    def rule_words(self, rule: AnyRule) -> str:
        if isinstance(rule, ForecastRule):
            return self.model.rule_words(rule)
        return sentence(f"{self._if_words(rule)}: {self.choice_words(rule)}")

    def choice_words(self, rule: AnyRule, memory: Memory = None) -> str:
        if isinstance(rule, ForecastRule):
            return super().choice_words(rule, memory)
        return f"count on {self.amount(rule.payoff)} from there on"

    def reasons(self, perception: Pattern, memory: Memory) -> Reasons:
        return reasons(self, perception)

    @property
    def method(self) -> str:
        return (
            f"It has {counted(len(self.forecast_rules), 'rule')} of the form “if you see this, move so, and expect "
            f"that”, and {counted(len(self.value_rules), self.AIDE)} of the form “such a view is worth so much”. It "
            "looks one step ahead with the first, and makes the move that leads to the best view by the second."
        )
