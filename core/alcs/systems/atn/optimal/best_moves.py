"""All the optimal policies at once: for each thing that the agent may know, the moves that lose no step."""

from alcs.errors import InputError
from alcs.world.optimum import DEFAULT_BUDGET, solve_with
from alcs.world.search import Group, Search
from alcs.world.world import World

Groups = frozenset[int]

_TIES_BUDGET = 1_000_000  # for finding the moves that are as good as the solver's own
_LONGER_SEARCH = 10  # times the usual budget
_FORESIGHT = 200  # moves for which groups may look alike and still be found to agree


class BestMoves:
    """A *group* is the states that fit all that the agent has seen, as in `world/search.py`. Here it is a number."""

    EDGE_WORK = 0.0  # as in `BestActions`

    def __init__(self, world: World) -> None:
        self._search, roots = _solved(world)
        self._search.budget = _TIES_BUDGET
        self._sees: list[int] = world.sees.tolist()
        self._numbers: dict[Group, int] = {}
        self._groups: list[Group] = []
        self._moves: dict[int, dict[int, tuple[int, ...]]] = {}
        self._agreeing: dict[Groups, bool] = {}
        self.sees: list[int] = []  # by group, its perception
        self.first = [self._number(root) for root in roots]  # of the starts, but for any that the optimum gives up
        self.moves = range(len(world.domain.actions))

    def _number(self, group: Group) -> int:
        if group.cells[0] == group.cells[-1]:  # however many starts lead there, it takes a shortest path
            group = self._search.group([group.cells[0]])
        if group not in self._numbers:
            self._numbers[group] = len(self._groups)
            self._groups.append(group)
            self.sees.append(self._sees[group.cells[0]])
        return self._numbers[group]

    def of(self, group: int) -> dict[int, tuple[int, ...]]:
        """Each best move, with the groups that the next perception can leave."""
        if group not in self._moves:
            moves = self._search.best_moves(self._groups[group])
            self._moves[group] = {move: tuple(map(self._number, parts)) for move, parts in moves.items()}
        return self._moves[group]

    def shared(self, groups: Groups) -> set[int]:
        """The moves that are best in all of them."""
        return set.intersection(*(set(self.of(group)) for group in groups))

    def agree(self, groups: Groups, foresight: int = _FORESIGHT) -> bool:
        """Whether an agent loses no step by forgetting which of these look-alike groups it is in."""
        if len(groups) > 1 and groups not in self._agreeing:
            moves = self.shared(groups) if foresight else ()
            self._agreeing[groups] = any(self._agree_after(groups, move, foresight - 1) for move in moves)
        return self._agreeing.get(groups, True)

    def _agree_after(self, groups: Groups, move: int, foresight: int) -> bool:
        alike: dict[int, set[int]] = {}
        for group in groups:
            for part in self.of(group)[move]:
                alike.setdefault(self.sees[part], set()).add(part)
        for parts in alike.values():  # noqa: SIM110 - a generator would halve the depth that the stack allows
            if not self.agree(frozenset(parts), foresight):
                return False
        return True


def _solved(world: World) -> tuple[Search, list[Group]]:
    """The search is that of `analyze`, so it is refused just where that gives only bounds."""
    optimum, roots = solve_with(world, search := Search(world, DEFAULT_BUDGET))
    terms = world.domain.terms
    advice = f"Try a smaller {terms.task}, or train atnosferes-plus."
    if not optimum.exact:
        raise InputError(
            f"There is no optimal agent to show, because the optimum is only bounded here: it lies between "
            f"{optimum.lower:,.2f} and {optimum.upper:,.2f} steps. Too many {terms.state}s look alike for the search "
            f"to end. {advice}"
        )
    if roots is None:  # a simple policy met the bound before the search did
        _, roots = solve_with(world, search := Search(world, _LONGER_SEARCH * DEFAULT_BUDGET))
    if roots is None:
        raise InputError(
            f"The optimum is {optimum.upper:,.2f} steps, but too many {terms.state}s look alike to work out its "
            f"automaton. {advice}"
        )
    return search, roots
