"""What becomes of a population when the parameters, the task or the rules themselves have changed."""

from dataclasses import replace

from alcs.kinds.payoff.kind import PayoffRules
from alcs.knowledge.stages import Value
from alcs.systems.fitting import Change, Fitted
from alcs.systems.losses import Loss, numbered, told
from alcs.systems.state_names import dropped_names
from alcs.systems.strings.encoding import Sensors
from alcs.wording import counted
from alcs.world.world import World

REASONS = {
    "condition": "the system's sensor bits cannot spell that set of values",
    "prediction": "no payoff in this task can lie that far out",
    "error": "an error lies between 0 and the range of the payoffs",
    "fitness": "a fitness lies above 0 and is at most 1",
    "numerosity": "a rule has from 1 to population_limit copies",
    "experience": "a count lies between 0 and a million million",
    "action_set_size": "",  # these two are only the learner's bookkeeping
    "t_ga": "",
}


def fit(knowledge: PayoffRules, change: Change, world: World) -> Fitted:
    """The learner itself takes copies away, and brings figures into their range."""
    sensors, limit, reasons = Sensors(world), int(change.new["population_limit"]), REASONS
    matching = [bool(sensors.encode(rule.condition)) for rule in knowledge.rules]
    idle = (rule for rule, fits in zip(knowledge.rules, matching, strict=True) if not fits)
    notes: list[str] = [*told("leaves out {}", knowledge, idle, "nothing that can be seen here fits such a condition")]
    rules = [rule for rule, fits in zip(knowledge.rules, matching, strict=True) if fits]
    if len(rules) > limit:
        ranked = sorted(range(len(rules)), key=lambda at: -rules[at].fitness)
        room = f"population_limit has room for the {limit:,} fittest of the {len(rules):,} rules"
        notes.append(
            Loss(f"{room}, so training leaves out {numbered(knowledge, (rules[at] for at in ranked[limit:]))}.")
        )
        rules, reasons = [rules[at] for at in sorted(ranked[:limit])], reasons | {"numerosity": ""}
    elif sum(rule.numerosity for rule in rules) > limit:
        note, reasons = (
            f"The rules lose copies, so that they fit the population_limit of {limit:,}.",
            reasons | {"numerosity": ""},
        )
        notes.append(Loss(note) if change.is_foreign else note)

    bits = int(change.new.get("register_bits", 0))
    if cut := [rule for rule in rules if (rule.register_condition[bits:] + rule.register_action[bits:]).strip("#")]:
        lost = f"{numbered(knowledge, cut)} will no longer read or write the rest"
        notes.append(Loss(f"The register is cut to {counted(bits, 'bit')}, so {lost}."))
    if bits != knowledge.register_bits:
        rules = [
            replace(
                rule,
                register_condition=_sized(rule.register_condition, bits),
                register_action=_sized(rule.register_action, bits),
            )
            for rule in rules
        ]
    names = tuple((value, name) for value, name in knowledge.names if bits and value in range(2**bits))
    notes += dropped_names(knowledge.names, names, "the register no longer has room for such a value")
    fitted = replace(knowledge, rules=tuple(rules), register_bits=bits, names=names)
    return Fitted(fitted, "The register has changed its size" * change.alters("register_bits"), tuple(notes), reasons)


def _sized(symbols: str, bits: int) -> str:
    return symbols[:bits].ljust(bits, "#")


def register_for(knowledge: PayoffRules) -> dict[str, Value]:
    return {"register_bits": knowledge.register_bits} if knowledge.register_bits else {}
