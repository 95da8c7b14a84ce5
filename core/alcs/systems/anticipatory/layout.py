"""The tables that the kernels work on."""

from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from alcs.systems.anticipatory.packing import MAX_SEQUENCE, MOST_ACTIONS, Word
from alcs.systems.chance import RANDOM_STATE

Record: TypeAlias = Any  # one element of a structured array, whose fields kernels reach as attributes
NONE = -1  # in the place of an index

# The match sets of the listed perceptions are followed by extra ones. First come those that other perceptions borrow:
BORROWED = 3  # for the last decision, this one and the next
EVERY_RULE = BORROWED
UNMATCHED = EVERY_RULE + 1  # the rules that match no listed perception


def record_type(*fields: tuple[str, Any], **names: Any) -> np.dtype[np.void]:
    return np.dtype((np.record, np.dtype([*fields, *names.items()], align=True)))


# A pass over a match set reads the first cache line, and one over an action set seldom more than the second too.
RULE = record_type(
    quality=np.float64,
    reward=np.float64,
    reward_a=np.float64,
    reward_b=np.float64,
    t_alp=np.int64,
    experience=np.int64,
    mark=np.int64,
    anticipates_change=np.bool_,
    enhanceable=np.bool_,
    signals_aliasing=np.bool_,  # when it was last applied
    deleted=np.bool_,
    numerosity=np.int32,
    condition=np.int64,
    outline=np.int64,  # every value in any of its effects: a quick test of what it cannot anticipate
    effect=np.int64,  # the oldest, if there are several
    effect_count=np.int64,
    slot=np.int64,  # its index in `Population.rules`
    immediate_reward=np.float64,
    t_av=np.float64,
    t_ga=np.int64,
    actions=np.int64,
    born=np.int64,  # its place in the order of age
    older=np.int64,  # the slot of the next rule in its bucket or, once it is deleted, in its chain; or NONE
    effects_at=np.int64,  # where several effects are kept in `Population.effects`
    t_bseq=np.int64,
    aliased_state=np.int64,
    pai_state=np.int64,
    compacted=np.bool_,  # out of play, but kept for the measures that are taken before compaction
    padding=np.int64,  # to whole cache lines
)
EFFECT = record_type(changes=np.int64, occurrences=np.int64)
GROUPS = 2 * MOST_ACTIONS  # in a match set: for each action, its own rules and then the sequences that start with it
MATCH_SET = record_type(
    bounds=(np.int64, (GROUPS + 1,)),  # where in `Population.entries` each group starts, and the last one stops
    end=np.int64,  # how far it can grow there
    perception=np.int64,
    blocked=np.int64,  # as in the world
    is_pai=np.bool_,
    tested=np.int64,  # when PAI detection last stamped its rules
)
TALLY = record_type(
    rules=np.int64,  # how much of each table is in use
    effects=np.int64,
    entries=np.int64,
    pai_states=np.int64,
    most_effects=np.int64,  # in one rule
    births=np.int64,
    draft=np.int64,  # its slot
    waiting=np.int64,  # how many rules are set aside in new tables, and not yet in the match sets
    vacated=np.int64,  # the first in the chain of the rules deleted in this trial, or NONE
    vacant=np.int64,  # the same of those deleted earlier
    shortlisted=np.int64,  # the action set whose possible subsumers are listed, or NONE
    subsumers=np.int64,  # how many those are
    is_noisy=np.bool_,  # the agent can sense perceptions that are not listed
    has_every_rule=np.bool_,  # that set and the borrowed ones are kept up to date
    overflow=np.bool_,  # a table was full, so the trial is void
    crowded=np.bool_,  # a table is nearly full
    work=np.int64,  # roughly, the rules looked at since Python called
)


class Population(NamedTuple):
    """The rules, with the match set of every listed perception kept up to date.

    A deleted rule keeps its slot until the trial ends. New rules then take it, so the rules stay close in memory.
    """

    tally: Record
    rules: NDArray[np.void]
    effects: NDArray[np.void]  # BEACS
    chances: NDArray[np.float64]  # PEPACS: by slot, attribute and value
    match_sets: NDArray[np.void]  # by listed perception, and then the extra ones
    entries: NDArray[np.int64]  # begins with room to set every rule aside, and to list every rule as a subsumer
    accepted: NDArray[np.int64]  # the two indexes of `lookup.py`
    buckets: NDArray[np.int32]
    homes: NDArray[np.int64]  # room to list the match sets of one rule
    pai_states: NDArray[np.int64]
    packed_values: NDArray[np.int64]  # by a value's bit in the domain's patterns
    blocked_by: NDArray[np.int64]  # by action, as in the domain
    word: Word


class Log(NamedTuple):
    steps: NDArray[np.int32]  # by trial
    paper_steps: NDArray[np.int32]
    fed: NDArray[np.bool_]
    censuses: NDArray[np.void]
    true_moves: NDArray[np.int64]  # perception's index, action list, next perception: what a census asks about


CENSUS = record_type(trial=np.int64, knowledge=np.float64, population=np.int64, reliable=np.int64)


class Step(NamedTuple):
    """One decision and what came of it."""

    here: int  # p0's index
    p0: int
    actions: int
    p1: int
    earlier: int  # the index of the perception one decision earlier in this trial, or NONE
    penultimate: int  # the slot of the rule chosen then, or NONE


class Mechanisms(NamedTuple):
    """What a system adds to ACS2, as far as its switches leave that on."""

    sequences: bool = False
    revised_sequences: bool = False  # BEACS's way to build them, and to let them learn
    pai_detection: bool = False
    pep: bool = False
    epe: bool = False
    double_q: bool = False
    revised_genetics: bool = False  # BEACS's roulette, mutation and deletion


_RATES = "beta gamma epsilon theta_i theta_r mu chi beta_pep epsilon_r bootstrap_epsilon lowest_payoff first_reward"
_COUNTS = "theta_exp theta_ga theta_as theta_bseq bs_max max_steps max_rules max_effects max_set"
_LENGTHS = "explore_trials bootstrap_trials learning_trials"
_OPTIONS = "genetics subsumption falls_back_on_fittest compaction loop_penalty cut_is_terminal by_reward"

# The agent is its clocks and generator, its mechanisms, and its parameters under their own names. Its rules count their
# rewards from the task's `lowest_payoff`: were a reward negative, quality times reward would favour the doubtful rule.
# An agent that chooses `by_reward` has no such product, and counts from 0.
AGENT = record_type(
    RANDOM_STATE,
    ("experts", (np.int64, (MOST_ACTIONS,))),  # PAI detection's working space: for each action a rule's slot,
    ("intended", (np.int64, (MOST_ACTIONS,))),  # and that rule's most counted outcome
    ("passed", (np.int64, (MAX_SEQUENCE,))),  # the loop penalty's: the perceptions that a sequence has met
    *((name, np.int64) for name in ("time", "trial", "censuses", "environment_steps")),
    *((name, np.int64) for name in (*_COUNTS.split(), *_LENGTHS.split())),
    *((name, np.float64) for name in _RATES.split()),
    *((name, np.bool_) for name in (*Mechanisms._fields, *_OPTIONS.split())),
)
