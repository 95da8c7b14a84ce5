"""Small tasks without a grid, and agents written for them."""

from alcs.explain.measures import measure
from alcs.kinds.automaton.edge import START, Edge
from alcs.kinds.automaton.kind import Automaton
from alcs.systems.registry import LEARNERS
from alcs.systems.training import Training
from alcs.task.table_task import TableTask
from alcs.task.tables import Tables, Transition
from alcs.world.domain import Action, Attribute, Domain
from alcs.world.world import FAILURE, GOES_ON, SUCCESS
from tests.alcs.systems.brief import brief

AUTOMATA = [name for name, system in LEARNERS.items() if system.knowledge is Automaton and not system.learns_values]
RULE_SYSTEMS = [name for name in LEARNERS if name not in AUTOMATA]
ENDS = {"goal": SUCCESS, "pit": FAILURE}


def move(state, action, following, probability=1.0, reward=None):
    """The states "goal" and "pit" end a trial, and the first pays 1 unless a reward is given."""
    reward = float(following == "goal") if reward is None else reward
    return Transition(state, action, following, probability, reward, ENDS.get(following, GOES_ON))


def task_of(*moves, starts=None, looks=None, actions="abc", slip=0.0, limit=None):
    """Each state shows its own name, unless it `looks` otherwise. By default the first is the only start."""
    transitions = [move(*each.split()) if isinstance(each, str) else each for each in moves]
    states = dict.fromkeys(state for each in transitions for state in (each.state, each.next))
    sees = {state: ((looks or {}).get(state, state),) for state in states}
    sign = Attribute("sign", tuple(dict.fromkeys(value for (value,) in sees.values())))
    domain = Domain((sign,), tuple(map(Action, actions)))
    return TableTask(Tables("Small", domain, sees, starts or [transitions[0].state], transitions, limit), slip=slip)


def sight(task, sign):
    return task.domain.pattern({"sign": [sign]})


def agent(task, **actions):
    """Takes the action named for each sign, and any other time one at random."""
    choices = [(sight(task, sign), task.domain.action(action)) for sign, action in actions.items()]
    return Automaton(task.domain, tuple(Edge(at, START, START, *each) for at, each in enumerate(choices, 1)))


def train(system, task, seed=0, times=1, **settings):
    usual = {"generations": 100 * times} if system == "atnosferes" else brief(system, times)  # it needs all its genomes
    return Training(system, task, seed=seed, settings=usual | settings).finish(checkpoint=False)


def measured(system, task, **options):
    return measure(train(system, task, **options))
