"""What people call the parts of a task."""

from typing import NamedTuple


class Terms(NamedTuple):
    task: str = "task"
    state: str = "state"  # or "cell", or "pose"
    goal: str = "the goal"  # what follows "reaches" and "steps to"
    pit: str = ""  # what the agent falls into when a trial ends badly, if that has a name

    @property
    def is_maze(self) -> bool:
        """If so, a move that changes nothing has run into a wall."""
        return self.task == "maze"

    @property
    def place(self) -> str:
        """What a state is called if the way that the agent faces does not matter."""
        return "cell" if self.state == "pose" else self.state

    @property
    def the_goal(self) -> str:
        return f"the {self.goal.removeprefix('the ')}"

    @property
    def out_of_reach(self) -> str:
        """What begins a sentence, and is followed by "from"."""
        return f"No {self.goal} can be reached" if self.is_maze else f"{self.goal.capitalize()} cannot be reached"

    @property
    def fall(self) -> str:
        """What follows "it can"."""
        return f"fall into a {self.pit}" if self.pit else "end badly"

    @property
    def falls(self) -> str:
        """What follows "it"."""
        return f"falls into a {self.pit}" if self.pit else "ends badly"


MAZE_TERMS = Terms("maze", "cell", "food", "pit")
