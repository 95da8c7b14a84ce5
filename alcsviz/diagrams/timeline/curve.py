"""The small curve that shows where in training a picture of the animation lies."""

from cmath import rect
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import pairwise
from math import asinh, log, tau

from PIL import Image, ImageDraw

from alcs.knowledge.score import Score
from alcsviz.diagrams.palette import ACCENT, ACCENT_TINT, BAD, FAINT, INK, MUTED, PANEL, PAPER
from alcsviz.diagrams.timeline.moments import Moment, stretches_of
from alcsviz.diagrams.timeline.pen import FINE, LINE, Paragraph, Pen
from alcsviz.diagrams.timeline.shapes import EVENT, Shape

_PLOT, _BAR = 5.0, 1.4  # heights, in multiples of the text's size
_LEAST_RATIO = 2  # of the top of the plot to its bottom, so that a small change looks small


class Curve:
    """The moments lie evenly along it, so the beginning of a stage, where most is learnt, is stretched."""

    def __init__(self, pen: Pen, moments: Sequence[Moment], unit: str, width: int, room: int = 0) -> None:
        """It grows a little if it has more `room` than it needs."""
        self._pen, self._moments, self._width = pen, moments, width
        self._stretches, self._unit = stretches_of(moments), unit
        scores = [moment.frame.score for moment in moments]
        is_by_return = all(score.reward is not None for score in scores)
        rings = f" (rings: some trials fail{', and count in full' * (not is_by_return)})" * any(
            each.fails for each in scores
        )
        title = "Mean return" if is_by_return else f"Steps to {scores[-1].terms.goal}"
        self._heading = [Paragraph(title + ", sampled" * any(each.margins for each in scores) + rings, ink=MUTED)]
        self._top = round(pen.height(self._heading, width))
        self._bar = round(_BAR * pen.size)
        rest = round(self._top + self._bar + 2 * LINE * pen.size)
        self._plot = round(min(max(room - rest, _PLOT * pen.size), 2.4 * _PLOT * pen.size))
        self.height = rest + self._plot
        # Both scales are logarithmic, since an untrained agent can be a thousand times worse than a trained one.
        steps = [asinh(each.reward or 0) if is_by_return else log(max(each.steps, 1)) for each in scores]
        ends = (steps.index(each(steps)) for each in (min, max))
        self._levels = {steps[at]: _level_words(scores[at]) for at in ends}
        self._left = round(max(map(pen.font().getlength, self._levels.values())) + 0.7 * pen.size)
        self._most, self._span = max(steps), max(max(steps) - min(steps), log(_LEAST_RATIO))
        if self._y(min(steps)) - self._y(max(steps)) < pen.size:
            self._levels = {self._most: self._levels[self._most]}
        self._points = [complex(self._x(at), self._y(each)) for at, each in enumerate(steps)]

    def _x(self, at: int) -> float:
        room = self._width - self._left - 0.5 * self._pen.size
        return self._left + room * (at / (len(self._moments) - 1) if len(self._moments) > 1 else 1)

    def _y(self, level: float) -> float:
        share, edge = 1 - (self._most - level) / self._span, 0.6 * self._pen.size
        return self._top + self._plot - 1.7 * edge - share * (self._plot - 2.7 * edge)

    def picture(self, now: int) -> Image.Image:
        fine = Image.new("RGB", (self._width * FINE, self.height * FINE), PAPER)
        self._pen.draw(fine, self._shapes(now), FINE)
        image = fine.reduce(FINE)
        image.paste(self._labels, mask=self._labels)
        return image

    def _shapes(self, now: int) -> Iterator[Shape]:
        size, top = self._pen.size, self._top + self._plot
        for start, end, _ in self._stretches:
            left, right = self._x(start) if start else self._left, self._x(end)
            for stop, colour in (right, PANEL), (min(right, self._x(now)), ACCENT_TINT):
                yield from [Shape(_box(left, top, stop, top + self._bar), colour)] * (stop > left)
            yield Shape(_box(left, top, right, top + self._bar), FAINT, 1)
        for level in self._levels:
            yield Shape(
                (complex(self._left, self._y(level)), complex(self._x(len(self._points) - 1), self._y(level))),
                FAINT,
                0.5,
            )
        yield Shape((complex(self._x(now), self._top), complex(self._x(now), top)), INK, 0.08 * size)
        for (before, one), (after, other) in pairwise(zip(self._moments[: now + 1], self._points, strict=False)):
            yield from [Shape((one, other), FAINT, 0.1 * size)] * (before.frame.stage == after.frame.stage)
        for at, (moment, point) in enumerate(zip(self._moments[: now + 1], self._points, strict=False)):
            radius, fails = (0.38 if at == now else 0.2) * size, moment.frame.score.fails
            yield Shape(_disc(point, radius), BAD if fails else ACCENT)
            yield from [Shape(_disc(point, 0.55 * radius), PAPER)] * fails
            foot = complex(point.real, top)
            marker = foot, foot + size * (0.3 - 0.55j), foot + size * (-0.3 - 0.55j)
            yield from [Shape(marker, EVENT)] * bool(moment.events)

    @cached_property
    def _labels(self) -> Image.Image:
        """All its writing, which is the same in every picture."""
        image = Image.new("RGBA", (self._width, self.height), f"{MUTED}00")
        draw, font, size = ImageDraw.Draw(image), self._pen.font(), self._pen.size
        self._pen.write(image, 0, 0, self._heading, self._width)
        for level, words in self._levels.items():
            draw.text((self._left - 0.5 * size, self._y(level)), words, MUTED, font, anchor="rm")
        foot = self._top + self._plot + self._bar
        for start, end, name in self._stretches:
            if font.getlength(name) + 0.4 * size < self._x(end) - self._x(start):
                draw.text(((self._x(start) + self._x(end)) / 2, foot - self._bar / 2), name, MUTED, font, anchor="mm")
        last, taken = len(self._moments) - 1, list[tuple[float, float]]()
        for at in (last, 0, *(each.end for each in self._stretches), last // 2, last // 4, 3 * last // 4):
            half = font.getlength(words := f"{self._moments[at].frame.at:,}") / 2
            middle = min(self._x(at), self._width - half)
            if all(abs(middle - other) > half + its + size for other, its in taken):
                taken.append((middle, half))
                draw.line([(self._x(at), foot), (self._x(at), foot + 0.25 * size)], MUTED)
                draw.text((middle, foot + 1.2 * size), words, MUTED, font, anchor="ms")
        units = " or ".join(f"{unit}s" for unit in self._unit.split(" or "))
        fitting = (
            each
            for each in (f"{units}, with the early ones spread out", units)
            if font.getlength(each) < self._width - self._left
        )
        draw.text(((self._left + self._width) / 2, foot + 2.35 * size), next(fitting, ""), MUTED, font, anchor="ms")
        return image


def _level_words(score: Score) -> str:
    if score.reward is not None:
        return score.return_text
    if score.margins and not score.fails:
        return score.steps_text.removesuffix(" steps")
    return f"{int(score.steps + 1e-9):,}+" if score.fails else f"{score.steps:,.1f}"


def _box(left: float, top: float, right: float, bottom: float) -> tuple[complex, ...]:
    return complex(left, top), complex(right, top), complex(right, bottom), complex(left, bottom), complex(left, top)


def _disc(middle: complex, radius: float) -> tuple[complex, ...]:
    return tuple(middle + rect(radius, tau * step / 16) for step in range(16))
