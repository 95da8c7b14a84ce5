"""The lines that tell runs apart, as in the exported curves, and the legend that names them."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QLineF, QSize, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPen, QPixmap, QResizeEvent
from PySide6.QtWidgets import QFrame, QListWidget, QListWidgetItem

from alcsviz.diagrams import palette
from alcsviz.diagrams.plots.lines import FAINT_ALPHA, FAINT_WIDTH
from alcsviz.diagrams.plots.looks import series_look
from alcsviz.diagrams.plots.phases import SHADE
from alcsviz.gui.widgets.basic import tip
from alcsviz.gui.widgets.theme import DARK, Look

SAMPLE = QSize(28, 10)
_LEVEL_DASHES = 6, 5  # in widths of the line


class Line(NamedTuple):
    colour: str
    dashes: tuple[float, ...]
    width: float
    opacity: float = 1.0

    def pen(self, scale: float) -> QPen:
        (colour := QColor(self.colour)).setAlphaF(self.opacity)
        pen = QPen(colour, self.width * scale, c=Qt.PenCapStyle.FlatCap)
        pen.setCosmetic(True)
        if self.dashes:
            pen.setDashPattern(self.dashes)
        return pen

    def hairline(self, scale: float) -> QPen:
        """One pixel wide, with the same dashes. Qt draws it ten times as fast."""
        return self._replace(dashes=tuple(each * self.width * scale for each in self.dashes), width=1).pen(1)

    def sample(self, ratio: float) -> QIcon:
        picture = QPixmap(SAMPLE * ratio)
        picture.fill(Qt.GlobalColor.transparent)
        with QPainter(picture) as painter:
            painter.setPen(self.pen(1.3 * ratio))
            painter.drawLine(QLineF(0, picture.height() / 2, picture.width(), picture.height() / 2))
        return QIcon(picture)


def curve_line(place: int, look: Look) -> Line:
    """Its colour is lightened where it would sink into a dark ground."""
    colour, dashes = series_look(place)
    if colour == palette.INK:
        colour = look.text
    elif look is DARK:
        colour = QColor(colour).lighter(130).name()
    return Line(colour, dashes, 1.6)


def level_line(place: int, look: Look) -> Line:
    return curve_line(place, look)._replace(dashes=_LEVEL_DASHES, width=1)


def faint(line: Line) -> Line:
    """For a lower bound."""
    return line._replace(
        dashes=tuple(each / FAINT_WIDTH for each in line.dashes), width=line.width * FAINT_WIDTH, opacity=FAINT_ALPHA
    )


def shading(look: Look) -> Line:
    """Of the phases after exploration, as a line so wide that it fills a sample."""
    return Line(look.disabled, (), SAMPLE.height(), SHADE)


class Legend(QListWidget):
    """It takes no more than a quarter of its parent's height, and then scrolls."""

    def __init__(self) -> None:
        super().__init__()
        self._keys: Sequence[tuple[str, Line]] = ()
        self._bold = ""
        self.setAccessibleName("Legend")
        self.setFlow(QListWidget.Flow.LeftToRight)
        self.setWrapping(True)
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setIconSize(SAMPLE)
        self.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setSelectionMode(QListWidget.SelectionMode.NoSelection)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def show_keys(self, keys: Sequence[tuple[str, Line]], bold: str = "") -> None:
        if (keys, bold) == (self._keys, self._bold):
            return
        self._keys, self._bold = keys, bold
        self.clear()
        for text, line in keys:
            item, font = QListWidgetItem(line.sample(self.devicePixelRatioF()), f"{text}   ", self), self.font()
            font.setBold(text == bold)
            item.setFont(font)
            item.setToolTip(tip(text))
        self.fit()
        for item in self.findItems(f"{bold}   ", Qt.MatchFlag.MatchExactly):
            self.scrollToItem(item)

    def fit(self) -> None:
        if self.count() and (parent := self.parentWidget()):
            for item in map(self.item, range(self.count())):  # one that is too long for a line is shortened
                item.setSizeHint(QSize())
                size = self.sizeHintForIndex(self.indexFromItem(item))
                item.setSizeHint(size.boundedTo(QSize(self.viewport().width() - 4, size.height())))
            self.doItemsLayout()
            line = self.sizeHintForRow(0)
            self.setFixedHeight(min(self.contentsSize().height() + 2, max(1, parent.height() // 4 // line) * line + 2))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width():
            self.fit()
