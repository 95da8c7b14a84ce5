"""Every system, by name. A family lists its own rows."""

from alcs.errors import pick
from alcs.systems.anticipatory.systems import SYSTEMS as ANTICIPATORY
from alcs.systems.atn.systems import SYSTEMS as ATN
from alcs.systems.learner import System
from alcs.systems.tabular.systems import SYSTEMS as TABULAR
from alcs.systems.xcs.systems import SYSTEMS as XCS
from alcs.systems.zcs.systems import SYSTEMS as ZCS

_ROWS = (
    *ANTICIPATORY,
    *XCS,
    *ZCS,
    *ATN,
    *TABULAR,
)
SYSTEMS = {system.name: system for system in _ROWS}
LEARNERS = {name: system for name, system in SYSTEMS.items() if system.learns}
DEFAULT_SYSTEM = "atnosferes-plus"  # the only one that copes with whatever a newcomer draws


def system_named(name: str) -> System:
    return SYSTEMS[pick("system", name, SYSTEMS)]
