"""Two agents in one task, and all that is said of them as a whole."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property

from alcs.errors import InputError
from alcs.explain.decision import Explainer
from alcs.explain.diff.cell import CellDiff
from alcs.explain.diff.differences import Cost, Difference, differences, parting
from alcs.explain.diff.habits import Habits
from alcs.explain.diff.words import AGENTS, loss_words, move_name, outcome_words, when_words
from alcs.explain.irrelevance import noise_note
from alcs.explain.measures import left_out_words
from alcs.knowledge.run import Run
from alcs.knowledge.score import Score, unsteadiness
from alcs.task.task import Task
from alcs.wording import cells_words, counted, listing, sentence
from alcs.world.world import StateName

_MOST_ROWS, _MOST_CELLS = 10, 4


def agent_name(run: Run) -> str:
    """What tells a run from others."""
    own = f"{run.title} on {run.task.name}{f', seed {run.seed}' * run.has_learnt}"
    later = [stage.label for stage in run.stages[-1:] if run.is_altered] or ["continued"] * (len(run.trainings) > 1)
    moment = f"at {run.progress.unit} {run.moment:,}"
    return run.name or ", ".join((own, *later, *[moment] * (not run.progress.finished)))


def _further_json(scores: Sequence[Score], prefix: str) -> dict[str, object]:
    """The returns and the margins, in pairs. The margin of an exact figure is 0."""
    figures = [each.further_json for each in scores]
    return {prefix + name: [each.get(name, 0.0) for each in figures] for own in figures for name in own}


class Diff:
    """Both are set in one task, by default the first one's. Each pair has the first one's value first."""

    def __init__(self, first: Run, second: Run, task: Task | None = None, names: Sequence[str] = ()) -> None:
        self._given, self.task = (first, second), task or first.task
        self.world = self.task.world
        self.names = tuple(names or map(agent_name, self._given))
        self.runs = tuple(map(self._in_task, AGENTS, self._given))
        self.habits = one, other = (
            Habits(self.runs[0].knowledge, self.world),
            Habits(self.runs[1].knowledge, self.world),
        )
        self.scores = one.behaviour.score(), other.behaviour.score()
        self.differences = differences(one, other)
        self.by_cell = {each.cell: each for each in self.differences}

    def _in_task(self, agent: str, run: Run) -> Run:
        own, domain = run.task.domain, self.task.domain
        refusal = f"{agent.capitalize()} cannot act on {self.task.name}{self.task.options_words}"
        if not own.shares_actions(domain):
            old, new = (listing(action.name for action in each.actions) for each in (own, domain))
            raise InputError(
                f"{refusal}: its actions are {old}, and that task has {new}. Choose agents that move alike."
            )
        knowledge = run.knowledge.within(domain)
        if run.knowledge.rules and not knowledge.rules:
            lacking = "a move, a sense or a tile" if domain.terms.is_maze else "an action, an attribute or a value"
            raise InputError(
                f"{refusal}: each of its {knowledge.NOUN}s needs {lacking} that is lacking there. "
                f"Compare them in the task of {agent} instead."
            )
        return replace(run, task=self.task, knowledge=knowledge)

    @cached_property
    def explainers(self) -> tuple[Explainer, ...]:
        return tuple(map(Explainer, self.runs))

    @property
    def differing_cells(self) -> tuple[StateName, ...]:
        """The costly first."""
        return tuple(self.by_cell)

    @property
    def costly_cells(self) -> tuple[StateName, ...]:
        return tuple(each.cell for each in self.differences if each.cost is Cost.HERE)

    @property
    def policy_steps(self) -> tuple[float, ...]:
        return tuple(each.steps for each in self.scores)

    @property
    def policy_success(self) -> tuple[float, ...]:
        return tuple(each.success for each in self.scores)

    @property
    def policy_return(self) -> tuple[float, ...]:
        return tuple(each.behaviour.expected_return() for each in self.habits)

    @property
    def left_out(self) -> tuple[int, ...]:
        pairs = zip(self._given, self.runs, strict=True)
        return tuple(len(given.knowledge.rules) - len(run.knowledge.rules) for given, run in pairs)

    @cached_property
    def visited_alone(self) -> tuple[tuple[StateName, ...], ...]:
        """The cells that one comes to and the other never does. They are no differences, but follow from some."""
        one, other = (each.moves.keys() for each in self.habits)
        return tuple(tuple(self.world.states[at] for at in sorted(own)) for own in (one - other, other - one))

    @cached_property
    def differing_after_slips(self) -> tuple[StateName, ...]:
        """The other cells in which they choose different moves after the same way, if that way has a slip in it."""
        one, other = (each.behaviour for each in self.habits)
        places = {int(one.world_state[visit.state]) for visit, _ in parting(one, other)} if self.world.slip else ()
        return tuple(cell for at in sorted(places) if (cell := self.world.states[at]) not in self.by_cell)

    @property
    def setting_sentences(self) -> tuple[str, ...]:
        """On an agent that is not in its own task; none if both are."""
        alike = self._given[0].task.facts == self._given[1].task.facts
        told = []
        for agent, run, count in zip(AGENTS, self._given, self.left_out, strict=True):
            if run.task.facts != self.task.facts:
                own = "another layout of " * run.task.shares_name_only(self.task) + run.task.setting
                comes, tried = ("both come", "are") if alike else (f"{agent} comes", "is")
                told.append(f"{comes} from {own}, and {tried} tried on {self.task.setting}")
                if left_out := left_out_words(count, run.knowledge, self.task):
                    told.append(f"{agent}: {left_out[:-1]}")
        return tuple(map(sentence, dict.fromkeys(told)))

    @property
    def score_sentences(self) -> tuple[str, ...]:
        scores = (sentence(f"{agent} {score.words}") for agent, score in zip(AGENTS, self.scores, strict=True))
        return *scores, *{each.limit_words for each in self.scores if each.limit_words}

    @property
    def summary(self) -> str:
        noun, count, costly = self.world.domain.terms.state, len(self.differences), len(self.costly_cells)
        noisy, lost = self.world.sensor_noise, "reward" if self.world.is_judged_by_return else "steps"
        if not count:
            causes = ["a move slips"] * bool(self.differing_after_slips) + ["a sensor is wrong"] * bool(noisy)
            unless = f", unless {listing(causes, 'or')}" * bool(causes)
            return f"They make the same moves in every trial{unless}."
        shared = len(self.habits[0].moves) - len(self.visited_alone[0])
        among = f"the one {noun}" if shared == 1 else f"{count:,} of the {counted(shared, noun)}"
        share = f" in {'all' if costly == count else f'{costly:,}'} of them" * (count > 1)
        cost = f"costs {lost}{share}" if costly else f"costs no {lost}"
        aside = unsteadiness(self.world.slip, noisy)
        told = f"They differ in {among} that both come to. That {cost}{aside and ', counted without '}{aside}."
        if by_slip := sum(each.by_slip for each in self.differences):
            which = f"{by_slip:,} of them" if by_slip < count else "those" if count > 1 else "it"
            told += f" One or both come to {which} only after a slip."
        return told

    @property
    def remarks(self) -> tuple[str, ...]:
        """On the cells that do not count as differing, though the two do not do the same there."""
        noun = self.world.domain.terms.state

        def cells(places: Sequence[StateName], more: str = "") -> str:
            return f"{counted(len(places), more + noun)}: {cells_words(places, _MOST_CELLS)}"

        alone = zip(AGENTS, self.visited_alone, strict=True)
        told = [f"Only {agent} ever comes to {cells(places)}." for agent, places in alone if places]
        if slipped := self.differing_after_slips:
            more = "more " * bool(self.differences)
            told.append(f"After a slip, their memories or sequences make them differ in {cells(slipped, more)}.")
        return *told, *filter(None, [noise_note(self.world)])

    @property
    def heading(self) -> tuple[str, ...]:
        names = (f"{agent.capitalize()}: {name}" for agent, name in zip(AGENTS, self.names, strict=True))
        return *names, *self.setting_sentences

    def explain(self, cell: StateName, seed: int = 0) -> str:
        """Whether they differ in the cell, each one's reason, and a trial of each from there."""
        return str(CellDiff(self, cell, seed))

    def __str__(self) -> str:
        parts = self.heading, self.score_sentences, (self.summary, *self.remarks), tuple(self._table())
        return "\n\n".join("\n".join(lines) for lines in parts if lines)

    def _table(self) -> Iterator[str]:
        if not self.differences:
            return
        domain = self.world.domain
        rows = [(domain.terms.state, *AGENTS, "cost", "")]
        for each in self.differences[:_MOST_ROWS]:
            sides = zip(each.moves, each.scores, strict=True)
            one, other = (f"{move_name(domain, move)}: {outcome_words(score)}" for move, score in sides)
            rows.append((f"({each.cell})", one, other, loss_words(each), when_words(each)))
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        result = "return" if self.world.is_judged_by_return else f"way to {domain.terms.goal}"
        calm = listing(
            ["no move slips"] * bool(self.world.slip) + ["no sensor is wrong"] * bool(self.world.sensor_noise)
        )
        coins = ", over all falls of the coins" * bool(domain.coins)
        fall = " for a fall of the coins at which they differ" * bool(domain.coins)
        yield f"Each one's move{fall}, and its {result} from there{calm and ' if '}{calm}{coins}:"
        yield from ("   ".join(map(str.ljust, row, widths)).rstrip() for row in rows)
        if rest := self.differences[_MOST_ROWS:]:
            costly = sum(each.cost is Cost.HERE for each in rest)
            yield f"Left out: {len(rest):,} more, with a cost in {f'{costly:,}' if costly else 'none'} of them."

    def difference_json(self, difference: Difference) -> dict[str, object]:
        loser = difference.loser
        return {
            "cell": difference.cell,
            "moves": [move_name(self.world.domain, move) for move in difference.moves],
            "steps": [each.steps for each in difference.scores],
            "success": [each.success for each in difference.scores],
            **_further_json(difference.scores, ""),
            "cost": difference.cost,
            "worse": None if loser is None else loser + 1,
            "starts": difference.origins,
            "same_way": difference.same_way,
        }

    def as_json(self) -> dict[str, object]:
        return {
            "names": self.names,
            "maze": self.task.name,
            **self.task.noise._asdict(),
            **self.task.base.counts,
            "in_own_task": [run.task.facts == self.task.facts for run in self._given],
            "left_out": self.left_out,
            "policy_steps": self.policy_steps,
            "policy_success": self.policy_success,
            **_further_json(self.scores, "policy_"),
            "policy_return": self.policy_return,
            "score_limit": self.world.score_limit,
            "differing_cells": self.differing_cells,
            "costly_cells": self.costly_cells,
            "differences": list(map(self.difference_json, self.differences)),
            "visited_alone": self.visited_alone,
            "differing_after_slips": self.differing_after_slips,
        }
