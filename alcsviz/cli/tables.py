"""What `analyze` says of a task that is given as tables, and of any task's noise."""

from dataclasses import asdict

import typer

from alcs.task.task import Task
from alcs.wording import listing
from alcs.world.analysis import analyze
from alcs.world.returns import random_return
from alcsviz.cli.common import print_json, print_table


def assumed(task: Task) -> str:
    """Sentences on how the figures stand to the noise."""
    noise = task.noise
    return " ".join(
        words
        for words, applies in (
            ("These figures assume that no move is replaced by a random one.", True),
            ("They assume true sensors too, so with noisy ones no agent does better.", noise.sensor_noise),
            ("They leave out the irrelevant attributes, which the best agent ignores.", noise.irrelevant),
            ("The reward's noise leaves its mean as it is.", noise.reward_noise),
        )
        if applies
    )


def print_analysis(task: Task, notation: str, as_json: bool) -> None:
    world, domain = task.world, task.base.domain
    found, attributes = analyze(world), {each.name: each.values for each in domain.attributes}
    actions = [each.name for each in domain.actions]
    if as_json:
        about = {"maze": task.name, "notation": notation, "attributes": attributes, "actions": actions}
        print_json({**about, "score_limit": world.score_limit, **asdict(found), "assumes": assumed(task)})
        return
    typer.echo("\n".join(filter(None, (task.name, task.base.note))) + "\n")
    knows = "an agent that is told its state and the time left"
    rows = [
        ("States", f"{found.states:,}", f"the agent can come to decide in {len(world.reachable):,} of them"),
        ("Starts", f"{found.starts:,}", "the figures below are means over these"),
        ("Aliased states", f"{found.aliased_cells:,}", "states that look like another"),
        ("Scoring limit", f"{world.score_limit:,}", "steps after which a trial has failed"),
        ("Shortest path", f"{found.shortest_path:.4f}", f"steps to {domain.terms.goal}, with the luckiest outcomes"),
    ]
    if found.best_return is not None:
        rows.append(("Best return", f"{found.best_return:.4f}", f"the most reward that {knows} can expect"))
        rows.append(("Random return", f"{random_return(world):.4f}", "what an agent that acts at random can expect"))
    print_table(rows)
    typer.echo(f"\nAttributes: {listing(f'{each.name} ({each.range_words})' for each in domain.attributes)}.")
    typer.echo(f"Actions: {listing(actions)}.")
    if task.noise.added:
        typer.echo(assumed(task))
