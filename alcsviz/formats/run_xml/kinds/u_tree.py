"""A tree of questions as nested elements."""

from collections.abc import Iterator
from dataclasses import replace
from html import escape
from itertools import count
from typing import Any

from alcs.errors import InputError
from alcs.kinds.u_tree.kind import QuestionTree
from alcs.kinds.u_tree.questions import MOST_QUESTIONS, Fork, Leaf, Path, Question, Shape, questions_of
from alcs.kinds.u_tree.words import PAST_KEY, question_words
from alcs.task.task import Task
from alcsviz.formats.run_xml.kinds.automaton import AutomatonXml
from alcsviz.formats.run_xml.kinds.base import UNNUMBERED, KindXml
from alcsviz.formats.run_xml.lacking import ATTRIBUTE, CountsAs
from alcsviz.formats.run_xml.values import Element, blaming, fault, is_true, text_of

_UNSAID = 1000.0  # the value of a rule's move
_LARGEST = 1e100
_ONE = "<u-tree> holds one <question> or one <rule>. Put further rules in the <yes> and the <no> of a question."


class TreeXml(KindXml[QuestionTree]):
    TAG, KIND = "u-tree", QuestionTree
    SUMMARY = (
        "The agent answers the first question, and goes on in its yes or its no until it comes to a rule, whose action "
        "it makes. With no rule there, it moves at random. A question with ago is about the step so many before this "
        "one, and its answer is no if the trial had not begun."
    )

    @classmethod
    def counts_as_in(cls, element: Element, task: Task) -> CountsAs:
        """Unless the file says otherwise, a second wall that the maze lacks is a wall, as it is to an automaton."""
        return AutomatonXml.counts_as_in(element, task)

    def method(self, knowledge: QuestionTree) -> Iterator[str]:
        yield (
            "1. The agent has a tree. To decide, begin with the element inside `u-tree`. If that is a `question`, "
            "answer it, and go on with the element inside its `yes` or its `no`. The answer is yes if its condition "
            "matches what the agent sees."
            + " A question with `ago` is about the step so many before this one. If the trial had not begun by then, "
            "the answer is no. Otherwise it is yes if its condition matches what the agent saw then or, in a question "
            "with `moved`, if the agent chose that move then, whatever came of it. A move at random counts as none."
            * knowledge.remembers
        )
        yield "2. At a `rule`, the agent makes its `action`. In an empty `yes` or `no`, it moves at random."

    def terms(self, knowledge: QuestionTree) -> Iterator[str]:
        yield (
            "`values` gives the payoff that a rule expects of each move: the sum of the rewards ahead, in which later "
            "ones count less. `experience` counts the stored steps behind them. Neither plays a part in deciding."
        )
        if knowledge.remembers:
            yield (
                "A `memory` gives each yes about an earlier step that the tree can still ask for, or is Start if there "
                f"is none. {PAST_KEY} “a=b=c” says that a and b both had the value c."
            )

    def text(self, knowledge: QuestionTree) -> Iterator[str]:
        if not all(map(self._reads_back, questions_of(knowledge.shape))):
            self.counts_as = {}
            self.pattern_text.cache_clear()
        yield from self.opening(knowledge, {ATTRIBUTE: ""} if self.domain.is_spatial else {})
        leaves = {leaf.path: leaf for leaf in self.all_rules(knowledge)}
        yield from (f"    {line}\n" for line in self._lines(knowledge.shape, (), leaves))
        yield f"  </{self.TAG}>\n"

    def _reads_back(self, question: Question) -> bool:
        """Whether it treats the tiles that go unsaid as the rules' conditions do."""
        named = self.domain.named(question.condition, self.domain.anything).values()
        return all((other in values) == (own in values) for values in named for other, own in self.counts_as.items())

    def _lines(self, shape: Shape, path: Path, leaves: dict[Path, Leaf]) -> list[str]:
        """A `yes` or a `no` shares its lines with what it holds, so that each question is indented only once."""
        if shape is None:
            return self._rule_lines(leaves[path]) if path in leaves else []
        ago, condition, move = question = shape.question
        given = {"ago": str(ago)} if ago else {}
        given |= {"moved": self.domain.actions[move].name} if move >= 0 else {}
        asked = f"<condition{self.pattern_text(condition, self.domain.anything)}/>" * (move < 0)
        sentence = f"<sentence>{escape(question_words(self.domain, question))}</sentence>" * bool(self._derived)
        lines = [f"<question{text_of(given)}>{sentence}{asked}"]
        for tag, below, answer in ("yes", shape.yes, True), ("no", shape.no, False):
            inner = "\n".join(self._lines(below, (*path, (question, answer)), leaves))
            lines += (f"  {line}" for line in (f"<{tag}>{inner}</{tag}>" if inner else f"<{tag}/>").split("\n"))
        return [*lines, "</question>"]

    def _rule_lines(self, leaf: Leaf) -> list[str]:
        derived, inner = self._derived(leaf) if self._derived else ({}, "")
        pairs = zip(self.domain.actions, leaf.values, strict=True)
        given = {
            "number": str(leaf.number),
            **({"off": "true"} if leaf.number in self._off else {}),
            **derived,
            "action": self.domain.action_names(leaf.actions),
            "experience": str(leaf.experience),
            "values": " ".join(f"{action.name}={value!r}" for action, value in pairs if value is not None),
        }
        if not inner:
            return [f"<rule{text_of(given)}/>"]
        return [f"<rule{text_of(given)}>", *(f"  {line.strip()}" for line in inner.splitlines()), "</rule>"]

    def read_rule(self, element: Element, parent: Element) -> Leaf:
        """As if it were the root."""
        action, values = self.actions(element, "action")[0], dict[int, float]()
        for pair in element.get("values", "").split():
            name, _, figure = pair.rpartition("=")
            with blaming(element):
                if (own := self._action(name)) in values:
                    raise InputError(f"In <rule>, values has {name[:50]} twice.")
            values[own] = float(figure)
            if abs(values[own]) > _LARGEST:
                raise fault(element, f"In <rule>, a value must lie within ±1e100, and {pair[:50]} does not.")
        values.setdefault(action, max(values.values(), default=_UNSAID))
        number, experience = int(element.get("number", UNNUMBERED)), int(element.get("experience", 0))
        worth = tuple(map(values.get, range(len(self.domain.actions))))
        return Leaf(number, self.domain.anything, action, worth, (), experience)

    def knowledge(self, element: Element, rules: tuple[Any, ...], off: set[int]) -> QuestionTree:
        """A rule comes in `rules` only if it is the whole tree."""
        if len(rules) + len(element) > 1:
            raise fault(element, _ONE)
        found: list[tuple[Leaf, Element]] = []
        shape = self._shape(element, (), found)
        taken: set[int] = set()
        for leaf, own in found:
            if leaf.number in taken - {UNNUMBERED}:
                raise fault(own, f"An earlier rule has the number {leaf.number} too.")
            taken.add(leaf.number)
        free, leaves = (number for number in count(1) if number not in taken), list(rules)
        for leaf, own in found:
            leaves.append(replace(leaf, number=leaf.number or next(free)))
            off |= {leaves[-1].number} if is_true(own.get("off", "")) else set()
        return replace(super().knowledge(element, tuple(leaves), off), shape=shape)

    def read(self, element: Element, rules: tuple[Any, ...]) -> QuestionTree:
        return QuestionTree(self.domain, rules)

    def _shape(self, holder: Element, path: Path, found: list[tuple[Leaf, Element]]) -> Shape:
        if (rule := holder.find("rule")) is not None:
            found.append((self.read_rule(rule, holder).at(self.domain, path), rule))
        if (element := holder.find("question")) is None:
            return None
        if len(path) == MOST_QUESTIONS:
            raise fault(element, f"A tree asks at most {MOST_QUESTIONS} questions on the way to a rule.")
        question = self._question(element)
        sides = ((element.find(tag), answer) for tag, answer in (("yes", True), ("no", False)))
        below = (None if own is None else self._shape(own, (*path, (question, answer)), found) for own, answer in sides)
        return Fork(question, *below)

    def _question(self, element: Element) -> Question:
        ago, asked = int(element.get("ago", 0)), element.find("condition")
        condition = self.domain.anything if asked is None else self.pattern(asked, self.domain.anything)
        moves = self.actions(element, "moved") if "moved" in element.attrib else ()
        if self.domain.specificity(condition) + len(moves) > 1:
            one = f"one {self.words.attribute} or about the move"
            raise fault(element, f"A question asks about {one}. Put a second question in its <yes>.")
        if moves and not ago:
            raise fault(element, 'A question about a move needs ago, such as ago="1" for the last one.')
        if not ago and condition == self.domain.anything:
            raise fault(
                element, f"This question asks nothing. Give it a <condition> that names one {self.words.attribute}."
            )
        return Question(ago, condition, *moves)
