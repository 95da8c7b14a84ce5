"""The arrays that the kernels work on. A *pair* is a situation and an action."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from alcs.kinds.model.rule import Effects
from alcs.systems.chance import RANDOM_STATE, seeded
from alcs.systems.latent.parameters import LatentParameters
from alcs.systems.numbering import Numbering
from alcs.world.domain import Domain

Record = Any  # one element of a record array

UNTRIED, WENT_ON, ENDED = range(3)  # what last became of a trial after a pair
FIRST_ESTIMATE = 0.5
WORD = 64

RULE = np.dtype(
    [
        ("condition", np.int64),
        ("effect", np.int64),
        ("is_gone", np.bool_),  # it keeps its slot until the step ends
        ("successes", np.int64),
        ("failures", np.int64),
        ("trace", np.int64),  # YACS: a bit for each of those, the latest lowest
        ("last_success", np.int64),  # the situation, or NOTHING
        ("last_failure", np.int64),
        ("born", np.int64),  # how many rules were made before it
    ],
    align=True,
)
PAIR = np.dtype([("fate", np.int64), ("visits", np.int64), ("reward", np.float64)], align=True)
# What follows for a pair from the rules. It is worked out on demand, and makes no difference to what is learnt.
OUTLOOK = np.dtype(
    [
        ("is_current", np.bool_),
        ("said", np.int64),  # the values that any matching rule predicts
        ("doubt", np.float64),
        ("listed", np.int64),  # situations, of which `Model.successors` says whether they can follow
    ],
    align=True,
)
STATE = np.dtype(
    [
        RANDOM_STATE,
        ("count", np.int64),  # of rules
        ("born", np.int64),
        ("trial", np.int64),  # how many are done
        ("steps", np.int64),  # in this trial
        ("lifetime", np.int64),  # steps in all trials
        ("state", np.int64),
        ("seen", np.int64),
    ],
    align=True,
)
WORK = np.dtype(
    [
        ("effort", np.int64),  # roughly, the rules and situations visited so far
        ("changes", np.int64),  # to anything on which exploration depends
        ("gone", np.int64),  # rules, in this step
    ],
    align=True,
)
SETTINGS = np.dtype(
    [
        *((name, np.int64) for name in ("trials", "step_limit", "population_limit", "theta", "anything")),
        *((name, np.float64) for name in ("beta", "gamma")),
        *((name, np.bool_) for name in ("is_partial", "generalisation", "active_exploration")),
    ],
    align=True,
)


class Model(NamedTuple):
    settings: Record
    state: Record
    work: Record
    fields: NDArray[np.int64]  # the domain's
    attribute_of: NDArray[np.int64]  # by a value's bit
    counts: NDArray[np.int64]  # of rules, by action
    rules: NDArray[Any]  # by action and slot
    estimates: NDArray[np.float64]  # and attribute: i where the condition has #, and j elsewhere
    situations: Numbering
    pairs: NDArray[Any]  # by situation and action, as are the next two
    outlooks: NDArray[Any]
    successors: NDArray[np.int64]  # a bit for each situation
    settled: NDArray[np.int64]  # by situation, `work.changes` when nothing was left to test from there
    # Room to work in
    found: NDArray[np.int64]  # slots
    rivals: NDArray[np.int64]
    scores: NDArray[np.float64]  # by attribute
    queue: NDArray[np.int64]  # situations
    firsts: NDArray[np.int64]  # by situation, a bit for each action with which a shortest way there begins
    nearer: NDArray[np.int64]  # a bit for each situation


def new_model(parameters: LatentParameters, domain: Domain, seed: int) -> Model:
    """The parameters are sized. Most of the memory is never touched."""
    settings, state, work = (np.zeros(1, each)[0] for each in (SETTINGS, STATE, WORK))
    for name in settings.dtype.names:
        settings[name] = getattr(parameters, name, 0)
    settings["theta"], settings["anything"] = parameters.evidence, domain.anything
    settings["is_partial"] = is_partial = parameters.EFFECTS is Effects.PARTIAL
    state["random_state"], work["changes"] = seeded(seed), 1
    actions, attributes = len(domain.actions), len(domain.attributes)
    slots, room = int(settings["population_limit"]), int(parameters.situation_limit or 0)
    words = -(-room // WORD) * is_partial
    return Model(
        settings,
        state,
        work,
        fields=np.array(domain.fields, np.int64),
        attribute_of=np.repeat(np.arange(attributes), [len(each.values) for each in domain.attributes]),
        counts=np.zeros(actions, np.int64),
        rules=np.zeros((actions, slots), RULE),
        estimates=np.zeros((actions, slots, attributes)),
        situations=Numbering.empty(room),
        pairs=np.zeros((room, actions), PAIR),
        outlooks=np.zeros((room, actions), OUTLOOK),
        successors=np.zeros((room, actions, words), np.int64),
        settled=np.zeros(room, np.int64),
        found=np.zeros(slots, np.int64),
        rivals=np.zeros(slots, np.int64),
        scores=np.zeros(attributes),
        queue=np.zeros(room, np.int64),
        firsts=np.zeros(room, np.int64),
        nearer=np.zeros(words, np.int64),
    )
