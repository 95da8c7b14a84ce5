"""What becomes of rules that vote when they are to be spelt as strings, in another task or with another register."""

from dataclasses import replace
from typing import Any, TypeVar

from alcs.kinds.payoff.voting import VotingRules
from alcs.knowledge.stages import Value
from alcs.systems.losses import Loss, numbered, told
from alcs.systems.state_names import dropped_names
from alcs.systems.strings.encoding import Sensors
from alcs.wording import counted

K = TypeVar("K", bound=VotingRules[Any])

WIDENED = "the system's sensor bits cannot spell that set of values"  # why a condition may change


def matchable(knowledge: K, sensors: Sensors) -> tuple[K, list[Loss]]:
    matching = [bool(sensors.encode(rule.condition)) for rule in knowledge.rules]
    idle, rules = (
        [rule for rule, fits in zip(knowledge.rules, matching, strict=True) if fits is which] for which in (False, True)
    )
    notes = told("leaves out {}", knowledge, idle, "nothing that can be seen here fits such a condition")
    return replace(knowledge, rules=tuple(rules)), notes


def with_register(knowledge: K, bits: int) -> tuple[K, list[Loss]]:
    """In a longer register than theirs, the rules neither read nor write the further bits."""
    rules, notes = knowledge.rules, []
    if cut := [rule for rule in rules if (rule.register_condition[bits:] + rule.register_action[bits:]).strip("#")]:
        lost = f"{numbered(knowledge, cut)} will no longer read or write the rest"
        notes.append(Loss(f"The register is cut to {counted(bits, 'bit')}, so {lost}."))
    if bits != knowledge.register_bits:
        rules = tuple(
            replace(
                rule,
                register_condition=_sized(rule.register_condition, bits),
                register_action=_sized(rule.register_action, bits),
            )
            for rule in rules
        )
    names = tuple((value, name) for value, name in knowledge.names if bits and value in range(2**bits))
    notes += dropped_names(knowledge.names, names, "the register no longer has room for such a value")
    return replace(knowledge, rules=rules, register_bits=bits, names=names), notes


def _sized(symbols: str, bits: int) -> str:
    return symbols[:bits].ljust(bits, "#")


def register_for(knowledge: VotingRules[Any]) -> dict[str, Value]:
    return {"register_bits": knowledge.register_bits} if knowledge.register_bits else {}
