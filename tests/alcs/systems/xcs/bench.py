"""Small populations, written as the papers write them."""

from alcs.maze.grid import Maze
from alcs.maze.tables import world_of
from alcs.systems.strings.bits import parse, parse_action, spell, spell_action
from alcs.systems.xcs.parameters import XcsmhParameters, XcsmParameters
from alcs.systems.xcs.records import RULE, new_record, new_xcs
from tests.alcs.systems.xcs.kernels import append, close_vote, hold_vote, value_of

MAZE = world_of(Maze((".F",)))  # for its eight moves and its payoffs
USUAL = {"numerosity": 1, "fitness": 0.5, "action_set_size": 1.0}


def rule(condition, move=0, internal="", **values):
    return new_record(RULE, condition=parse(condition), action=parse_action(move, internal), **USUAL | values)


def system(*rules, sensors=4, hierarchical=False, seed=0, world=MAZE, **settings):
    usual = {"register_bits": 0, "population_limit": 200, "problems": 1, "step_limit": 50, "beta": 0.2, "epsilon_0": 10}
    parameters = (XcsmhParameters if hierarchical else XcsmParameters)(**usual | settings)
    xcs = new_xcs(parameters.sized_for(world), world, sensors, seed)
    for each in rules:
        append(xcs, each)
    return xcs


def population(xcs):
    return xcs.rules[: xcs.state["count"]]


def spelt(xcs):
    """Each rule as (condition, move, internal action)."""
    length, bits = int(xcs.settings["length"]), int(xcs.settings["register_bits"])
    return [
        (spell(int(each["condition"]), length), *spell_action(int(each["action"]), bits)) for each in population(xcs)
    ]


def prediction_array(xcs, situation):
    """Each action's value, in the order of the ballots."""
    count = hold_vote(xcs, parse(situation))
    values = {action: value_of(xcs, action) for action in xcs.ballots[:count].tolist()}
    close_vote(xcs, count)
    return values


def fits(condition, situation):
    return all(symbol in ("#", bit) for symbol, bit in zip(condition, situation, strict=True))
