"""The families under which systems are listed, in their order."""

from enum import Enum


class Family(Enum):
    AUTOMATA = "Automata", "They search for a whole policy, whose nodes are its memory."
    ANTICIPATORY = "Anticipatory rules", "Their rules say what the agent will see after a move."
    MODEL_FIRST = "A model first", "Their rules only say what the agent will see, and it plans with them."
    ACCURACY = "Accuracy-based rules", "Their rules predict a payoff, and those that predict it well survive."
    STRENGTH = "Strength-based rules", "Their rules share the rewards, and those that earn most survive."
    TABLES = "Tables and trees", "Reinforcement learning without a population of rules, to compare the others with."
    OWN = "Your own", "They come from a plug-in or a script."

    def __init__(self, title: str, summary: str) -> None:
        self.title, self.summary = title, summary
