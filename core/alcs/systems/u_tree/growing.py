"""The tree as arrays: the questions that it may ask, its growth, and its passage to and from a snapshot."""

from collections.abc import Iterable, Iterator

import numpy as np
from numpy.typing import NDArray

from alcs.kinds.u_tree.kind import QuestionTree
from alcs.kinds.u_tree.questions import Fork, Leaf, Path, Question, Shape, asking_for
from alcs.systems.u_tree.records import NO_VALUE, NODE, QUESTION, Records, Tree
from alcs.world.domain import Domain, Pattern
from alcs.world.world import World

_MOST_COUNT = 2**62
_LEAD = 1e-6  # as a share, and more than a tie


def candidates(world: World, history: int) -> list[Question]:
    """Of tests that are equally significant the first is taken, so the simplest come first."""
    domain, sights = world.domain, list(_sights(world))
    questions = [Question(0, each) for each in sights]
    for ago in range(1, history + 1):
        questions.append(Question(ago, domain.anything))
        questions += [Question(ago, domain.anything, move) for move in range(len(domain.actions))]
        questions += [Question(ago, each) for each in sights]
    return questions


def _sights(world: World) -> Iterator[Pattern]:
    """For each sort of value that occurs, and each value of a sort that has several."""
    domain, occurring = world.domain, world.occurring
    for at, (attribute, there) in enumerate(zip(domain.attributes, domain.split(occurring), strict=True)):
        singles = (1 << value for value in range(len(attribute.values)))
        for values in dict.fromkeys(each & there for each in (*attribute.categories, *singles)):
            if values not in (0, there):
                yield asking_for(domain, at, values, occurring)


def packed(domain: Domain, questions: Iterable[Question]) -> Records:
    return np.array([(domain.anything & ~condition, ago, move) for ago, condition, move in questions], QUESTION)


def split(tree: Tree, leaves: NDArray[np.intp], questions: Records) -> Tree:
    """Each of these leaves gets its question, and two children that inherit its values."""
    nodes, parents = tree.nodes.copy(), leaves.repeat(2)
    children = np.zeros(len(parents), NODE)
    children["depth"] = nodes["depth"][parents] + 1
    for name in "rejected", "ago", "move":
        nodes[name][leaves] = questions[name]
    nodes["yes"][leaves] = len(nodes) + 2 * np.arange(len(leaves))
    whole = np.zeros(len(nodes) + len(children), NODE)  # `concatenate` could give the records another layout
    whole[: len(nodes)], whole[len(nodes) :] = nodes, children
    values = np.concatenate([tree.values, tree.values[parents]])
    return Tree(whole, values, np.zeros(values.shape, np.int64))


def snapshot_of(tree: Tree, domain: Domain) -> QuestionTree:
    """A leaf without any value holds no rule. Values keep six digits, since the rest would only clutter a file."""
    nodes, leaves = tree.nodes.tolist(), list[Leaf]()

    def shape(node: int, path: Path, condition: Pattern) -> Shape:
        rejected, ago, move, yes, _ = nodes[node]
        if yes:
            question = Question(ago, domain.anything & ~rejected, move)
            sides = (domain.anything,) * 2 if ago else (question.condition, question.denied(domain))
            below = (shape(yes + at, (*path, (question, not at)), condition & sides[at]) for at in range(2))
            return Fork(question, *below)
        if (highest := max(own := tree.values[node].tolist())) > NO_VALUE:
            values, experience = (
                tuple(float(f"{each:.6g}") if each > NO_VALUE else None for each in own),
                int(tree.counts[node].sum()),
            )
            leaves.append(Leaf(len(leaves) + 1, condition, own.index(highest), values, path, experience))
        return None

    root = shape(0, (), domain.anything)
    return QuestionTree(domain, tuple(leaves), root)


def tree_of(knowledge: QuestionTree) -> Tree:
    """A move that was set by hand gets a value just above the highest, so that the agent begins by making it."""
    size, domain = 2 * len(knowledge.paths) - 1, knowledge.domain
    tree = Tree(
        np.zeros(size, NODE),
        np.full((size, len(domain.actions)), NO_VALUE),
        np.zeros((size, len(domain.actions)), np.int64),
    )
    leaves = {leaf.path: leaf for leaf in knowledge.rules}
    waiting: list[tuple[Shape, Path]] = [(knowledge.shape, ())]
    for node, (shape, path) in enumerate(waiting):  # the list grows as it is read
        tree.nodes["depth"][node] = len(path)
        if shape:
            tree.nodes[node] = (*packed(domain, [shape.question])[0].tolist(), len(waiting), len(path))
            waiting += [(shape.yes, (*path, (shape.question, True))), (shape.no, (*path, (shape.question, False)))]
        elif leaf := leaves.get(path):
            values = tree.values[node]
            values[:] = [NO_VALUE if each is None else each for each in leaf.values]
            if values.argmax() != leaf.action:
                values[leaf.action] = values.max() + _LEAD * (abs(values.max()) or 1)
            tree.counts[node, leaf.action] = min(leaf.experience, _MOST_COUNT)
    return tree
