"""Which two runs to set side by side."""

from collections.abc import Sequence

from alcsviz.gui.state.entry import Entry


def pair_for(picked: Sequence[Entry], entries: Sequence[Entry]) -> list[Entry]:
    """The first two picked that have an agent. One alone gets the likeliest partner, if there is any other."""
    ready = [entry for entry in entries if entry.snapshot]
    chosen = [entry for entry in picked if entry in ready][:2] or ready[-1:]
    if len(chosen) != 1 or len(ready) < 2:
        return chosen
    (own,) = chosen

    def likeness(other: Entry) -> tuple[object, ...]:
        assert own.snapshot
        assert other.snapshot
        return (
            own.recipe.earlier == other.snapshot,
            _comes_from(own, other) and 1 + len(other.stages),
            _comes_from(other, own),
            _shares_task(own, other),
            own.snapshot.run.task.domain.shares_actions(other.snapshot.run.task.domain),
            own.recipe.base.drawing == other.recipe.base.drawing,
            -abs(ready.index(own) - ready.index(other)),
        )

    partner = max((entry for entry in ready if entry is not own), key=likeness)
    # The earlier one stands on the left, unless that would take the picked one out of its task.
    return [partner, own] if _comes_from(own, partner) and _shares_task(own, partner) else [own, partner]


def _shares_task(one: Entry, other: Entry) -> bool:
    return one.recipe.task.facts == other.recipe.task.facts


def _comes_from(later: Entry, earlier: Entry) -> bool:
    """Whether its past goes on from the other's. An agent that was written by hand may have none."""
    past, whole = earlier.stages, later.stages
    if not past and (later.trainings[:1] == list(whole[:1]) or not _shares_task(later, earlier)):
        return False
    return len(whole) > len(past) and whole[: len(past)] == past
