"""The registry row of this family."""

from alcs.kinds.u_tree.kind import QuestionTree
from alcs.systems.families import Family
from alcs.systems.learner import Memory, System
from alcs.systems.suits import Aim, Suit
from alcs.systems.u_tree.fitting import fit, room_for
from alcs.systems.u_tree.parameters import UTreeParameters

SYSTEMS = (
    System(
        "u-tree",
        "U-Tree",
        "Grows a tree of questions about what it sees and its last few steps. The details are our reading.",
        'after McCallum, "Reinforcement Learning with Selective Perception and Hidden State"',
        UTreeParameters,
        "alcs.systems.u_tree.learner:UTreeLearner",
        QuestionTree,
        presets={"kolmogorov-smirnov": {"rare_returns": False, "least_steps": 10}},
        additions={"rare_returns": "a test for rare returns"},
        mechanisms={"history": "history"},
        fit=fit,
        memory=lambda values: Memory.NONE if values["history"] == 0 else Memory.HISTORY,
        is_usual_for=lambda _: True,
        settings_for=room_for,
        suits=(
            Suit(
                Aim.BASELINE,
                "A tree tells the look-alikes apart by the last few steps.",
                lambda task: task.needs_memory and task.has_no_noise_but("slip") and task.is_maze_of(35, 15),
            ),
        ),
        family=Family.TABLES,
    ),
)
