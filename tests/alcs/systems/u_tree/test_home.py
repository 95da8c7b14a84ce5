"""A system with a kind of its own needs no line outside its folders but in the tables and the schema."""

import re
from pathlib import Path

TOP = Path(__file__).parents[4]
TABLES = {
    "core/alcs/systems/registry.py",
    "core/alcs/kinds/empty.py",
    "core/alcs/kinds/views.py",
    "alcsviz/formats/run_xml/kinds/__init__.py",
    "resources/alcsviz_resources/schemas/run-2.xsd",
}


def test_only_the_tables_and_the_schema_name_it():
    files = (
        path.relative_to(TOP)
        for folder in ("alcsviz", "core", "resources", "packaging")
        for path in (TOP / folder).rglob("*")
        if path.suffix in (".py", ".xsd", ".html", ".js", ".spec")
    )
    others = (path for path in files if "u_tree" not in path.with_suffix("").parts)
    name = re.compile(r"u[-_]?tree|QuestionTree", re.IGNORECASE)
    assert {path.as_posix() for path in others if name.search((TOP / path).read_text("utf-8"))} == TABLES
