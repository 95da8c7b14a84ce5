"""What becomes of a model when the parameters, the task or the rules themselves have changed."""

from dataclasses import replace

from alcs.kinds.model.kind import ModelRules
from alcs.systems.fitting import Change, Fitted
from alcs.systems.losses import Loss, told
from alcs.wording import counted
from alcs.world.world import World

_IN_TRACE = "a rule is judged only by its last trace_length uses"
_TOO_HIGH = "a count is at most a million million"


def fit(knowledge: ModelRules, change: Change, world: World) -> Fitted:
    limit, room = int(change.new["population_limit"]), int(change.new["situation_limit"])
    surplus = sorted(knowledge.rules, key=knowledge.trust)[limit:]
    notes: list[str] = [*told("leaves out {}", knowledge, surplus, f"population_limit has room for only {limit:,}")]
    kept = knowledge.keeping({rule.number for rule in knowledge.rules} - {rule.number for rule in surplus})

    situations = knowledge.situations
    if len({*(each.perception for each in situations), *world.groups}) > room and not world.sensor_noise:
        # Those of another task must not take the room of this one's.
        situations = tuple(each for each in situations if world.untossed(each.perception) in world.groups)
    if lost := len(knowledge.situations) - len(situations := situations[:room]):
        met = counted(len(knowledge.situations), "situation")
        notes.append(Loss(f"Training forgets {lost:,} of its {met}, because situation_limit is {room:,}."))
    elif knowledge.rules and not situations:
        notes.append(Loss("It has no situations for this task, so it cannot plan until it has explored."))

    cause = "The trace has changed its length" * change.alters("trace_length")
    cause = "It holds more than there is now room for" if surplus or lost else cause
    reasons = dict.fromkeys(("successes", "failures"), _TOO_HIGH if knowledge.is_partial else _IN_TRACE)
    return Fitted(replace(kept, situations=situations), cause, tuple(notes), reasons)
