"""The agent plans with its rules, over the situations that it has met."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import Self

import numpy as np

from alcs.explain.true_moves import true_moves
from alcs.kinds.model.editing import ModelEditing
from alcs.kinds.model.forecasts import Forecasts, Matches, Places
from alcs.kinds.model.minimal import needed
from alcs.kinds.model.passing import passed_situations
from alcs.kinds.model.plan import AT_RANDOM, NOWHERE, Plan, Planner
from alcs.kinds.model.reasons import reasons
from alcs.kinds.model.rule import Effects, ModelRule, Situation
from alcs.knowledge.columns import Column, Tag, figure_column
from alcs.knowledge.deciding import Decision, Memory, Move, Prospect, Reasons, Rule
from alcs.knowledge.details import Context, Details, Field, Section, yes_or_no
from alcs.knowledge.kind import RELIABLE, Kind
from alcs.knowledge.matching import Chooser
from alcs.knowledge.names import Names
from alcs.knowledge.parts import Expectation, Glyph, Row, Text
from alcs.task.task import Task
from alcs.wording import counted, sentence
from alcs.world.domain import Passage, Pattern
from alcs.world.notation import Notation
from alcs.world.world import World


@dataclass(frozen=True)
class ModelRules(Kind[ModelRule]):
    situations: tuple[Situation, ...] = ()
    effects: Effects = Effects.WHOLE
    gamma: float = 0.9
    theta: int = 5  # the successes, without a failure, that make a rule reliable

    PLANS = ANTICIPATES = WORKS_IN_GROUPS = True
    LEARNS_IN_TRIALS = False
    TRACED = "successes", "failures"
    HOW_IT_DECIDES = (
        "A rule only says what the agent will see after a move. The agent looks ahead with all its rules, and takes "
        "the move that leads to the most reward soonest. A rule counts as deciding where it foresees that move."
    )
    WHAT_IT_EXPECTS = "What it expects of a move is the reward along the best way that its rules foresee."

    @property
    def is_partial(self) -> bool:
        return self.effects is Effects.PARTIAL

    def is_reliable(self, rule: ModelRule) -> bool:
        return rule.successes >= self.theta and not rule.failures

    def _passed(self, passage: Passage, rules: list[ModelRule]) -> Self:
        """A partial effect goes with its attribute, and the rule with it."""
        passed = (
            replace(rule, condition=passage.condition(rule.condition), action=action, effect=effect)
            for rule in rules
            for action in passage.actions(rule.actions)
            if (effect := passage.effect(rule.effect)) or not self.is_partial
        )
        situations = passed_situations(self.situations, passage)
        return replace(self, domain=passage.target, rules=tuple(passed), situations=situations)

    def identity(self, rule: ModelRule, names: Names) -> Hashable:
        return names.condition(rule.condition), names.actions(rule.actions), names.effect(rule.effect)

    def editing(self, task: Task) -> ModelEditing:
        return ModelEditing(self, task)

    # The policy

    @cached_property
    def forecasts(self) -> Forecasts:
        return Forecasts.of(self.domain, self.effects, self.rules)

    @cached_property
    def plan(self) -> Plan:
        planner = Planner(self.forecasts, self.situations, self.gamma)
        return Plan(planner, planner.matches)

    def trust(self, rule: ModelRule) -> tuple[bool, int, int]:
        """To sort by: the most trusted come first, and then the most general."""
        return not self.is_reliable(rule), rule.failures, self.domain.specificity(rule.condition)

    def together(self, rules: Sequence[ModelRule], before: Pattern) -> list[ModelRule]:
        """The most trusted of them for each attribute, and first those that expect a change."""
        best: dict[Pattern, ModelRule] = {}
        for rule in sorted(rules, key=self.trust):
            best.setdefault(self.domain.places(rule.effect) * self.is_partial, rule)
        return sorted(best.values(), key=lambda rule: not rule.effect & ~before)

    def foreseers(self, here: int, action: int) -> list[ModelRule]:
        """The rules that together foresee the outcome on which the plan counts."""
        matches, there = self.plan.matching(pair := self.plan.pair(here, action)), self.plan.successor(pair)
        if there != NOWHERE:
            matches = matches.where(matches.says & ~self.situations[there].perception == 0)
        return self.together([self.rules[at] for at in matches.rule.tolist()], self.situations[here].perception)

    def _winners(self, perception: Pattern, memory: Memory) -> Sequence[ModelRule]:
        here = self.plan.place(perception)
        action = AT_RANDOM if here == NOWHERE else int(self.plan.policy[here])
        return () if action == AT_RANDOM else self.foreseers(here, action)

    def ranking(self, perception: Pattern, memory: Memory) -> list[ModelRule]:
        deciding = {rule.number: at for at, rule in enumerate(self.decide(perception, memory).rules)}
        ranks = {action: at for at, action in enumerate(self.plan.payoffs(self.plan.place(perception)))}
        return sorted(
            self.accepting(perception),
            key=lambda rule: (deciding.get(rule.number, len(deciding)), ranks.get(rule.action, len(ranks))),
        )

    def chooser(self, memory: Memory) -> Chooser:
        return self.plan.actions_on

    def prospects(self, perception: Pattern, memory: Memory, lowest: float) -> list[Prospect]:
        here = self.plan.place(perception)
        return [
            Prospect(Decision((action,), memory, tuple(self.foreseers(here, action))), payoff)
            for action, payoff in self.plan.payoffs(here).items()
            if self.plan.policy[here] != AT_RANDOM
        ]

    @property
    def discount(self) -> float:
        return self.gamma

    def needed(self, perceptions: Sequence[Pattern], known: Sequence[Move]) -> set[int]:
        return needed(self, perceptions, known)

    @property
    def tags(self) -> tuple[Tag, ...]:
        return (Tag(RELIABLE, "reliable", self.is_reliable),)

    def measures(self, world: World) -> dict[str, float]:
        known = self._reliable[1].percent_of(true_moves(world))
        return self._reliability(list(filter(self.is_reliable, self.rules))) | {"knowledge": known}

    # What it anticipates

    def expectations(self, rule: ModelRule) -> tuple[Expectation, ...]:
        """A partial effect is drawn as a condition is, with a ? for all that it does not foresee."""
        if self.is_partial:
            return (
                Expectation(Glyph(self.domain, self.domain.after(self.domain.anything, rule.effect), partial=True)),
            )
        return (Expectation(Glyph(self.domain, rule.effect, effect=True)),)

    def expected(self, rule: ModelRule, before: Pattern) -> Pattern:
        return self.domain.after(before, rule.effect)

    def anticipates(self, rule: ModelRule, before: Pattern, after: Pattern) -> bool:
        return bool(rule.effect & after) if self.is_partial else self.expected(rule, before) == after

    def expected_by(self, rules: Sequence[ModelRule], before: Pattern) -> Pattern:
        return self.domain.after(before, sum(rule.effect for rule in rules))

    def anticipated_by(self, rules: Sequence[ModelRule], before: Pattern, after: Pattern) -> bool:
        return self.expected_by(rules, before) == after

    def expects_end(self, perception: Pattern, action: int) -> bool:
        here = self.plan.place(perception)
        return here != NOWHERE and bool(self.plan.planner.ends[self.plan.pair(here, action)])

    @cached_property
    def _reliable(self) -> tuple[Places, Forecasts]:
        places = [at for at, rule in enumerate(self.rules) if self.is_reliable(rule)]
        return np.array(places, np.intp), Forecasts.of(self.domain, self.effects, [self.rules[at] for at in places])

    def knowing(self, moves: Sequence[Move]) -> Matches:
        """The reliable rules that together foresee each move."""
        places, forecasts = self._reliable
        matches = forecasts.foreseeing(moves)
        return matches._replace(rule=places[matches.rule])

    def knowers(self, world: World) -> dict[Move, list[ModelRule]]:
        matches = self.knowing(moves := true_moves(world))
        known: dict[Move, list[ModelRule]] = {move: [] for move in moves}
        for move, rule in zip(matches.question.tolist(), matches.rule.tolist(), strict=True):
            known[moves[move]].append(self.rules[rule])
        return known

    def best_knower(self, move: Move) -> ModelRule | None:
        rules = [self.rules[at] for at in self.knowing([move]).rule.tolist()]
        return next(iter(self.together(rules, move.before)), None)

    # Columns and wording

    @property
    def columns(self) -> tuple[Column, ...]:
        listed = lru_cache(4096)(self.domain.listed)
        when = "since the rule was made" if self.is_partial else f"in its last {counted(self.theta, 'use')}"
        return (
            Column("effect", lambda rule: listed(rule.effect) or "no change"),
            Column("reliable", self.is_reliable),
            figure_column("successes", ",d", f"How often its expectation came true {when}."),
            figure_column("failures", ",d", "How often it did not. A rule that has failed still counts in the plan."),
        )

    def standing(self, rule: ModelRule) -> str:
        uses = rule.successes + rule.failures
        if not uses:
            return "not tested yet"
        return f"right {rule.successes:,} of {'its last ' * (not self.is_partial)}{counted(uses, 'time')}"

    @property
    def reliability(self) -> str:
        """What follows "if"."""
        if self.is_partial:
            return f"it has been right at least {counted(self.theta, 'time')} and never wrong"
        return f"it was right in its last {counted(self.theta, 'use')}"

    def card(self, rule: ModelRule) -> tuple[Row, ...]:
        """A glyph does not show that the agent stands on a path, so that effect is put in words."""
        expected = self.expectations(rule)[0].glyph._replace(caption="expect")
        is_blank = self.is_partial and expected.squares == Glyph(self.domain, self.domain.anything).squares
        words = [(Text(f"expect {self.domain.effect_words(rule.effect)}"),)] * (is_blank and not expected.lines)
        return (*self._if_then(rule), expected), *words, (Text(self.standing(rule), quiet=True),)

    def details(self, rule: ModelRule, context: Context) -> Details:
        condition, action, *figures = super().details(rule, context).fields
        rest = "It says nothing of the rest." if self.is_partial else "The rest stays as it was."
        effect = Field(
            "effect",
            self.domain.named(rule.effect),
            "It expects",
            self.domain.effect_words(rule.effect),
            f"The effect: what the agent will see next. {rest}",
            Section.SAYS,
            self.expectations(rule)[0].glyph,
        )
        reliable = yes_or_no("reliable", self.is_reliable(rule), f"Whether {self.reliability}.")
        return Details((condition, action, effect, *figures, reliable))

    def spelt(self, rule: ModelRule, notation: Notation) -> dict[str, str]:
        values, symbols = self.domain.split(rule.effect), notation.effect_symbols(rule.effect)
        symbols = [symbol if own or not self.is_partial else "?" for own, symbol in zip(values, symbols, strict=True)]
        return {**super().spelt(rule, notation), "Effect": notation.joined(symbols)}

    def spelling_key(self, notation: Notation) -> str:
        return f"{notation.string_key} In an effect, {'? is not foreseen' if self.is_partial else '# is no change'}."

    def deciders_name(self, rules: Sequence[Rule]) -> str:
        return self.rule_name(rules[0]) + f" (with {len(rules) - 1} more)" * (len(rules) > 1)

    def rule_words(self, rule: ModelRule) -> str:
        seen = self.domain.condition_words(rule.condition)
        whatever = seen == self.domain.condition_words(self.domain.anything)
        where = "whatever you see, if you" if whatever else f"if you see {seen}, and"
        return sentence(f"{where} {self.choice_words(rule)}: expect {self.domain.effect_words(rule.effect)}")

    def reasons(self, perception: Pattern, memory: Memory) -> Reasons:
        return reasons(self, perception)

    @property
    def method(self) -> str:
        each = f", each for one {'neighbour' if self.domain.is_spatial else 'attribute'}" * self.is_partial
        return (
            f"It has {counted(len(self.rules), 'rule')} of the form “if you see this and move so, expect that”{each}. "
            f"With them it plans its way through the {counted(len(self.situations), 'situation')} that it has met."
        )

    @property
    def policy_note(self) -> str:
        return "It finds the move for each case by planning with all its rules."
