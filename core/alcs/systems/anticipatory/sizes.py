"""What `auto` stands for under noise, and in a task that is judged by its return."""

from alcs.world.world import World

_MOST_STEPS = 40_000_000  # of exploration, were every trial to last to its limit


def _within(count: int, least: int, most: int) -> int:
    return min(max(count, least), most)


def _perceptions(world: World) -> int:
    """Without sensor noise, in which the agent decides."""
    return len(world.groups) * len(world.domain.tosses)


def _is_certain(world: World) -> bool:
    """Whether an action in a perception is always followed by the same reward and the same perception."""
    return world.is_deterministic and not (world.has_noisy_perceptions or world.reward_noise or world.aliases)


def rule_limit(world: World) -> int:
    """Eight for each action in each perception, within bounds that keep the training short."""
    rules = 8 * _perceptions(world) * len(world.domain.actions)
    if world.is_judged_by_return:
        return _within(rules, 10_000, 100_000)
    return _within(rules, 10_000 if world.domain.irrelevant else 5000, 20_000) * world.has_noisy_perceptions


def trials_for(world: World) -> int:
    count = _perceptions(world)
    trials = _within(50 * count, 5000, 100_000) if _is_certain(world) else _within(1000 * count, 20_000, 50_000)
    return min(trials, max(_MOST_STEPS // world.score_limit, 1000))


def reward_sizes(world: World) -> dict[str, float]:
    """For an agent that chooses by reward. Acting blindly can pay only where states look alike."""
    rates = {"beta": 0.5} if _is_certain(world) else {"beta": 0.005, "epsilon": 0.3}
    return {**rates, **({} if world.aliases else {"bs_max": 1})}
