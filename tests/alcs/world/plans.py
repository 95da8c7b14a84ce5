"""The optimum by brute force, on the grid."""

from tests.alcs.maze import walking


def by_value_iteration(maze, limit=None):
    """Every reachable group, every move, no pruning. A place is in a group once for each start that has come to it.

    With a limit, round n gives the costs with n steps left, all of which a fall uses up.
    """

    def split(places):
        parts = {}
        for place in sorted(places):
            if place in seen:
                parts.setdefault(seen[place], []).append(place)
        return list(map(tuple, parts.values()))

    def outcome(places):
        return sum(walking.is_pit(maze, place) for place in places), split(places)

    starts = walking.starts(maze)
    seen, reached = ({each: find(maze, each) for each in walking.met(maze)} for find in (walking.seen, walking.reached))
    roots = split(starts)
    options, waiting = {}, list(roots)
    while waiting:
        if (group := waiting.pop()) not in options:
            options[group] = list(map(outcome, zip(*map(reached.get, group), strict=True)))
            waiting += [part for _, parts in options[group] for part in parts]
    costs, before, left = dict.fromkeys(options, 0), None, 0
    while left < limit if limit else costs != before:
        before, left = costs, left + 1
        costs = {
            group: len(group) + min(falls * (left - 1) + sum(map(before.get, parts)) for falls, parts in outcomes)
            for group, outcomes in options.items()
        }
    return sum(costs[root] for root in roots) / len(starts)
