"""A box for each kind of noise. All but the slip's are folded away until they are asked for."""

from decimal import Decimal

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QDoubleSpinBox, QFormLayout

from alcs.world.noise import KINDS, Noise
from alcsviz.gui.widgets.basic import button, panel, tip

_DECIMALS = 3  # unless a run's noise needs more
_HINT = "The other kinds of noise: noisy sensors, irrelevant attributes and noisy rewards."
_FOLDED = tuple(KINDS)[1:]


class NoiseBoxes(QObject):
    """It adds its rows to a form, where the slip's title unfolds the others. One that is set is never hidden."""

    changed = Signal()

    def __init__(self, form: QFormLayout) -> None:
        super().__init__(form)
        self._form, self._is_open = form, False
        self.boxes: dict[str, QDoubleSpinBox] = {}
        for name, kind in KINDS.items():
            self.boxes[name] = box = QDoubleSpinBox(maximum=kind.most, singleStep=1 if kind.is_count else 0.05)
            box.setDecimals(0 if kind.is_count else _DECIMALS)
            box.setAccessibleName(kind.title)
            box.setToolTip(tip(kind.meaning))
            box.valueChanged.connect(self._note_change)
        self.boxes["reward_noise"].setSuffix(" × reward")
        self.more = button("", self._fold, name="link", hint=_HINT)
        self.more.setAccessibleName("Other kinds of noise")
        form.addRow(self.more, self.boxes["slip"])
        self._rest = QFormLayout(fieldGrowthPolicy=QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        for name in _FOLDED:
            self._rest.addRow(KINDS[name].title, self.boxes[name])
        self._panel = panel(self._rest)
        self._rest.setContentsMargins(0, 0, 0, 0)
        form.addRow(self._panel)
        self._place()

    @property
    def value(self) -> Noise:
        return Noise().overridden({name: box.value() for name, box in self.boxes.items()}).checked()

    def enter(self, noise: Noise) -> None:
        for name, amount in noise._asdict().items():
            if not KINDS[name].is_count:
                self.boxes[name].setDecimals(max(_DECIMALS, -int(Decimal(repr(amount)).as_tuple().exponent)))
            self.boxes[name].setValue(amount)
        self._place()

    def _note_change(self) -> None:
        if any(self.boxes[name].hasFocus() for name in _FOLDED):  # or typing 0.1 would hide the box at its first digit
            self._is_open = True
        self._place()
        self.changed.emit()

    def _fold(self) -> None:
        self._is_open = not self._is_open
        self._place()

    def _place(self) -> None:
        shown = {name: self._is_open or self.boxes[name].value() > 0 for name in _FOLDED}
        for name, is_shown in shown.items():
            self._rest.setRowVisible(self.boxes[name], is_shown)
        self._form.setRowVisible(self._panel, any(shown.values()))
        self.more.setText(f"{KINDS['slip'].title} {'▾' if self._is_open else '▸'}")
