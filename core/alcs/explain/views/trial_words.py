"""What befalls the agent in the steps of a trial, short enough for a table."""

from collections.abc import Sequence

from alcs.explain.replay import Step
from alcs.explain.views.scene import Scene
from alcs.maze.senses import Tile
from alcs.wording import counted, listing

BUMPS = "wall", "border"


def course(scene: Scene, step: Step) -> int:
    """The action that is meant to do what the step really did. On slippery ice, that can be one to the side."""
    if not (step.strayed and scene.run.task.grid):
        return step.move
    world, actions = scene.world, scene.domain.actions
    here, there, aim = world.numbers[step.cell], world.numbers[step.next_cell], actions[step.move].offset or (0, 0)
    for number, each in enumerate(actions):
        is_sideways = each.offset and not each.offset[0] * aim[0] + each.offset[1] * aim[1]
        if is_sideways and (world.next[here, number, 0], world.reward[here, number, 0]) == (there, step.reward):
            return number
    return step.move


def hazard(scene: Scene, step: Step) -> str:
    """What the step runs into: "pit", "hole", "cliff", "wall", "border" or nothing."""
    if not (grid := scene.run.task.grid):
        return ""
    move = course(scene, step)
    aimed = scene.world.states[scene.aimed_path(scene.world.numbers[step.cell], [move])[-1]]
    if grid[aimed] is Tile.PIT:
        return scene.terms.pit or grid.legend["H"].removeprefix("the ")
    if step.next_cell != step.cell or not (scene.domain.actions[move].offset or scene.has_heading):
        return ""
    return "wall" if scene.terms.is_maze or grid.thin_walls else "border"


def move_words(scene: Scene, step: Step) -> str:
    actions, real = scene.domain.actions, course(scene, step)
    move = actions[real].name
    if step.intended is None:
        move = f"random {actions[step.move].name}" + f", slips {move}" * (real != step.move)
    elif step.slipped or real != step.move:
        move = f"{actions[step.intended].name}, slips{':' * scene.has_heading} {move}"
    return ", ".join(filter(None, (move, hazard(scene, step))))


def sensed_columns(step: Step) -> dict[str, str]:
    """What the agent really sensed, as far as that is not the truth."""
    domain = step.knowledge.domain
    sides = domain.named(step.perception & domain.coins).values()
    return {"misreads": domain.listed(step.misread), "coins": " ".join(side for (side,) in sides)}


def end_words(scene: Scene, last: Step) -> str:
    """How a trial ends before the time is up, as it follows "it"."""
    where = f"({last.next_cell.cell if scene.run.task.grid else last.next_cell})"
    if last.fed:
        return f"reaches {scene.terms.the_goal} at {where}"
    if last.end:
        return f"falls into the {scene.terms.pit} at {where}" if scene.terms.pit else f"ends badly in {where}"
    return f"stops for good in ({last.next_cell})"


def mishaps_words(scene: Scene, steps: Sequence[Step]) -> str:
    hazards = [hazard(scene, step) for step in steps if not step.end]
    counts = (
        (sum(step.slipped or course(scene, step) != step.move for step in steps), "slip", ""),
        (sum(step.intended is None for step in steps), "random move", ""),
        (hazards.count("wall"), "bump", " into a wall"),
        (hazards.count("border"), "bump", " against the border"),
        *(
            (hazards.count(each), "step", f" onto the {each}")
            for each in dict.fromkeys(hazards)
            if each not in ("", *BUMPS)
        ),
        (sum(bool(step.misread) for step in steps), "step", " with a wrong sensor"),
    )
    return listing(counted(count, noun) + rest for count, noun, rest in counts if count)
