"""The comment at the top of a file, and how to tell it from one that a user added."""

import textwrap
from collections.abc import Iterable
from itertools import combinations, product
from typing import Any

from alcs.knowledge.run import Run
from alcs.maze.grid import Maze
from alcs.maze.senses import Tile
from alcsviz.formats.run_xml.kinds import KINDS
from alcsviz.formats.run_xml.kinds.base import KindXml
from alcsviz.formats.run_xml.prose import WIDTH

_SAVED = (
    "What a learning agent found out about a maze (# wall, . path, F food; Q and G are a second wall and food), "
    "saved so that training can go on. A condition matches where each neighbour that it names (N is up) shows one of "
    "the tiles listed. {}",
    "Export it as XML to get the same rules with an explanation of what the agent does.",
)
_EXPORTED = (
    "An agent that looks for food in a maze, as a set of rules. Read <explanation> first: it says how the agent "
    "decides, how well it does, and what it does in each cell.",
    "The explanation, and each rule's sentence, decides, bridges and used, were worked out from the rest. alcsviz "
    "ignores them when it reads the file, so after an edit, export it again to bring them up to date.",
)
_ON_TABLES = {  # in the place of the first paragraphs, by whether it is exported
    False: "What a learning agent found out about the task in <tables>, saved so that training can go on. A condition "
    "matches where each attribute that it names shows one of the values listed. {}",
    True: "An agent for the task in <tables>, as a set of rules. Read <explanation> first: it says how the agent "
    "decides, how well it does, and what it does in each state.",
}
_FIRST_RELEASE = """
  What a learning agent found out about a maze (# wall, . path, F food; Q and G are a second wall and food).
  The agent senses its eight neighbours N, NE, E, SE, S, SW, W, NW, and moves to one of them. A rule or edge
  applies where every neighbour named in its condition shows one of the tiles listed.
"""
_FEATURES = (
    "S is a start, which the agent sees as a path.",
    "H is a pit, which ends a trial without food.",
    "This agent has a heading: it faces N at first, moves forward or turns, and its neighbours are named from the way "
    "that it faces.",
    "The agent also sees coin1 and any further coins, which show heads or tails at random.",
    "A state element gives a name to a memory. Edges use that name in the place of the node's own.",
    'A rule or edge with off="true" is switched off, and plays no part.',
)


def top_comment(kind: type[KindXml[Any]], exported: bool, run: Run) -> str:
    maze = run.task.base if isinstance(run.task.base, Maze) else None
    marked = (maze and maze.has(each) for each in (Tile.START, Tile.PIT))
    has = *marked, maze and maze.has_heading, run.task.irrelevant, run.knowledge.names, True
    features = (words for words, applies in zip(_FEATURES, has, strict=True) if applies)
    return _comment(kind, exported, features, on_tables=maze is None)


def _comment(kind: type[KindXml[Any]], exported: bool, features: Iterable[str], on_tables: bool) -> str:
    first, last = _EXPORTED if exported else _SAVED
    first, summary = (_ON_TABLES[exported], kind.TABLE_SUMMARY or kind.SUMMARY) if on_tables else (first, kind.SUMMARY)
    paragraphs = first.format(summary), "" if exported else " ".join(features), last
    return "".join(f"\n  {line}" for each in paragraphs for line in textwrap.wrap(each, WIDTH - 2)) + "\n"


def is_our_comment(text: str) -> bool:
    ours = (
        _comment(kind, exported, features, on_tables)
        for kind in KINDS.values()
        for exported, on_tables in product((False, True), repeat=2)
        for count in range(len(_FEATURES) + 1)
        for features in combinations(_FEATURES, count)
    )
    return text.split() in map(str.split, (_FIRST_RELEASE, *ours))
