"""The fewest steps in which an agent with perfect memory succeeds from every one of some look-alike states.

Such an agent knows only the *group* of states that fit all it has seen, each as often as there are starts that lead to
it. A move takes every state of the group along, and the next perception splits it. A group costs its size plus the
summed costs of its parts after the best move.
"""

from dataclasses import dataclass, field

from alcs.world.hazards import distances
from alcs.world.world import ARRIVED, World

_HOPELESS = 2**50  # the cost of a group in which every move is fatal to some state


@dataclass(eq=False, slots=True)
class Group:
    cells: tuple[int, ...]
    cost: int  # a lower bound, until the group is solved
    options: dict[int, list["Group"]] = field(default_factory=dict)  # move -> parts
    best: int | None = None

    @property
    def solved(self) -> bool:
        return self.best is not None or self.cells[0] == self.cells[-1]


class Search:
    """Learning depth-first search (Bonet and Geffner), from the shortest paths as a lower bound.

    Groups can be exponentially many, so it opens only those that the moves which look best so far lead to.
    """

    def __init__(self, world: World, budget: int) -> None:
        self.budget = budget
        self._moves: list[list[int]] = world.onward[:, :, 0].T.tolist()
        self._sees: list[int] = world.sees.tolist()
        self._distance: list[int] = distances(world).tolist()
        self._can_fail = bool((distances(world)[world.onward[world.reachable, :, 0]] < 0).any())
        self._groups: dict[tuple[int, ...], Group] = {}

    def group(self, cells: list[int]) -> Group:
        key = tuple(sorted(cells))
        if key not in self._groups:
            self._groups[key] = Group(key, sum(self._distance[cell] for cell in cells))
        return self._groups[key]

    def solve(self, root: Group, most: int = _HOPELESS) -> bool:
        """Gives up once the cost is known to be over `most`."""
        path = [] if root.solved else [root]
        while path and self.budget > 0 and root.cost <= min(most, _HOPELESS - 1):
            group = path[-1]
            if not group.options:
                self._open(group)
            self.budget -= sum(2 + len(parts) for parts in group.options.values())
            costs = ((sum(part.cost for part in parts), move) for move, parts in group.options.items())
            ahead, move = min(costs, default=(_HOPELESS, 0))
            before, group.cost = group.cost, len(group.cells) + ahead
            if ahead >= _HOPELESS:
                path.pop()
                continue
            unsolved = [part for part in group.options[move] if not part.solved]
            if not unsolved:
                group.best = move
                path.pop()
            elif group.cost > before and len(path) > 1:
                path.pop()  # the parent may now prefer another move
            else:
                path.append(max(unsolved, key=lambda part: len(part.cells)))
        return root.solved

    def _open(self, group: Group) -> None:
        for move, leads_to in enumerate(self._moves):
            if all(leads_to[cell] == cell for cell in group.cells):
                continue
            if self._can_fail and any(self._distance[leads_to[cell]] < 0 for cell in group.cells):
                continue
            parts: dict[int, list[int]] = {}
            for cell in group.cells:
                if (target := leads_to[cell]) != ARRIVED:
                    parts.setdefault(self._sees[target], []).append(target)
            group.options[move] = list(map(self.group, parts.values()))
            self.budget -= len(group.cells)

    def choice(self, group: Group) -> tuple[int, list[Group]]:
        """Of a solved group. One whose states are all the same takes a shortest path, and counts once from then on."""
        if group.best is not None:
            move = group.best
        else:
            self._open(group)
            move = min(group.options, key=lambda move: sum(part.cost for part in group.options[move]))
        parts = group.options[move]
        return move, [self.group([part.cells[0]]) if part.best is None else part for part in parts]

    def best_moves(self, group: Group) -> dict[int, list[Group]]:
        """Of a solved group, with their parts: every move that the budget can show to be as good as the best."""
        if not group.options:
            self._open(group)

        def slack(parts: list[Group]) -> int:
            return group.cost - len(group.cells) - sum(part.cost for part in parts)

        return {
            move: parts
            for move, parts in group.options.items()
            if all(self.solve(part, part.cost + slack(parts)) for part in parts) and not slack(parts)
        }

    def steps_from(self, cell: int, group: Group) -> int:
        steps = 0
        while group.best is not None:
            cell, steps = self._moves[group.best][cell], steps + 1
            if cell == ARRIVED:
                break
            group = next(part for part in group.options[group.best] if self._sees[part.cells[0]] == self._sees[cell])
        self.budget -= steps
        return steps + self._distance[cell]
