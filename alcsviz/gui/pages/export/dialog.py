"""The one dialog that exports a run."""

from PySide6.QtCore import QSize, Qt, QTimer, Signal
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QPushButton, QWidget

from alcs.errors import InputError
from alcsviz.export.request import Request
from alcsviz.gui.pages.export.form import ExportForm
from alcsviz.gui.pages.export.preview import Preview
from alcsviz.gui.pages.export.samples import Sample, make_sample
from alcsviz.gui.state.exporting import FOLDER, Shown, count_rules, font_names
from alcsviz.gui.state.snapshot import Snapshot
from alcsviz.gui.widgets.basic import column, label, row
from alcsviz.gui.widgets.fitting import resize_within_screen
from alcsviz.gui.widgets.theme import set_style
from alcsviz.gui.workers.worker import Job, Worker

_TYPING_MS = 150
_COUNTED = "shown", "minimal"


class ExportDialog(QDialog):
    """It closes once the export is written, unless there is a caption to take."""

    export_asked = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, sizeGripEnabled=True)
        self.setWindowModality(Qt.WindowModality.WindowModal)  # so that the manual can be read beside it
        self.snapshot: Snapshot | None = None
        self._previewed: tuple[str, Request] | None = None
        self._counted: bool | None = None  # whether for the model, whose minimal set is larger
        self._writing: Job | None = None
        self._worker, self._counter = Worker(self), Worker(self)
        self._typing = QTimer(self, singleShot=True, interval=_TYPING_MS)
        self.form, self.preview, self.news = ExportForm(), Preview(self._worker), label(wrap=True)
        buttons = QDialogButtonBox()
        set_style(buttons, "controls")
        buttons.addButton("Close", QDialogButtonBox.ButtonRole.RejectRole)
        self.export = buttons.addButton("&Export…", QDialogButtonBox.ButtonRole.AcceptRole)
        body, foot = row(self.form, self.preview, spacing=8), row(self.news, buttons)
        layout = column(body, foot, margin=12, spacing=8)
        for box, part in (body, 1), (foot, 0), (layout, 0):
            box.setStretch(part, 1)
        self.setLayout(layout)
        for each in self.findChildren(QPushButton):
            each.setAutoDefault(each.parent() is buttons)
        self.export.setDefault(True)
        resize_within_screen(self, QSize(900, 500))

        self.form.changed.connect(self._follow)
        self.form.views.itemDoubleClicked.connect(self.export.click)
        self._typing.timeout.connect(self._make_preview)
        buttons.accepted.connect(self.export_asked)
        buttons.rejected.connect(self.reject)
        self.finished.connect(self._let_go)

    def offer(self, shown: Shown, name: str) -> None:
        self.setWindowTitle(f"Export {name}".replace("[*]", "[*][*]"))
        self._let_go()
        self.form.preset(shown)
        self.snapshot = shown.snapshot
        self._follow()
        if self.form.figure.family.count() == 1:
            self._counter.run(font_names).finished.connect(self.form.figure.offer_fonts)
        self.form.views.setFocus()
        self.show()

    def _let_go(self) -> None:
        self.snapshot = self._previewed = self._counted = self._writing = None
        self._typing.stop()
        self._worker.cancel()
        self._counter.close()
        self.preview.show_sample(Sample())

    def _follow(self) -> None:
        if not self.snapshot:
            return
        if (is_model := self.form.view == "model") != self._counted:
            self._counted = is_model
            selections = [self.form.selections[scope] for scope in _COUNTED]
            job = self._counter.run(count_rules, self.snapshot, self.form.view, selections)
            job.finished.connect(lambda counts: self.form.show_counts(dict(zip(_COUNTED, counts, strict=True))))
        try:
            wanted = self.form.possible_formats[0], self.form.request
        except InputError as error:
            self._await(None)
            self._refuse(str(error))
            return
        if wanted != self._previewed:
            self._await(wanted)

    def _await(self, wanted: tuple[str, Request] | None) -> None:
        self._previewed, self._writing = wanted, None
        self._worker.cancel()
        self.preview.show_sample(Sample())
        self._tell("")
        self.export.setEnabled(True)
        self._typing.start()

    def _make_preview(self) -> None:
        if self._previewed:
            job = self._worker.run(make_sample, self.snapshot, *self._previewed)
            job.finished.connect(self.preview.show_sample)
            job.failed.connect(self._refuse)

    def _refuse(self, cause: str) -> None:
        self.preview.show_problem(cause)
        self.export.setEnabled(False)

    def follow_writing(self, job: Job, name: str) -> None:
        """The dialog may be closed or changed meanwhile; then only the window tells how the job ends."""
        self._writing = job
        self.form.keep_picture_format(name.rpartition(".")[2].lower())  # a typed extension counts too
        self._tell(f"Writing {name}…")
        job.finished.connect(lambda _: self._wrote(name) if job is self._writing else None)
        job.failed.connect(lambda cause: self._tell(cause, is_problem=True) if job is self._writing else None)

    def _wrote(self, name: str) -> None:
        assert self._previewed
        format, request = self._previewed
        if format != FOLDER and (request.presentation.figure or self.preview.sample.caption):
            self._tell(f"Wrote {name}. Its caption is not in the file, so copy it before you close.")
        else:
            self.accept()

    def _tell(self, text: str, *, is_problem: bool = False) -> None:
        self.news.setText(text)
        roles = self.palette().ColorRole
        self.news.setForegroundRole(roles.BrightText if is_problem else roles.WindowText)
