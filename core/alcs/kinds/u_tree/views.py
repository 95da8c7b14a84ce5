"""The views that this kind draws for itself: its rules are shown as the tree that they are the leaves of."""

from collections import defaultdict
from dataclasses import replace
from itertools import count

from alcs.explain.selection import dropped_words, select
from alcs.explain.views.drawer import Drawer
from alcs.explain.views.graph import Form, Graph, Key, Node, NodeKind
from alcs.explain.views.maps import locator
from alcs.explain.views.plain import plain_rules
from alcs.explain.views.rules import rules_view
from alcs.explain.views.scene import Scene
from alcs.explain.views.tree import End, Junction, Tree, drawn, plain_tree
from alcs.kinds.u_tree.kind import QuestionTree
from alcs.kinds.u_tree.questions import Path, Question, Shape, questions_of
from alcs.kinds.u_tree.words import PAST_KEY, question_words, short_text
from alcs.knowledge.parts import Badge, Text
from alcs.maze.grid import name_cells
from alcs.wording import counted, figure

_RARELY = 1e-12  # stands for the visits to a state that no trial comes to within the limit


class _Leaves:
    """Where and how often the agent comes to each leaf."""

    def __init__(self, scene: Scene, tree: QuestionTree) -> None:
        self._scene, self._rules, self._numbers = scene, {leaf.path: leaf for leaf in tree.rules}, count(1)
        selection = replace(scene.selection, minimal=False)
        self._wanted = {leaf.path for leaf in select(scene.agent, selection).knowledge.rules} if selection else None
        behaviour = scene.behaviour if scene.picked is not None or selection.rules else scene.layer_behaviour
        visits = behaviour.visits().tolist()
        self.cells: dict[Path, set[int]] = {}
        self.uses: dict[Path, float] = defaultdict(float)
        for state, cell, memory in behaviour.deciding(scene.picked):
            for seen in scene.world.tossed(scene.world.perception(cell)):
                self.cells.setdefault(path := tree.path_for(seen, memory), set()).add(cell)
                self.uses[path] += visits[state] + _RARELY
        self.acting = [leaf for leaf in tree.rules if leaf.path in self.cells]

    def tree(self, shape: Shape, path: Path = ()) -> Tree:
        if shape is None:
            return self._end(path)
        node = self._question(shape.question)
        sides = ("yes", shape.yes, True), ("no", shape.no, False)
        return Junction(
            node, tuple((word, self.tree(own, (*path, (shape.question, side)))) for word, own, side in sides)
        )

    def _question(self, question: Question) -> Node:
        words = question_words(self._scene.domain, question)
        return Node(
            id=f"question_{next(self._numbers)}",
            kind=NodeKind.QUESTION,
            description=words,
            rows=((Text(words),),),
            short=f"{short_text(self._scene.domain, question)}?",
        )

    def _end(self, path: Path) -> End:
        scene, leaf, cells = self._scene, self._rules.get(path), sorted(self.cells.get(path, ()))
        actions, places = leaf.actions if leaf else (), scene.cells(cells)
        choice, aliases = scene.domain.order_words(actions), set(map(scene.alias, cells))
        arrow = scene.domain.arrows(actions)
        heading = Text(f"{arrow} " * (len(arrow) == 1 and bool(leaf)) + choice, strong=True)
        about = [f"payoff {figure(leaf.value)}"] if leaf else []
        about += [f"in {name_cells(places, 1)}"] if cells else []
        badge = [Badge(alias)] if len(aliases) == 1 and (alias := aliases.pop()) else []
        name = Text(f"rule {leaf.number}" if leaf else "no rule", quiet=True)
        told = f"Rule {leaf.number}. {scene.knowledge.rule_words(leaf)}" if leaf else f"No rule is here: {choice}."
        node = Node(
            id=f"rule_{leaf.number}" if leaf else f"empty_{next(self._numbers)}",
            kind=NodeKind.DECIDING if cells else NodeKind.CARD,
            description=told,
            rows=((heading, name, *badge), (Text(" ".join(about), quiet=True),) * bool(about)),
            short=f"{leaf.number}: {scene.domain.action_names(actions)} / {figure(leaf.value)}" if leaf else "random",
            rules=(leaf.number,) if leaf else (),
            cells=places,
            facts=scene.facts(leaf) if leaf else {},
        )
        return End(node, choice, self.uses[path], self._wanted is None or path in self._wanted)


def tree_view(scene: Scene) -> Graph:
    if scene.selection.is_few:
        return rules_view(scene)
    tree = scene.knowledge
    assert isinstance(tree, QuestionTree)
    dropped, leaves = dropped_words(scene.run, scene.agent, scene.selection), _Leaves(scene, tree)
    there = scene.for_layer * (not scene.selection.rules) if scene.picked is None else f" in {scene.name(scene.picked)}"
    top = scene.selection.top or len(scene.selection.rules or ())
    picture = drawn(leaves.tree(tree.shape), scene.room, top, there)
    return Graph(
        view="rules",
        title="The tree that the agent learnt" if scene.was_trained else "The agent's tree",
        subtitle=scene.subtitle,
        answer=_answer(scene, tree, leaves, there),
        premise=scene.premise(tree.how_it_decides),
        nodes=picture.nodes,
        edges=picture.edges,
        form=Form.TREE,
        locator=locator(scene, scene.picked),
        legend=(
            picture.legend[0],
            Key(NodeKind.DECIDING, "A leaf that the agent comes to: what it does, and the payoff that it expects."),
            Key(NodeKind.CARD, f"A leaf that it never comes to{there}."),
            picture.legend[1],
        ),
        notes=scene.notes(dropped, picture.note),
        short_key="A question such as “name=value?” asks whether the agent senses that value, and a leaf is "
        f"“number: action / payoff”. {PAST_KEY * tree.remembers}",
    )


def _answer(scene: Scene, tree: QuestionTree, leaves: _Leaves, there: str) -> str:
    questions = list(questions_of(tree.shape))
    past = sum(bool(each.ago) for each in questions)
    asks = f"The tree has {counted(len(questions), 'question')}, {f'{past:,}' if past else 'none'} about the past."
    asks = asks if questions else "The tree has no question."
    if not leaves.cells:
        return f"{asks} In no trial does the agent decide{there}."
    guesses = f" Where none applies, it {scene.domain.acting_words(())}." * (len(leaves.cells) > len(leaves.acting))
    rules = counted(len(tree.rules), "rule")
    return f"{asks} The agent acts on {len(leaves.acting):,} of its {rules}{there}.{guesses}"


def _plain(scene: Scene, graph: Graph) -> Graph:
    return (plain_tree if graph.form is Form.TREE else plain_rules)(scene, graph)


DRAWERS = {"rules": Drawer(tree_view, _plain)}
