"""Snapshots: a run, its stages, and what every kind of knowledge must be able to do."""
