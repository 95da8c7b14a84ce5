"""The axes of the live curves."""

import html
import math
from collections.abc import Sequence
from typing import Any

import pyqtgraph as pg
from PySide6.QtCore import Qt
from PySide6.QtGui import QFontMetrics

from alcsviz.diagrams.plots.log_axis import log_ticks, signed_ticks
from alcsviz.diagrams.plots.phases import Span

_TICKS_APART = 40  # pixels
_FEWEST_STEPS = 5
_MOST_POWERS = 30  # of ten, beyond which only zooming out can lead


class Axis(pg.AxisItem):  # type: ignore[misc]
    """Plain numbers such as 5,000 and 20, where pyqtgraph would write powers of ten."""

    _title = _remark = ""
    is_signed = False  # whether its places are the asinh of its numbers

    def set_title(self, title: str, remark: str, colour: str) -> None:
        """The remark is left out where the axis is too short for it."""
        self._title, self._remark = title, remark
        self.setLabel(self._fitting_title(), color=colour)

    def _fitting_title(self) -> str:
        room = int(self.size().height() if self.orientation == "left" else self.size().width())
        metrics, whole = QFontMetrics(self.label.font()), self._title + self._remark
        fits = metrics.horizontalAdvance(whole) <= room
        return html.escape(whole if fits else metrics.elidedText(self._title, Qt.TextElideMode.ElideRight, room) or "…")

    def resizeEvent(self, event: object = None) -> None:
        if self._title and self.label and (title := self._fitting_title()) != self.labelText:
            self.setLabel(title)
        super().resizeEvent(event)

    def tickValues(self, low: float, high: float, size: float) -> Any:
        if not self.is_signed:
            return super().tickValues(low, high, size)
        low, high = (math.sinh(min(max(end, -_MOST_POWERS), _MOST_POWERS)) for end in sorted((low, high)))
        ticks = signed_ticks(low, high, size / _TICKS_APART)
        if len(ticks) < 3:  # as after zooming in
            ticks = [tick for _, level in super().tickValues(low, high, size)[:2] for tick in level]
        return [(1, list(map(math.asinh, ticks)))]

    def logTickValues(self, low: float, high: float, size: float, usual: object) -> Any:
        """Within a power of ten there may be no whole multiple of one, so the steps are even."""
        if not 0 < high - low < 1:
            return super().logTickValues(low, high, size, usual)
        low, high = 10**low, 10**high
        least = (high - low) / max(_FEWEST_STEPS, size / _TICKS_APART)
        power = 10 ** math.floor(math.log10(least))
        step = next(digit * power for digit in (1, 2, 5, 10) if digit * power >= least)
        return [(None, [math.log10(each * step) for each in range(math.ceil(low / step), int(high / step) + 1)])]

    def tickStrings(self, values: Sequence[float], scale: float, spacing: float | None) -> list[str]:
        if self.is_signed:
            return [f"{math.sinh(value):,.10g}" for value in values]
        if not self.logMode:
            return [f"{value:,.10g}" for value in values]
        texts = [f"{10**value:,.6g}" for value in values]
        is_narrow = abs(self.range[1] - self.range[0]) < 1
        return [text if is_narrow or text.lstrip("0.")[0] in "125" else "" for text in texts]


class LevelAxis(Axis):
    """Its logarithmic scale may reach many millions."""

    def __init__(self) -> None:
        super().__init__("bottom")
        self._texts: dict[float, str] = {}

    def logTickValues(self, low: float, high: float, size: float, usual: object) -> Any:
        self._texts = {}
        if not (high - low >= 1 and low > -_MOST_POWERS and high < _MOST_POWERS):
            return super().logTickValues(low, high, size, usual)
        ticks = log_ticks(10**low, 10**high, size / (1.5 * _TICKS_APART))
        self._texts = {math.log10(tick): text for tick, text in ticks.items()}
        return [(None, list(self._texts))]

    def tickStrings(self, values: Sequence[float], scale: float, spacing: float | None) -> list[str]:
        if self.logMode and self._texts:
            return [self._texts.get(value, "") for value in values]
        return super().tickStrings(values, scale, spacing)


class PhaseAxis(pg.AxisItem):  # type: ignore[misc]
    """Above the curves, it names each phase that is wide enough at the present zoom."""

    def __init__(self) -> None:
        super().__init__("top", pen=pg.mkPen(None), maxTickLength=0)
        self._phases: Sequence[Span] = ()
        self._names: dict[float, str] = {}

    def show_phases(self, phases: Sequence[Span], *, has_row: bool) -> None:
        """It keeps its row where only a neighbour has phases, so that the two stay level."""
        self._phases, self.picture = phases, None
        self.setVisible(has_row)
        self.setHeight(QFontMetrics(self.font()).height() + 4 if has_row else 0)
        self.update()

    def tickValues(self, low: float, high: float, size: float) -> Any:
        metrics = QFontMetrics(self.font())
        seen = ((max(each.start, low), min(each.end, high), each.name) for each in self._phases)
        self._names = {
            (start + end) / 2: name
            for start, end, name in seen
            if (end - start) * size > (high - low) * metrics.horizontalAdvance(f"{name} ")
        }
        return [(1, list(self._names))]

    def tickStrings(self, values: Sequence[float], scale: float, spacing: float | None) -> list[str]:
        return [self._names.get(value, "") for value in values]
