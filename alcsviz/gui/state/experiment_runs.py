"""An experiment's finished runs as the window lists them: in arrays, which are quick to send and to sort."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from alcs.explain.measure_table import measure_label, measure_text
from alcs.explain.measures import FROZEN, MARGINS, RETURN
from alcs.wording import percent
from alcs.world.terms import MAZE_TERMS, Terms
from alcsviz.diagrams.plots.wording import sampled
from alcsviz.experiments.criteria import BY_RETURN
from alcsviz.experiments.kept import PICKS, pick_run
from alcsviz.experiments.plan import noun_of, terms_of
from alcsviz.experiments.results import Results

LABELS = ("Maze", "System", "Run", "Seed")  # the columns before the measures
_SHOWN = (RETURN, FROZEN.success, FROZEN.steps, "population", "knowledge", "seconds")
_HELD = (*_SHOWN, FROZEN.limit, *MARGINS.values())

Rows = NDArray[np.intp]


class ListedSetup(NamedTuple):
    name: str
    place: str
    title: str
    first: int  # its first row
    runs: int  # that have finished
    picks: tuple[int, ...]  # the row of each of `PICKS`

    @property
    def words(self) -> str:
        return f"{self.title} on {self.place}"


class RunKey(NamedTuple):
    """Tells a run from all others in its folder."""

    setup: str
    seed: int


class RunRows(NamedTuple):
    """Each array has an item for each run. A set-up's runs lie together."""

    setups: Sequence[ListedSetup] = ()
    setup: Rows = np.zeros(0, np.intp)
    number: Rows = np.zeros(0, np.intp)  # within its set-up, from 1
    seed: NDArray[np.int64] = np.zeros(0, np.int64)
    values: NDArray[np.float64] = np.zeros((0, len(_HELD)))  # NaN where a measure does not apply
    measures: tuple[str, ...] = ()  # those to show
    noun: str = "maze"
    terms: Terms = MAZE_TERMS

    @classmethod
    def of(cls, results: Results) -> "RunRows":
        setups: list[ListedSetup] = []
        runs: list[tuple[int, int, int]] = []
        values = []
        for setup in results.experiment.setups:
            rows = {}
            for number, job in enumerate(results.experiment.jobs_of(setup), 1):
                if outcome := results.outcomes.get(job):
                    rows[job.seed] = len(runs)
                    runs.append((len(setups), number, job.seed))
                    measures = outcome.measures | ({} if setup.criterion == BY_RETURN else {RETURN: np.nan})
                    values.append([measures.get(name, np.nan) for name in _HELD])
            if rows:
                picks = tuple(rows[pick_run(results, setup, which).seed] for which in PICKS)
                setups.append(ListedSetup(setup.name, setup.place, setup.title, min(rows.values()), len(rows), picks))
        if not runs:
            return cls()
        table, (places, numbers, seeds) = np.array(values, np.float64), np.array(runs).T
        shown = tuple(name for name, column in zip(_SHOWN, table.T, strict=False) if not np.isnan(column).all())
        planned = results.experiment.setups
        return cls(setups, places, numbers, seeds, table, shown, noun_of(planned), terms_of(planned))

    @property
    def header(self) -> list[str]:
        return [self.noun.capitalize(), *LABELS[1:], *(measure_label(name, self.terms) for name in self.measures)]

    def setup_of(self, row: int) -> ListedSetup:
        return self.setups[int(self.setup[row])]

    def key(self, row: int) -> RunKey:
        return RunKey(self.setup_of(row).name, int(self.seed[row]))

    def standing(self, row: int) -> str:
        """Which of `PICKS` it is, if any. A lone run has no rivals."""
        setup = self.setup_of(row)
        picks = [which for which, picked in zip(PICKS, setup.picks, strict=True) if picked == row and setup.runs > 1]
        return next((which for which in picks if which != "median"), "".join(picks))

    def name(self, row: int, which: str = "") -> str:
        """For the main window's list, where runs of the same set-up differ in their first words."""
        setup, which = self.setup_of(row), which or self.standing(row)
        return f"{setup.words}, run {self.number[row]}" + f", {which} of {setup.runs:,}" * bool(
            which and setup.runs > 1
        )

    def text(self, row: int, column: int) -> str:
        if column < len(LABELS):
            setup, standing = self.setup_of(row), self.standing(row)
            number = f"{self.number[row]}" + f" ({standing})" * bool(standing)
            return (setup.place, setup.title, number, str(self.seed[row]))[column]
        values = {name: x for name, x in zip(_HELD, self.values[row].tolist(), strict=True) if not np.isnan(x)}
        name = self.measures[column - len(LABELS)]
        if name not in values:
            return "–"
        margin, is_share = (
            {of: values.pop(each, 0) for of, each in MARGINS.items()}.get(name, 0),
            name == FROZEN.success,
        )
        return (percent(values[name]) if is_share else measure_text(name, values)) + sampled(margin, is_share=is_share)

    def longest_text(self, column: int) -> str:
        """Of a measure, or nearly so: that of its least value or of its widest margin."""
        name = self.measures[column - len(LABELS)]
        least, widest = (np.nan_to_num(self.values[:, _HELD.index(each)]) for each in (name, MARGINS.get(name, name)))
        return max((self.text(int(row), column) for row in (least.argmin(), widest.argmax())), key=len)

    def ordered(self, setup: int | None, column: int, *, descending: bool = False) -> Rows:
        """The rows of one set-up or of all. Ties keep the experiment's order, and what is lacking comes last."""
        rows = np.arange(len(self.setup)) if setup is None else np.flatnonzero(self.setup == setup)
        if not len(rows) or not 0 <= column < len(self.header):
            return rows
        keys = self._keys(column)[rows]
        return rows[np.argsort(-keys if descending else keys, kind="stable")]

    def _keys(self, column: int) -> NDArray[np.number]:
        if column >= len(LABELS):
            return self.values[:, _HELD.index(self.measures[column - len(LABELS)])]
        if LABELS[column] in ("Run", "Seed"):
            return self.number if LABELS[column] == "Run" else self.seed
        texts = [setup.title if column else setup.place for setup in self.setups]
        ranks = {text: rank for rank, text in enumerate(sorted(set(texts), key=str.casefold))}
        return np.array([ranks[text] for text in texts])[self.setup]
