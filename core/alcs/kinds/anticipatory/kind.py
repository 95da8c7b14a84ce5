"""The fittest matching rule that anticipates change decides or, in some tasks, the one with the most reward."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from operator import attrgetter
from typing import ClassVar, Self

from alcs.explain.aliasing import detection
from alcs.kinds.anticipatory import effects, fields, model
from alcs.kinds.anticipatory.editing import AnticipatoryEditing
from alcs.kinds.anticipatory.noise import on_heads
from alcs.kinds.anticipatory.outcomes import Outcomes
from alcs.kinds.anticipatory.passing import passed_rule
from alcs.kinds.anticipatory.reasons import reasons
from alcs.kinds.anticipatory.rule import AnticipatoryRule, Fallback
from alcs.knowledge.columns import COUNTS, Column, Tag, figure_column, stored
from alcs.knowledge.deciding import Contest, Decision, Memory, Move, Prospect, Reasons
from alcs.knowledge.details import Context, Details, yes_or_no
from alcs.knowledge.kind import RELIABLE, Kind
from alcs.knowledge.matching import Chooser, first_match
from alcs.knowledge.names import Names
from alcs.knowledge.parts import Expectation, Row, Text
from alcs.task.task import Task
from alcs.wording import counted, figure, sentence
from alcs.world.domain import NOTHING, Passage, Pattern
from alcs.world.notation import Notation
from alcs.world.world import World


@dataclass(frozen=True)
class AnticipatoryRules(Kind[AnticipatoryRule]):
    fallback: Fallback = Fallback.RANDOM
    avoids_walls: bool = False  # ACS ignores the rules whose first action it can see to be in vain
    theta_r: float = 0.9
    pai_states: tuple[Pattern, ...] = ()  # the perceptions that BEACS holds to be shared by several cells
    time: int = 0  # the clock that the rules' time stamps refer to

    ANTICIPATES = True
    TRACED = "quality", "reward"
    STRONGEST = "fittest"
    STATE_MEANING = "In the middle of a sequence, with these moves still to make."
    HOW_IT_DECIDES = (
        "Of the rules that fit what it sees and expect a change, the agent follows the one with the highest quality × "
        "reward. Quality (0 to 1) grows when the rule's expectation comes true; reward is {}."
    )
    REWARD_MEANING: ClassVar = "The discounted reward that the rule predicts."
    WHAT_IT_EXPECTS = (
        "What it expects of a move is the quality × reward of its best rule for it, so it expects less where a rule is "
        "often wrong about what comes next."
    )

    @property
    def by_reward(self) -> bool:
        return self.fallback is Fallback.BY_REWARD

    @property
    def how_it_decides(self) -> str:
        if self.by_reward:
            return (
                "Of the rules that fit what it sees, the agent follows the one with the highest reward: the discounted "
                "sum that it expects from there on. Quality (0 to 1) grows when the rule's expectation comes true, and "
                "only settles ties."
            )
        nearer = f"higher the nearer the move leads to {self.domain.terms.goal}"
        return self.HOW_IT_DECIDES.format(nearer if self.domain.is_spatial else "higher the more it expects to earn")

    @property
    def what_it_expects(self) -> str:
        return (
            "What it expects of a move is the reward of its best rule for it."
            if self.by_reward
            else self.WHAT_IT_EXPECTS
        )

    @property
    def contenders(self) -> str:
        """The matching rules of which the fittest decides, in words."""
        return "rules that expect a change"

    @property
    def reward_hint(self) -> str:
        """How to read a reward. Only in a maze is that a matter of distance."""
        nearer = f"more when {self.domain.terms.goal} is nearer"
        return nearer if self.domain.is_spatial else "counted from the lowest possible"

    def yields(self, rule: AnticipatoryRule, winner: AnticipatoryRule) -> bool:
        """Whether a rule that expects a change gives way to the winner for not being reliable, however fit it is."""
        return False

    def is_reliable(self, rule: AnticipatoryRule) -> bool:
        return rule.quality > self.theta_r

    def _passed(self, passage: Passage, rules: list[AnticipatoryRule]) -> Self:
        rules = [replace(rule, actions=passage.actions(rule.actions)) for rule in rules]
        if passage.keeps_patterns:
            return replace(self, domain=passage.target, rules=tuple(rules))
        passed = tuple(passed_rule(rule, passage) for rule in rules)
        pai_states = tuple(filter(None, map(passage.whole, self.pai_states)))
        return replace(self, domain=passage.target, rules=passed, pai_states=pai_states)

    def identity(self, rule: AnticipatoryRule, names: Names) -> Hashable:
        if len(rule.effects) == 1 and not rule.chances:  # nearly all
            return names.condition(rule.condition), names.actions(rule.actions), names.effect(rule.effects[0].changes)
        enhanced = sorted({self.domain.attributes[chance.attribute].name for chance in rule.chances})
        changes = tuple([names.effect(effect.changes) for effect in rule.effects])
        return names.condition(rule.condition), names.actions(rule.actions), changes, *enhanced

    def editing(self, task: Task) -> AnticipatoryEditing:
        return AnticipatoryEditing(self, task)

    def ranking(self, perception: Pattern, memory: Memory) -> list[AnticipatoryRule]:
        rules = self.accepting(perception)
        if self.avoids_walls:
            rules = [rule for rule in rules if not perception & self.domain.actions[rule.actions[0]].blocked_by]
        return sorted(rules, key=self._weakness)

    def _weakness(self, rule: AnticipatoryRule) -> tuple[float, float]:
        if self.by_reward:  # an action's rules have one reward, and the one that is most often right speaks for them
            return -rule.reward, -rule.quality
        idle = not rule.anticipates_change
        return idle, 0.0 if idle and self.fallback is Fallback.FIRST else -rule.fitness

    def _may_decide(self, rule: AnticipatoryRule) -> bool:
        return self.fallback is not Fallback.RANDOM or rule.anticipates_change

    def _winners(self, perception: Pattern, memory: Memory) -> Sequence[AnticipatoryRule]:
        return list(filter(self._may_decide, self.ranking(perception, memory)[:1]))

    def chooser(self, memory: Memory) -> Chooser:
        """Every condition accepts NOTHING, so its ranking has all the rules."""
        in_vain = [action.blocked_by * self.avoids_walls for action in self.domain.actions]
        cases = [
            (rule.condition & ~in_vain[rule.actions[0]], self._may_decide(rule) and rule.actions)
            for rule in self.ranking(NOTHING, memory)
        ]
        return first_match(self.domain, cases)

    def prospects(self, perception: Pattern, memory: Memory, lowest: float) -> list[Prospect]:
        """Quality × reward, and not the reward alone: the learner chooses by that, and passes it back.

        It does neither with a rule that expects no change, so such a rule counts only if it decides. An agent that
        chooses by reward expects just that, of any rule.
        """
        changing = (rule for rule in self.ranking(perception, memory) if rule.anticipates_change or self.by_reward)
        lowest *= not self.by_reward
        best: dict[int, AnticipatoryRule] = {}
        for rule in *self._winners(perception, memory), *changing:
            best.setdefault(rule.actions[0], rule)
        return [
            Prospect(Decision(rule.actions, memory, (rule,)), lowest + self.strength(rule)) for rule in best.values()
        ]

    @property
    def discounts_each_move(self) -> bool:
        """ACS does, which alone has that fallback, and so does any that chooses by reward."""
        return self.fallback is Fallback.FIRST or self.by_reward

    def contest(self, perception: Pattern, memory: Memory, world: World) -> Contest:
        rivals = list(filter(self._may_decide, self.ranking(perception, memory)))
        return Contest((rule.number for rule in rivals), self.stand_ins(rivals[0], rivals, perception, world))

    def stand_ins(
        self, real: AnticipatoryRule, rivals: Iterable[AnticipatoryRule], perception: Pattern, world: World
    ) -> list[int]:
        """The numbers of the rivals that make the winner's moves, and foresee every outcome that it foresees."""
        states, ended = set(world.groups[on_heads(self.domain, perception)]), set[int]()
        for action in real.actions:
            at = list(states), slice(None) if world.slip else action
            arrived, ends = world.next[at][world.possible[at]], world.ends[at][world.possible[at]]
            states, ended = set(arrived[ends == 0].tolist()), set(arrived[ends != 0].tolist())
        following = {fall for state in states | ended for fall in world.tossed(world.perception(state))}
        foreseen = [p1 for p1 in following if self.anticipates(real, perception, p1)]
        alike = (rule for rule in rivals if rule.actions == real.actions)
        return [rule.number for rule in alike if all(self.anticipates(rule, perception, p1) for p1 in foreseen)]

    def strength(self, rule: AnticipatoryRule) -> float:
        return rule.reward if self.by_reward else rule.fitness

    @property
    def tags(self) -> tuple[Tag, ...]:
        return (
            Tag(RELIABLE, "reliable", self.is_reliable),
            Tag("Sequences", "sequence", attrgetter("is_sequence")),
            Tag("Enhanced", "several outcomes", attrgetter("is_enhanced")),
        )

    def measures(self, world: World) -> dict[str, float]:
        tried = sorted(self.rules, key=lambda rule: (not self.is_reliable(rule), -rule.experience * rule.quality**3))
        aliasing = detection(self, world)
        return self._reliability(list(filter(self.is_reliable, self.rules))) | {
            "knowledge": model.knowledge_percent(self._reliable, world),
            "ep_error": model.ep_error(model.Singles(self.domain, tried), world),
            **(aliasing.measures if aliasing else {}),
        }

    @cached_property
    def _reliable(self) -> model.Singles:
        return model.Singles(self.domain, filter(self.is_reliable, self.rules))

    def expectations(self, rule: AnticipatoryRule) -> tuple[Expectation, ...]:
        return effects.expectations(self.domain, rule)

    def expected(self, rule: AnticipatoryRule, before: Pattern) -> Pattern:
        return self.domain.join(1 << max(odds, key=odds.__getitem__) for odds in rule.forecast(self.domain, before))

    def anticipates(self, rule: AnticipatoryRule, before: Pattern, after: Pattern) -> bool:
        return rule.anticipates(self.domain, before, after)

    def knowers(self, world: World) -> dict[Move, list[AnticipatoryRule]]:
        return {move: list(self._reliable.anticipating(move)) for move in model.true_moves(world)}

    def best_knower(self, move: Move) -> AnticipatoryRule | None:
        return max(self._reliable.anticipating(move), key=attrgetter("quality"), default=None)

    @property
    def suspected_aliases(self) -> tuple[Pattern, ...] | None:
        """Only BEACS looks for them. Other rules with its fallback were written by hand, and no clock has run.

        A belief for any fall of the coins counts. By reward, the agent of BEACS shows only by what it has found.
        """
        suspects = tuple(dict.fromkeys(on_heads(self.domain, each) for each in self.pai_states))
        return suspects if suspects or (self.fallback is Fallback.FITTEST and self.time) else None

    @property
    def columns(self) -> tuple[Column, ...]:
        listed, attributes = lru_cache(4096)(self.domain.listed), self.domain.attributes

        def chances(rule: AnticipatoryRule) -> str:
            return " ".join(
                f"{attributes[at].name}:{attributes[at].values[value]}={p}" for at, value, p in rule.chances
            )

        def pattern(name: str) -> Callable[[AnticipatoryRule], str]:
            return lambda rule: listed(getattr(rule, name))

        form = fields.reward_form(self.domain)
        fitness = figure_column(
            "fitness", form, f"Quality times reward. Of the {self.contenders}, the fittest decides."
        )
        return (
            Column("effects", lambda rule: " | ".join(listed(each.changes) or "no change" for each in rule.effects)),
            Column("occurrences", lambda rule: " | ".join(str(each.occurrences) for each in rule.effects)),
            Column("chances", chances),
            Column("reliable", self.is_reliable),
            *[fitness] * (not self.by_reward),
            figure_column("quality", ".3f", "From 0 to 1. It rises when the expectation comes true, and falls if not."),
            figure_column("reward", form, self.REWARD_MEANING + " The highest decides." * self.by_reward),
            *stored("immediate_reward", "reward_a", "reward_b"),
            *COUNTS,
            *stored("t_alp", "t_ga", "t_bseq", "t_av", "enhanceable"),
            *(Column(name, pattern(name)) for name in ("mark", "aliased_state", "pai_state")),
        )

    def card(self, rule: AnticipatoryRule) -> tuple[Row, ...]:
        figures = f"quality {rule.quality:.2f}  ·  reward {figure(rule.reward)}"
        return (*self._if_then(rule), *effects.expectation_parts(self.domain, rule)), (Text(figures, quiet=True),)

    def details(self, rule: AnticipatoryRule, context: Context) -> Details:
        has_copies = rule.numerosity > 1 or context.uses("theta_ga", "genetics")
        shared = (each for each in super().details(rule, context).fields if has_copies or each.name != "numerosity")
        reliable = yes_or_no("reliable", self.is_reliable(rule), f"Whether its quality is over {self.theta_r:g}.")
        own = *fields.views(rule, context), *fields.bookkeeping(rule, context, self.time)
        return Details((*shared, reliable, *own), Outcomes(rule, context).tables())

    def spelt(self, rule: AnticipatoryRule, notation: Notation) -> dict[str, str]:
        return {**super().spelt(rule, notation), "Effect": effects.effect_string(notation, rule)}

    def spelling_key(self, notation: Notation) -> str:
        enhanced = " Braces hold several outcomes, each with its chance." * any(each.is_enhanced for each in self.rules)
        return f"{notation.string_key} In an effect, # is no change.{enhanced}"

    def rule_words(self, rule: AnticipatoryRule) -> str:
        expected = effects.anticipation_words(self.domain, rule)
        return sentence(f"{self._if_words(rule)}: {self.choice_words(rule)}, and expect {expected}")

    def reasons(self, perception: Pattern, memory: Memory) -> Reasons:
        return reasons(self, perception)

    @property
    def method(self) -> str:
        sequences = (
            f" Some hold a sequence of moves, made blindly, to get past {self.domain.terms.state}s that look alike."
        )
        best = "one with the most reward" if self.by_reward else "fittest"
        return (
            f"It has {counted(len(self.rules), 'rule')} of the form “if you see this, move so, and expect that”. "
            f"Of those that match what it sees, the {best} decides."
        ) + sequences * any(rule.is_sequence for rule in self.rules)

    @property
    def policy_note(self) -> str:
        return "It skips a case whose move would run into a wall." * self.avoids_walls
