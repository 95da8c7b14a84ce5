"""One step of YACS and of MACS in plain Python, on strings of values. `choose` settles each tie."""

from dataclasses import dataclass, field
from itertools import combinations

BETA, GAMMA, THETA = 0.1, 0.9, 5


@dataclass(eq=False)
class Rule:
    condition: tuple  # a value or None for each attribute, as is the effect
    effect: tuple
    marks: list = field(default_factory=list)  # YACS keeps only the latest
    success: tuple = None
    failure: tuple = None
    estimates: list = None

    def __post_init__(self):
        self.estimates = self.estimates or [0.5] * len(self.condition)

    def misses(self, seen):
        return [at for at, asked in enumerate(self.condition) if asked not in (None, seen[at])]

    def move(self, at, target):
        self.estimates[at] += BETA * (target - self.estimates[at])

    def judge(self, seen, is_right):
        self.marks.append(is_right)
        opposite = self.failure if is_right else self.success
        for at in self.open if opposite else ():
            self.move(at, seen[at] != opposite[at])
        self.success, self.failure = (seen, self.failure) if is_right else (self.success, seen)

    @property
    def open(self):
        return [at for at, asked in enumerate(self.condition) if asked is None]

    @property
    def is_mixed(self):
        return any(self.marks) and not all(self.marks)


def put(string, at, value):
    return (*string[:at], value, *string[at + 1 :])


def highest(scores, choose):
    return choose([at for at, score in scores.items() if score == max(scores.values())])


def free_condition(seen, rivals, choose):
    for size in range(len(seen) + 1):
        sets = combinations(range(len(seen)), size)
        if free := [asked for asked in sets if all(set(asked) & set(each.misses(seen)) for each in rivals)]:
            asked = choose(free)
            return tuple(value if at in asked else None for at, value in enumerate(seen))
    raise AssertionError("A rival matches.")


def narrower(rule, at, situations):
    return {put(rule.condition, at, seen[at]) for seen in situations if not rule.misses(seen)}


def yacs_step(rules, situations, seen, after, choose, events):
    """`rules` are those of the action, and are changed."""
    change = tuple(None if old == new else new for old, new in zip(seen, after, strict=True))
    judged = [rule for rule in rules if not rule.misses(seen)]
    if all(rule.effect != change for rule in judged):
        rules.append(Rule(judged[0].condition if judged else free_condition(seen, rules, choose), change))
        judged.append(rules[-1])
    for rule in judged:
        rule.judge(seen, rule.effect == change)
        del rule.marks[:-THETA]
        if rule.marks == [False] * THETA:
            events.add("deleted")
            rules.remove(rule)
    judged = [rule for rule in judged if rule in rules]
    if judged[0].open and all(rule.is_mixed and len(rule.marks) == THETA for rule in judged):
        events.add("split")
        at = highest({at: sum(rule.estimates[at] for rule in judged) for at in judged[0].open}, choose)
        children = {
            (condition, put(rule.effect, at, None) if rule.effect[at] == condition[at] else rule.effect)
            for rule in judged
            for condition in narrower(rule, at, situations)
        }
        rules[:] = [rule for rule in rules if rule not in judged] + [Rule(*each) for each in children]


def covers(rule, condition, effect):
    return rule.effect == effect and not rule.misses(condition)


def macs_step(rules, situations, seen, after, choose, events):
    truths = [put((None,) * len(after), at, value) for at, value in enumerate(after)]
    near = [rule for rule in rules if len(rule.misses(seen)) == 1]
    for rule in near:
        rule.move(rule.misses(seen)[0], rule.effect in truths)
    accurate = [rule for rule in near if all(rule.marks) and len(rule.marks) >= THETA]
    for rule in near:
        is_sure = rule.effect in truths and all(each in accurate for each in near if each.effect == rule.effect)
        scores = {at: j for at, j in enumerate(rule.estimates) if at not in rule.open and j > 0.5}
        if is_sure and scores and rule in rules:
            _generalise(
                rules, situations, Rule(put(rule.condition, highest(scores, choose), None), rule.effect), events
            )

    for truth in truths:
        if all(rule.misses(seen) for rule in rules if rule.effect == truth):
            rules.append(Rule(free_condition(seen, [rule for rule in rules if rule.effect == truth], choose), truth))
    for rule in [rule for rule in rules if not rule.misses(seen)]:
        rule.judge(seen, rule.effect in truths)
        if not any(rule.marks) and len(rule.marks) >= THETA:
            events.add("deleted")
            rules.remove(rule)
        elif rule.is_mixed and len(rule.marks) > THETA and rule.open:
            events.add("split")
            rules.remove(rule)
            at = highest({at: rule.estimates[at] for at in rule.open}, choose)
            for condition in narrower(rule, at, situations):
                if not any(covers(each, condition, rule.effect) for each in rules):
                    rules.append(child := Rule(condition, rule.effect))
                    if not child.misses(rule.success):
                        child.marks, child.success = [True], rule.success


def _generalise(rules, situations, wider, events):
    [at] = [at for at, value in enumerate(wider.effect) if value]
    rivals = [rule for rule in rules if rule.effect[at] not in (None, wider.effect[at])]
    if any(not wider.misses(seen) and not rule.misses(seen) for rule in rivals for seen in situations):
        events.add("refused")
        return
    events.add("generalised")
    rules[:] = [
        each for each in rules if each.condition == wider.condition or not covers(wider, each.condition, each.effect)
    ]
    if not any(covers(each, wider.condition, wider.effect) for each in rules):
        rules.append(wider)


def curiosity(rules, situations, fates):
    """By situation and action, the worth of going to test it or what lies beyond, by sweeps. `rules` go by action."""
    gains, successors = {}, {}
    for seen in situations:
        for action, own in enumerate(rules):
            matching = [rule for rule in own if not rule.misses(seen)]
            said = [{rule.effect[at] for rule in matching} - {None} for at in range(len(seen))]
            is_tried = (seen, action) in fates and all(said)
            gains[seen, action] = max(0, 1 - min(len(r.marks) for r in matching) / (THETA + 1)) if is_tried else 1
            following = (each for each in situations if all(value in said[at] for at, value in enumerate(each)))
            successors[seen, action] = [] if fates.get((seen, action)) == "ended" else list(following)
    before, values = None, dict.fromkeys(situations, 0)
    while values != before:
        worth = {
            pair: max([gain, *(GAMMA * values[each] for each in successors[pair])]) for pair, gain in gains.items()
        }
        before, values = values, {seen: max(worth[seen, at] for at in range(len(rules))) for seen in situations}
    return worth
