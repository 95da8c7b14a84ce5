"""Whether an agent has learnt to ignore the coins, which are the attributes that say nothing of where it is."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from alcs.explain.behaviour import Behaviour
from alcs.explain.chain import Options
from alcs.knowledge.deciding import InternalState, Memory, Rule
from alcs.knowledge.kind import Knowledge
from alcs.wording import counted, listing, percent, sentence
from alcs.world.domain import Domain, Pattern
from alcs.world.world import FAILED, StateName, World

_MOST_NAMED = 4
_SAME = 1e-6  # as a share of a score


class CoinUse(NamedTuple):
    states: tuple[StateName, ...]  # where a coin changes the decision
    deciding: int  # the rules that decide somewhere, or vote on the winning side
    asking: int  # those of them that ask about a coin
    words: str  # in sentences

    @property
    def is_ignoring(self) -> bool:
        """In its decisions. Some of its rules may still ask about a coin."""
        return not self.states


def noise_note(world: World) -> str:
    """For whatever describes the agent's decisions. It is empty where each state always looks the same."""
    parts = "without sensor noise" * bool(world.sensor_noise), "with every fall of the coins" * bool(world.domain.coins)
    return f"This describes the perceptions {', '.join(filter(None, parts))}." * world.has_noisy_perceptions


def coins_name(domain: Domain) -> str:
    return "the coin" if domain.irrelevant == 1 else "the coins"


def coin_use(behaviour: Behaviour) -> CoinUse | None:
    """None without coins."""
    world, knowledge = behaviour.world, behaviour.knowledge
    if not (coins := world.domain.coins):
        return None
    heeded = np.unique(behaviour.world_state[behaviour.heeds_coins]).tolist()
    states = tuple(world.states[state] for state in heeded)
    rules: dict[int, Rule] = {rule.number: rule for each in behaviour.decisions.values() for rule in each.rules}
    asking = sum(knowledge.asks_about(rule, coins) for rule in rules.values())
    if not rules:
        words = f"No {knowledge.NOUN} ever decides, so nothing that it does depends on {coins_name(world.domain)}."
        return CoinUse((), 0, 0, words)
    told = (
        _decision_words(behaviour, states),
        _cost_words(behaviour) if states else "",
        _rule_words(knowledge, len(rules), asking, bool(states)),
    )
    return CoinUse(states, len(rules), asking, " ".join(filter(None, told)))


def _decision_words(behaviour: Behaviour, states: tuple[StateName, ...]) -> str:
    domain = behaviour.world.domain
    coins, unless = coins_name(domain), ", as long as no sensor is wrong" * bool(behaviour.world.sensor_noise)
    named_so = f" (its irrelevant attribute{'s' * (domain.irrelevant > 1)})"
    if not states:
        return f"It ignores {coins}{named_so}: no fall changes any of its decisions{unless}."
    share = f"{len(states):,} of the {counted(len(behaviour.memories), domain.terms.state)} in which it decides"
    named = domain.states_words(states, _MOST_NAMED)
    return f"It does not ignore {coins}{named_so}: the fall changes its decision in {share}: {named}."


def _cost_words(behaviour: Behaviour) -> str:
    """Against an agent that ignores the coins, and always takes the one of its choices that serves it best."""
    true, coins = behaviour.with_true_sensors, coins_name(behaviour.world.domain)
    costs, with_true = _costs(true), "with true sensors, " * bool(behaviour.world.sensor_noise)
    if np.ptp(costs, axis=1).max() <= _SAME * np.abs(costs).max():
        return sentence(
            f"{with_true}heeding {coins} costs it nothing, because none of those choices is better than another"
        )
    now, steadfast = true.score(), _Steadfast(true, costs).score()
    if not now.is_worse_than(steadfast):
        return sentence(f"{with_true}it would do no better by always taking the choice that serves it best now")
    compared = f"If it always took the best of its choices there, it would be an agent that {steadfast.words}."
    return f"Heeding {coins} has a cost. {sentence(f'{with_true}it {now.words}')} {compared}"


def _costs(behaviour: Behaviour) -> NDArray[np.float64]:
    """By state and fall of the coins, the `Score.rank` to expect after that fall's turn, but for a constant."""
    world, successor = behaviour.world, behaviour.successor
    failing = 0 if world.is_judged_by_return else world.score_limit
    ahead = np.where(successor >= 0, behaviour.scores().rank[successor.clip(0)], failing * (successor == FAILED))
    shape = *behaviour.shares.shape, -1
    rewards = world.reward[behaviour.world_state].reshape(len(ahead), 1, -1) * world.is_judged_by_return
    totals = (behaviour.probability.reshape(shape) * (ahead.reshape(shape) - rewards)).sum(axis=2)
    turns = behaviour.turn_by_toss[:, :, 1]
    return np.asarray(np.take_along_axis(totals, turns, 1) / np.take_along_axis(behaviour.shares, turns, 1))


class _Steadfast(Behaviour):
    """In each situation it decides as the real agent does for one fall: that with the least costs."""

    def __init__(self, real: Behaviour, costs: NDArray[np.float64]) -> None:
        self._costs: dict[tuple[InternalState, int], NDArray[np.float64]] = {}
        situations = zip(real.internal.tolist(), real.world.sees[real.world_state].tolist(), strict=True)
        for (internal, sight), own in zip(situations, costs * (real.visits()[:, None] + _SAME), strict=True):
            key = real.internal_states[internal], sight
            self._costs[key] = self._costs.get(key, 0) + own
        super().__init__(real.knowledge, real.world, real.starts)

    @property
    def forgets_a_toss(self) -> bool:
        return False

    def _options(self, internal: int, sights: list[int]) -> list[Options]:
        best = (self._costs[self.internal_states[internal], sight].argmin() for sight in sights)
        seen = (int(row[toss]) for row, toss in zip(self._tossed(sights), best, strict=True))
        return [self._with_coins([(self.turns.at(internal, each), len(self._tosses))]) for each in seen]


def _rule_words(knowledge: Knowledge, deciding: int, asking: int, heeds: bool) -> str:
    does = ("votes", "vote") if knowledge.VOTES else ("decides", "decide")
    does = ("votes or acts", "vote or act") if knowledge.VOTES and not knowledge.all_vote else does
    those = f"{counted(deciding, knowledge.NOUN)} that {does[deciding > 1]}{' for its choices' * knowledge.VOTES}"
    if deciding == 1:
        return f"The {those.replace('1', 'one', 1)} {'asks about a' if asking else 'asks about no'} coin."
    if not asking:
        return f"None of the {those} asks about a coin."
    needless = f", so it has more {knowledge.NOUN}s than it needs" * (not heeds)
    return f"Of the {those}, {asking:,} still {'ask' if asking > 1 else 'asks'} about a coin{needless}."


def choices_by_fall(knowledge: Knowledge, world: World, perception: Pattern, memory: Memory) -> list[list[Pattern]]:
    """The perception with every fall of the coins, grouped by the actions and the memory that it leads to."""
    choices: dict[object, list[Pattern]] = {}
    for seen in world.tossed(perception):
        choices.setdefault(knowledge.decide(seen, memory)[:2], []).append(seen)
    return list(choices.values())


def coin_words(knowledge: Knowledge, world: World, perception: Pattern, memory: Memory) -> str:
    """A sentence on what the coins change in one situation."""
    domain, choices = world.domain, choices_by_fall(knowledge, world, perception, memory)
    coins, verb = coins_name(domain), "s" * (domain.irrelevant == 1)
    if len(choices) == 1:
        return f"However {coins} fall{verb}, it decides the same here."
    told = []
    for falls in choices:
        rules = knowledge.decide(falls[0], memory).rules
        choice = knowledge.choice_words(rules[0], memory) if rules else domain.order_words(())
        told.append(f"to {choice} {_falls_words(domain, falls)}")
    shown = told if len(told) <= _MOST_NAMED else [*told[: _MOST_NAMED - 1], "otherwise for the rest"]
    return sentence(f"{coins} change{verb} its choice here: it decides {listing(shown)}")


def _falls_words(domain: Domain, falls: list[Pattern]) -> str:
    """By the coins that they share, if that names just these."""
    shared = int(np.bitwise_or.reduce(falls)) & domain.coins
    own = list(enumerate(domain.split(shared)))[len(domain.relevant) :]
    fixed = [domain.place_words(at, domain.attributes[at].names(side)[0]) for at, side in own if side.bit_count() == 1]
    if len(falls) << len(fixed) == len(domain.tosses):
        return f"with {listing(fixed)}"
    return f"for {percent(len(falls) / len(domain.tosses))} of the falls"
