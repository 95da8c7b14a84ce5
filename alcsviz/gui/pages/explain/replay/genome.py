"""Stepping through a genome's tokens, to watch the stack and the automaton grow."""

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QBrush
from PySide6.QtWidgets import QDialog, QListWidget, QSplitter, QWidget

from alcs.kinds.automaton.genome import item_name, trace
from alcs.kinds.automaton.kind import Automaton
from alcs.world.domain import Domain
from alcsviz.gui.pages.explain.replay.automaton import GrowingAutomaton
from alcsviz.gui.widgets.basic import button, column, heading, label, panel, row
from alcsviz.gui.widgets.fitting import resize_within_screen
from alcsviz.gui.widgets.playback import PlaybackBar


class GenomeStepper(QDialog):
    """At position n the first n tokens have been carried out."""

    def __init__(self, domain: Domain, genome: str, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setWindowTitle("From Genome to Automaton")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._steps, self._empty = trace(domain, genome), Automaton(domain, ())
        self.playback = PlaybackBar()
        self.title, self.outcome = heading(), label(wrap=True)
        self.export = button("&Export…", lambda: None, hint="The finished automaton, or its classifiers or chains")
        self.export.setAutoDefault(False)
        self.tokens, self.stack, self.edges = QListWidget(), QListWidget(), QListWidget()
        self.picture = GrowingAutomaton(self._steps[-1].automaton)
        self.tokens.addItems([f"{step.codon or 'at last'}  {step.token.name}" for step in self._steps])
        self._lay_out()
        self.tokens.currentRowChanged.connect(self._jump)
        self.playback.moved.connect(self._show_position)
        self.playback.set_length(len(self._steps))
        self.playback.slider.setFocus()

    def _lay_out(self) -> None:
        for listing in self.stack, self.edges:
            listing.setSelectionMode(QListWidget.SelectionMode.NoSelection)
        self.edges.setWordWrap(True)
        self.edges.setSpacing(2)
        self.edges.setAlternatingRowColors(True)
        self.edges.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        panes = QSplitter(childrenCollapsible=False)
        for title, widget in (
            ("Codons and their tokens", self.tokens),
            ("Stack, top first", self.stack),
            ("Automaton", self.picture),
            ("Edges, in the order they are tried", self.edges),
        ):
            caption = label(title, muted=True)
            caption.setFixedHeight(caption.sizeHint().height())
            widget.setAccessibleName(title)
            panes.addWidget(panel(column(caption, widget, spacing=2)))
        panes.setSizes([220, 160, 480, 280])
        self.outcome.setFixedHeight(2 * self.fontMetrics().lineSpacing())
        news = row(self.title, self.outcome, spacing=12)
        news.setStretch(1, 1)
        layout = column(row(self.playback, self.export), news, panes, margin=12)
        layout.setStretchFactor(panes, 1)
        self.setLayout(layout)
        resize_within_screen(self, QSize(1160, 620))

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange and self.isVisible():
            self._show_position(self.playback.position)  # the new edges' colour

    def _jump(self, index: int) -> None:
        if index + 1 != self.playback.position:
            self.playback.go_to(index + 1)

    def _show_position(self, position: int) -> None:
        step = self._steps[position - 1] if position else None
        before = self._steps[position - 2].automaton if position > 1 else self._empty
        after = step.automaton if step else before
        self.tokens.setCurrentRow(position - 1)
        self.title.setText(f"Token {position} of {len(self._steps)}: {step.token.name}" if step else "No token yet")
        self.outcome.setText(step.outcome if step else "Tokens push conditions, actions and nodes, and join them up.")
        self.stack.clear()
        self.stack.addItems([item_name(item) for item in reversed(step.stack if step else ())])
        self.picture.show_growth(before, after)
        self._list_edges(before, after)

    def _list_edges(self, before: Automaton, after: Automaton) -> None:
        """Edges are only ever added, so the list grows and shrinks at its end. The new ones are coloured."""
        while self.edges.count() > len(after.rules):
            self.edges.takeItem(self.edges.count() - 1)
        self.edges.addItems([f"{edge.number}. {after.rule_words(edge)}" for edge in after.rules[self.edges.count() :]])
        for index in range(len(after.rules)):
            self.edges.item(index).setForeground(self.palette().link() if index >= len(before.rules) else QBrush())
        self.edges.scrollToBottom()
