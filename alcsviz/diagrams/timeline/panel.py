"""What stands beside or below the maze: the moment in words, and the curve."""

from collections.abc import Sequence

from PIL import Image, ImageDraw

from alcsviz.diagrams.palette import ACCENT, FAINT, INK, MUTED, PAPER
from alcsviz.diagrams.timeline.curve import Curve
from alcsviz.diagrams.timeline.moments import Moment
from alcsviz.diagrams.timeline.pen import Paragraph, Pen
from alcsviz.diagrams.timeline.shapes import EVENT

EVENT_TINT = "#fdf1d6"
_TITLE, _BODY = 1.7, 1.2  # in multiples of the smallest text's size
_SHORT = 100  # letters; longer words on events are set smaller


class Panel:
    """Each part has room for the longest words of any moment, so that nothing jumps."""

    def __init__(self, pen: Pen, moments: Sequence[Moment], unit: str, width: int, least_height: int = 0) -> None:
        self._pen, self._moments, self.width, size = pen, moments, width, pen.size
        self._inside = width - 1.4 * size  # of an event's box
        self._facts = max(pen.height(_facts(each), width) for each in moments) + 0.3 * size
        self._score = max(pen.height(_score(each), width) for each in moments) + 0.4 * size
        events = (pen.height(_events(each, INK), self._inside) + 1.4 * size for each in moments if each.events)
        words = round(self._facts + self._score + max(events, default=0))
        self._curve = Curve(pen, moments, unit, width, least_height - words)
        self.height = max(words + self._curve.height, least_height)

    def draw(self, page: Image.Image, left: int, top: int, now: int) -> None:
        """An event's words stay, paler, until the next."""
        pen, size, moment = self._pen, self._pen.size, self._moments[now]
        pen.write(page, left, top, _facts(moment), self.width)
        pen.write(page, left, top + self._facts, _score(moment), self.width)
        told = [each for each in self._moments[: now + 1] if each.events and each.frame.stage == moment.frame.stage]
        if told:
            fill, edge, ink = (EVENT_TINT, EVENT, INK) if moment.events else (PAPER, FAINT, MUTED)
            above, words, draw = top + self._facts + self._score, _events(told[-1], ink), ImageDraw.Draw(page)
            below = above + pen.height(words, self._inside) + 0.6 * size
            draw.rectangle((left, above, left + self.width, below), fill)
            draw.rectangle((left, above, left + 0.25 * size, below), edge)
            pen.write(page, left + size, above + 0.4 * size, words, self._inside)
        page.paste(self._curve.picture(now), (left, top + self.height - self._curve.height))


def _facts(moment: Moment) -> list[Paragraph]:
    return [Paragraph(moment.title, _TITLE), Paragraph(moment.stage), Paragraph(moment.phase_words, ink=MUTED)]


def _score(moment: Moment) -> list[Paragraph]:
    return [Paragraph(moment.score, _BODY, ACCENT)]


def _events(moment: Moment, ink: str) -> list[Paragraph]:
    words = " ".join(moment.events)
    return [Paragraph(moment.when, ink=ink), Paragraph(words, _BODY if len(words) <= _SHORT else 1.0, ink)]
