"""The optimal agent as a small automaton. The search is bounded by work, not time, so a task always gives the same."""

from math import inf, isclose
from random import Random

from alcs.errors import InputError
from alcs.explain.behaviour import Behaviour
from alcs.kinds.automaton.kind import Automaton
from alcs.systems.atn.optimal.best_actions import BestActions
from alcs.systems.atn.optimal.best_moves import BestMoves
from alcs.systems.atn.optimal.edges import Tests, size_of
from alcs.systems.atn.optimal.folding import Folding
from alcs.systems.atn.optimal.shrinking import Shrinking
from alcs.systems.atn.plus.tidying import Decisions
from alcs.world.returns import best_return
from alcs.world.world import World

_FOLDING_WORK, _MOST_FOLDINGS = 150_000, 200
_COVERED_ENTRIES, _WALKS = 1000, 4
_WORK_PER_ENTRY, _SHRINKING_WORK = 10_000, 800_000
_RETRIES, _RETRIES_WITHOUT_MEMORY = 30, 5000


def optimal_automaton(world: World) -> Automaton:
    """It is the smallest that was found, which need not be the smallest."""
    chance = Random(0)
    if world.is_judged_by_return and not world.aliases:
        actions = BestActions(world)
        return _smallest(world, actions, [actions.decisions()], chance)
    moves = BestMoves(world)
    quickest = _smallest(world, moves, _fewest_nodes(moves, chance), chance)
    if world.is_judged_by_return:
        _check_return(quickest, world)
    return quickest


def _check_return(quickest: Automaton, world: World) -> None:
    """Among look-alikes only the quickest agent can be found. It is the best if no agent could earn more."""
    earned, most = Behaviour(quickest, world.steady).expected_return(), best_return(world)
    if earned < most and not isclose(earned, most):
        raise InputError(
            f"There is no optimal agent to show, because some {world.domain.terms.state}s look alike, so that the best "
            f"return is only bounded: it lies between {earned:,.4g} and {most:,.4g}. Train atnosferes-plus."
        )


def _smallest(world: World, best: BestMoves | BestActions, tables: list[Decisions], chance: Random) -> Automaton:
    tests = Tests(world)
    entries = sum(map(len, tables[0].values()))
    sketches = sorted(map(tests.cover, tables[: 1 + _COVERED_ENTRIES // max(entries, 1)]), key=size_of)
    walks = [Shrinking(best, tests, sketch, chance) for sketch in sketches[:_WALKS]]
    work = min(_WORK_PER_ENTRY * entries, _SHRINKING_WORK)
    for walk in walks:
        walk.run(work // (2 * len(walks)))
    walk = min(walks, key=lambda each: size_of(each.smallest))
    walk.run(walk.work + work // 2)
    return tests.automaton(walk.tidied(_SHRINKING_WORK))


def _fewest_nodes(best: BestMoves, chance: Random) -> list[Decisions]:
    """Some optimal tables with equally few nodes. Attempts ask in turn for one node fewer, and for as many."""
    first = Folding(best, chance).search(1, _RETRIES_WITHOUT_MEMORY) or Folding(best, chance).search(inf, 0)
    assert first
    found, work = [first], 0
    for attempt in range(_MOST_FOLDINGS):
        folding, nodes = Folding(best, chance), len(found[0])
        if decisions := folding.search(max(1, nodes - attempt % 2), _RETRIES):
            found = [decisions] if len(decisions) < nodes else [*found, decisions]
        if (work := work + folding.work) > _FOLDING_WORK:
            break
    return found
