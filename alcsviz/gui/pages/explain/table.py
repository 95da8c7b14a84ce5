"""The rules as a table of glyphs and figures, sorted and filtered by a `RuleIndex`."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, QRect, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QPalette
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem

from alcs.knowledge.deciding import Rule
from alcs.knowledge.parts import Expectation
from alcsviz.gui.state.rule_index import Content, Rows, TableColumn, columns_of
from alcsviz.gui.state.snapshot import Snapshot
from alcsviz.gui.widgets.basic import tip
from alcsviz.gui.widgets.glyphs import fullest_perception, list_size, paint_glyph, paint_list
from alcsviz.gui.widgets.theme import look_of
from alcsviz.text import breakable

Index = QModelIndex | QPersistentModelIndex
GLYPH = 43
ROW_HEIGHT = GLYPH + 7
_PAD = 7
_MOST_GLYPHS = 2
_MEASURED_RULES, _MEASURED_LISTS = 200, 60
_NAME_WIDTH = 110
_DISPLAY, _TOOL_TIP = Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.ToolTipRole
_NO_PARENT = QModelIndex()


class RuleModel(QAbstractTableModel):
    def __init__(self) -> None:
        super().__init__()
        self.snapshot: Snapshot | None = None
        self.columns: Sequence[TableColumn] = ()
        self.rows: Rows = np.empty(0, np.intp)
        self.lists: dict[int, QSize] = {}  # by column of glyphs, the room for their lists

    def show(self, snapshot: Snapshot | None, rows: Rows) -> None:
        self.beginResetModel()
        self.snapshot, self.rows = snapshot, rows
        self.columns = columns_of(snapshot.run.knowledge) if snapshot else ()
        self.endResetModel()

    def rule(self, row: int) -> Rule:
        assert self.snapshot
        rules: Sequence[Rule] = self.snapshot.run.knowledge.rules
        return rules[int(self.rows[row])]

    def content(self, row: int, column: int) -> Content:
        assert self.snapshot
        content = self.columns[column].shows(self.rule(row))
        return f"★ {content}" if column == 0 and self.snapshot.rule_index.deciding[self.rows[row]] else content

    def text_width(self, column: int, metrics: QFontMetrics) -> int:
        """That a column needs for the texts of the first rules, even if they were all of its widest character."""
        assert self.snapshot
        contents = map(self.columns[column].shows, self.snapshot.run.knowledge.rules[:_MEASURED_RULES])
        texts = {each for each in contents if isinstance(each, str)}
        widest = max(set("".join(texts)), key=metrics.horizontalAdvance, default="")
        width = metrics.horizontalAdvance(widest * max(map(len, texts), default=0))
        may_be_long = self.snapshot.run.knowledge.names or self.columns[column].tests_key
        if may_be_long and not self.columns[column].is_figure:  # then it takes three lines
            longest = max(map(metrics.horizontalAdvance, texts), default=0)
            width = min(longest + _PAD, max(_NAME_WIDTH, round(longest / 2.4)))
        return width + 2 * _PAD + 1

    def measure_lists(self) -> None:
        """By the strongest rules. Another rule's list may be cut."""
        self.lists = {}
        if self.snapshot and ((domain := self.snapshot.run.task.domain).irrelevant or not domain.is_spatial):
            rows = self.snapshot.rule_index.strongest_first[:_MEASURED_LISTS].tolist()
            rules = [self.snapshot.run.knowledge.rules[row] for row in rows]
            for at, column in enumerate(self.columns):
                if rules and not isinstance(column.shows(rules[0]), str):
                    shown = (each for rule in rules for each in column.shows(rule)[:_MOST_GLYPHS])
                    glyphs = (each.glyph for each in shown if isinstance(each, Expectation))
                    self.lists[at] = list_size([*glyphs, fullest_perception(domain)])

    def glyph_width(self, column: int) -> int:
        """With its list."""
        has_squares = not self.snapshot or self.snapshot.run.task.domain.is_spatial
        return GLYPH * has_squares + (self.lists[column].width() if column in self.lists else 0)

    def rowCount(self, parent: Index = _NO_PARENT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = _NO_PARENT) -> int:
        return 0 if parent.isValid() else len(self.columns)

    def data(self, index: Index, role: int = _DISPLAY) -> Any:
        assert self.snapshot
        knowledge = self.snapshot.run.knowledge
        if role == _DISPLAY:
            content = self.content(index.row(), index.column())
            if isinstance(content, str):
                return content
            return " or ".join(knowledge.domain.spell(glyph.pattern) for glyph, _ in content)
        return tip(knowledge.rule_words(self.rule(index.row()))) if role == _TOOL_TIP else None

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _DISPLAY) -> Any:
        if role in (_DISPLAY, _TOOL_TIP) and orientation == Qt.Orientation.Horizontal:
            return self.columns[section].title if role == _DISPLAY else tip(self.columns[section].meaning)
        return None


class RuleDelegate(QStyledItemDelegate):
    """Paints a whole cell itself: Qt's own painting would ask the model seven times for each."""

    def __init__(self, model: RuleModel) -> None:
        super().__init__(model)
        self._model = model

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        look, rect = look_of(option.widget), option.rect
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(rect, QColor(look.picked))
        painter.fillRect(rect.x(), rect.bottom(), rect.width(), 1, QColor(look.window))
        painter.setPen(option.palette.color(QPalette.ColorRole.Text))
        box = rect.adjusted(_PAD, 3, -_PAD, -4)
        content = self._model.content(index.row(), index.column())
        if isinstance(content, str):
            column, font = self._model.columns[index.column()], QFont(option.font)
            if column.text_scale != 1:  # but a long sequence must still fit
                fitting = box.width() / option.fontMetrics.horizontalAdvance(content)
                font.setPointSizeF(font.pointSizeF() * min(column.text_scale, max(fitting, 0.5)))
            painter.save()
            painter.setFont(font)
            across = Qt.AlignmentFlag.AlignRight if column.is_figure else Qt.AlignmentFlag.AlignHCenter
            flags = Qt.TextFlag.TextWordWrap if column.is_prose else across
            if not (column.is_prose or column.is_figure or column.text_scale != 1):
                content, flags = breakable(content), flags | Qt.TextFlag.TextWordWrap
            is_tall = column.is_prose and option.fontMetrics.boundingRect(box, flags, content).height() > box.height()
            painter.drawText(
                box, flags | (Qt.AlignmentFlag.AlignTop if is_tall else Qt.AlignmentFlag.AlignVCenter), content
            )
            painter.restore()
        else:
            _paint_glyphs(painter, box, content, self._model.glyph_width(index.column()))


def glyphs_width(glyph_width: int, text_width: int) -> int:
    """Of a column that has room for several outcomes, each with a text beside it."""
    return _MOST_GLYPHS * (glyph_width + text_width + _PAD) + 2 * _PAD


def _paint_glyphs(painter: QPainter, box: QRect, glyphs: Sequence[Expectation], width: int = GLYPH) -> None:
    """As many as fit, each with its chance; the last says how many more there are."""
    stride = width + painter.fontMetrics().horizontalAdvance("99%") + _PAD
    shown = glyphs[: max(1, box.width() // stride)]
    for place, (glyph, chance) in enumerate(shown):
        left = box.x() + place * stride
        if squares := GLYPH * glyph.domain.is_spatial:
            paint_glyph(painter, QRect(left, box.y(), GLYPH, box.height()), glyph)
        paint_list(painter, QRect(left + squares, box.y(), width - squares, box.height()), glyph.lines)
        if glyph.chances and squares:  # their product is tiny even for a perfect rule
            painter.drawText(
                box.adjusted(width + 3, 0, 0, 0), Qt.AlignmentFlag.AlignVCenter, "likeliest in\neach square"
            )
        elif chance is not None and not glyph.chances:
            more = len(glyphs) - len(shown) if place == len(shown) - 1 else 0
            text = f"{min(chance, 0.99):.0%}" + f"\n+{more}" * bool(more)
            painter.drawText(
                QRect(left + width + 3, box.y(), stride, box.height()), Qt.AlignmentFlag.AlignVCenter, text
            )
