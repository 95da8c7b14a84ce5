"""The Python face of U-Tree: trials in batches, and after each batch the values and the splits."""

from math import log

import numpy as np
from numpy.typing import NDArray

from alcs.kinds.u_tree.kind import QuestionTree
from alcs.kinds.u_tree.questions import MOST_QUESTIONS
from alcs.knowledge.run import Curve, Progress
from alcs.systems.chance import seeded
from alcs.systems.learner import State
from alcs.systems.stepping import Environment
from alcs.systems.trial_log import OUTCOME, TrialLog
from alcs.systems.u_tree.growing import candidates, packed, snapshot_of, split, tree_of
from alcs.systems.u_tree.parameters import UTreeParameters
from alcs.systems.u_tree.records import AGENT, NO_MOVE, NO_VALUE, NODE, STEP, Records, Settings, Tree
from alcs.systems.u_tree.splits import SPLIT, find_splits
from alcs.systems.u_tree.trials import work
from alcs.world.world import World

_SPARE = 50_000  # steps in one `advance`, beyond those that are kept
_MOST_TRIALS = 10_000  # in one `advance`
_WINDOW = 500  # the last trials, which give the steps where there is no test
_NO_TRIALS = np.zeros(0, OUTCOME)


class UTreeLearner:
    tree: Tree

    def __init__(self, world: World, parameters: UTreeParameters, seed: int) -> None:
        self._world, self._environment = world, Environment.of(world)
        self._parameters = own = parameters.sized_for(world)
        assert own.trials and own.population_limit and own.stored_steps
        self._growing, self._learning = own.trials, own.trials + own.settle_trials
        self._most_leaves, self._most_steps = own.population_limit, own.stored_steps
        self.settings = Settings(
            step_limit=own.trial_limit,
            epsilon=own.epsilon or 0.0,
            gamma=own.gamma or 0.0,
            all_moves=bool(own.all_moves),
            rare_returns=own.rare_returns,
            least_steps=own.least_steps,
            least_gap=own.least_gap,
            least_z=log(2 / own.significance),
        )
        self.questions = packed(world.domain, candidates(world, own.history or 0))
        self._spare = 2 * (own.trial_limit + 1) + _SPARE
        self.steps = np.zeros(own.stored_steps + self._spare, STEP)
        self._agent = np.zeros(1, AGENT)
        self._agent["random_state"] = seeded(seed)
        self.agent = self._agent[0]
        self.adopt(QuestionTree(world.domain, ()))
        self.best_splits(self.evaluate())  # so that both kernels are loaded

    @property
    def progress(self) -> Progress:
        return Progress(int(self.agent["trial"]), self._log.total, "trial")

    @property
    def environment_steps(self) -> int:
        return int(self.agent["lifetime"])

    def advance(self, until: int) -> None:
        first, batch = self.progress.done, self._parameters.batch
        is_learning = first < self._learning
        end = next(each for each in (self._growing, self._learning, self._log.total) if first < each)
        if is_learning:
            end = min(end, first - first % batch + batch)
        outcomes = np.zeros(min(until, end, first + _MOST_TRIALS) - first, OUTCOME)
        outcomes = outcomes[: self._work(outcomes, is_learning, 0)[0]]
        outcomes["population"] = self._population
        self._forget()
        if is_learning and self.progress.done == end:
            returns = self.evaluate()
            if end <= self._growing and self._grow(returns):
                self.evaluate()
            outcomes["population"][-1] = self._population
        if first == self._learning:  # only the test counts
            self._log.recent.fill(0)
        self._log.add(first, outcomes)

    def _work(self, outcomes: Records, is_learning: bool, sweeps: int) -> tuple[int, NDArray[np.float64]]:
        tree, returns = self.tree, np.zeros(self.agent["stored"] * bool(sweeps))
        arrays = np.zeros(tree.values.shape), np.zeros(len(tree.nodes)), returns
        given = tree, self._environment, self.settings, self.agent, self.steps, outcomes, is_learning, sweeps
        return work(*given, *arrays), returns

    @property
    def _population(self) -> int:
        return int(((self.tree.nodes["yes"] == 0) & (self.tree.values > NO_VALUE).any(axis=1)).sum())

    def _forget(self) -> None:
        """The oldest trials, until the rest fit. The last one stays in any case."""
        if (stored := int(self.agent["stored"])) > self._most_steps:
            firsts = np.flatnonzero(self.steps["age"][:stored] == 0)
            first = firsts[min(int(firsts.searchsorted(stored - self._most_steps)), len(firsts) - 1)]
            raw = self.steps.view(np.dtype((np.void, STEP.itemsize)))  # which is copied far faster than by field
            raw[: stored - first] = raw[first:stored]
            self.agent["stored"] -= first

    def evaluate(self) -> NDArray[np.float64]:
        """Sorts the stored steps into the leaves, and works out the values. Gives each step's return."""
        self.tree.counts.fill(0)
        return self._work(_NO_TRIALS, False, self._parameters.sweeps)[1]

    def best_splits(self, returns: NDArray[np.float64]) -> Records:
        """By node. The returns are those that `evaluate` has just given."""
        tree, steps = self.tree, self.steps[: len(returns)]
        order = returns.argsort()
        order = order[steps["move"][order] != NO_MOVE]
        groups = steps["node"][order].astype(np.int64) * tree.values.shape[1] + steps["move"][order]
        order = order[groups.astype(np.min_scalar_type(tree.values.size)).argsort(kind="stable")]
        bounds, splits = np.append(0, tree.counts.cumsum()), np.zeros(len(tree.nodes), SPLIT)
        find_splits(tree, self.settings, self.questions, steps, returns, order, bounds, splits)
        return splits

    def _grow(self, returns: NDArray[np.float64]) -> bool:
        """Where there is room for only some splits, the most significant are made."""
        if (room := self._most_leaves - (len(self.tree.nodes) + 1) // 2) <= 0:
            return False
        splits = self.best_splits(returns)
        leaves = np.flatnonzero((splits["z"] > 0) & (self.tree.nodes["depth"] < MOST_QUESTIONS))
        leaves = leaves[np.argsort(-splits["z"][leaves], kind="stable")[:room]]
        if len(leaves):
            self.tree = split(self.tree, leaves, self.questions[splits["question"][leaves]])
        return bool(len(leaves))

    def knowledge(self) -> QuestionTree:
        return snapshot_of(self.tree, self._world.domain)

    def measures(self) -> dict[str, float]:
        return self._log.measures() | {"population": self._population}

    def curves(self) -> tuple[Curve, ...]:
        return self._log.curves()

    def state(self) -> State:
        steps, log = self.steps[: self.agent["stored"]], self._log
        arrays = {
            **self.tree._asdict(),
            "agent": self._agent,
            "steps": steps,
            "points": log.points,
            "recent": log.recent,
        }
        return {name: each.copy() for name, each in arrays.items()}

    def restore(self, state: State) -> None:
        self.tree = Tree(state["nodes"].astype(NODE), state["values"].copy(), state["counts"].copy())
        self._agent[...], steps = state["agent"], state["steps"]
        self.steps = np.zeros(max(len(steps), self._most_steps) + self._spare, STEP)  # the limits may have been higher
        self.steps[: len(steps)] = steps
        self._forget()
        self._log.points[...] = state["points"]
        if len(state["recent"]) == len(self._log.recent):  # or else a restart follows
            self._log.recent[...] = state["recent"]

    def restart(self) -> None:
        tests = self._parameters.test_trials
        self.agent["trial"] = self.agent["lifetime"] = 0
        self._log = TrialLog(self._learning + tests, min(tests, _MOST_TRIALS) or _WINDOW)

    def adopt(self, knowledge: QuestionTree) -> None:
        self.tree, self.agent["stored"] = tree_of(knowledge), 0
        self.restart()
