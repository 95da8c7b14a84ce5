"""Why a tree decides as it does: the questions on the way, and the values in the leaf."""

from collections.abc import Iterator
from math import isclose

from alcs.kinds.u_tree.memory import Facts
from alcs.kinds.u_tree.questions import Leaf, Path
from alcs.kinds.u_tree.words import path_words
from alcs.knowledge.deciding import TIE, Decision, Reasons
from alcs.knowledge.kind import Kind
from alcs.wording import apart, counted, figure, listing
from alcs.world.domain import Domain


def reasons(tree: Kind[Leaf], decision: Decision, path: Path, memory: Facts) -> Reasons:
    domain = tree.domain
    asked = tuple(_asked(domain, path, memory))
    if not decision.rules:
        return Reasons(decision, (), (), f"No rule applies, so the agent {domain.acting_words(())}.", asked)
    [leaf] = decision.rules
    assert isinstance(leaf, Leaf)
    merit = f"the leaf that the tree comes to after {counted(len(path), 'question')}" if path else "the tree's one leaf"
    verdict = f"Rule {leaf.number} decides to {tree.choice_words(leaf)}, as {merit}."
    return Reasons(decision, (leaf,), (), verdict, (*asked, _values_words(tree, leaf)))


def _asked(domain: Domain, path: Path, memory: Facts) -> Iterator[str]:
    """A memory does not say how long the trial has lasted, only that it goes back as far as its oldest yes."""
    oldest = max((fact.ago for fact in memory), default=0)
    earlier = [number for number, (question, _) in enumerate(path, 1) if question.ago > oldest]
    for number, answered in enumerate(path, 1):
        if memory or number not in earlier:
            yield f"Question {number}: {path_words(domain, (answered,))}"
    if earlier and memory:
        yield "If the trial had not yet begun at the step that a question asks about, the answer counts as no."
    elif earlier:
        which = f"Questions {listing(earlier)} are" if earlier[1:] else f"Question {earlier[0]} is"
        yield f"{which} about the past. With nothing in memory, as before a trial's first step, that counts as no."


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
