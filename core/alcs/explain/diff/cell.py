"""Two agents in one cell: whether they differ, each one's reason, and a trial of each."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from alcs.explain.behaviour import STOPPED
from alcs.explain.diff.words import AGENTS, difference_sentences, move_words
from alcs.explain.replay import Step, replay
from alcs.explain.selection import Selection
from alcs.explain.views.scene import Scene
from alcs.explain.views.trial import outcome
from alcs.wording import listing, sentence
from alcs.world.world import StateName

if TYPE_CHECKING:
    from alcs.explain.diff.pair import Diff

_MOST_MOVES = 20
_ON_SIGHT = 2  # an explanation's first sentences, which are the same for any agent


class Trials:
    """One of each agent from one cell. Both draw their slips and random moves from the one seed."""

    def __init__(self, diff: "Diff", start: StateName, seed: int) -> None:
        self._diff, self.start, self._seed = diff, start, seed
        self._here = diff.world.numbers[start]
        self.steps = [replay(run, start, seed) for run in diff.runs]

    @property
    def note(self) -> str:
        """Empty where trials begin."""
        if self._here in self._diff.world.starts:
            return ""
        remembers = any(run.knowledge.remembers for run in self._diff.runs)
        memory = ", each with the memory with which it first decides there, if it ever does" * remembers
        return f"No trial begins in ({self.start}), so both are put there to decide{memory}."

    @property
    def has_luck(self) -> bool:
        """Whether another seed can give other trials."""
        world, guesses = self._diff.world, any(step.intended is None for steps in self.steps for step in steps)
        return guesses or world.has_noisy_perceptions or not world.is_deterministic

    @property
    def outcomes(self) -> tuple[str, ...]:
        if self._diff.world.distance[self._here] < 0:
            return (f"{self._diff.world.domain.terms.out_of_reach} from there.",) * 2
        scenes = (Scene(run, Selection()) for run in self._diff.runs)
        return tuple(each.replace("The agent", "It", 1) for each in map(outcome, scenes, self.steps))

    def lines(self) -> Iterator[str]:
        yield f"A trial of each from ({self.start}){f', with seed {self._seed}' * self.has_luck}:"
        yield from [f"  {self.note}"] * bool(self.note)
        for agent, steps, ending in zip(AGENTS, self.steps, self.outcomes, strict=True):
            made = [_move(step) for step in steps[:_MOST_MOVES]]
            rest = f" and {len(steps) - len(made):,} more" * (len(steps) > len(made))
            yield f"  {agent.capitalize()}: {ending}"
            yield f"    Its moves: {', '.join(made)}{rest}."

    def as_json(self) -> list[dict[str, object]]:
        return [
            {
                "cells": [self.start, *(step.next_cell for step in steps)],
                "moves": [step.knowledge.domain.actions[step.move].name for step in steps],
                "reaches_food": steps[-1].fed,
            }
            for steps in self.steps
        ]


def _move(step: Step) -> str:
    name = step.knowledge.domain.actions[step.move].name
    return (
        name
        + " (slip)" * step.slipped
        + " (random)" * (step.intended is None)
        + " (wrong sensor)" * bool(step.misreading_words)
    )


class CellDiff:
    def __init__(self, diff: "Diff", cell: StateName, seed: int = 0) -> None:
        self._diff, self._world, self._seed, self._given = diff, diff.world, seed, cell
        self._here = diff.task.state_number(cell)
        self.cell = diff.world.states[self._here]
        self.difference = diff.by_cell.get(self.cell)
        self.explanations = [each.explain(self.cell) for each in diff.explainers]

    @property
    def sentences(self) -> tuple[str, ...]:
        """On whether they differ here."""
        own = difference_sentences(self.difference, self._world) if self.difference else self._no_difference()
        return *own, *self._other_facings()

    def _no_difference(self) -> Iterator[str]:
        domain, here = self._world.domain, self._world.domain.state_words(self.cell)
        one, other = (each.moves.get(self._here) for each in self._diff.habits)
        if one and other:
            yield f"In {here} they do the same: each {listing((move_words(domain, move) for move in one), 'or')}."
            if self.cell in self._diff.differing_after_slips:
                yield "After a slip, their memories or sequences can make them differ here."
        elif one or other:
            yield f"Only {AGENTS[not one]} ever comes to {here}, so there are no two moves to compare."
        else:
            yield f"Neither agent ever comes to {here}."

    def _other_facings(self) -> Iterator[str]:
        world, place = self._world, self._world.places[self._here]
        if world.domain.HAS_TURNS:
            poses = (each for each in self._diff.by_cell if each.cell == place and each != self.cell)
            if ways := listing(map(world.domain.facing_words, poses), "or"):
                yield f"They {'also ' * bool(self.difference)}differ in this cell when they face {ways}."

    @property
    def sight(self) -> tuple[str, ...]:
        """On what both see here."""
        return self.explanations[0].sentences[:_ON_SIGHT]

    def reason(self, side: int) -> tuple[str, ...]:
        """That of the move which differs comes first, since it need not be the agent's first decision here."""
        own, usual = tuple(self._reason_of_move(side)), self.explanations[side].sentences[_ON_SIGHT:]
        return (*own, f"What else it does in this {self._world.domain.terms.place}:", *usual) if own else usual

    def _reason_of_move(self, side: int) -> Iterator[str]:
        """Nothing if the cell's explanation begins with that."""
        if not self.difference:
            return
        world, behaviour, visit = self._world, self._diff.habits[side].behaviour, self.difference.visits[side]
        knowledge, there = behaviour.knowledge, int(behaviour.world_state[visit.decided])
        memory = behaviour.internal_states[behaviour.internal[visit.decided]].memory
        if self.difference.moves[side] == STOPPED:
            yield sentence(f"it comes here {knowledge.memory_words(memory)}, where it never moves again")
            return
        if visit.decided == visit.state and not visit.toss and memory == self.explanations[side].cases[0].memory:
            return
        seen = world.tossed(world.perception(there))[visit.toss]
        coins = f" with {world.domain.condition_words(seen | world.domain.anything & ~world.domain.coins)}"
        state = (knowledge.memory_words(memory) + coins * bool(world.domain.coins)).strip()
        reasons = knowledge.reasons(seen, memory)
        if visit.decided == visit.state:
            yield sentence(f"it makes this move when it comes here {state}")
        else:
            where = f"{world.domain.state_words(world.states[there])} {state}".strip()
            yield f"It makes this move without looking, as part of a sequence that it chose in {where}."
        yield from (reasons.verdict, *reasons.grounds)

    @property
    def starts(self) -> tuple[StateName, ...]:
        """Where a replay may begin: here, and where the trials that differ here do. The most telling is first."""
        origins = self.difference.origins if self.difference else (None, None)
        ordered = (*origins, self.cell) if origins[0] == origins[1] else (self.cell, *origins)
        return tuple(each for each in dict.fromkeys(ordered) if each is not None)

    def trials(self, start: StateName) -> Trials:
        return Trials(self._diff, start, self._seed)

    def __str__(self) -> str:
        parts = [self._diff.heading, (*self.sentences, *self.sight, self._diff.task.assumption(self._given))]
        for side, agent in enumerate(AGENTS):
            parts.append((f"Why {agent} acts as it does:", *(f"  {each}" for each in self.reason(side))))
        parts += (tuple(self.trials(start).lines()) for start in dict.fromkeys((self.cell, self.starts[0])))
        return "\n\n".join("\n".join(filter(None, lines)) for lines in parts)

    def as_json(self) -> dict[str, object]:
        return {
            "cell": self.cell,
            "difference": self.difference and self._diff.difference_json(self.difference),
            "sentences": self.sentences,
            "reasons": [self.reason(side) for side in range(len(AGENTS))],
            "explanations": [each.as_json() for each in self.explanations],
            "seed": self._seed,
            "trials": self.trials(self.cell).as_json(),
        }
