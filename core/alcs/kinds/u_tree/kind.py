"""The answers to the tree's questions lead to one leaf, which decides."""

from collections.abc import Hashable, Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from operator import attrgetter
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from alcs.kinds.u_tree import words
from alcs.kinds.u_tree.editing import TreeEditing
from alcs.kinds.u_tree.memory import Facts, Recall
from alcs.kinds.u_tree.passing import passed_leaves
from alcs.kinds.u_tree.questions import Leaf, Path, Question, Shape, condition_of, paths_of, questions_of, shape_of
from alcs.kinds.u_tree.reasons import reasons
from alcs.knowledge.columns import Column
from alcs.knowledge.deciding import Contest, Decision, Prospect, Reasons
from alcs.knowledge.details import Context, Details, Field, Section
from alcs.knowledge.kind import Kind
from alcs.knowledge.matching import Chooser, first_match
from alcs.knowledge.names import Names
from alcs.knowledge.parts import Row, Text
from alcs.task.task import Task
from alcs.wording import counted, figure, sentence
from alcs.world.domain import Domain, Passage, Pattern, matches
from alcs.world.notation import Notation
from alcs.world.world import World


@dataclass(frozen=True)
class QuestionTree(Kind[Leaf]):
    """Its rules are the leaves, in the tree's order. A leaf may hold none, and there the agent moves at random."""

    shape: Shape = None

    FIRST_MEMORY = ()
    HAS_SHORT_STATES = False
    TRACED = "value", "experience"
    STATE_MEANING = (
        "What it remembers: of the last steps, each yes that its tree can still ask for. At Start there is none."
    )
    HOW_IT_DECIDES = "It answers the questions of its tree, from the first on, and follows the rule at which they end."
    WHAT_IT_EXPECTS = "What it expects of a move is the value that the deciding leaf of its tree holds for that move."
    LEARNS_IN_TRIALS = False  # only between batches, and not in its test

    def keeping(self, numbers: Iterable[int]) -> Self:
        """The questions about the past stay, so that the agent remembers what it did before."""
        kept = super().keeping(numbers)
        asking = (path[: at + 1] for path in self.paths for at, (question, _) in enumerate(path) if question.ago)
        return replace(kept, shape=shape_of({*(leaf.path for leaf in kept.rules), *asking}))

    def within(self, domain: Domain) -> Self:
        if domain == self.domain:
            return self
        passage = Passage(self.domain, domain)
        both, off = self._passed(passage, [*self.rules, *self.off]), {leaf.number for leaf in self.off}
        on, idle = (tuple(leaf for leaf in both.rules if (leaf.number in off) is side) for side in (False, True))
        return replace(both, rules=on, off=idle)

    def _passed(self, passage: Passage, rules: list[Leaf]) -> Self:
        leaves = tuple(passed_leaves(passage, rules))
        return replace(self, domain=passage.target, rules=leaves, shape=shape_of(leaf.path for leaf in leaves))

    def identity(self, rule: Leaf, names: Names) -> Hashable:
        return names.condition(rule.condition), names.actions(rule.actions), self._past_text(rule)

    def asks_about(self, rule: Leaf, values: Pattern) -> bool:
        return any(values & ~question.condition for question, _ in rule.path)

    def editing(self, task: Task) -> TreeEditing:
        return TreeEditing(self, task)

    # The policy

    @cached_property
    def paths(self) -> list[Path]:
        return list(paths_of(self.shape))

    @cached_property
    def _leaves(self) -> list[Leaf | None]:
        """For each path."""
        by_path = {leaf.path: leaf for leaf in self.rules}
        return [by_path.get(path) for path in self.paths]

    @cached_property
    def _conditions(self) -> list[Pattern]:
        return [condition_of(self.domain, path) for path in self.paths]

    @cached_property
    def _forks(self) -> list[tuple[Question, int, int]]:
        """Each question, the root's last, with where a yes and a no lead: to another's place, or to ~ a path's."""
        forks: list[tuple[Question, int, int]] = []
        leaves = iter(range(len(self.paths)))

        def place(shape: Shape) -> int:
            if shape is None:
                return ~next(leaves)
            forks.append((shape.question, place(shape.yes), place(shape.no)))
            return len(forks) - 1

        place(self.shape)
        return forks

    @cached_property
    def _recall(self) -> Recall:
        return Recall(self.shape)

    @cached_property
    def depth(self) -> int:
        """The most steps that it looks back."""
        return max((question.ago for question in questions_of(self.shape)), default=0)

    def _place(self, perception: Pattern, memory: Facts) -> int:
        forks = self._forks
        at = len(forks) - 1
        while at >= 0:
            question, yes, no = forks[at]
            at = yes if (question in memory if question.ago else matches(question.condition, perception)) else no
        return ~at

    def _open_places(self, memory: Facts) -> list[int]:
        """Those to which some perception may lead, in order."""
        waiting = [len(self._forks) - 1]
        for at in waiting:  # the list grows as it is read
            if at >= 0:
                question, yes, no = self._forks[at]
                waiting += [yes if question in memory else no] if question.ago else [yes, no]
        return sorted(~at for at in waiting if at < 0)

    def path_for(self, perception: Pattern, memory: Any) -> Path:
        return self.paths[self._place(perception, memory)]

    def decide(self, perception: Pattern, memory: Any) -> Decision:
        if (known := self._decisions.get((perception, memory))) is None:
            leaf = self._leaves[self._place(perception, memory)]
            actions, rules = (leaf.actions, (leaf,)) if leaf else ((), ())
            known = Decision(actions, self.memory_after(perception, memory, actions), rules)
            self._decisions[perception, memory] = known
        return known

    def memory_after(self, perception: Pattern, memory: Facts, actions: tuple[int, ...]) -> Facts:
        return self._recall.after(memory, perception, actions[0] if actions else None)

    def case_of(self, perception: Pattern, memory: Facts) -> Pattern:
        action = next(iter(self.decide(perception, memory).actions), None)
        remembered = self._recall.narrowed(self.domain, memory, perception, action)
        return self._conditions[self._place(perception, memory)] & remembered

    def ranking(self, perception: Pattern, memory: Facts) -> list[Leaf]:
        leaves = (self._leaves[at] for at in self._open_places(memory))
        return [leaf for leaf in leaves if leaf and matches(leaf.condition, perception)]

    def chooser(self, memory: Facts) -> Chooser:
        leaves = ((self._conditions[at], self._leaves[at]) for at in self._open_places(memory))
        by_action = first_match(self.domain, [(condition, leaf and leaf.action) for condition, leaf in leaves])

        def choose(perceptions: NDArray[np.int64]) -> NDArray[np.int64]:
            sights = self._recall.sights(perceptions)
            return perceptions if sights is None else sights * (len(self.domain.actions) + 1) + by_action(perceptions)

        return choose

    def prospects(self, perception: Pattern, memory: Facts, lowest: float) -> list[Prospect]:
        if not (leaf := self._leaves[self._place(perception, memory)]):
            return []
        return [
            Prospect(Decision((action,), self.memory_after(perception, memory, (action,)), (leaf,)), value)
            for action, value in leaf.rated
        ]

    def contest(self, perception: Pattern, memory: Facts, world: World) -> Contest:
        """No leaf can stand in for another."""
        own = [rule.number for rule in self.decide(perception, memory).rules]
        return Contest(own, own)

    # Columns and wording

    def _past_text(self, rule: Leaf) -> str:
        return words.past_text(self.domain, rule.path)

    @property
    def columns(self) -> tuple[Column, ...]:
        def value_of(action: int) -> Column:
            name = f"value_{self.domain.actions[action].name}"
            return Column(name, lambda leaf: "" if leaf.values[action] is None else leaf.values[action])

        past = Column(
            "past",
            self._past_text,
            "Earlier" * self.remembers,
            f"What must have happened in the steps before. {words.TESTS_KEY}",
            order=lambda leaf: sum(bool(question.ago) for question, _ in leaf.path),
            is_condition=True,
            tests_key=words.TESTS_KEY,
        )
        form = ".1f" if self.domain.terms.is_maze else ".4g"
        return (
            past,
            Column("value", attrgetter("value"), "Value", "The payoff that it expects of its move.", form),
            Column("experience", attrgetter("experience"), "Experience", "The stored steps that it rests on.", ",d"),
            *map(value_of, range(len(self.domain.actions))),
        )

    def card(self, rule: Leaf) -> tuple[Row, ...]:
        past = words.past_words(self.domain, rule.path, "it")
        return (*self._if_then(rule), Text(f"payoff\n{figure(rule.value)}")), *[(Text(f"only if {past}"),)] * bool(past)

    def details(self, rule: Leaf, context: Context) -> Details:
        domain, past = self.domain, words.past_words(self.domain, rule.path, "it") or "anything"
        fields = [
            each._replace(text=past, meaning="What must have happened in the steps before.")
            if each.name == "past"
            else each
            for each in super().details(rule, context).fields
        ]
        values = {domain.actions[action].name: value for action, value in rule.rated}
        told = ", ".join(f"{name} {figure(value)}" for name, value in values.items())
        fields.append(Field("values", values, "All values", told, "The payoff that it expects of each move."))
        if rule.path:
            path = [words.short_text(domain, *each) for each in rule.path]
            meaning = "The questions that lead to it from the root, with the answers."
            asked = words.path_words(domain, rule.path).removesuffix(".")
            fields.append(Field("path", path, "Questions", asked, meaning, Section.BOOKKEEPING))
        return Details(tuple(fields))

    def spelt(self, rule: Leaf, notation: Notation) -> dict[str, str]:
        condition, action = super().spelt(rule, notation).values()
        past = {"Earlier": self._past_text(rule) or "any"} if self.remembers else {}
        return {"Condition": condition, **past, "Action": action, "Value": figure(rule.value)}

    def spelling_key(self, notation: Notation) -> str:
        return notation.string_key + f" {words.TESTS_KEY}" * self.remembers

    def rule_words(self, rule: Leaf) -> str:
        past = words.past_words(self.domain, rule.path)
        case = self._if_words(rule) + (past and f", {'and ' * (rule.condition != self.domain.anything)}if {past}")
        return sentence(f"{case}: {self.choice_words(rule)}, for a payoff of about {figure(rule.value)}")

    def reasons(self, perception: Pattern, memory: Facts) -> Reasons:
        return reasons(self, self.decide(perception, memory), self.path_for(perception, memory), memory)

    @property
    def method(self) -> str:
        return (
            f"It has a tree of {counted(len(self._forks), 'question')} and {counted(len(self.rules), 'rule')}. At each "
            f"step it answers them with yes or no, until it comes to a leaf, whose rule gives its move. "
            f"{self.memory_premise}"
        ).strip()

    @cached_property
    def remembers(self) -> bool:
        return any(question.ago for question in questions_of(self.shape))

    @property
    def memory_premise(self) -> str:
        steps = "step" if self.depth == 1 else f"{self.depth} steps"
        return f"Its tree also asks about the last {steps}, and it remembers only those answers." * self.remembers

    def memory_words(self, memory: Facts) -> str:
        if not memory:
            return "with nothing in memory" * self.remembers
        return f"remembering that {words.past_words(self.domain, words.as_path(memory), 'it')}"

    def memory_name(self, memory: Facts) -> str:
        return words.memory_name(self.domain, memory) if self.remembers else ""

    def memory_text(self, memory: Facts) -> str:
        return words.memory_text(self.domain, memory) if self.remembers else ""
