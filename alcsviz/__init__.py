"""Train a learning classifier system on a maze, and export what it learnt. docs/reference/api.md is the reference.

Only the names in `__all__` are public.
"""

# ruff: noqa: F403, F405
from importlib import import_module
from typing import TYPE_CHECKING

__all__ = [
    "AnticipatoryRule",
    "Edge",
    "InputError",
    "Maze",
    "OwnSystem",
    "PayoffRule",
    "Perception",
    "Run",
    "ValueRule",
    "analyze",
    "build_task",
    "changes",
    "diagnose",
    "diff",
    "edit",
    "evaluate",
    "explain",
    "export_diff",
    "export_run",
    "load_maze",
    "load_run",
    "measure",
    "new_agent",
    "open_experiment",
    "open_window",
    "parameter",
    "register",
    "resume",
    "rewind",
    "run_experiment",
    "save_run",
    "systems",
    "timeline",
    "train",
]

if TYPE_CHECKING:
    from alcsviz._api import *
    from alcsviz._own import *
else:

    def __getattr__(name: str) -> object:
        # On first use, so that child processes and the window start without what they do not need.
        if name not in __all__:
            raise AttributeError(f"module 'alcsviz' has no attribute '{name}'")
        own = import_module("alcsviz._own")
        return getattr(own if hasattr(own, name) else import_module("alcsviz._api"), name)

    def __dir__() -> list[str]:
        return __all__
