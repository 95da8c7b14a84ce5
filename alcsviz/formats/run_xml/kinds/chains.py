"""Chains of rules as elements. Each rule names the one that it follows."""

from collections.abc import Iterator
from typing import Any

from alcs.errors import InputError
from alcs.kinds.chains.by_payoff import EXPERIENCED, PayoffChains
from alcs.kinds.chains.by_strength import StrengthChains
from alcs.kinds.chains.kind import Chains
from alcs.kinds.chains.rule import FREE, HEAD, ChainRule, PayoffChainRule, StrengthChainRule
from alcs.knowledge.deciding import Memory
from alcsviz.formats.run_xml.kinds.base import UNNUMBERED, KindXml
from alcsviz.formats.run_xml.values import Element, arguments, attributes, fault

# By the attribute `vote`: the kind, its rules, and the figures of a rule that gives none.
_VOTES: dict[str, tuple[type[Chains[Any]], type[ChainRule], dict[str, float]]] = {
    "payoff": (PayoffChains, PayoffChainRule, {"prediction": 1000.0, "fitness": 1.0}),
    "strength": (StrengthChains, StrengthChainRule, {"strength": 1000.0}),
}
_OF_ANY_VOTE = {"off", "vote", "counts-as"}


def _vote_in(element: Element) -> str:
    return element.get("vote", "payoff").strip()


def _vote_of(knowledge: Chains[Any]) -> str:
    return next(vote for vote, (kind, *_) in _VOTES.items() if isinstance(knowledge, kind))


def _own_arguments(kind: type, element: Element, vote: str) -> dict[str, Any]:
    """The schema allows the attributes of both votes, and one of the other vote would be lost."""
    fields = arguments(kind, element, without=("action",))
    known = {name.replace("_", "-") for name in fields} | _OF_ANY_VOTE | {"action"}
    if stray := [name for name in element.attrib if name not in known]:
        other = next(each for each in _VOTES if each != vote)
        raise fault(element, f'{stray[0]!s} needs <chains vote="{other}">, but these chains vote by {vote}.')
    return fields


class ChainsXml(KindXml[Chains[Any]]):
    TAG, KIND = "chains", Chains
    SUMMARY = (
        "If a rule follows the one that has just acted, and matches, it acts. Otherwise the matching rules that follow "
        "none vote, each for the moves of its whole chain. By the attribute vote, the plan with the highest total "
        "strength wins, or that with the highest mean prediction, weighted by fitness. Its strongest or fittest voter "
        "acts. With no rule, the agent moves at random."
    )

    def method(self, knowledge: Chains[Any]) -> Iterator[str]:
        yield (
            "1. A rule without `follows` is the head of a chain. The chain goes on with the rule that `follows` it, "
            "and so on. Its plan is the list of the `action` of each. A rule that follows a missing one never acts."
        )
        yield (
            "2. The agent's memory is the number of the rule whose turn it is, or `none`, as it is when a trial "
            "starts. If that rule's condition matches what the agent sees, that rule acts."
        )
        worth = (
            "the sum of its heads' `prediction` × `fitness`, divided by the sum of their `fitness`, or 0 if that is 0"
            if knowledge.VOTING.takes_mean
            else "the sum of its heads' `strength`"
        )
        yield (
            "3. Otherwise the heads that match vote. Those with the same plan form a side, which is worth "
            f"{worth}. The side that is worth most wins, and its head with the highest `{knowledge.SAY}` acts. A tie "
            "goes to the side or the head that comes first in the file. The sums are taken in the file's order and in "
            "double precision. If no head matches, the agent moves at random, and its memory becomes `none`."
        )
        yield (
            "4. The agent makes the move of the rule that acts. Its memory becomes the number of the rule that follows "
            "that one, or `none` at the end of a chain."
        )

    def terms(self, knowledge: Chains[Any]) -> Iterator[str]:
        if isinstance(knowledge, PayoffChains):
            yield (
                "`prediction` is the payoff that a rule expects: the sum of the rewards ahead, in which later ones "
                "count less. `error` is how far off that has been, and `fitness` is higher the more accurate the rule "
                f"is beside its rivals. A rule is reliable if its `error` is under `epsilon-0` and its `experience` "
                f"over {EXPERIENCED}, and the same holds for the rules before it. `numerosity` counts the copies of "
                "its chain. The other figures serve only learning."
            )
        else:
            yield "`strength` is a rule's share of the rewards that it and the rules that act with it have earned."
        if knowledge.names:
            yield "A `state` gives the user's name for a memory, which plays no part in deciding."

    def text(self, knowledge: Chains[Any]) -> Iterator[str]:
        yield from self.opening(knowledge, {"vote": _vote_of(knowledge), **attributes(knowledge)})
        for rule in self.all_rules(knowledge):
            given = attributes(rule, without=("condition", *["follows"] * (rule.follows == HEAD)))
            yield self.rule_text(rule, given | {"action": self.domain.action_names(rule.actions)})
        yield f"  </{self.TAG}>\n"

    def read_rule(self, element: Element, parent: Element) -> ChainRule:
        _, rule, unsaid = _VOTES[vote := _vote_in(parent)]
        fields = {"number": UNNUMBERED, **unsaid, **_own_arguments(rule, element, vote)}
        return rule(condition=self.condition(element), action=self.actions(element, "action")[0], **fields)

    def read(self, element: Element, rules: tuple[Any, ...]) -> Chains[Any]:
        kind = _VOTES[vote := _vote_in(element)][0]
        knowledge = kind(self.domain, rules, **_own_arguments(kind, element, vote))
        after: dict[int, int] = {}
        for rule in (each for each in rules if each.follows != HEAD):
            if (first := after.setdefault(rule.follows, rule.number)) != rule.number:
                raise fault(element, f"Rules {first} and {rule.number} both follow rule {rule.follows}. Only one can.")
        for number in after.keys() - {rule.number for rule in rules if rule.follows != HEAD}:
            while number in after:
                number = after.pop(number)
        if after:
            raise fault(element, f"Rule {min(after)} comes after itself. A chain needs a head, which follows no rule.")
        return self.with_names(knowledge, element)

    def memory_text(self, knowledge: Chains[Any], memory: Any) -> str:
        return "none" if memory == FREE else str(memory)

    def read_memory(self, knowledge: Chains[Any], text: str) -> Memory:
        turns: dict[str, int] = {str(rule.number): rule.number for rule in knowledge.rules if rule.follows != HEAD}
        if text not in turns and text != "none":
            raise InputError(
                f"In <state>, memory must be none or the number of a rule that follows another, not '{text[:50]}'."
            )
        return turns.get(text, FREE)
