"""Users' text on its way into a file, a picture or a command."""

import os
import re
import shlex
import subprocess

from alcs.world.noise import Noise

_FORBIDDEN = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def storable(text: str) -> str:
    """With a replacement mark for each character that XML 1.0, and so SVG, cannot hold."""
    return _FORBIDDEN.sub("\ufffd", text)


def legible(text: str) -> str:
    """For a label: line breaks stay, and any other control character becomes a space."""
    return re.sub(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]", " ", text)


def breakable(text: str) -> str:
    """For a label that wraps only between words: a very long one, such as a name, may break anywhere."""
    return re.sub(r"\S{22,}", lambda word: re.sub(r"(?<=\S)(?=\w)", "\u200b", word[0]), text)


def command_line(*words: object) -> str:
    """An alcsviz command, quoted for this platform's shell."""
    return (subprocess.list2cmdline if os.name == "nt" else shlex.join)(["alcsviz", *map(str, words)])


def noise_options(noise: Noise) -> list[str]:
    """As a command takes the kinds that it has."""
    return [word for name, value in noise.added.items() for word in (f"--{name.replace('_', '-')}", str(value))]
