"""Where the manual is. Its pages are Markdown files, laid out as in the repository so that their links hold."""

from pathlib import Path

from alcsviz_resources import FOLDER

# A wheel and the bundle hold a copy among the resources. An editable install reads the checkout's own files.
TOP = (FOLDER / "manual" if (FOLDER / "manual").is_dir() else FOLDER.parents[1]).resolve()
DOCS = TOP / "docs"
CONTENTS, TUTORIAL, GLOSSARY = DOCS / "index.md", DOCS / "tutorial.md", DOCS / "glossary.md"


def pages() -> list[Path]:
    return [*sorted(DOCS.rglob("*.md")), TOP / "README.md", TOP / "CHANGELOG.md"]
