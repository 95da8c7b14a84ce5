"""One difference in words. The agents have numbers, because letters name look-alike cells."""

from collections.abc import Iterator

from alcs.explain.behaviour import AT_RANDOM, STOPPED
from alcs.explain.diff.differences import Cost, Difference
from alcs.knowledge.score import NEGLIGIBLE, Score
from alcs.wording import listing, percent, sentence, steps_words
from alcs.world.domain import Domain
from alcs.world.world import World

AGENTS = "agent 1", "agent 2"
COSTLY_SIGN, OTHER_SIGN = "≠", "≈"
COSTLY_MEANING = "They differ here, and it costs one of them steps."
OTHER_MEANING = "They differ here, but no steps are lost here."


def sign(difference: Difference) -> str:
    return COSTLY_SIGN if difference.cost is Cost.HERE else OTHER_SIGN


def move_name(domain: Domain, move: int) -> str:
    return "stopped" if move == STOPPED else domain.action_names([move] * (move != AT_RANDOM))


def move_words(domain: Domain, move: int) -> str:
    """What follows "it"."""
    return "has stopped for good" if move == STOPPED else domain.acting_words([move] * (move != AT_RANDOM))


def outcome_words(score: Score) -> str:
    """Short, for a table."""
    if not score.fails:
        return steps_words(score.steps)
    if score.success:
        return f"food in {percent(score.success)} of trials"
    return "into a pit" if score.falls > 1 - NEGLIGIBLE else "no food"


def loss_words(difference: Difference) -> str:
    """Short, for a table. A gap in steps is given only where the trials of both arrive."""
    if (loser := difference.loser) is None:
        return "no steps lost" if any(each.success for each in difference.scores) else "both fail"
    if not any(each.fails for each in difference.scores):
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
    onward = "from there on" + f", if no {'further ' * difference.by_slip}move slips" * bool(world.slip)
    if one.words == other.words:
        yield sentence(f"{onward}, each {_fate(one)}")
    else:
        yield sentence(f"{onward}, {AGENTS[0]} {_fate(one)}; {AGENTS[1]} {_fate(other)}")
    if loser is not None and difference.cost is Cost.LATER:
        yield sentence(f"the move of {AGENTS[loser]} leaves it no further from food: it loses its steps further on")


def _fate(score: Score) -> str:
    return score.words if score.fails or score.steps % 1 else f"needs {steps_words(score.steps)}"
