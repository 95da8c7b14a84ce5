"""Two agents in one cell: whether they differ, each one's reason, and a trial of each from there."""

from collections.abc import Iterator

from alcs.explain.diff.pair import Diff
from alcs.explain.diff.words import AGENTS, difference_sentences, move_words
from alcs.explain.replay import Step, replay
from alcs.explain.selection import Selection
from alcs.explain.views.scene import Scene
from alcs.explain.views.trial import outcome
from alcs.wording import listing
from alcs.world.world import StateName

_MOST_MOVES = 20


class CellDiff:
    """Both trials draw their slips and random moves from the one seed."""

    def __init__(self, diff: Diff, cell: StateName, seed: int = 0) -> None:
        self._diff, self._world, self._seed, self._given = diff, diff.world, seed, cell
        self._here = diff.task.state_number(cell)
        self.cell = diff.world.states[self._here]
        self.difference = diff.by_cell.get(self.cell)
        self.explanations = [each.explain(self.cell) for each in diff.explainers]
        self.trials = [replay(run, self.cell, seed) for run in diff.runs]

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
            yield f"Only {AGENTS[not one]} ever comes to {here}, so this is no difference between their moves."
        else:
            yield f"Neither agent ever comes to {here}."

    def _other_facings(self) -> Iterator[str]:
        world, place = self._world, self._world.places[self._here]
        if world.domain.HAS_TURNS:
            poses = (each for each in self._diff.by_cell if each.cell == place and each != self.cell)
            if ways := listing(map(world.domain.facing_words, poses), "or"):
                yield f"They {'also ' * bool(self.difference)}differ in this cell when they face {ways}."

    @property
    def trial_note(self) -> str:
        """Empty where trials begin."""
        if self._here in self._world.starts:
            return ""
        remembers = any(run.knowledge.remembers for run in self._diff.runs)
        memory = ", each with the memory with which it first decides here, if it ever does" * remembers
        return f"No trial begins like this, so both are put here to decide{memory}."

    @property
    def has_luck(self) -> bool:
        """Whether another seed can give other trials."""
        return bool(self._world.slip) or any(step.intended is None for steps in self.trials for step in steps)

    @property
    def outcomes(self) -> tuple[str, ...]:
        """How each trial ends."""
        if self._world.distance[self._here] < 0:
            return ("No food can be reached from here.",) * 2
        return tuple(
            outcome(Scene(run, Selection()), steps) for run, steps in zip(self._diff.runs, self.trials, strict=True)
        )

    def _moves(self, steps: tuple[Step, ...]) -> str:
        actions = self._world.domain.actions
        made = [
            actions[step.move].name + " (slip)" * step.slipped + " (random)" * (step.intended is None)
            for step in steps[:_MOST_MOVES]
        ]
        return f"Its moves: {', '.join(made)}{f' and {len(steps) - len(made):,} more' * (len(steps) > len(made))}."

    def __str__(self) -> str:
        parts = [self._diff.heading, (*self.sentences, self._diff.task.assumption(self._given))]
        for agent, explanation in zip(AGENTS, self.explanations, strict=True):
            parts.append((f"Why {agent} acts as it does:", *(f"  {each}" for each in explanation.sentences)))
        trials = [f"A trial of each from ({self.cell}){f', with seed {self._seed}' * self.has_luck}:"]
        trials += [f"  {self.trial_note}"] * bool(self.trial_note)
        for agent, steps, ending in zip(AGENTS, self.trials, self.outcomes, strict=True):
            trials += f"  {agent.capitalize()}: {ending.replace('The agent', 'It', 1)}", f"    {self._moves(steps)}"
        return "\n\n".join("\n".join(filter(None, lines)) for lines in (*parts, trials))

    def as_json(self) -> dict[str, object]:
        actions = self._world.domain.actions
        return {
            "cell": self.cell,
            "difference": self.difference and self._diff.difference_json(self.difference),
            "sentences": self.sentences,
            "explanations": [each.as_json() for each in self.explanations],
            "seed": self._seed,
            "trials": [
                {
                    "cells": [self.cell, *(step.next_cell for step in steps)],
                    "moves": [actions[step.move].name for step in steps],
                    "reaches_food": steps[-1].fed,
                }
                for steps in self.trials
            ],
        }
