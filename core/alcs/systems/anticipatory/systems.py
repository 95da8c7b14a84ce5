"""The registry rows of this family."""

from collections.abc import Mapping
from typing import Any

from alcs.kinds.anticipatory.average import AverageRewardRules
from alcs.kinds.anticipatory.kind import AnticipatoryRules
from alcs.kinds.anticipatory.lookahead.kind import LookaheadRules
from alcs.systems.anticipatory.extensions.fitting import fit_average, fit_lookahead
from alcs.systems.anticipatory.extensions.parameters import Aacs2Parameters, PlanningParameters, XacsParameters
from alcs.systems.anticipatory.fitting import fit, room_for_sequences
from alcs.systems.anticipatory.parameters import (
    USUAL_BS_MAX,
    Acs2Parameters,
    AcsParameters,
    BacsParameters,
    BeacsParameters,
    PepacsParameters,
)
from alcs.systems.assumptions import Assumption
from alcs.systems.families import Family
from alcs.systems.learner import Memory, System
from alcs.systems.suits import Aim, Suit

_LEARNERS = "alcs.systems.anticipatory.learner"
_EXTENSIONS = "alcs.systems.anticipatory.extensions.learner"
_ONE_USUAL_OUTCOME = Assumption("a move has one outcome unless it slips", lambda world: not world.has_random_outcomes)
_ORHAND = "Orhand, Jeannin-Girardon, Parrend and Collet"
_SEQUENCES, _ENHANCED = {"bs_max": "sequences"}, {"enhanced_predictions": "enhanced predictions"}
_BY_REWARD = {"by_reward": "choice by reward"}
_PUBLISHED = {"cut_is_terminal": True, "genetics": True, "by_reward": False}


def _sequences(values: Mapping[str, Any]) -> Memory:
    """BEACS builds them at PAI states, which it finds only in enhanced rules."""
    finds_no_place = values.get("pai_detection", False) is not False and not values["enhanced_predictions"]
    return Memory.SEQUENCES if values["bs_max"] != 1 and not finds_no_place else Memory.NONE


SYSTEMS = (
    System(
        "acs",
        "ACS",
        "The first anticipatory system: it only ever specialises its rules, and chains moves past look-alike cells.",
        'Stolzmann, "Latent Learning in Khepera Robots with Anticipatory Classifier Systems"',
        AcsParameters,
        f"{_LEARNERS}:Acs",
        AnticipatoryRules,
        {
            f"{maze}-bsmax-{most}": {"bs_max": most, "learning_trials": trials, "by_reward": False}
            for maze, trials, lengths in (("e1", 4400, (1, 2)), ("e2", 2000, (2, 3)))
            for most in lengths
        },
        additions=_BY_REWARD,
        fit=fit,
        memory=_sequences,
        settings_for=room_for_sequences,
        family=Family.ANTICIPATORY,
    ),
    System(
        "acs2",
        "ACS2",
        "Learns general rules about what each move changes; cells that look alike confuse it.",
        'Butz and Stolzmann, "An Algorithmic Description of ACS2"',
        Acs2Parameters,
        f"{_LEARNERS}:Acs2",
        AnticipatoryRules,
        {"paper": {"compaction": False, **_PUBLISHED}},
        additions=_BY_REWARD,
        fit=fit,
        family=Family.ANTICIPATORY,
    ),
    System(
        "bacs",
        "BACS",
        "ACS2 with sequences of moves that carry it blindly past cells that look alike.",
        f'{_ORHAND}, "BACS: A Thorough Study of Using Behavioral Sequences in ACS2"',
        BacsParameters,
        f"{_LEARNERS}:Bacs",
        AnticipatoryRules,
        {"paper": {"compaction": True, **_PUBLISHED, "bs_max": USUAL_BS_MAX, "loop_penalty": False}},
        mechanisms=_SEQUENCES,
        additions=_BY_REWARD,
        fit=fit,
        memory=_sequences,
        settings_for=room_for_sequences,
        family=Family.ANTICIPATORY,
    ),
    System(
        "pepacs",
        "PEPACS",
        "ACS2 with probabilities in its predictions, for mazes in which moves slip.",
        f'{_ORHAND}, "PEPACS: Integrating Probability-Enhanced Predictions to ACS2"',
        PepacsParameters,
        f"{_LEARNERS}:Pepacs",
        AnticipatoryRules,
        {"paper": {"compaction": True, **_PUBLISHED}},
        mechanisms=_ENHANCED,
        additions=_BY_REWARD,
        fit=fit,
        is_usual_for=lambda knowledge: any(rule.chances for rule in knowledge.rules),
        suits=(
            Suit(
                Aim.MODEL,
                "Its rules learn that the coins fall by chance.",
                lambda task: (
                    not task.has_look_alikes
                    and task.noise.irrelevant in (1, 2)
                    and task.has_no_noise_but("irrelevant")
                    and task.is_maze_of(50, 10)
                ),
            ),
        ),
        family=Family.ANTICIPATORY,
    ),
    System(
        "beacs",
        "BEACS",
        "Counts the outcomes of each move, tells slips from cells that look alike, and bridges those with sequences.",
        f'{_ORHAND}, "Accurate and Interpretable Representations of Environments with Anticipatory Learning '
        'Classifier Systems"',
        BeacsParameters,
        f"{_LEARNERS}:Beacs",
        AnticipatoryRules,
        {
            "paper": {
                "compaction": False,
                **_PUBLISHED,
                "bs_max": USUAL_BS_MAX,
                "loop_penalty": False,
                "pai_detection": True,
            }
        },
        mechanisms={
            **_SEQUENCES,
            **_ENHANCED,
            "pai_detection": "PAI detection",
            "revised_sequences": "revised sequences",
            "double_q": "double Q-learning",
            "revised_genetics": "revised genetics",
        },
        additions=_BY_REWARD,
        fit=fit,
        memory=_sequences,
        settings_for=room_for_sequences,
        is_usual_for=lambda knowledge: not isinstance(knowledge, AverageRewardRules),
        suits=(
            Suit(
                Aim.MODEL,
                "Moves slip, and its rules count how often each outcome comes.",
                lambda task: (
                    task.is_markov and task.has_chance and task.has_no_noise_but("slip") and task.is_maze_of(110, 18)
                ),
            ),
            Suit(
                Aim.MODEL,
                "Its rules foresee each move, and sequences cross the look-alikes.",
                lambda task: (
                    task.needs_memory and task.has_no_noise_but() and task.aliased_cells <= 6 and task.is_maze_of(40, 8)
                ),
            ),
        ),
        family=Family.ANTICIPATORY,
    ),
    System(
        "acs2-planning",
        "ACS2 (action planning)",
        "Gets outside help: now and then the task names a goal beside the food, and it plans a way there.",
        'Unold, Rogula and Kozłowski, "Introducing Action Planning to the Anticipatory Classifier System ACS2"',
        PlanningParameters,
        f"{_EXTENSIONS}:Planning",
        AnticipatoryRules,
        additions=_BY_REWARD,
        fit=fit,
        family=Family.ANTICIPATORY,
    ),
    System(
        "aacs2",
        "AACS2",
        "ACS2 without a discount: each step costs the average reward, so values fall evenly with the distance.",
        'Kozłowski and Unold, "Anticipatory Classifier System with Average Reward Criterion in Discretized Multi-Step '
        'Environments"',
        Aacs2Parameters,
        f"{_EXTENSIONS}:Aacs2",
        AverageRewardRules,
        additions={**_BY_REWARD, "reliable_first": "reliable rules first"},
        fit=fit_average,
        is_usual_for=lambda _: True,
        family=Family.ANTICIPATORY,
    ),
    System(
        "xacs",
        "XACS (after Butz and Goldberg)",
        "Looks a step ahead with ACS2's rules, and learns in rules of their own what each view is worth.",
        'The idea of Butz and Goldberg, "Generalized State Values in an Anticipatory Learning Classifier System", '
        "with details and numbers of our own",
        XacsParameters,
        f"{_EXTENSIONS}:Xacs",
        LookaheadRules,
        additions={"by_reward": "rules for each perception"},
        fit=fit_lookahead,
        assumes=(_ONE_USUAL_OUTCOME,),
        family=Family.ANTICIPATORY,
    ),
)
