"""The registry rows of this family."""

from alcs.kinds.automaton.kind import Automaton
from alcs.kinds.payoff.table import ValueTable
from alcs.knowledge.run import Value
from alcs.systems.assumptions import NO_LOOK_ALIKES, ONE_START, TRUE_SENSES
from alcs.systems.families import Family
from alcs.systems.learner import Memory, System
from alcs.systems.suits import Aim, Suit
from alcs.systems.tabular import hq_fitting, q_fitting
from alcs.systems.tabular.parameters import HqParameters, QParameters

_CLASSIC_HQ: dict[str, Value] = {
    "trials": 20_000,
    "agents": 4,
    "gamma": 0.9,
    "optimistic": False,
    "trace": 0.9,
    "beta": 0.05,
    "subgoal_beta": 0.2,
    "epsilon": 0.1,
    "subgoal_epsilon": 0.1,
    "boltzmann": True,
    "temperature": 1.0,
}

SYSTEMS = (
    System(
        "q-learning",
        "Q-learning",
        "Keeps a plain table of what each move pays, as the baseline for all others. It has no memory.",
        'Watkins and Dayan, "Q-Learning"',
        QParameters,
        "alcs.systems.tabular.q_learner:QLearner",
        ValueTable,
        fit=q_fitting.fit,
        is_usual_for=lambda _: True,
        assumes=(NO_LOOK_ALIKES,),
        suits=(
            Suit(
                Aim.BASELINE,
                "No two {terms.place}s look alike, so a plain table learns what to do.",
                lambda task: (
                    not task.has_look_alikes
                    and task.noise.sensor_noise == 0
                    and task.noise.irrelevant <= 3
                    and task.noise.reward_noise <= 0.25
                    and task.states <= 500
                ),
            ),
        ),
        family=Family.TABLES,
    ),
    System(
        "hq",
        "HQ-learning",
        "Several Q-learning agents act in turn, each until it sees its subgoal. It remembers only whose turn it is.",
        'Wiering and Schmidhuber, "HQ-Learning", from second-hand accounts',
        HqParameters,
        "alcs.systems.tabular.hq_learner:HqLearner",
        Automaton,
        {"paper": _CLASSIC_HQ},
        mechanisms={"agents": "subgoals"},
        fit=hq_fitting.fit,
        memory=lambda values: Memory.NONE if values["agents"] == 1 else Memory.SUBGOALS,
        explores_less=True,
        assumes=(ONE_START, TRUE_SENSES),
        family=Family.TABLES,
    ),
)
