"""How trials end, and how that is told, so that a trial which is cut never passes for one that arrives."""

from typing import NamedTuple

from alcs.wording import counted, percent, steps_words
from alcs.world.terms import MAZE_TERMS, Terms

NEGLIGIBLE = 0.005  # as a share of the trials
_ROUNDING = 1e-9


class Margins(NamedTuple):
    """Half the width of each figure's 95% interval."""

    steps: float
    success: float
    reward: float


class Score(NamedTuple):
    steps: float  # the mean, in which a failed trial counts as `limit`
    success: float  # the share of the trials that reach food within `limit`
    limit: int
    falls: float = 0.0  # the share that end in a pit within `limit`
    terms: Terms = MAZE_TERMS
    reward: float | None = None  # the mean return, where the task is judged by that and not by its steps
    margins: Margins | None = None  # where the figures come from a sample

    @property
    def fails(self) -> bool:
        """If so, `steps` is only a lower bound: it is neither called exact nor set against the optimum."""
        return self.success < 1 - NEGLIGIBLE

    @property
    def is_cut(self) -> bool:
        """Whether the limit is a cause of failure, and not the pits alone."""
        return self.fails and (not self.falls or self.success + self.falls < 1 - NEGLIGIBLE)

    @property
    def steps_when_fed(self) -> float | None:
        """None where next to no trial is."""
        return self.limit - (self.limit - self.steps) / self.success if self.success >= NEGLIGIBLE else None

    @property
    def words(self) -> str:
        """What follows "the agent"."""
        if not self.fails:
            return f"reaches food in {steps_words(self.steps)} on average"
        if not self.success:
            if self.falls > 1 - _ROUNDING:
                return "always falls into a pit"
            return "never reaches food" + f", and falls into a pit in {percent(self.falls)} of trials" * bool(
                self.falls
            )
        pace = "" if self.steps_when_fed is None else f", in {steps_words(self.steps_when_fed)} when it does"
        falls = f", and falls into a pit in {percent(self.falls)}" if self.falls else ""
        return f"reaches food in {percent(self.success)} of trials{pace}{falls}"

    @property
    def arrivals(self) -> str:
        """For a table: "100%", or "62%, in 11.8 steps"."""
        pace = f", in {steps_words(self.steps_when_fed)}" if self.fails and self.steps_when_fed else ""
        return percent(self.success) + pace

    @property
    def limit_words(self) -> str:
        """The sentence that must go with `words`; empty if the limit hardly matters."""
        return f"A trial that would take over {self.limit:,} steps counts as failed." if self.is_cut else ""


def stuck_from(slip: float) -> str:
    """What stands before the cells that loop, which are found with slips left aside."""
    return "Without slips it can get stuck from" if slip else "It can get stuck from"


def without_slips(slipping: Score, steady: Score, looping: int) -> str:
    """A sentence on the same agent if no move slipped, with the reason where it would then do worse."""
    if not looping:
        is_slower = steady.steps > slipping.steps + 0.005 and not steady.falls
        return f"Without slips it {steady.words}{', because a slip can cut one of its detours short' * is_slower}."
    freed = ", and only a slip frees it" if slipping.success > steady.success else ""
    joint = ". From" if steady.falls else ": from"  # getting stuck does not account for the falls
    return f"Without slips it {steady.words}{joint} {counted(looping, 'cell')} it can get stuck{freed}."
