"""What an exported file tells a reader who has no manual about a task that is given as tables."""

from collections.abc import Iterator

from alcs.explain.attainable import attainable
from alcs.knowledge.run import Run
from alcs.wording import counted, listing


def table_paragraphs(run: Run, noise: list[str]) -> Iterator[str]:
    """`noise` has the paragraphs on that."""
    task, world = run.task, run.world
    domain, grid = task.base.domain, task.grid
    if task.base.note:
        yield task.base.note
    senses = listing(f"{each.name} ({listing(each.values, 'or')})" for each in domain.attributes)
    yield (
        f"`tables`, further down, holds the whole task. In each `state` the agent `sees` a value for each attribute: "
        f"{senses}. Its actions are {listing(each.name for each in domain.actions)}, and are also called moves. Each "
        "`transition` is one outcome of an action, with its `probability` and its `reward`, which are 1 and 0 unless "
        "they are given. An action without any transition leaves the agent where it is. Every action is one step."
    )
    named = f"({','.join(task.name_parts)}), counted from 0 at the top left of `grid`" if grid else "in brackets"
    yield f"States are named {named}. Each is a `cell` in the table below."
    yield from noise
    starts = f"one of the {counted(len(world.starts), 'state')} in `starts`, all equally likely"
    yield (
        f"A trial begins in {starts if len(world.starts) > 1 else 'the state in `starts`'}. It ends at a transition "
        f"that has an `end`, and has then reached {domain.terms.goal} if that is success. It is cut, and has failed, "
        f"after {world.score_limit:,} steps. Its return is the sum of its rewards. The agent learns nothing during "
        "these trials."
    )
    yield attainable(world).words
