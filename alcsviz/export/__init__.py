"""What users take away. This is the one place that picks the view and the format."""

from alcsviz.export.request import FORMATS, TABLES
from alcsviz.export.runs import export_kind, export_run

__all__ = ["FORMATS", "TABLES", "export_kind", "export_run"]
