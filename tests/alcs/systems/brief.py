"""Short protocols, for tests that train every system."""

from alcs.systems.registry import SYSTEMS

_LENGTHS = {
    "trials": 600,
    "learning_trials": 400,
    "explore_trials": 300,
    "problems": 600,
    "generations": 10,
    "rounds": 3,
}
_OTHERS = {"bootstrap_trials": 50, "settle_trials": 50, "test_trials": 100, "test_problems": 200, "individuals": 60}


def brief(system, times=1):
    settings = {name: times * length for name, length in _LENGTHS.items()} | _OTHERS
    return {each.name: settings[each.name] for each in SYSTEMS[system].parameters.described() if each.name in settings}
