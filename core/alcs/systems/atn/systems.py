"""The registry rows of this family."""

from alcs.kinds.automaton.kind import Automaton
from alcs.systems.atn.parameters import AtnosferesParameters, OptimalParameters, PlusParameters
from alcs.systems.atn.plus import fitting as plus
from alcs.systems.atn.published import fitting as published
from alcs.systems.families import Family
from alcs.systems.learner import Memory, System
from alcs.systems.suits import Aim, Suit

_PAPER = 'Landau and Sigaud, "A Comparison between ATNoSFERES and Learning Classifier Systems on non-Markov problems"'

SYSTEMS = (
    System(
        name="atnosferes",
        published_title="ATNoSFERES",
        summary="Evolves bit strings that build automata, whose nodes remember where the agent has been.",
        paper=_PAPER,
        parameters=AtnosferesParameters,
        learner="alcs.systems.atn.published.learner:Atnosferes",
        memory=lambda _: Memory.STATES,
        learns_values=False,
        knowledge=Automaton,
        revision=2,
        fit=published.fit,
        family=Family.AUTOMATA,
    ),
    System(
        name="atnosferes-plus",
        published_title="ATNoSFERES+",
        summary="Learns a few rules from its own trials, and adds memory wherever that pays.",
        paper=f"Our design, after the conclusion of {_PAPER}",
        parameters=PlusParameters,
        learner="alcs.systems.atn.plus.searches:learner_for",
        memory=lambda values: Memory.STATES if values["max_nodes"] != 1 else Memory.NONE,
        learns_values=False,
        knowledge=Automaton,
        revision=2,
        fit=plus.fit,
        is_usual_for=lambda _: True,
        settings_for=plus.room_for,
        suits=(
            Suit(
                Aim.POLICY,
                "This {terms.task} needs memory, and it adds just as much as pays.",
                lambda task: task.needs_memory,
            ),
            Suit(Aim.POLICY, "It comes near the best agent, with few rules to read.", lambda _: True),
        ),
        family=Family.AUTOMATA,
    ),
    System(
        name="optimal",
        published_title="Optimal (given the map)",
        summary="Learns nothing: it is given the map, and shows what the best agent does, to compare yours with. "
        "For tables, that is the best one found that ignores the time left.",
        paper=f"Our design, for the optimum of {_PAPER}",
        parameters=OptimalParameters,
        learner="alcs.systems.atn.optimal.solver:Solver",
        memory=lambda _: Memory.STATES,
        learns_values=False,
        knowledge=Automaton,
        family=Family.AUTOMATA,
    ),
)
