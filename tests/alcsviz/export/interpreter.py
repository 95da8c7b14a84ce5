"""Runs an agent from its XML file, following docs/reference/formats.md. It reads nothing that is derived.

It imports nothing of alcsviz.

python interpreter.py RUN.xml
"""

import sys
from collections import Counter
from functools import cache
from pathlib import Path
from xml.etree import ElementTree

NAMES = ["N", "NE", "E", "SE", "S", "SW", "W", "NW"]
OFFSETS = dict(zip(NAMES, [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)], strict=True))
TILES = {"#": "wall", ".": "path", "F": "food", "Q": "second-wall", "G": "second-food"}
AT_RANDOM = ("random",)


def number(element, name):
    return float(element.get(name))


def matching(learnt, seen):
    counts_as = dict(pair.split("=") for pair in learnt.get("counts-as", "").split())

    def fits(at, tiles):
        return seen[at] in tiles.split() or counts_as.get(seen[at]) in tiles.split()

    return [
        rule for rule in learnt.findall("*[condition]") if all(fits(*each) for each in rule.find("condition").items())
    ]


def anticipates_change(rule):
    main = max(rule.findall("effect"), key=lambda effect: int(effect.get("occurrences", 1)))
    return rule.find("chance") is not None or any(at in NAMES for at in main.attrib)


def fittest_rule(learnt, seen, memory):
    rules = matching(learnt, seen)
    if learnt.get("avoids-walls") == "true":
        rules = [rule for rule in rules if "wall" not in seen.get(rule.get("actions").split()[0], "")]
    fallbacks = {"fittest": rules, "first": rules[:1], "random": []}
    rules = list(filter(anticipates_change, rules)) or fallbacks[learnt.get("fallback")]
    if not rules:
        return AT_RANDOM, memory
    return tuple(max(rules, key=lambda r: number(r, "quality") * number(r, "reward")).get("actions").split()), memory


def vote(learnt, seen, register):
    weighted, weight = Counter(), Counter()
    for rule in matching(learnt, seen):
        asked = rule.get("register-condition", "").split()
        if all(symbol in ("any", bit) for symbol, bit in zip(asked, register, strict=True)):
            group = rule.get("action"), rule.get("register-action", "")
            weighted[group] += number(rule, "prediction") * number(rule, "fitness")
            weight[group] += number(rule, "fitness")
    if not weight:
        return AT_RANDOM, register
    action, written = max(weight, key=lambda group: weighted[group] / weight[group] if weight[group] else 0)
    return (action,), tuple(old if new == "keep" else new for old, new in zip(register, written.split(), strict=True))


def first_edge(learnt, seen, node):
    for edge in matching(learnt, seen):
        if edge.get("from") == node:
            return (edge.get("action"),), edge.get("to")
    return AT_RANDOM, node


WAYS = {"anticipatory-rules": fittest_rule, "payoff-rules": vote, "automaton": first_edge}


def policy_steps(xml):
    run = ElementTree.fromstring(xml)
    rows = [row.text.strip() for row in run.find("maze").findall("row")]
    grid = {(r, c): TILES[symbol] for r, row in enumerate(rows) for c, symbol in enumerate(row)}
    wraps, slip = run.find("maze").get("wrap") == "true", number(run, "slip")
    moves, senses = (NAMES[:: 8 // int(run.find("maze").get(name, 8))] for name in ("moves", "senses"))
    learnt = next(child for child in run if child.tag in WAYS)
    blank = "Start" if learnt.tag == "automaton" else ("0",) * int(learnt.get("register-bits", 0))

    def beside(cell, direction):
        row, column = cell[0] + OFFSETS[direction][0], cell[1] + OFFSETS[direction][1]
        return (row % len(rows), column % len(rows[0])) if wraps else (row, column)

    def tile(cell, direction):
        return grid.get(beside(cell, direction), "wall")

    @cache
    def perception(cell):
        return {direction: tile(cell, direction) for direction in senses}

    @cache
    def outcomes(cell, memory, pending):
        """The states one step later with their probabilities, less those that have reached food."""
        if memory == "End":
            return [((cell, memory, ()), 1.0)]
        actions, written = (pending, memory) if pending else WAYS[learnt.tag](learnt, perception(cell), memory)
        found = []
        for move in moves:
            chance = 1 / len(moves) if actions == AT_RANDOM else slip / len(moves) + (1 - slip) * (move == actions[0])
            target = cell if "wall" in tile(cell, move) else beside(cell, move)
            withheld = learnt.get("hierarchical") == "true" and perception(target) == perception(cell)
            if chance and "food" not in grid[target]:
                found.append(((target, memory if withheld else written, actions[1:]), chance))
        return found

    reached = [cell for cell in grid if "food" in grid[cell]]
    for cell in reached:
        reached += {beside(cell, each) for each in moves if tile(cell, each) == "path"} - set(reached)
    starts = [cell for cell in reached if grid[cell] == "path"]

    hungry, steps = {(cell, blank, ()): 1 / len(starts) for cell in starts}, 0.0
    for _ in range(100):
        steps += sum(hungry.values())
        later = Counter()
        for state, probability in hungry.items():
            for following, chance in outcomes(*state):
                later[following] += probability * chance
        hungry = later
    return steps


if __name__ == "__main__":
    print(policy_steps(Path(sys.argv[1]).read_bytes()))
