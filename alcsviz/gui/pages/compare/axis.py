"""An axis of the live curves."""

import html
import math
from collections.abc import Sequence
from typing import Any

import pyqtgraph as pg
from PySide6.QtCore import Qt
from PySide6.QtGui import QFontMetrics

_TICKS_APART = 40  # pixels
_FEWEST_STEPS = 5


class Axis(pg.AxisItem):  # type: ignore[misc]
    """Plain numbers such as 5,000 and 20, where pyqtgraph would write powers of ten."""

    _title = _remark = ""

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
        if not self.logMode:
            return [f"{value:,.10g}" for value in values]
        texts = [f"{10**value:,.6g}" for value in values]
        is_narrow = abs(self.range[1] - self.range[0]) < 1
        return [text if is_narrow or text.lstrip("0.")[0] in "125" else "" for text in texts]
