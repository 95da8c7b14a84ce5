"""What becomes of the rules under other parameters or in another task, so that all could have been made there."""

from collections.abc import Sequence
from dataclasses import replace

from alcs.kinds.anticipatory.kind import AnticipatoryRules
from alcs.kinds.anticipatory.noise import seen_by
from alcs.kinds.anticipatory.rule import AnticipatoryRule, Effect
from alcs.knowledge.stages import Value
from alcs.systems.anticipatory.packing import MAX_SEQUENCE, Packing
from alcs.systems.anticipatory.parameters import USUAL_BS_MAX
from alcs.systems.fitting import Change, Fitted
from alcs.systems.losses import Loss, numbered, told
from alcs.wording import counted
from alcs.world.domain import NOTHING, Pattern, matches
from alcs.world.domain import change as change_between
from alcs.world.world import World


def fit(knowledge: AnticipatoryRules, change: Change, world: World) -> Fitted:
    rules, new, notes = _packable(knowledge, Packing(world).kept), change.new, list[str]()
    if unseen := _without(knowledge.rules, rules):
        what = f"{counted(len(unseen), 'rule')} about what is never seen here"
        notes.append(Loss(f"Training leaves out {what}: {numbered(knowledge, unseen)}."))
    if long := [rule for rule in rules if len(rule.actions) > int(new.get("bs_max", 1))]:
        rules = _without(rules, long)
        why = (
            f" longer than bs_max={new['bs_max']}" if "bs_max" in new else ", because this system has only single moves"
        )
        notes.append(Loss(f"Training leaves out {counted(len(long), 'sequence')}{why}: {numbered(knowledge, long)}."))
    if enhanced := [rule for rule in rules if rule.is_enhanced and not _can_hold(rule, change)]:
        plain = [rule if _can_hold(rule, change) else _plain(rule, knowledge, world) for rule in rules]
        rules = _distinct(plain)
        what = f"{counted(len(enhanced), 'enhanced rule')}, because it has no such predictions"
        notes.append(Loss(f"Training keeps only the likeliest outcome of {what}: {numbered(knowledge, enhanced)}."))
        notes += told("leaves out {}", knowledge, _without(plain, rules), "a fitter rule now says the same")
    if (is_on := bool(new.get("double_q"))) != bool(change.old.get("double_q")):
        rules = [_with_estimators(rule) if is_on else replace(rule, reward_a=0.0, reward_b=0.0) for rule in rules]
        if change.old:
            notes.append(f"Each rule's reward {'starts both' if is_on else 'takes the place of its two'} estimators.")
    if knowledge.step_cost is not None and "gamma" in new:
        notes.append(Loss("Training forgets the average reward, and learns the rules' rewards anew with a discount."))
    if (by_reward := bool(new.get("by_reward"))) != knowledge.by_reward:
        lowest = world.payoff_range(float(new["gamma"]))[0] if knowledge.step_cost is None else 0.0
        rules = [_shifted(rule, lowest if by_reward else -lowest, is_on) for rule in rules]
        counting = f", and counts rewards from {0 if by_reward else lowest:,g}" * bool(lowest)
        notes.append(f"The agent now chooses by {'reward alone' if by_reward else 'quality × reward'}{counting}.")
    if (
        by_reward
        and "learning_trials" not in new
        and (founders := [each for each in rules if _is_founder(each, world)])
    ):
        rules = _without(rules, founders)
        notes += told(
            "leaves out {}", knowledge, founders, "only ACS keeps rules that match anything and expect nothing"
        )
    if 0 < (most := int(new.get("max_rules", 0))) < len(rules) and most != change.old.get("max_rules"):
        notes.append(Loss(f"Training will forget the {counted(len(rules) - most, 'rule')} beyond max_rules={most}."))
    if knowledge.pai_states and not new.get("pai_detection"):
        kept = ", and keeps the sequences" * ("bs_max" in new)
        notes.append(Loss(f"Training forgets {counted(len(knowledge.pai_states), 'PAI state')}{kept}."))
        knowledge = replace(knowledge, pai_states=())
    cause = "The rules have to change with the parameters" * bool(notes)
    return Fitted(replace(knowledge, rules=tuple(rules)), cause, tuple(notes))


def room_for_sequences(knowledge: AnticipatoryRules) -> dict[str, Value]:
    longest = min(max((len(rule.actions) for rule in knowledge.rules), default=0), MAX_SEQUENCE)
    return {"bs_max": longest} if longest > USUAL_BS_MAX else {}


def _without(rules: Sequence[AnticipatoryRule], others: Sequence[AnticipatoryRule]) -> list[AnticipatoryRule]:
    numbers = {rule.number for rule in others}
    return [rule for rule in rules if rule.number not in numbers]


def _shifted(rule: AnticipatoryRule, by: float, has_estimators: bool) -> AnticipatoryRule:
    both = by * has_estimators
    return replace(rule, reward=rule.reward + by, reward_a=rule.reward_a + both, reward_b=rule.reward_b + both)


def _is_founder(rule: AnticipatoryRule, world: World) -> bool:
    return rule.condition == world.domain.anything and not (
        rule.anticipates_change or rule.is_enhanced or rule.is_sequence
    )


def _with_estimators(rule: AnticipatoryRule) -> AnticipatoryRule:
    return rule if rule.reward_a or rule.reward_b else replace(rule, reward_a=rule.reward, reward_b=rule.reward)


def _can_hold(rule: AnticipatoryRule, change: Change) -> bool:
    """PEPACS, which has `beta_pep`, keeps probabilities, and BEACS several effects."""
    is_its_sort = bool(rule.chances) == ("beta_pep" in change.new)
    return not rule.is_enhanced or (bool(change.new.get("enhanced_predictions")) and is_its_sort)


def _packable(knowledge: AnticipatoryRules, kept: Pattern) -> list[AnticipatoryRule]:
    """Where the word has room only for the values that occur, as with a heading and pits, no rule may need another."""
    domain = knowledge.domain
    if kept == domain.anything:
        return list(knowledge.rules)

    def fits(rule: AnticipatoryRule) -> bool:
        expected = *(each.changes for each in rule.effects), *(each.pattern(domain) for each in rule.chances)
        named = rule.aliased_state, rule.pai_state, *expected
        return all(domain.split(rule.condition & kept)) and all(matches(kept, each) for each in named)

    return [rule if matches(kept, rule.mark) else replace(rule, mark=NOTHING) for rule in filter(fits, knowledge.rules)]


def _plain(rule: AnticipatoryRule, knowledge: AnticipatoryRules, world: World) -> AnticipatoryRule:
    """A distribution does not say whether a value is a change, so it is read in a perception that the rule matches."""
    effect = rule.main_effect
    if rule.chances and len(states := world.fitting(rule.condition)):
        before = seen_by(world, int(states[0]), rule.condition)
        effect = change_between(before, knowledge.expected(rule, before))
    return replace(rule, effects=(Effect(effect),), chances=(), aliased_state=NOTHING, enhanceable=False)


def _distinct(rules: Sequence[AnticipatoryRule]) -> list[AnticipatoryRule]:
    """Of equal rules the fittest, which is the one that could decide."""
    fittest = {(each.condition, each.actions, each.effects): each for each in sorted(rules, key=lambda r: r.fitness)}
    return [rule for rule in rules if fittest[rule.condition, rule.actions, rule.effects] is rule]
