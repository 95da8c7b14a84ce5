"""What `auto` stands for under noise, and in a task that is judged by its return."""

from alcs.world.world import World


def rule_limit(world: World) -> int:
    pairs = len(world.groups) * len(world.domain.actions)
    if world.is_judged_by_return:
        return min(max(10_000, 8 * pairs * len(world.domain.tosses)), 100_000)
    return min(max(10_000, 8 * pairs), 20_000) * world.has_noisy_perceptions


def _is_certain(world: World) -> bool:
    return world.is_deterministic and not (world.sensor_noise or world.reward_noise or world.aliases)


def trials_for(world: World) -> int:
    return 5000 if _is_certain(world) else 50_000


def reward_sizes(world: World) -> dict[str, float]:
    return {"beta": 0.5, "epsilon": 0.8} if _is_certain(world) else {"beta": 0.01, "epsilon": 0.3}
