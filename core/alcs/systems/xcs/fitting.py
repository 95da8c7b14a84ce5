"""What becomes of a population when the parameters, the task or the rules themselves have changed."""

from dataclasses import replace

from alcs.kinds.payoff.kind import PayoffRules
from alcs.systems.fitting import Change, Fitted
from alcs.systems.losses import Loss, numbered
from alcs.systems.strings.encoding import Sensors
from alcs.systems.strings.fitting import WIDENED, matchable, with_register
from alcs.world.world import World

REASONS = {
    "condition": WIDENED,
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
    knowledge, losses = matchable(knowledge, Sensors(world))
    rules, notes, limit, reasons = (
        list(knowledge.rules),
        list[str](losses),
        int(change.new["population_limit"]),
        REASONS,
    )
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

    fitted, losses = with_register(replace(knowledge, rules=tuple(rules)), int(change.new.get("register_bits", 0)))
    return Fitted(
        fitted, "The register has changed its size" * change.alters("register_bits"), (*notes, *losses), reasons
    )
