"""Stepping through a trial, and through the building of an automaton."""

from alcsviz.gui.pages.explain.replay.panel import ReplayPanel

__all__ = ["ReplayPanel"]
