"""Why a tree decides as it does: the questions on the way, and the values in the leaf."""

from math import isclose

from alcs.kinds.u_tree.questions import Leaf, Path
from alcs.kinds.u_tree.words import path_words
from alcs.knowledge.deciding import TIE, Decision, Reasons
from alcs.knowledge.kind import Kind
from alcs.wording import apart, counted, figure


def reasons(tree: Kind[Leaf], decision: Decision, path: Path) -> Reasons:
    domain = tree.domain
    asked = (f"The tree asks: {path_words(domain, path)}",) * bool(path)
    if not decision.rules:
        return Reasons(decision, (), (), f"No rule applies, so the agent {domain.acting_words(())}.", asked)
    [leaf] = decision.rules
    assert isinstance(leaf, Leaf)
    merit = f"the leaf that the tree comes to after {counted(len(path), 'question')}" if path else "the tree's one leaf"
    verdict = f"Rule {leaf.number} decides to {tree.choice_words(leaf)}, as {merit}."
    return Reasons(decision, (leaf,), (), verdict, (*asked, _values_words(tree, leaf)))


def _values_words(tree: Kind[Leaf], leaf: Leaf) -> str:
    (_, own), *others = leaf.rated
    expects = f"Of {tree.domain.doing_words(leaf.action)} it expects a payoff of"
    if not others:
        return f"{expects} {figure(own)}. It has no value for anything else."
    rival, value = tree.domain.doing_words(others[0][0]), others[0][1]
    if isclose(own, value, rel_tol=TIE):
        return f"{expects} {figure(own)}, and as much of {rival}, so in effect they tie."
    mine, other = apart(own, value)
    if value > own:
        return f"{expects} {mine:f}. It expects more of {rival}, {other:f}, but its choice was set by hand."
    return f"{expects} {mine:f}. The runner-up, {rival}, is worth {other:f}."
