"""Writes the licence notices of all that a bundle holds, and refuses a file that has none. alcsviz.spec calls it."""

import platform
import re
import shutil
import subprocess
import sys
import sysconfig
import textwrap
import tomllib
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache
from importlib import metadata
from pathlib import Path

TEXTS = Path(__file__).resolve().parent / "licences"
COMPONENTS = tomllib.loads((TEXTS / "components.toml").read_text("utf-8"))
STANDARD_LIBRARY = Path(sysconfig.get_path("stdlib")).resolve()
NOTICE = re.compile(r"licen[cs]e|copying|copyright|notice|legal|^authors", re.IGNORECASE)
CODE = {".py", ".pyc", ".pyi"}
SHARED_LIBRARY = re.compile(r"\.(so[.\d]*|dll|dylib)$", re.IGNORECASE)
PREFACE = """\
This folder holds the work of others, each under its own terms. The list says where each part's notices are.
It grants no licence to alcsviz itself.

The shared libraries are separate files under _internal, and you may replace them with builds of your own.
"""


@dataclass
class Part:
    version: str = ""
    texts: dict[str, Path] = field(default_factory=dict)  # by their names in the bundle
    remarks: list[str] = field(default_factory=list)
    libraries: set[str] = field(default_factory=set)


class MissingNotice(Exception):
    pass


@cache  # each reading parses the metadata again
def _name(distribution: metadata.Distribution) -> str:
    return re.sub(r"[-_.]+", "-", distribution.name).lower()


def _notices_of(distribution: metadata.Distribution) -> dict[str, Path]:
    """Also those of the fonts, data and code that it vendors, and its lists of what is compiled in."""
    return {
        re.sub(r"^[^/]+\.dist-info/(licenses/)?|\.\./", "", file.as_posix()): Path(file.locate())
        for file in distribution.files or ()
        if file.suffix not in CODE and (NOTICE.search(file.name) or "licenses" in file.parts or _is_list(file))
    }


def _is_list(file: metadata.PackagePath) -> bool:
    return file.parent.name == "sboms" and file.name.endswith((".cdx.json", ".cyclonedx.json"))


def _ask_dpkg(*arguments: str) -> str:
    if not shutil.which("dpkg-query"):
        return ""
    return subprocess.run(["dpkg-query", *arguments], capture_output=True, text=True).stdout


def _is_python(file: Path) -> bool:
    beside = "DLLs", "Python", "Resources"  # on Windows, and in a macOS framework
    places = STANDARD_LIBRARY, *(Path(sys.base_prefix, name).resolve() for name in beside)
    return "site-packages" not in file.parts and any(file.is_relative_to(place) for place in places)


class Notices:
    def __init__(self) -> None:
        self.parts: dict[str, Part] = {}
        self._owners: dict[Path, metadata.Distribution] = {}
        for each in metadata.distributions():
            root = Path(str(each.locate_file(""))).resolve()
            self._owners |= {root / file: each for file in each.files or ()}
        python = self._component("Python")
        python.version = platform.python_version()
        if not (found := [*STANDARD_LIBRARY.glob("LICENSE.txt"), *Path(sys.base_prefix).glob("LICENSE*.txt")]):
            raise MissingNotice("this Python has no LICENSE.txt")
        python.texts["LICENSE.txt"] = found[0]

    def add(self, name: str, source: Path, kind: str) -> None:
        """Takes a row of one of PyInstaller's tables of contents."""
        owner = self._owners.get(source.resolve())
        if owner:
            self._distribution(owner)
        # A wheel's own licence says nothing of the libraries that were copied into it.
        if kind in ("BINARY", "DATA") and SHARED_LIBRARY.search(name):
            part = (None if owner else self._debian_package(source)) or self._library(name)
            part.libraries.add(Path(name).name)
        elif not (owner or _is_python(source.resolve()) or self._debian_package(source)):
            raise MissingNotice("no package owns it")

    def _distribution(self, distribution: metadata.Distribution) -> Part:
        name = _name(distribution)
        if name not in self.parts:
            texts = _notices_of(distribution)
            components = [key for key, each in COMPONENTS.items() if name in each.get("distributions", ())]
            if not components and all(text.parent.name == "sboms" for text in texts.values()):
                raise MissingNotice(f"{name} installs no licence")
            for component in components:
                self._component(component)
            self.parts[name] = Part(distribution.version, texts, [f"See also {each}." for each in components])
        return self.parts[name]

    def _library(self, name: str) -> Part:
        for key, each in COMPONENTS.items():
            if re.search(rf"(^|/)(lib)?({each['libraries']})[-_.]", Path(name).as_posix(), re.IGNORECASE):
                return self._component(key)
        raise MissingNotice("no component matches it")

    def _component(self, name: str) -> Part:
        if name not in self.parts:
            entry = COMPONENTS[name]
            part = Part(texts={f"{text}.txt": TEXTS / f"{text}.txt" for text in entry.get("texts", ())})
            if holder := entry.get("within"):
                texts = self._distribution(metadata.distribution(holder)).texts.values()
                said = b"".join(text.read_bytes() for text in texts if text.parent.name != "sboms")
                if name.lower().encode() not in said.lower():
                    raise MissingNotice(f"the notices of {holder} do not name {name}")
                part.remarks.append(f"Its notice is among those of {holder}.")
            if "note" in entry:
                part.remarks.append(entry["note"])
            if "source" in entry:
                part.remarks.append(f"Source: {entry['source']}")
            self.parts[name] = part
        return self.parts[name]

    def _debian_package(self, file: Path) -> Part | None:
        real = str(file.resolve())
        # dpkg may know a file by its name from before /lib became a link into /usr.
        found = re.search(r"^(\S+): /", _ask_dpkg("--search", real, real.removeprefix("/usr")), re.MULTILINE)
        if not found:
            return None
        package = found[1].partition(":")[0]
        if (name := f"system/{package}") not in self.parts:
            notice = Path("/usr/share/doc", package, "copyright")
            if not notice.is_file():
                raise MissingNotice(f"{notice} is not installed")
            cited = re.findall(r"/usr/share/common-licenses/[\w.+-]*\w", notice.read_text("utf-8", "replace"))
            texts = {text.name: text for text in map(Path, (notice, *cited)) if text.is_file()}
            source, version = _ask_dpkg("-W", "-f", "${source:Package} ${source:Version}", found[1]).split()
            system = platform.freedesktop_os_release()["PRETTY_NAME"]
            self.parts[name] = Part(version, texts, [f"Source: apt-get source {source}={version}, on {system}."])
        return self.parts[name]

    def write(self, bundle: Path) -> None:
        sections = [PREFACE]
        for name, part in sorted(self.parts.items(), key=lambda item: (item[0].count("/"), item[0].lower())):
            # A component and a distribution may share a name but for its case, as Graphviz and graphviz do.
            folder = Path("licences", "libraries" if name in COMPONENTS else "", name)
            for place, text in part.texts.items():
                (bundle / folder / place).parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(text, bundle / folder / place)
            lines = [f"Notices: {folder.as_posix()}"] * bool(part.texts) + part.remarks
            lines += [f"Libraries: {', '.join(sorted(part.libraries))}"] * bool(part.libraries)
            sections.append(f"{name} {part.version}".strip() + "\n" + "".join(map(_indented, lines)))
        (bundle / "NOTICES.txt").write_text("\n".join(sections), "utf-8")


def _indented(line: str) -> str:
    wrapped = textwrap.fill(line, 116, break_on_hyphens=False, break_long_words=False)
    return textwrap.indent(wrapped, "    ") + "\n"


def gather(contents: Iterable[tuple[str, str, str]], own: Iterable[Path]) -> Notices:
    """Exits, naming each file that has no notice. Files in the folders `own` need none."""
    notices, missing = Notices(), []
    folders = [folder.resolve() for folder in own]
    for name, source, kind in contents:
        is_file = kind != "SYMLINK" and source not in ("-", None)  # a namespace package has no source
        if is_file and not any(Path(source).resolve().is_relative_to(folder) for folder in folders):
            try:
                notices.add(name, Path(source), kind)
            except MissingNotice as error:
                missing.append(f"  {source}: {error}")
    if missing:
        advice = f"Error: These files have no licence notice. Leave them out, or add to {TEXTS / 'components.toml'}."
        sys.exit("\n".join([advice, *missing]))
    return notices
