"""Runs an agent from its XML file, following docs/reference/formats.md. It reads nothing that is derived.

It imports nothing of alcsviz.

python interpreter.py RUN.xml
"""

import sys
from collections import Counter
from functools import cache, partial
from pathlib import Path
from xml.etree import ElementTree

NAMES = ["N", "NE", "E", "SE", "S", "SW", "W", "NW"]
OFFSETS = dict(zip(NAMES, [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)], strict=True))
TILES = {"#": "wall", ".": "path", "F": "food", "Q": "second-wall", "G": "second-food", "H": "pit", "S": "path"}
BEARINGS = ["ahead", "ahead-right", "right", "behind-right", "behind", "behind-left", "left", "ahead-left"]
TURNS = {"forward": 0, "turn-left": -2, "turn-right": 2}  # in eighths, clockwise
AT_RANDOM = ("random",)


def number(element, name):
    return float(element.get(name))


def matching(learnt, seen):
    counts_as = dict(pair.split("=") for pair in learnt.get("counts-as", "").split())

    def fits(at, tiles):
        return seen[at] in tiles.split() or counts_as.get(seen[at]) in tiles.split()

    on = [rule for rule in learnt.findall("*[condition]") if rule.get("off") != "true"]
    return [rule for rule in on if all(fits(*each) for each in rule.find("condition").items())]


def anticipates_change(rule):
    main = max(rule.findall("effect"), key=lambda effect: int(effect.get("occurrences", 1)))
    return rule.find("chance") is not None or any(at != "occurrences" for at in main.attrib)


def fittest_rule(learnt, seen, memory):
    rules = matching(learnt, seen)
    if learnt.get("avoids-walls") == "true":
        targets = {**seen, "forward": seen.get("ahead", "")}
        rules = [rule for rule in rules if "wall" not in targets.get(rule.get("actions").split()[0], "")]
    if rules and learnt.get("fallback") == "by-reward":
        best = max(rules, key=lambda rule: (number(rule, "reward"), number(rule, "quality")))
        return tuple(best.get("actions").split()), memory
    fallbacks = {"fittest": rules, "first": rules[:1], "random": [], "by-reward": []}
    rules = list(filter(anticipates_change, rules)) or fallbacks[learnt.get("fallback")]
    if learnt.get("reliable-first") == "true":
        reliable = (rule for rule in rules if number(rule, "quality") > number(learnt, "theta-r"))
        rules = list(filter(anticipates_change, reliable)) or rules
    if not rules:
        return AT_RANDOM, memory
    return tuple(max(rules, key=lambda r: number(r, "quality") * number(r, "reward")).get("actions").split()), memory


def look_ahead(learnt, seen, memory):
    worths, rules = {}, matching(learnt, seen)
    for action in [*NAMES, *TURNS]:
        own = (rule for rule in rules if rule.get("action") == action)
        rule = max(own, key=lambda rule: number(rule, "quality"), default=None)
        if rule is not None and (anticipates_change(rule) or learnt.get("weighs-idle-moves") == "true"):
            weighted = weight = 0.0
            for each in matching(learnt, seen | rule.find("effect").attrib):
                if each.tag == "value-rule":
                    weighted += number(each, "payoff") * number(each, "quality")
                    weight += number(each, "quality")
            share = number(learnt, "gamma") * (1 - number(rule, "ending"))
            worths[action] = number(rule, "payoff") + share * (weighted / weight if weight else 0)
    return (max(worths, key=worths.get),) if worths else AT_RANDOM, memory


def voters(learnt, seen, register):
    for rule in matching(learnt, seen):
        asked = rule.get("register-condition", "").split()
        if all(symbol in ("any", bit) for symbol, bit in zip(asked, register, strict=True)):
            yield rule


def outcome(group, register):
    action, written = group
    return (action,), tuple(old if new == "keep" else new for old, new in zip(register, written.split(), strict=True))


def vote(learnt, seen, register):
    weighted, weight = Counter(), Counter()
    for rule in voters(learnt, seen, register):
        group = rule.get("action"), rule.get("register-action", "")
        weighted[group] += number(rule, "prediction") * number(rule, "fitness")
        weight[group] += number(rule, "fitness")
    if not weight:
        return AT_RANDOM, register
    return outcome(max(weight, key=lambda group: weighted[group] / weight[group] if weight[group] else 0), register)


def total_strength(learnt, seen, register):
    totals = Counter()
    for rule in voters(learnt, seen, register):
        totals[rule.get("action"), rule.get("register-action", "")] += number(rule, "strength")
    return outcome(max(totals, key=totals.get), register) if totals else (AT_RANDOM, register)


def highest_value(learnt, seen, memory):
    best = max(matching(learnt, seen), key=lambda rule: number(rule, "value"), default=None)
    return AT_RANDOM if best is None else (best.get("action"),), memory


def chain_turn(learnt, seen, turn):
    on = [rule for rule in learnt.findall("rule") if rule.get("off") != "true"]
    after, rules = {rule.get("follows"): rule for rule in on}, matching(learnt, seen)

    def chain(rule):
        return [rule, *chain(after[rule.get("number")])] if rule.get("number") in after else [rule]

    say, sides = "strength" if learnt.get("vote") == "strength" else "fitness", {}
    for head in (rule for rule in rules if rule.get("follows") is None):
        sides.setdefault(tuple(rule.get("action") for rule in chain(head)), []).append(head)

    def worth(heads):
        weighted = weight = 0.0
        for head in heads:
            weighted += float(head.get("prediction", 0)) * number(head, say)
            weight += number(head, say)
        return weight if say == "strength" else weight and weighted / weight

    acting = [rule for rule in rules if rule.get("number") == turn] or max(sides.values(), key=worth, default=[])
    if not acting:
        return AT_RANDOM, ()
    rule, *rest = chain(max(acting, key=lambda rule: number(rule, say)))
    return (rule.get("action"),), rest[0].get("number") if rest else ()


def first_edge(learnt, seen, node):
    for edge in matching(learnt, seen):
        if edge.get("from") == node:
            return (edge.get("action"),), edge.get("to")
    return AT_RANDOM, node


def foreseen(learnt, seen, action, situations):
    """The places of the successors, or None if the action is not foreseen."""
    effects = [rule.find("effect").attrib for rule in matching(learnt, seen) if rule.get("action") == action]
    if learnt.get("effects") == "whole":
        return [at for at, each in enumerate(situations) if each in [seen | e for e in effects]] if effects else None
    named = {pair for effect in effects for pair in effect.items()}
    is_whole = {name for name, _ in named} == seen.keys()
    return [at for at, each in enumerate(situations) if each.items() <= named] if is_whole else None


@cache
def plan(learnt, actions):
    """Each situation's perception, and the worth of its foreseen actions."""
    met, gamma = learnt.findall("situation"), number(learnt, "gamma")
    situations = [each.find("sees").attrib for each in met]
    lowest = min([0, *(number(each, "reward") for each in learnt.iter("outcome") if each.get("ends") != "true")])
    steps = [{} for _ in met]
    for own, seen, situation in zip(steps, situations, met, strict=True):
        for action in actions:
            if (successors := foreseen(learnt, seen, action, situations)) is not None:
                outcome = situation.find(f"outcome[@action='{action}']")
                reward = 0 if action in situation.get("tried", "").split() else lowest
                reward = reward if outcome is None else number(outcome, "reward")
                ends = outcome is not None and outcome.get("ends") == "true"
                own[action] = (reward - lowest / (1 - gamma), []) if ends else (reward - lowest, successors)
    values = [0] * len(met)
    for _ in range(len(met) + 1000):
        worths = [
            {a: gain + gamma * max((values[at] for at in after), default=0) for a, (gain, after) in own.items()}
            for own in steps
        ]
        before, values = values, [max(each.values(), default=0) for each in worths]
        if values == before:
            break
    return list(zip(situations, worths, strict=True))


def planned_action(learnt, seen, memory, actions):
    worth = next((worth for situation, worth in plan(learnt, actions) if situation == seen), {})
    return (max(worth, key=worth.get),) if any(worth.values()) else AT_RANDOM, memory


def leaf_of_tree(learnt, seen, past):
    """`past` has the latest step first: what was seen, and the move that was chosen."""
    counts_as = dict(pair.split("=") for pair in learnt.get("counts-as", "").split())
    steps, holder = ((tuple(seen.items()), None), *past), learnt
    while holder is not None and (question := holder.find("question")) is not None:
        ago, asked = (
            int(question.get("ago", 0)),
            [each for own in question.findall("condition") for each in own.items()],
        )
        answer = ago < len(steps) and question.get("moved") in (None, steps[ago][1])
        for at, tiles in asked if answer else ():
            answer = bool({tile := dict(steps[ago][0])[at], counts_as.get(tile)} & set(tiles.split()))
        holder = question.find("yes" if answer else "no")
    rule = None if holder is None else holder.find("rule")
    actions = AT_RANDOM if rule is None or rule.get("off") == "true" else (rule.get("action"),)
    depth = max((int(each.get("ago", 0)) for each in learnt.iter("question")), default=0)
    return actions, ((steps[0][0], actions[0]), *past)[:depth]


WAYS = {"anticipatory-rules": fittest_rule, "payoff-rules": vote, "automaton": first_edge, "chains": chain_turn}
WAYS |= {"strength-rules": total_strength, "value-table": highest_value}
WAYS |= {"average-reward-rules": fittest_rule, "lookahead-rules": look_ahead}
WAYS["u-tree"] = leaf_of_tree


def policy_steps(xml):
    return score(xml)["steps"]


def score(xml):
    """The mean steps, a failed trial counting as 100, and the shares of the trials that are fed and that fall."""
    run = ElementTree.fromstring(xml)
    maze, slip = run.find("maze"), number(run, "slip")
    rows = [row.text.strip() for row in maze.findall("row")]
    grid = {(r, c): TILES[symbol] for r, row in enumerate(rows) for c, symbol in enumerate(row)}
    has_heading, every = maze.get("moves") == "heading", 8 // int(maze.get("senses", 8))
    moves = list(TURNS) if has_heading else NAMES[:: 8 // int(maze.get("moves", 8))]
    ways_to_decide = WAYS | {"model-rules": partial(planned_action, actions=tuple(moves))}
    learnt = next(child for child in run if child.tag in ways_to_decide)
    decide = ways_to_decide[learnt.tag]
    first = next((state.get("name") for state in learnt.findall("state[@memory='Start']")), "Start")
    blank = first if learnt.tag == "automaton" else ("0",) * int(learnt.get("register-bits", 0))

    def beside(cell, direction):
        row, column = cell[0] + OFFSETS[direction][0], cell[1] + OFFSETS[direction][1]
        return (row % len(rows), column % len(rows[0])) if maze.get("wrap") == "true" else (row, column)

    def tile(cell, direction):
        return grid.get(beside(cell, direction), "wall")

    @cache
    def perception(cell, facing):
        names = BEARINGS if has_heading else NAMES
        seen = {names[at]: tile(cell, NAMES[(facing + at) % 8]) for at in range(0, 8, every)}
        return seen | {"here": grid[cell]} if has_heading else seen

    def moved(cell, facing, move):
        if TURNS.get(move):
            return cell, (facing + TURNS[move]) % 8
        direction = NAMES[facing] if has_heading else move
        return cell if "wall" in tile(cell, direction) else beside(cell, direction), facing

    @cache
    def outcomes(place, memory, pending):
        """The states one step later with their probabilities."""
        if memory == "End":
            return [((place, memory, ()), 1.0)]
        actions, written = (pending, memory) if pending else decide(learnt, perception(*place), memory)
        found = []
        for move in moves:
            chance = 1 / len(moves) if actions == AT_RANDOM else slip / len(moves) + (1 - slip) * (move == actions[0])
            target = moved(*place, move)
            withheld = learnt.get("hierarchical") == "true" and perception(*target) == perception(*place)
            if chance:
                found.append(((target, memory if withheld else written, actions[1:]), chance))
        return found

    reached, ways = [cell for cell in grid if "food" in grid[cell]], NAMES[::2] if has_heading else moves
    for cell in reached:
        reached += {beside(cell, each) for each in ways if tile(cell, each) == "path"} - set(reached)
    starts = [(r, c) for r, c in grid if rows[r][c] == "S"] or [cell for cell in reached if grid[cell] == "path"]

    hungry, result = {((cell, 0), blank, ()): 1 / len(starts) for cell in starts}, Counter()
    for _ in range(100):
        result["steps"] += sum(hungry.values()) + result["falls"]
        later = Counter()
        for state, probability in hungry.items():
            for following, chance in outcomes(*state):
                if (entered := grid[following[0][0]]) == "path":
                    later[following] += probability * chance
                else:
                    result["falls" if entered == "pit" else "success"] += probability * chance
        hungry = later
    return result


if __name__ == "__main__":
    print(policy_steps(Path(sys.argv[1]).read_bytes()))
