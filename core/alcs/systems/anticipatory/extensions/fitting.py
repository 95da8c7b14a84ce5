"""What becomes of AACS2's and XACS's knowledge under other parameters or in another task."""

from collections.abc import Sequence
from dataclasses import replace

from alcs.kinds.anticipatory.average import AverageRewardRules
from alcs.kinds.anticipatory.lookahead.kind import LookaheadRules
from alcs.kinds.anticipatory.lookahead.rule import StateValueRule
from alcs.systems.anticipatory.fitting import fit
from alcs.systems.anticipatory.packing import Packing
from alcs.systems.fitting import Change, Fitted
from alcs.systems.losses import Loss, told
from alcs.wording import figure
from alcs.world.world import World


def reward_range(world: World) -> tuple[float, float]:
    """Of one step. It includes 0, where the average reward begins."""
    return float(world.reward.min(initial=0)), float(world.reward.max(initial=0))


def fit_average(knowledge: AverageRewardRules, change: Change, world: World) -> Fitted:
    (lowest, highest), old = reward_range(world), knowledge.average_reward
    new = min(max(old, lowest), highest)
    fitted = fit(replace(knowledge, average_reward=new), change, world)
    note = Loss(f"The average reward goes from {figure(old)} to {figure(new)}, to lie among this task's rewards.")
    return fitted._replace(notes=(*fitted.notes, *[note] * (new != old)))


def fit_lookahead(knowledge: LookaheadRules, change: Change, world: World) -> Fitted:
    """The rules' rewards play no part, so `by_reward` asks for no change in them."""
    model = fit(knowledge.model, change._replace(new={**change.new, "by_reward": False}), world)
    kept, limit = Packing(world).kept, int(change.new["max_value_rules"])
    values = [rule for rule in knowledge.value_rules if all(world.domain.split(rule.condition & kept))]
    unseen = _lost(knowledge.value_rules, values)
    notes: list[str] = [*told("leaves out {}", knowledge, unseen, "this task never shows what is asked there")]
    if (excess := sum(rule.numerosity for rule in values) - limit) > 0:
        values, before = _within(values, limit), values
        notes += told("leaves out {}", knowledge, _lost(before, values), f"max_value_rules has room for only {limit:,}")
        notes.append(f"The value rules lose {excess:,} of their copies, to fit max_value_rules={limit}.")
    cause = model.cause or "The value rules have to change with the parameters" * bool(notes)
    whole = replace(knowledge, rules=(*model.knowledge.rules, *values))
    return Fitted(whole, cause, (*model.notes, *notes))


def _within(rules: list[StateValueRule], limit: int) -> list[StateValueRule]:
    """The most numerous rules stay, and share out the room that is left for copies."""
    staying = {rule.number for rule in sorted(rules, key=lambda rule: -rule.numerosity)[:limit]}
    rules = [rule for rule in rules if rule.number in staying]
    room, copies, fewer = limit - len(rules), sum(rule.numerosity - 1 for rule in rules), []
    for rule in rules:
        share = room * (rule.numerosity - 1) // max(copies, 1)
        room, copies = room - share, copies - (rule.numerosity - 1)
        fewer.append(replace(rule, numerosity=1 + share))
    return fewer


def _lost(before: Sequence[StateValueRule], after: list[StateValueRule]) -> list[StateValueRule]:
    numbers = {rule.number for rule in after}
    return [rule for rule in before if rule.number not in numbers]
