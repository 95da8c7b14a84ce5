"""Words for what a reader may look for in a view, and will not find."""

from collections.abc import Iterable

from alcs.explain.views.scene import Scene, numbers
from alcs.wording import sentence, short_listing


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
    subjects = ((f"{scene.noun}s" if len(each) > 1 else scene.noun, each, words) for each, words in groups if each)
    return " ".join(
        sentence(f"{noun} {short_listing(each)} {'are' if len(each) > 1 else 'is'} {words}")
        for noun, each, words in subjects
    )
