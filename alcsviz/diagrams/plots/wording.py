"""Words for several tasks or runs at once, as a plot or a table of them needs."""

from collections.abc import Iterable, Mapping

from alcs.explain.measure_table import measure_text
from alcs.explain.measures import FROZEN
from alcs.knowledge.score import with_margin
from alcs.wording import percent
from alcs.world.noise import KINDS, Noise
from alcs.world.terms import MAZE_TERMS, Terms

SAMPLED_MEANING = (
    "A score that would take too long to work out is sampled from trials. After “sampled” comes the 95% interval of "
    "one run's score."
)


def margin_text(margin: float, *, is_share: bool = False) -> str:
    return with_margin(0, margin * (100 if is_share else 1)).partition("± ")[2] + "%" * is_share


def sampled(margin: float, *, is_share: bool = False) -> str:
    """What follows a figure that has this margin, where a bare ± would be taken for the deviation over the seeds."""
    return f" (sampled, ± {margin_text(margin, is_share=is_share)})" if margin else ""


def figure_text(name: str, values: Mapping[str, float], figure: str, margin: float) -> str:
    """As `measure_text`, for `values` without margins. A sampled share leaves out the steps, which have no margin."""
    if margin and name == FROZEN.success:
        return percent(values[name]) + sampled(margin, is_share=True)
    text = measure_text(name, values, figure)
    return text and text + sampled(margin)


def shared_terms(terms: Iterable[Terms]) -> Terms:
    """Each word that they agree on, and otherwise the one that suits any task."""
    columns = zip(*(set(terms) or [MAZE_TERMS]), strict=True)
    return Terms(*(words[0] if len(set(words)) == 1 else plain for words, plain in zip(columns, Terms(), strict=True)))


def differing_noise(noises: Iterable[Noise]) -> list[str]:
    """The kinds in which they differ."""
    return [name for name, values in zip(KINDS, zip(*noises, strict=True), strict=False) if len(set(values)) > 1]


def noise_words(noise: Noise, kinds: Iterable[str]) -> list[str]:
    """Of those kinds, even where it has none: "slip 0"."""
    return [KINDS[name].words(getattr(noise, name)) for name in kinds]
