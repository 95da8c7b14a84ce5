"""Which of its two searches ATNoSFERES+ takes. Only that one is compiled."""

from alcs.systems.atn.aims import is_plain
from alcs.systems.atn.parameters import PlusParameters
from alcs.systems.atn.plus.edgewise.learner import EdgewisePlus
from alcs.systems.atn.plus.learner import AtnosferesPlus
from alcs.systems.learner import Learner
from alcs.world.world import World


def learner_for(world: World, parameters: PlusParameters, seed: int) -> Learner:
    return (AtnosferesPlus if is_plain(world) else EdgewisePlus)(world, parameters, seed)
