"""Set cover with precedence, as an integer programme."""

from collections.abc import Mapping, Sequence

import numpy as np

from alcs.knowledge.deciding import Demand

_MOST_NODES = 50  # the usual limit, which gives one answer on every machine
_MOST_SECONDS = 2.0  # for the rare programme whose first node is hard


def cheapest_cover(costs: Mapping[int, float], demands: Sequence[Demand]) -> set[int]:
    """The items to keep: the best choice found within the limits, or none if no choice was found."""
    from scipy.optimize import Bounds, LinearConstraint, milp
    from scipy.sparse import csr_array

    if all(demand.given is not None for demand in demands):
        return set()
    items = list(costs)
    column = {item: index for index, item in enumerate(items)}
    entries = [(row, column[item], 1) for row, demand in enumerate(demands) for item in demand.any_of]
    entries += [(row, column[demand.given], -1) for row, demand in enumerate(demands) if demand.given is not None]
    rows, columns, signs = np.array(entries, np.int32).T
    matrix = csr_array((signs.astype(float), (rows, columns)), shape=(len(demands), len(items)))
    solution = milp(
        list(costs.values()),
        constraints=LinearConstraint(matrix, lb=[demand.given is None for demand in demands]),
        integrality=np.ones(len(items), np.uint8),
        bounds=Bounds(0, 1),
        options={"node_limit": _MOST_NODES, "time_limit": _MOST_SECONDS},
    )
    return set() if solution.x is None else {items[index] for index in np.flatnonzero(solution.x > 0.5)}
