"""Zooms and pans a picture as map viewers do: at once and coarsely, then sharply when the worker has painted it."""

from collections.abc import Collection
from functools import reduce

from PySide6.QtCore import QEvent, QPoint, QPointF, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QHelpEvent, QMouseEvent, QPixmap, QResizeEvent, QTransform, QWheelEvent
from PySide6.QtWidgets import QApplication, QGraphicsPixmapItem, QGraphicsScene, QGraphicsView, QToolTip

from alcsviz.gui.widgets.basic import tip
from alcsviz.gui.widgets.picture import Part, Patch, Picture, paint, part_at
from alcsviz.gui.widgets.zooming import add_zoom_keys
from alcsviz.gui.workers.worker import Worker

_STEP = 1.25
_CLOSEST = 8.0
_FOLLOWING = 0.7  # the least zoom at which a case of a state machine can be read
_LEAST_SHRINKING = 0.7  # a page opens so much smaller at most, if all of its drawing is then in sight
_BELOW = 24  # the room that is left under that drawing
_SETTLE_MS = 60
_REACH_PIXELS = 5


class Viewer(QGraphicsView):
    """A tall page opens at its top, rather than smaller than `least_zoom`."""

    part_picked = Signal(list)  # the one under a click, if any

    def __init__(self, worker: Worker, least_zoom: float = 1.0) -> None:
        super().__init__()
        self.picture: Picture | None = None
        self.lit: tuple[Part, ...] = ()
        self._worker, self._least_zoom = worker, least_zoom
        self._pressed, self.clicked_at = QPoint(), QPointF()
        self._untouched = True
        self._settling = QTimer(self, singleShot=True, interval=_SETTLE_MS)
        self._settling.timeout.connect(self._sharpen)
        self._overview, self.detail = QGraphicsPixmapItem(), QGraphicsPixmapItem()
        self.setScene(QGraphicsScene(self))
        for item in self._overview, self.detail:
            item.setTransformationMode(Qt.TransformationMode.SmoothTransformation)
            item.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
            self.scene().addItem(item)
        self.setAccessibleName("Diagram")
        self.setDragMode(QGraphicsView.DragMode.ScrollHandDrag)
        self.setAcceptDrops(False)
        add_zoom_keys(self)

    @property
    def zoom(self) -> float:
        return self.transform().m11()

    def show_picture(self, picture: Picture | None, *, in_place: bool = False) -> None:
        """`in_place` keeps the reader's zoom and place, for a picture that differs little from the last."""
        self.picture, self.lit, self._untouched = picture, (), self._untouched or not in_place
        scrolled = self.verticalScrollBar().value()
        self.detail.hide()
        if picture:
            _place(self._overview, picture.overview)
            self.setSceneRect(picture.overview.box)
            if self._untouched:
                self._open()
            if in_place:
                self.verticalScrollBar().setValue(scrolled)
                self._settling.start()

    def recolour(self, picture: Picture) -> None:
        """The same page on another ground: the reader keeps their place."""
        self.picture = picture
        self.detail.hide()
        _place(self._overview, picture.overview)
        self._settling.start()

    def light(self, parts: Collection[Part]) -> None:
        self.lit = tuple(parts)
        if followed := [part.box for part in self.lit if part.role and not part.is_line]:
            if self._untouched and self.zoom < _FOLLOWING:
                self._close_in()
            self.ensureVisible(reduce(QRectF.united, followed), 12, 12)
            self.ensureVisible(followed[-1], 12, 12)  # if there is no room for all
        elif self.lit and not any(part.box.intersects(self._visible()) for part in self.lit):
            self.ensureVisible(self.lit[0].box)
        self._settling.start()

    def zoom_in(self) -> None:
        self._zoom_by(_STEP)

    def zoom_out(self) -> None:
        self._zoom_by(1 / _STEP)

    def fit(self) -> None:
        self._zoom_by(min(self._fitting()) / self.zoom)

    def _fitting(self) -> tuple[float, float]:
        """The zooms at which the page's width and its height fit."""
        room, page = self.maximumViewportSize(), self.sceneRect()
        spare = self.verticalScrollBar().sizeHint().width() + 4
        return (room.width() - spare) / max(1, page.width()), (room.height() - 4) / max(1, page.height())

    def _open(self) -> None:
        across, down = self._fitting()
        zoom = min(across, max(down, self._least_zoom), 1.5)
        if self.picture and self.picture.parts:
            whole = down * self.sceneRect().height() / (max(part.box.bottom() for part in self.picture.parts) + _BELOW)
            zoom = whole if _LEAST_SHRINKING * zoom < whole < zoom else zoom
        self.setTransform(QTransform.fromScale(zoom, zoom))
        self.verticalScrollBar().setValue(self.verticalScrollBar().minimum())
        self._settling.start()

    def _close_in(self) -> None:
        """On the drawing, without its title and legend, so that a trial can be followed in a small pane."""
        assert self.picture
        drawing, room = reduce(QRectF.united, (part.box for part in self.picture.parts)), self.viewport().size()
        fitting = 0.9 * min(room.width() / drawing.width(), room.height() / drawing.height())
        self._zoom_by(min(max(fitting, _FOLLOWING), 1.2) / self.zoom)
        self.centerOn(drawing.center())

    def _zoom_by(self, factor: float) -> None:
        zoom = min(_CLOSEST, max(min(*self._fitting(), 1) / 2, self.zoom * factor))
        self._untouched = False
        self.setTransform(QTransform.fromScale(zoom, zoom))
        self._settling.start()

    def _visible(self) -> QRectF:
        return self.viewportTransform().inverted()[0].mapRect(QRectF(self.viewport().rect()))

    def _sharpen(self) -> None:
        if self.picture and self._worker.busy:
            self._settling.start()
        elif self.picture:
            pixels = self.viewportTransform().mapRect(self.sceneRect()).toRect() & self.viewport().rect()
            box = self.viewportTransform().inverted()[0].mapRect(QRectF(pixels))
            job = self._worker.run(
                paint, self.picture.svg, box, self.zoom * self.devicePixelRatioF(), self.lit, self.picture.is_dark
            )
            job.finished.connect(lambda patch: _place(self.detail, patch))

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        super().scrollContentsBy(dx, dy)
        self._settling.start()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self.picture and self._untouched:
            self._open()
        self._settling.start()

    def wheelEvent(self, event: QWheelEvent) -> None:
        if not event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            super().wheelEvent(event)
            return
        self.setTransformationAnchor(QGraphicsView.ViewportAnchor.AnchorUnderMouse)
        self._zoom_by(_STEP ** (event.angleDelta().y() / 120))
        self.setTransformationAnchor(QGraphicsView.ViewportAnchor.AnchorViewCenter)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed = event.position().toPoint()
        super().mousePressEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        at = event.position().toPoint()
        is_click = (at - self._pressed).manhattanLength() < QApplication.startDragDistance()
        if self.picture and is_click and event.button() == Qt.MouseButton.LeftButton:
            svg, parts = self.picture.svg, self.picture.parts
            self.clicked_at = self.mapToScene(at)
            job = self._worker.run(part_at, svg, parts, self.clicked_at, _REACH_PIXELS / self.zoom)
            job.finished.connect(lambda part: self.part_picked.emit([part] if part else []))

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and self.picture:
            point = self.mapToScene(event.pos())
            under = (part.description for part in self.picture.parts if not part.is_line and part.box.contains(point))
            QToolTip.showText(event.globalPos(), tip(next(under, "")), self)
            return True
        return super().viewportEvent(event)


def _place(item: QGraphicsPixmapItem, patch: Patch) -> None:
    item.setPixmap(QPixmap.fromImage(patch.image()))
    item.setPos(patch.box.topLeft())
    item.setTransform(QTransform.fromScale(patch.box.width() / patch.width, patch.box.height() / patch.height))
    item.show()
