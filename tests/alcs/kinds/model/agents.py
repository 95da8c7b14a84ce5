"""Models that no learner made, and a check of a model against its world."""

from alcs.kinds.model.kind import ModelRules
from alcs.kinds.model.rule import Effects, ModelRule, Situation, Tried
from alcs.world.domain import change


def true_model(world, partial=False, gamma=0.9):
    """With a condition for each perception. It goes by the first of any look-alikes, and by the likeliest outcomes."""
    said, situations = [], []
    for state, *_ in world.groups.values():
        seen, actions = world.perception(state), range(len(world.domain.actions))
        for action in actions:
            after = world.perception(world.next[state, action, 0])
            effects = [after & field for field in world.domain.fields] if partial else [change(seen, after)]
            said += [(seen, action, effect) for effect in effects]
        tried = (Tried(at, float(world.reward[state, at, 0]), bool(world.ends[state, at, 0])) for at in actions)
        situations.append(Situation(seen, tuple(tried)))
    rules = tuple(ModelRule(number, *each, successes=5) for number, each in enumerate(said, 1))
    return ModelRules(world.domain, rules, tuple(situations), Effects.PARTIAL if partial else Effects.WHOLE, gamma)


def any_model(world, partial, chance):
    """A true one with gaps, and with wrong and general rules such as an edit can give."""
    true, domain = true_model(world, partial), world.domain
    rules = [(each.condition, each.action, each.effect) for each in true.rules if chance.random() < 0.97]
    for condition, action, _ in chance.sample(rules, 12):
        wider = condition | sum(field for field in domain.fields if chance.random() < 0.5)
        rules.append((wider, action, chance.choice(true.rules).effect))
    most = chance.choice([5, 5, 2**50])
    numbered = (ModelRule(number, *each, chance.randint(0, most)) for number, each in enumerate(rules, 1))
    return ModelRules(domain, tuple(numbered), true.situations, true.effects)


def is_complete(model, world):
    """For every state and action, blocked ones too, the matching rules predict the true outcome and no other."""
    for state in world.reachable.tolist():
        seen = world.perception(state)
        for action in range(len(world.domain.actions)):
            after = world.perception(world.next[state, action, 0])
            effects = {rule.effect for rule in model.rules if rule.action == action and not seen & ~rule.condition}
            said = effects if model.is_partial else {world.domain.after(seen, each) for each in effects}
            if said != ({after & field for field in world.domain.fields} if model.is_partial else {after}):
                return False
    return True
