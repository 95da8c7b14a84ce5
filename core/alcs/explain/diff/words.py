"""One difference in words. The agents have numbers, because letters name look-alike cells."""

from collections.abc import Iterator

from alcs.explain.behaviour import AT_RANDOM, STOPPED
from alcs.explain.diff.differences import Cost, Difference
from alcs.knowledge.score import NEGLIGIBLE, Score, return_words
from alcs.wording import listing, sentence, steps_words
from alcs.world.domain import Domain
from alcs.world.world import World

AGENTS = "agent 1", "agent 2"
COSTLY_SIGN, OTHER_SIGN = "≠", "≈"
COSTLY_MEANING = "They differ here, and it costs one of them steps."
OTHER_MEANING = "They differ here, but no steps are lost here."


def meanings(world: World) -> tuple[str, str]:
    """Of the two signs, in any task."""
    if world.is_judged_by_return:
        return "They differ here, and it costs one of them reward.", "They differ here, but no reward is lost here."
    return COSTLY_MEANING, OTHER_MEANING


def sign(difference: Difference) -> str:
    return COSTLY_SIGN if difference.cost is Cost.HERE else OTHER_SIGN


def move_name(domain: Domain, move: int) -> str:
    return "stopped" if move == STOPPED else domain.action_names([move] * (move != AT_RANDOM))


def move_words(domain: Domain, move: int) -> str:
    """What follows "it"."""
    return "has stopped for good" if move == STOPPED else domain.acting_words([move] * (move != AT_RANDOM))


def outcome_words(score: Score) -> str:
    """Short, for a table."""
    if score.reward is not None:
        return f"return {score.return_text}"
    if not score.fails:
        return score.steps_text
    goal = score.terms.goal.removeprefix("the ")
    if score.success or score.margins:
        return f"{goal} in {score.success_text} of trials"
    return score.terms.fall.removeprefix("fall ") if score.falls > 1 - NEGLIGIBLE else f"no {goal}"


def loss_words(difference: Difference) -> str:
    """Short, for a table. A gap in steps is given only where the trials of both arrive."""
    counts_reward = difference.scores[0].reward is not None
    if (loser := difference.loser) is None:
        nothing = f"no {'reward' if counts_reward else 'steps'} lost"
        return nothing if any(each.success for each in difference.scores) else "both fail"
    if any(each.margins for each in difference.scores):
        loss = "does worse"
    elif counts_reward:
        loss = f"loses {return_words(difference.gap)} in return"
    elif not any(each.fails for each in difference.scores):
        loss = f"loses {steps_words(difference.gap)}"
    else:
        loss = "does worse" if difference.scores[loser].success else "fails"
    return f"{AGENTS[loser]} {loss}{' further on' * (difference.cost is Cost.LATER)}"


def when_words(difference: Difference) -> str:
    """Short, for a table. Empty for the first move of a trial."""
    if difference.by_slip:
        return "after a slip"
    if difference.at_start:
        return ""
    return f"coming from ({difference.origins[0]})" if difference.same_way else "coming by different ways"


def difference_sentences(difference: Difference, world: World) -> Iterator[str]:
    domain, (one, other), loser = world.domain, difference.scores, difference.loser
    here = domain.state_words(difference.cell)
    moves = [f"{agent} {move_words(domain, move)}" for agent, move in zip(AGENTS, difference.moves, strict=True)]
    if difference.at_start:
        yield f"Starting in {here}, {listing(moves)}."
    elif difference.same_way:
        yield f"Both come to {here} by the same way from the start ({difference.origins[0]}). Then {listing(moves)}."
    elif difference.origins == (None, None):
        yield f"It takes a slip to bring either to {here}. There {listing(moves)}."
    else:
        ways = ("after a slip" if each is None else f"in a trial from ({each})" for each in difference.origins)
        yield f"In {here}, {listing(f'{move} {way}' for move, way in zip(moves, ways, strict=True))}."
    if domain.coins and difference.same_way:
        yield from _coin_sentences(difference, domain)
    calm = [f"no {'further ' * difference.by_slip}move slips"] * bool(world.slip)
    calm += ["no sensor is wrong"] * bool(world.sensor_noise)
    onward = (
        "from there on" + ", over all falls of the coins" * bool(domain.coins) + f", if {listing(calm)}" * bool(calm)
    )
    if one.words == other.words:
        yield sentence(f"{onward}, each {_fate(one)}")
    else:
        yield sentence(f"{onward}, {AGENTS[0]} {_fate(one)}; {AGENTS[1]} {_fate(other)}")
    if loser is not None and difference.cost is Cost.LATER:
        no_worse = f"leaves it no further from {domain.terms.goal}: it loses its steps"
        no_worse = "is no worse in itself: it loses its reward" if world.is_judged_by_return else no_worse
        yield sentence(f"the move of {AGENTS[loser]} {no_worse} further on")


def _coin_sentences(difference: Difference, domain: Domain) -> Iterator[str]:
    one, other = difference.visits
    if (one.decided, other.decided) == (one.state, other.state):
        fall = domain.tosses[one.toss] | domain.anything & ~domain.coins
        yield f"That is with {domain.condition_words(fall)}."


def _fate(score: Score) -> str:
    is_plain = not (score.fails or score.steps % 1 or score.margins) and score.reward is None
    return f"needs {steps_words(score.steps)}" if is_plain else score.words
