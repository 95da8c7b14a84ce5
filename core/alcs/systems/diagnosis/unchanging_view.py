"""The cause that lies in a way to food along which the view stays the same.

An anticipatory system prefers the rules that expect a change, and only those pass reward back.
"""

from collections.abc import Iterator

import numpy as np

from alcs.systems.diagnosis.finding import Cause, Finding
from alcs.systems.diagnosis.subject import MOST, Subject
from alcs.world.hazards import distances

_WEAK = 0.5  # of the discounted reward


def unchanging_view(subject: Subject) -> Iterator[Finding]:
    world, knowledge = subject.world, subject.knowledge
    prefers_change = knowledge.ANTICIPATES and not (knowledge.PLANS or subject.parameters.get("by_reward"))
    if not prefers_change or "gamma" not in subject.parameters:
        return
    if world.prize is None or not world.pays_for_speed or world.has_noisy_perceptions:  # noise changes any view
        return
    goal = subject.terms.goal
    onward = world.onward[:, :, 0]
    right = distances(world)[onward] == world.distance[:, None] - 1
    alive = world.reachable[world.distance[world.reachable] > 1]
    ways = {state: onward[state, right[state]].tolist() for state in alive[np.argsort(world.distance[alive])].tolist()}
    gamma, prize = float(subject.parameters["gamma"]), float(world.reward.max())

    def is_weak(state: int) -> bool:
        deciding = knowledge.decide(world.perception(state), knowledge.FIRST_MEMORY).rules
        strength = sum(knowledge.strength(rule) or 0.0 for rule in deciding)
        return bool(strength < _WEAK * prize * gamma ** (world.distance[state] - 1))

    still = [
        each for each, way in ways.items() if way and (world.sees[way] == world.sees[each]).all() and is_weak(each)
    ]
    behind = set(still)
    for state, way in ways.items():
        if way and behind.issuperset(way):
            behind.add(state)
    if not still or subject.losses.within(behind) < MOST:
        return
    # A sequence that begins before such cells may carry the reward past them.
    entries = [each for each in behind.difference(still) if not set(ways[each]).isdisjoint(still)]
    if entries and not any(map(is_weak, entries)):
        return
    evidence = (
        f"In {subject.names(still)} the move towards {goal} changes nothing that it sees. It prefers the rules that "
        "expect a change, and only those pass reward back. So the rules that decide there have under half of the "
        f"fitness that the way to {goal} is worth. It {subject.loses_most} there, or in the {subject.place}s that "
        "lie behind."
    )
    title = "The reward does not get past a stretch where the view stays the same"
    counsel = subject.use_default(", which does not mind such moves")
    yield subject.finding(Cause.UNCHANGING_VIEW, title, evidence, still, counsel)
