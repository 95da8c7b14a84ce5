"""The views that this kind draws for itself."""

from alcs.explain.views.drawer import Drawer
from alcs.kinds.chains.sequences_view import plain_sequences, sequences_view

DRAWERS = {"sequences": Drawer(sequences_view, plain_sequences)}
