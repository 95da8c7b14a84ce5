"""What the best agent attains in a world, and whether another falls short of that."""

from collections.abc import Iterator
from functools import cached_property, lru_cache

import numpy as np
from numpy.typing import NDArray

from alcs.explain.behaviour import Behaviour
from alcs.knowledge.score import NEGLIGIBLE, Score, return_words, unsteadiness
from alcs.wording import counted, steps_words
from alcs.world.optimum import QUICK_BUDGET, solve
from alcs.world.returns import best_return, random_return
from alcs.world.world import World

NEAR = 1.25  # times the best agent's steps
_NEAR_ESTIMATE = 1.4  # where slips and look-alikes meet, so that those steps are only estimated
_NEAR_SPAN, _LEAST_SPAN = 0.1, 0.001  # as shares of the way from acting at random to the best return
_MOST_ASKED = 2000  # starts. With more the optimum is seldom exact, and a question must not wait for it
_SWEEPS_WORK = 30_000_000  # states × actions × sweeps


class Attainable:
    """Without slip it is the optimum or, where that is only bounded, the best agent that was found.

    With slip nobody knows the optimum. An agent that is told where it is can be worked out, and not being told is
    taken to multiply its steps as it does without slip. That estimate only decides whether an agent falls short.
    """

    def __init__(self, world: World) -> None:
        self.world, self.optimum = world, solve(world, QUICK_BUDGET)
        limit, steps = world.score_limit, self.optimum.steps
        self._arrives = (steps <= limit) & ~self.optimum.failed
        self.steps = np.minimum(steps, limit).astype(np.float64)  # by start
        if world.has_random_outcomes:
            self.steps = self.informed[world.starts]
        elif world.slip:
            self.steps = np.minimum(self.steps * self.informed[world.starts] / world.distance[world.starts], limit)

    @property
    def best_return(self) -> float | None:
        """Only where the task is judged by it."""
        return None

    @cached_property
    def steady(self) -> "Attainable":
        """The same if no move slips and no sensor is wrong."""
        return self if self.world.is_steady else type(self)(self.world.steady)

    @cached_property
    def informed(self) -> NDArray[np.float64]:
        """By state, the steps of an agent that is always told where it is; then those that FAILED and ARRIVED pick."""
        world, limit = self.world, self.world.score_limit
        # Slips slow it by about this much, so a maze that is too large for many sweeps begins near the truth.
        guess = np.minimum(world.distance / max(1 - world.slip, 1 / limit), limit)
        steps = np.append(np.where(world.distance < 0, limit, guess), [limit, 0])
        for _ in range(0 if world.is_deterministic else min(4 * limit, _SWEEPS_WORK // world.onward.size)):
            after = (world.probability * steps[world.onward]).sum(axis=2)
            swept = np.minimum(1 + (1 - world.slip) * after.min(axis=1) + world.slip * after.mean(axis=1), limit)
            change, steps[:-2] = np.abs(swept - steps[:-2]).max(), swept
            if change < 1e-6:
                break
        return steps

    def is_missed_by(self, score: Score) -> bool:
        """Whether an agent with this score is not near the best. Its limit is the world's."""
        world, best = self.world, float(self.steps.mean())
        if not score.success and world.is_deterministic:  # any one start can be served
            return True
        doubt = score.margins.success if score.margins else 0
        if world.is_deterministic and score.success + doubt < self._arrives.mean() - NEGLIGIBLE:
            return True
        # Trials that even the best agent loses are left out of the margin, or they would swamp the others.
        lost = float(1 - self._arrives.mean()) * score.limit * (not world.has_random_outcomes)
        near = _NEAR_ESTIMATE if world.aliases and not world.is_deterministic else NEAR
        margin = min((near - 1) * (best - lost), (score.limit - best) / 2)
        return score.steps - score.rank_margin > best + max(margin, 0.005) or (self.is_vague and score.fails)

    @property
    def is_vague(self) -> bool:
        """Whether the optimum is only bounded, and the best agent that was found is too poor to measure others by."""
        return not (self.optimum.exact or self.world.has_random_outcomes) and bool(self._arrives.mean() < 0.5)

    def losing_starts(self, steps: NDArray[np.float64]) -> list[int]:
        """Given an agent's steps by start, those that it serves worse than need be, the worst first.

        Of starts that look alike some must take a detour, and equally good agents differ in which. So a start counts
        only if its whole group loses steps, and those that no best agent would serve so badly are preferred.
        """
        sights, extra = self.world.sees[self.world.starts], steps - self.steps
        longest = np.zeros(len(self.world.perceptions))
        np.maximum.at(longest, sights, self.steps)
        losing = (np.bincount(sights, extra)[sights] >= 0.5) & (extra >= 0.5)
        surely = losing & (steps >= longest[sights] + 0.5)
        chosen = np.flatnonzero(np.where(np.bincount(sights, surely)[sights] > 0, surely, losing))
        return [int(start) for start in self.world.starts[chosen[np.argsort(-extra[chosen], kind="stable")]]]

    def serves_well(self, steps: NDArray[np.float64], start: int) -> bool:
        """Whether, from this start and those that look like it, the agent's steps are certainly the fewest in all."""
        group = self.world.sees[self.world.starts] == self.world.sees[start]
        is_known = self.optimum.exact and self.world.is_deterministic and not self.world.sensor_noise
        return bool(is_known and steps[group].sum() < self.steps[group].sum() + 1e-6)

    @property
    def exact_steps(self) -> float | None:
        """The optimum without slip, unless it is only bounded."""
        return self.optimum.upper if self.optimum.exact else None

    @property
    def near_words(self) -> str:
        """A sentence for an agent that does not fall short."""
        if not self.world.is_deterministic or self.world.sensor_noise:
            return "Allowing for chance, the agent is near the best that can be expected, so there is no finding."
        best = "the optimum" if self.optimum.exact else "the best agent that could be found"
        return f"The agent is near {best}, so there is no finding."

    @property
    def words(self) -> str:
        """A sentence of its own, so that it can follow a score with failed trials."""
        optimum, limit = self.optimum, self.world.score_limit
        terms, aside = self.world.domain.terms, unsteadiness(self.world.slip, self.world.sensor_noise)
        the = f"Without {aside}, the" if aside else "The"
        if not optimum.exact:
            most = f", and at most {round(optimum.upper, 2):,g}" * (optimum.upper < limit)
            return f"{the} optimum is not known exactly: it is at least {steps_words(optimum.lower)}{most}."
        if self._arrives.all():
            return f"{the} optimum is {steps_words(optimum.upper)} on average, with every trial reaching {terms.goal}."
        steps = float(np.where(self._arrives, optimum.steps, limit).mean())
        return f"{the} best possible agent {Score(steps, float(self._arrives.mean()), limit, terms=terms).words}."


class AttainableReturn(Attainable):
    """For a task that is judged by its return. The best agent is told its state, and how many steps are left."""

    @property
    def best_return(self) -> float:
        return best_return(self.world)

    @cached_property
    def slack(self) -> float:
        """By how much a return may fall short and still be near the best.

        Acting at random can be so costly that a share of the way from there would excuse anything.
        """
        span = self.best_return - random_return(self.world)
        return max(min(_NEAR_SPAN * span, (NEAR - 1) * abs(self.best_return)), _LEAST_SPAN * span, 1e-9)

    def is_missed_by(self, score: Score) -> bool:
        """Among look-alikes nobody is told the state, so an agent with nearly the fewest steps is let pass too."""
        if score.reward is None:
            return super().is_missed_by(score)
        is_short = score.reward + score.rank_margin < self.best_return - self.slack
        if is_short and self.world.aliases and self.world.pays_for_speed:
            return super().is_missed_by(score._replace(reward=None))
        return is_short

    @property
    def is_vague(self) -> bool:
        return bool(self.world.aliases) and (not self.world.pays_for_speed or super().is_vague)

    def serves_well(self, steps: NDArray[np.float64], start: int) -> bool:
        return self.world.pays_for_speed and super().serves_well(steps, start)

    @property
    def exact_steps(self) -> float | None:
        return super().exact_steps if self.world.pays_for_speed else None

    @property
    def near_words(self) -> str:
        if self.world.aliases:
            return "Allowing for look-alikes, the agent is near the best that can be expected, so there is no finding."
        return "The agent is near the best return, so there is no finding."

    @property
    def words(self) -> str:
        world, best = self.world, return_words(self.best_return)
        knows = f"has true sensors, and knows its {world.domain.terms.state}"
        knows = knows if world.sensor_noise else knows.partition("and ")[2]
        beyond = " An agent that sees less may be unable to reach that." * bool(world.aliases or world.sensor_noise)
        within = f"The best possible return within {counted(world.score_limit, 'step')} is {best}"
        return f"{within}, for an agent that {knows} and the time left.{beyond}"


@lru_cache(maxsize=2)
def attainable(world: World) -> Attainable:
    return AttainableReturn(world) if world.is_judged_by_return else Attainable(world)


def unavoidable_words(behaviour: Behaviour, here: int) -> Iterator[str]:
    """A sentence if the agent takes a detour from this start, and that is no mistake."""
    world = behaviour.world
    if not world.is_deterministic or world.sensor_noise or len(world.starts) > _MOST_ASKED or here not in world.starts:
        return
    score = behaviour.scores().of(int(np.flatnonzero(world.starts == here)[0]))
    is_detour = not score.fails and score.steps > world.distance[here] + 1e-6
    if is_detour and attainable(world).serves_well(behaviour.steps(), here):
        yield (
            "That detour is no mistake. The agent is not told where it starts, and over all the starts that look like "
            "this one, no agent needs fewer steps."
        )
