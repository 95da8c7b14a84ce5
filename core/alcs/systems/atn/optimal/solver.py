"""The optimal agent in the place of a learner. It is finished as soon as it is made, so it is never advanced."""

from alcs.explain.measures import exact_training_measures
from alcs.kinds.automaton.kind import Automaton
from alcs.knowledge.run import Curve, Progress
from alcs.systems.atn.optimal.automaton import optimal_automaton
from alcs.systems.atn.parameters import OptimalParameters
from alcs.world.world import World


class Solver:
    progress = Progress(0, 0, unit="")
    environment_steps = 0

    def __init__(self, world: World, parameters: OptimalParameters, seed: int) -> None:
        self._world, self._automaton = world, optimal_automaton(world)

    def knowledge(self) -> Automaton:
        return self._automaton

    def measures(self) -> dict[str, float]:
        """The frozen policy's, under the names by which scripts and experiments read every system."""
        return exact_training_measures(self._automaton, self._world, self._world.score_limit)

    def curves(self) -> tuple[Curve, ...]:
        return ()
