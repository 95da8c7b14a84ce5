"""What becomes of a tree when the parameters, the task or its rules have changed."""

from collections.abc import Callable
from dataclasses import replace
from operator import attrgetter

from alcs.kinds.u_tree.kind import QuestionTree
from alcs.kinds.u_tree.questions import Leaf, Path, Question, in_order, shape_of
from alcs.knowledge.stages import Value
from alcs.systems.fitting import Change, Fitted
from alcs.systems.losses import Loss, told
from alcs.systems.u_tree.parameters import MOST_LEAVES, USUAL_HISTORY, USUAL_LEAVES
from alcs.wording import counted
from alcs.world.world import World


def fit(knowledge: QuestionTree, change: Change, world: World) -> Fitted:
    history, limit = int(change.new["history"]), int(change.new["population_limit"])
    fitted, notes = knowledge, list[Loss]()
    if fitted.depth > history:
        fitted = _cut(knowledge, lambda _, question: question.ago <= history)
        notes += _told(knowledge, fitted, f"history lets it look back {counted(history, 'step')}")
    if len(fitted.paths) > limit:
        forks = dict.fromkeys(path[:depth] for path in fitted.paths for depth in range(len(path)))
        kept, whole = set(sorted(forks, key=len)[: limit - 1]), fitted
        fitted = _cut(whole, lambda above, _: above in kept)
        notes += _told(whole, fitted, f"population_limit has room for {limit:,} of the {len(whole.paths):,} leaves")
    outrated = (leaf for leaf in fitted.rules if any(value > leaf.value for _, value in leaf.rated))
    notes += told("raises the value of the move of {}", fitted, outrated, "it makes the move that it values most")
    cause = "The tree is larger than the parameters now allow" * (fitted is not knowledge)
    return Fitted(fitted, cause, tuple(notes), keeps_rules=False)


def _cut(tree: QuestionTree, keeps: Callable[[Path, Question], bool]) -> QuestionTree:
    """All that lies below a question which is not kept becomes one leaf, with the most experienced of its rules."""

    def shortened(path: Path) -> Path:
        return next((path[:depth] for depth, (asked, _) in enumerate(path) if not keeps(path[:depth], asked)), path)

    leaves: dict[Path, Leaf] = {shortened(leaf.path): leaf for leaf in sorted(tree.rules, key=attrgetter("experience"))}
    rules = in_order(leaf.at(tree.domain, path) for path, leaf in leaves.items())
    return replace(tree, rules=rules, shape=shape_of(map(shortened, tree.paths)))


def _told(whole: QuestionTree, cut: QuestionTree, reason: str) -> list[Loss]:
    kept = set(cut.rules)
    return told("merges {} into fewer leaves", whole, (leaf for leaf in whole.rules if leaf not in kept), reason)


def room_for(knowledge: QuestionTree) -> dict[str, Value]:
    """For a tree that was written by hand."""
    leaves = {"population_limit": min(len(knowledge.paths), MOST_LEAVES)} if len(knowledge.paths) > USUAL_LEAVES else {}
    return {**leaves, **({"history": max(knowledge.depth, USUAL_HISTORY)} if knowledge.depth else {})}
