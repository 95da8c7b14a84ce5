"""How trials end, and how that is told, so that a trial which is cut never passes for one that arrives."""

from math import ceil, floor, log10
from typing import NamedTuple

from alcs.wording import counted, percent, steps_words
from alcs.world.terms import MAZE_TERMS, Terms

NEGLIGIBLE = 0.005  # as a share of the trials
_ROUNDING = 1e-9
_SAME = 1e-6  # as a share of a score
SAMPLED = "sampled; ± is the 95% interval"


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
    def rank(self) -> float:
        """Lower is better, in any task."""
        return self.steps if self.reward is None else -self.reward

    @property
    def rank_margin(self) -> float:
        """0 where it is exact."""
        if not self.margins:
            return 0.0
        return self.margins.steps if self.reward is None else self.margins.reward

    def is_worse_than(self, other: "Score", by: float = 0.0) -> bool:
        """By more than this, than rounding, and than the error of any sample."""
        rounding = _SAME * max(abs(self.rank), abs(other.rank))
        return self.rank - other.rank > max(by, rounding) + self.rank_margin + other.rank_margin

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
        earns = "" if self.reward is None else f"has a mean return of {self.return_text}, and "
        return earns + (f"{self._sampled_ends} ({SAMPLED})" if self.margins else self._ends)

    @property
    def _ends(self) -> str:
        goal, falls = self.terms.goal, self.terms.falls
        if not self.fails:
            return f"reaches {goal} in {steps_words(self.steps)} on average"
        if not self.success:
            if self.falls > 1 - _ROUNDING:
                return f"always {falls}"
            return f"never reaches {goal}" + f", and {falls} in {percent(self.falls)} of trials" * bool(self.falls)
        pace = "" if self.steps_when_fed is None else f", in {steps_words(self.steps_when_fed)} when it does"
        fallen = f", and {falls} in {percent(self.falls)}" if self.falls else ""
        if self.falls and self.is_cut and self.reward is not None:  # on ice, where careful agents are slow
            fallen = f", {falls} in {percent(self.falls)}, and runs out of steps in the rest"
        return f"reaches {goal} in {percent(self.success)} of trials{pace}{fallen}"

    @property
    def _sampled_ends(self) -> str:
        """Only the figures that have a margin. Nor can a sample show that something never happens."""
        if not self.fails:
            return f"reaches {self.terms.goal} in {self.steps_text} on average"
        return f"reaches {self.terms.goal} in {self.arrivals} of trials" + f", and can {self.terms.fall}" * bool(
            self.falls
        )

    @property
    def steps_text(self) -> str:
        """For instance "3.25 steps" or "3.25 ± 0.04 steps"."""
        return f"{with_margin(self.steps, self.margins.steps)} steps" if self.margins else steps_words(self.steps)

    @property
    def return_text(self) -> str:
        """For instance "0.738" or "0.738 ± 0.009"; empty where the task is not judged by it."""
        if self.reward is None:
            return ""
        return with_margin(self.reward, self.margins.reward) if self.margins else return_words(self.reward)

    @property
    def success_text(self) -> str:
        """For instance "62%" or "62.1% ± 1.0%"."""
        if not self.margins:
            return percent(self.success)
        return with_margin(100 * self.success, 100 * self.margins.success).replace(" ±", "% ±") + "%"

    @property
    def arrivals(self) -> str:
        """For a table: "100%", or "62%, in 11.8 steps"."""
        pace = self.steps_when_fed if self.fails and not self.margins else None
        return self.success_text + (f", in {steps_words(pace)}" if pace else "")

    @property
    def further_json(self) -> dict[str, float]:
        """The return and the margins, as far as it has them."""
        figures = {} if self.reward is None else {"return": self.reward}
        return figures | dict(
            zip(("steps_margin", "success_margin", "return_margin"), self.margins or (), strict=False)
        )

    @property
    def limit_words(self) -> str:
        """The sentence that must go with `words`; empty if the limit hardly matters."""
        return f"A trial that would take over {self.limit:,} steps counts as failed." if self.is_cut else ""


def return_words(value: float) -> str:
    """A mean return, with three digits or more: "0.738", "-13" or "1,204"."""
    return f"{value:,.0f}" if abs(value) >= 100 else f"{round(value, 9) + 0.0:.3g}"


def with_margin(value: float, margin: float) -> str:
    """For instance "3.52 ± 0.04". The margin is rounded up, and has two digits if its first is low."""
    decimals = min(max(-floor(log10(margin / 3)), 0), 9) if margin > 0 else 2
    margin = ceil(round(margin * 10**decimals, 6)) / 10**decimals
    return f"{round(value, decimals) + 0.0:,.{decimals}f} ± {margin:,.{decimals}f}"


def unsteadiness(slip: float, sensor_noise: float = 0.0) -> str:
    """What `World.steady` lacks, to follow "without": "slips", "sensor noise" or both."""
    return " or ".join(["slips"] * bool(slip) + ["sensor noise"] * bool(sensor_noise))


def mishap(slip: float, sensor_noise: float = 0.0) -> str:
    """One instance of that: "a slip", "a wrong sensor" or either."""
    return " or ".join(["a slip"] * bool(slip) + ["a wrong sensor"] * bool(sensor_noise))


def stuck_from(slip: float, sensor_noise: float = 0.0) -> str:
    """What stands before the cells that loop, which are found with slips and sensor noise left aside."""
    aside = unsteadiness(slip, sensor_noise)
    return f"Without {aside} it can get stuck from" if aside else "It can get stuck from"


def without_slips(slipping: Score, steady: Score, looping: int, slip: float = 1.0, sensor_noise: float = 0.0) -> str:
    """A sentence on the same agent in `World.steady`, with the reason where it would then do worse."""
    lead, cause = f"Without {unsteadiness(slip, sensor_noise)} it {steady.words}", mishap(slip, sensor_noise)
    if not looping:
        is_slower = steady.reward is None and steady.is_worse_than(slipping, 0.005) and not steady.falls
        return f"{lead}{f', because {cause} can cut one of its detours short' * is_slower}."
    freed = f", and only {cause} frees it" if slipping.success > steady.success else ""
    joint = ". From" if steady.falls else ": from"  # getting stuck does not account for the falls
    return f"{lead}{joint} {counted(looping, steady.terms.place)} it can get stuck{freed}."
