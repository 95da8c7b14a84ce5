"""The most that any agent can attain in a set-up's task, and what that figure assumes."""

from collections.abc import Iterable
from typing import NamedTuple

from alcs.wording import listing
from alcs.world.least_steps import least_steps
from alcs.world.returns import best_return
from alcsviz.experiments.criteria import BY_RETURN, Criterion
from alcsviz.experiments.plan import Setup
from alcsviz.experiments.tasks import shared_task


class Optimum(NamedTuple):
    value: float  # steps, or a return
    is_exact: bool  # if not, no agent can do better, and perhaps none can do as well


def optimum_of(setup: Setup) -> Optimum:
    """A noisy sensor cannot help, since an agent could misread by itself. Coins and noisy rewards change nothing."""
    noise = setup.noise
    world = shared_task(setup.base, noise._replace(sensor_noise=0, irrelevant=0, reward_noise=0)).world
    value, is_exact = (best_return(world), not world.aliases) if setup.criterion == BY_RETURN else least_steps(world)
    return Optimum(value, is_exact and not noise.sensor_noise)


def assumptions(criterion: Criterion, setups: Iterable[Setup]) -> str:
    """Sentences on the optima of these set-ups, each after a space."""
    kinds, the = {name for setup in setups for name in setup.noise.added}, f" The {criterion.optimum}"
    words = f"{the} is that of an agent which is told its state and the steps that are left." * (criterion == BY_RETURN)
    if "sensor_noise" in kinds:
        words += f"{the} {'allows for the slip, but ' * ('slip' in kinds)}assumes sensors without noise."
    elif "slip" in kinds:
        words += f"{the} allows for the slip."
    idle = {"irrelevant": "irrelevant attributes", "reward_noise": "noisy rewards"}
    if named := [text for name, text in idle.items() if name in kinds]:
        words += f" {listing(named).capitalize()} do not change it."
    return words
