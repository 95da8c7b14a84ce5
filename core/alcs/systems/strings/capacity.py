"""How large a task these strings have room for."""

from alcs.systems.parameters import MOST_ACTIONS, Need
from alcs.systems.strings.encoding import Sensors
from alcs.world.world import World

MAX_REGISTER_BITS = 8
MOST_SYMBOLS = 32  # in a condition, which then fills a word


def string_needs(world: World, register_bits: int) -> tuple[Need, ...]:
    sensors = Sensors(world).length
    remedy = f"Set register_bits to {MOST_SYMBOLS - sensors} at most." * (sensors <= MOST_SYMBOLS)
    moves = Need("actions", len(world.domain.actions), MOST_ACTIONS)
    return Need("bits for its sensors and the register", sensors + register_bits, MOST_SYMBOLS, remedy), moves
