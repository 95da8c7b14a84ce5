"""The actions of the best policy found, in a task that is judged by its return and has no look-alikes."""

import numpy as np

from alcs.systems.atn.aims import step_worth
from alcs.systems.atn.planning import Model, best_policy, equally_good
from alcs.systems.atn.plus.tidying import Decisions, Outcome
from alcs.world.world import FAILURE, GOES_ON, World


class BestActions:
    """As `BestMoves`, where the agent always knows its state, so that a state stands for a group."""

    EDGE_WORK = 0.4  # what looking at an edge costs `Shrinking`; here the one node may have thousands

    def __init__(self, world: World) -> None:
        self._world, model = world, model_of(world)
        self._policy = best_policy(model)
        self._is_best = equally_good(model, self._policy)
        self._moves: dict[int, dict[int, tuple[int, ...]]] = {}
        self.sees: list[int] = world.sees.tolist()
        self.first: list[int] = world.starts.tolist()
        self.moves = range(len(world.domain.actions))

    def of(self, group: int) -> dict[int, tuple[int, ...]]:
        """Each best action, with the states in which the trial can go on."""
        if group not in self._moves:
            onward, possible = self._world.onward[group], self._world.possible[group]
            self._moves[group] = {
                action: tuple(state for state in onward[action][possible[action]].tolist() if state >= 0)
                for action in np.flatnonzero(self._is_best[group]).tolist()
            }
        return self._moves[group]

    def decisions(self) -> Decisions:
        """In the states that the policy comes to."""
        queue, met = list(self.first), set(self.first)
        for state in queue:
            new = set(self.of(state)[int(self._policy[state])]) - met
            queue += sorted(new)
            met |= new
        return {0: {self.sees[state]: Outcome(0, int(self._policy[state])) for state in queue}}


def model_of(world: World) -> Model:
    """Without the slip."""
    states, actions, _ = world.next.shape
    goes_on = world.possible & (world.ends == GOES_ON)
    sources, taken, _ = goes_on.nonzero()
    return Model(
        rewards=(world.probability * world.reward).sum(axis=2),
        failures=(world.probability * (world.ends == FAILURE)).sum(axis=2),
        choices=sources * actions + taken,
        following=world.next[goes_on].astype(np.intp),
        probability=world.probability[goes_on],
        starts=np.bincount(world.starts, minlength=states) / len(world.starts),
        limit=world.score_limit,
        step_worth=step_worth(world),
    )
