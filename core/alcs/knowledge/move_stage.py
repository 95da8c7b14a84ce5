"""The stage in which an agent is put in another task, and learns nothing there."""

from dataclasses import dataclass
from typing import ClassVar


@dataclass(frozen=True)
class MoveStage:
    origin: str  # the name of the task that it came from, with the noise that is now different
    destination: str  # in words
    is_new: bool  # it is known never to have trained there
    left_out: str = ""  # such as "12 of its 314 rules"
    done: ClassVar = 0
    place: ClassVar = ""

    @property
    def description(self) -> str:
        training = ", where it had never trained" if self.is_new else " with no further training"
        without = f", without {self.left_out} for lack of a move, a sense or a tile" * bool(self.left_out)
        return f"put in {self.destination}{training}{without}"

    @property
    def label(self) -> str:
        return f"moved from {self.origin}, not trained here"
