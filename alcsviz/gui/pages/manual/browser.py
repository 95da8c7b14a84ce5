"""Shows the manual's pages and the results of a search, with a history of both."""

from pathlib import Path
from urllib.parse import quote, unquote

from PySide6.QtCore import QEvent, QSize, Qt, QTimer, QUrl
from PySide6.QtGui import QColor, QHideEvent, QImage, QImageReader, QMovie, QShowEvent, QTextDocument, QTextOption
from PySide6.QtWidgets import QFrame, QTextBrowser, QTextEdit

from alcsviz.gui.pages.manual.rich_text import page_html, results_html, style_sheet
from alcsviz.gui.widgets.theme import look_of

_HTML, _IMAGE = QTextDocument.ResourceType.HtmlResource, QTextDocument.ResourceType.ImageResource
_SEARCH = "search"  # the scheme of an address that lists results
_PICTURE_WIDTH = 720
_MOST_MARKS = 500


class ManualBrowser(QTextBrowser):
    def __init__(self) -> None:
        super().__init__(openLinks=False)
        self._waiting: dict[QUrl, QSize] = {}  # pictures that are still blank
        self._movies: dict[QUrl, QMovie] = {}
        self._html = ""
        self._drawing = QTimer(self, interval=5, singleShot=True)
        self._drawing.timeout.connect(self._draw_next)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)  # or each page is laid out twice
        self.setWordWrapMode(QTextOption.WrapMode.WordWrap)  # or a table would break names and numbers
        self.setAccessibleName("Page of the manual")
        self.document().setDocumentMargin(18)
        self.zoomIn(1)
        self.horizontalScrollBar().rangeChanged.connect(self._offer_sideways)
        self.anchorClicked.connect(self.go_to)
        self.historyChanged.connect(self._mark_words)
        self.sourceChanged.connect(self._play_what_is_shown)

    def go_to(self, url: QUrl) -> None:
        self.setSource(self.source().resolved(url), _HTML)

    def show_results(self, query: str) -> None:
        self.go_to(QUrl(f"{_SEARCH}:{quote(query, safe='')}"))

    def loadResource(self, type: int, name: QUrl | str) -> object:
        url = QUrl(name)
        if type == _IMAGE.value:
            return self._room_for(url)
        self.document().setDefaultStyleSheet(style_sheet(look_of(self)))
        self._html = results_html(_query(url)) if url.scheme() == _SEARCH else page_html(Path(url.toLocalFile()))
        return self._html

    def _room_for(self, url: QUrl) -> QImage:
        """A blank of the picture's size. Reading all the pictures of a page at once would stall the window."""
        size = QImageReader(url.toLocalFile()).size()
        if size.isEmpty():  # as a page is left, Qt looks for its pictures in the next page's folder
            return QImage()
        width = int(url.query()) if url.hasQuery() else min(size.width(), _PICTURE_WIDTH)
        blank = QImage(size * (width / size.width()), QImage.Format.Format_Alpha8)
        blank.fill(0)
        self._waiting[url] = blank.size()
        self._drawing.start()
        return blank

    def _draw_next(self) -> None:
        url = next(iter(self._waiting))
        size, file = self._waiting.pop(url), url.toLocalFile()
        self._draw(url, size, QImage(file))
        if url not in self._movies and QImageReader(file).supportsAnimation():
            movie = self._movies[url] = QMovie(file, parent=self)
            movie.frameChanged.connect(lambda: self._draw(url, size, movie.currentImage()))
            movie.start()
            self._play_what_is_shown()
        if self._waiting:
            self._drawing.start()

    def _draw(self, url: QUrl, size: QSize, picture: QImage) -> None:
        """At the size at which it is shown, because Qt would scale it without smoothing."""
        ratio = self.devicePixelRatioF()
        picture = picture.scaled(size * ratio, mode=Qt.TransformationMode.SmoothTransformation)
        picture.setDevicePixelRatio(ratio)
        self.document().addResource(_IMAGE, url, picture)
        self.viewport().update()

    def _play_what_is_shown(self) -> None:
        for url, movie in self._movies.items():
            movie.setPaused(not (self.isVisible() and f"/{url.fileName()}" in self._html))

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._play_what_is_shown()

    def hideEvent(self, event: QHideEvent) -> None:
        super().hideEvent(event)
        self._play_what_is_shown()

    def _offer_sideways(self, _least: int, overhang: int) -> None:
        """Qt's rounding can make a table a pixel too wide, which is no reason for a scroll bar."""
        policy, is_cut = Qt.ScrollBarPolicy, overhang > self.document().documentMargin()
        self.setHorizontalScrollBarPolicy(policy.ScrollBarAsNeeded if is_cut else policy.ScrollBarAlwaysOff)

    def _mark_words(self) -> None:
        """The words of a search stay marked in the page that a result leads to."""
        searches = [each for each in (self.source(), self.historyUrl(-1)) if each.scheme() == _SEARCH]
        marks: list[QTextEdit.ExtraSelection] = []
        for word in _query(searches[0]).split() if searches else ():
            found = self.document().find(word)
            while not found.isNull() and len(marks) < _MOST_MARKS:
                marks.append(mark := QTextEdit.ExtraSelection())
                mark.cursor = found
                mark.format.setBackground(QColor(look_of(self).picked))
                found = self.document().find(word, found)
        self.setExtraSelections(marks)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.PaletteChange and not self.source().isEmpty():
            position = self.verticalScrollBar().value()
            self.reload()
            self.verticalScrollBar().setValue(position)


def _query(url: QUrl) -> str:
    return unquote(url.path(QUrl.ComponentFormattingOption.FullyEncoded))
