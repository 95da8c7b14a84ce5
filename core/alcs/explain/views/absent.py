"""Words for what a reader may look for in a view, and will not find."""

from collections.abc import Iterable, Sequence

from alcs.explain.views.scene import Scene, numbers
from alcs.wording import listing, sentence


def absent_note(scene: Scene, *hurdles: tuple[Iterable[int], str]) -> str:
    """Why rules that were chosen by number are not to be seen.

    A hurdle is the rules that clear it, and what follows "rule 3 is" for the others. A rule fails only its first.
    """
    rules, chosen, groups = scene.knowledge.rules, set(scene.selection.rules or ()), []
    if not chosen:
        return ""
    passing = numbers(rule for rule in rules if scene.passes([rule]))
    for clear, words in (numbers(rules), "not in the minimal set"), (passing, "not reliable"), *hurdles:
        groups.append((failing := sorted(chosen.difference(clear)), words))
        chosen.difference_update(failing)
    return " ".join(
        sentence(f"{scene.noun}{'s' * (len(each) > 1)} {some(each)} {'are' if len(each) > 1 else 'is'} {words}")
        for each, words in groups
        if each
    )


def some(items: Sequence[object], last: str = "and", most: int = 8) -> str:
    rest = [f"{len(items) - most:,} more"] if len(items) > most else []
    return listing([*items[:most], *rest], last)
