"""The changes that `alcsviz.edit` makes. docs/reference/editing.md is the reference."""

from alcs.knowledge.changes import Add, AddState, Change, Delete, DeleteState, NameState, Reorder, SwitchOff, SwitchOn

__all__ = ["Add", "AddState", "Change", "Delete", "DeleteState", "NameState", "Reorder", "SwitchOff", "SwitchOn"]
