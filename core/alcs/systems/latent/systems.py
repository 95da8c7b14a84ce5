"""The registry rows of this family."""

from alcs.kinds.model.kind import ModelRules
from alcs.systems.assumptions import CERTAIN_MOVES, NO_LOOK_ALIKES, TRUE_SENSES
from alcs.systems.families import Family
from alcs.systems.latent.fitting import fit
from alcs.systems.latent.parameters import MacsParameters, YacsParameters
from alcs.systems.learner import System
from alcs.systems.suits import Aim, Suit

_LEARNER = "alcs.systems.latent.learner:LatentLearner"
_ASSUMES = CERTAIN_MOVES, TRUE_SENSES, NO_LOOK_ALIKES
_SECOND_HAND = ", as we read it from later accounts"

SYSTEMS = (
    System(
        "yacs",
        "YACS",
        "Wanders at random to learn what each move changes, and then plans its way. Slips and look-alikes mislead it.",
        f'Gérard, Stolzmann and Sigaud, "YACS: A New Learning Classifier System Using Anticipation"{_SECOND_HAND}',
        YacsParameters,
        _LEARNER,
        ModelRules,
        fit=fit,
        settings_for=lambda knowledge: {"trace_length": max(knowledge.theta, 2)},
        takes=lambda knowledge: not knowledge.is_partial,
        assumes=_ASSUMES,
        suits=(
            Suit(
                Aim.MODEL,
                "Each move has one outcome, which a few rules learn to foresee.",
                lambda task: task.is_markov and task.has_no_noise_but() and task.is_maze_of(125, 20),
            ),
        ),
        family=Family.MODEL_FIRST,
    ),
    System(
        "macs",
        "MACS",
        "Like YACS, but each rule foresees only one attribute, and it heads for the moves that it has tested least.",
        'Gérard, Meyer and Sigaud, "Combining Latent Learning with Dynamic Programming in the Modular Anticipatory '
        f'Classifier System"{_SECOND_HAND}',
        MacsParameters,
        _LEARNER,
        ModelRules,
        mechanisms={"generalisation": "generalisation", "active_exploration": "active exploration"},
        fit=fit,
        settings_for=lambda knowledge: {"theta": knowledge.theta},
        takes=lambda knowledge: knowledge.is_partial,
        assumes=_ASSUMES,
        family=Family.MODEL_FIRST,
    ),
)
