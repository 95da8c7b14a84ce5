"""What a kind calls the states of its memory. All of it is empty for an agent without one."""

from typing import Any


class StateWords:
    def memory_words(self, memory: Any) -> str:
        """For instance "at node Start" or "with flag 2 on"."""
        return ""

    def memory_name(self, memory: Any) -> str:
        """For a state's label: "Start" or "flag 2 on"."""
        return ""

    def memory_text(self, memory: Any) -> str:
        """As files hold it."""
        return self.memory_name(memory)

    def state_role(self, memory: Any) -> str:
        """What a state stands for, if the form of the rules tells: "agent 2"."""
        return ""

    def rule_role(self, rule: Any) -> str:
        """What a rule means to its state, in such a case: "subgoal"."""
        return ""

    @property
    def roles_meaning(self) -> str:
        """Sentences on those roles."""
        return ""
