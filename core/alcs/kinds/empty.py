"""Agents that know nothing yet, to be built by hand."""

from alcs.errors import pick
from alcs.kinds.anticipatory.kind import AnticipatoryRules
from alcs.kinds.automaton.kind import Automaton
from alcs.kinds.chains.by_payoff import PayoffChains
from alcs.kinds.payoff.kind import PayoffRules
from alcs.kinds.u_tree.kind import QuestionTree
from alcs.knowledge.kind import Knowledge
from alcs.knowledge.run import Run
from alcs.task.task import Task

KINDS: dict[str, tuple[str, type[Knowledge]]] = {  # each with its title in a menu
    "automaton": ("Automaton", Automaton),
    "anticipatory": ("Anticipatory Rules", AnticipatoryRules),
    "payoff": ("Payoff Rules", PayoffRules),
    "chains": ("Chains of Rules", PayoffChains),
    "u-tree": ("Tree of Questions", QuestionTree),
}


def empty_agent(task: Task, kind: str) -> Run:
    """It moves at random until it is given rules."""
    _, knowledge = KINDS[pick("kind of agent", kind, KINDS)]
    return Run(None, task, knowledge(task.world.domain, ()))
