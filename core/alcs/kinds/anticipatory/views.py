"""The views that this kind draws for itself."""

from alcs.explain.views.drawer import Drawer
from alcs.explain.views.verdicts import plain_marked_map
from alcs.kinds.anticipatory.detection_panel import plain_sequences
from alcs.kinds.anticipatory.model_view import model_view
from alcs.kinds.anticipatory.sequences_view import sequences_view
from alcs.knowledge.run import Run


def _has_sequences(run: Run) -> bool:
    could = "bs_max" in run.parameters or run.knowledge.suspected_aliases is not None
    return could or any(len(each.actions) > 1 for each in run.knowledge.rules)


DRAWERS = {
    "model": Drawer(model_view, plain_marked_map),
    "sequences": Drawer(sequences_view, plain_sequences, _has_sequences),
}
LOOKAHEAD_DRAWERS = {"model": DRAWERS["model"]}
