"""One trial of the frozen policy, step by step."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice
from random import Random

from alcs.explain import wording
from alcs.explain.policy import Policy, policy_of
from alcs.knowledge.anticipatory import AnticipatoryRule
from alcs.knowledge.automaton import node_name
from alcs.knowledge.payoff import PayoffRule
from alcs.knowledge.run import Knowledge, Rule, Run
from alcs.maze.grid import Cell
from alcs.maze.senses import DIRECTIONS, Direction, Pattern
from alcs.maze.world import World, path_number


@dataclass(frozen=True)
class Step:
    """One move. All the moves of a behavioural sequence share its `rules`, `sequence` and `decided_on`."""

    knowledge: Knowledge = field(repr=False, compare=False)
    cell: Cell
    perception: Pattern
    memory: int  # the node or the register, before the move
    rules: tuple[Rule, ...]  # the deciding rule, or all that voted for the winner; empty where nothing applies
    decided_on: Pattern
    sequence: tuple[Direction, ...]  # the moves decided on; empty for one drawn at random
    place: int  # in the sequence, from 0
    move: Direction  # the one really made
    next_cell: Cell
    next_perception: Pattern
    next_memory: int
    fed: bool
    stopped: bool  # an automaton has entered its End node

    @property
    def intended(self) -> Direction | None:
        return self.sequence[self.place] if self.sequence else None

    @property
    def slipped(self) -> bool:
        return self.intended not in (None, self.move)

    @property
    def anticipated(self) -> Pattern | None:
        """The likeliest perception to follow, if an anticipatory rule makes its last move here."""
        if not (rule := self._anticipating):
            return None
        return Pattern.of(max(tiles, key=tiles.__getitem__) for tiles in rule.forecast(self.decided_on))

    @property
    def as_anticipated(self) -> bool | None:
        """Whether one of the rule's effects came true; None where nothing was anticipated."""
        rule = self._anticipating
        return rule.anticipates(self.decided_on, self.next_perception) if rule else None

    @property
    def surprise(self) -> str:
        """What has changed since the decision, as a clause."""
        change = self.decided_on.change_to(self.next_perception)
        return f"the agent finds {wording.effect_words(change)}" if change else "nothing changes"

    @property
    def _anticipating(self) -> AnticipatoryRule | None:
        rule = self.rules[0] if self.rules and self.place == len(self.sequence) - 1 else None
        return rule if isinstance(rule, AnticipatoryRule) else None

    @property
    def sentence(self) -> str:
        return " ".join(wording.sentence(part) for part in (self._order, self._result, self._sequel) if part)

    @property
    def _order(self) -> str:
        if self.place:
            return (
                f"without looking, the agent goes on with {wording.rule_name(self.rules[0])}: "
                f"move {self.place + 1} of {len(self.sequence)} is {self.sequence[self.place].word}"
            )
        if not self.rules:
            order = f"no {wording.rule_noun(self.knowledge)} applies, so the agent moves at random"
        elif len(self.rules) > 1:
            order = (
                f"{len(self.rules)} rules, led by {wording.rule_name(self.rules[0])}, "
                f"win the vote to {wording.choice_words(self.rules[0], self.memory)}"
            )
        else:
            order = f"{wording.rule_name(self.rules[0])} says to {wording.choice_words(self.rules[0], self.memory)}"
        return ", ".join(filter(None, (wording.memory_words(self.knowledge, self.memory), order)))

    @property
    def _result(self) -> str:
        how = f"slips {self.move.word} instead and " if self.slipped else ""
        how = how if self.sequence else f"tries {self.move.word} and "
        if self.next_cell == self.cell:
            return f"it {how}bumps into a wall"
        return f"it {how}reaches {'the food at ' if self.fed else ''}({self.next_cell})"

    @property
    def _sequel(self) -> str:
        if self.as_anticipated:
            return "what it sees is what the rule expected"
        if self.anticipated:
            expected = wording.effect_words(self.decided_on.change_to(self.anticipated))
            return f"the rule expected {expected}, but {self.surprise}"
        if self.stopped and not self.fed:
            return f"at node {node_name(self.next_memory)} it never moves again, so the trial fails"
        if (
            self.rules
            and isinstance(self.rules[0], PayoffRule)
            and self.rules[0].write(self.memory) != self.next_memory
        ):
            return "what it sees has not changed, so neither do the flags"
        return ""


def replay(run: Run, cell: Cell, seed: int = 0) -> tuple[Step, ...]:
    """A trial from the cell, under the run's slip. It ends on food, at the End node, or at the scoring limit."""
    start = path_number(run.maze, run.world, Cell(*cell))
    return tuple(islice(walk(policy_of(run.knowledge), run.world, start, 0, Random(seed)), run.world.score_limit))


def walk(policy: Policy, world: World, here: int, memory: int, chance: Random) -> Iterator[Step]:
    """The steps from a cell's number, with no limit."""
    while not policy.has_stopped(memory):
        decided_on = world.perception(here)
        decision = policy.decide(decided_on, memory)
        for place, intended in enumerate(decision.actions or (None,)):
            move = chance.choice(DIRECTIONS) if intended is None or chance.random() < world.slip else intended
            there = int(world.moves[here, move])
            remembered = policy.remember(memory, decision, world.perception(here), world.perception(there))
            yield Step(
                knowledge=policy.knowledge,
                cell=world.cells[here],
                perception=world.perception(here),
                memory=memory,
                rules=decision.rules,
                decided_on=decided_on,
                sequence=decision.actions,
                place=place,
                move=move,
                next_cell=world.cells[there],
                next_perception=world.perception(there),
                next_memory=remembered,
                fed=bool(world.food[there]),
                stopped=policy.has_stopped(remembered),
            )
            if world.food[there]:
                return
            here, memory = there, remembered
