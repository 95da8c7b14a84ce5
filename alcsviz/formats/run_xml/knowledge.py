"""The three kinds of knowledge as elements. Rules are written as text, several times as fast as lxml can do it."""

import textwrap
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Any

from alcs.knowledge.anticipatory import AnticipatoryRule, AnticipatoryRules, Chance, Effect, Fallback
from alcs.knowledge.automaton import END, START, Automaton, Edge, node_name
from alcs.knowledge.payoff import PayoffRule, PayoffRules
from alcs.knowledge.run import Knowledge, Rule
from alcs.maze.senses import Direction, Pattern, Tile
from alcsviz.formats.run_xml.values import (
    REMEMBERED,
    Element,
    Said,
    arguments,
    attributes,
    fault,
    pattern_of,
    pattern_text,
    read_pattern,
    text_of,
)

_KINDS: dict[str, type[Knowledge]] = {
    "anticipatory-rules": AnticipatoryRules,
    "payoff-rules": PayoffRules,
    "automaton": Automaton,
}
KNOWLEDGE_TAGS, RULE_TAGS = tuple(_KINDS), ("rule", "edge")
_OPTIONAL_PATTERNS = {"mark": "mark", "aliased_state": "aliased-state", "pai_state": "pai-state"}
_REGISTER_WORDS = {"register-condition": "any", "register-action": "keep"}  # for the papers' #
_OMITTED_IF_ZERO = ("reward_a", "reward_b", "t_bseq", "enhanceable")


def knowledge_text(knowledge: Knowledge) -> Iterator[str]:
    """The element, a rule at a time."""
    match knowledge:
        case AnticipatoryRules():
            yield f"  <anticipatory-rules{text_of({'fallback': knowledge.fallback, **attributes(knowledge)})}>\n"
            yield from (f"    <pai-state{pattern_text(perception)}/>\n" for perception in knowledge.pai_states)
            yield from map(_anticipatory_text, knowledge.rules)
            yield "  </anticipatory-rules>\n"
        case PayoffRules():
            yield f"  <payoff-rules{text_of(attributes(knowledge))}>\n"
            yield from map(_payoff_text, knowledge.rules)
            yield "  </payoff-rules>\n"
        case Automaton():
            yield f'  <automaton nodes="{knowledge.nodes}">\n'
            yield from map(_edge_text, knowledge.rules)
            if knowledge.genome:
                yield f"    <genome>{' '.join(textwrap.wrap(knowledge.genome, 6))}</genome>\n"
            yield "  </automaton>\n"


def read_rule(element: Element, parent: Element) -> Rule:
    if parent.tag == "anticipatory-rules":
        return _anticipatory_rule(element)
    if parent.tag == "payoff-rules":
        return _payoff_rule(element, int(parent.attrib["register-bits"]))
    return _edge(element, int(parent.attrib["nodes"]))


def read_knowledge(element: Element, rules: Iterable[Any]) -> Knowledge:
    """From the element without its rules, and those."""
    kind = _KINDS[str(element.tag)]
    fields = arguments(kind, element)
    if kind is AnticipatoryRules:
        fields["fallback"] = Fallback(element.attrib["fallback"].strip())
        fields["pai_states"] = tuple(map(read_pattern, element))
    elif kind is Automaton:
        fields["genome"] = "".join(element.findtext("genome", "").split())
    return kind(tuple(rules), **fields)


def _rule_text(tag: str, given: dict[str, str], condition: Pattern, rest: str = "") -> str:
    return f"    <{tag}{text_of(given)}>\n      <condition{pattern_text(condition, Tile.ANY)}/>\n{rest}    </{tag}>\n"


def _condition(rule: Element) -> Pattern:
    return read_pattern(rule[0], Tile.ANY)


def _anticipatory_text(rule: AnticipatoryRule) -> str:
    if len(rule.effects) == 1 and rule.effects[0].occurrences == 1:
        lines = [f"      <effect{pattern_text(rule.effects[0].changes)}/>\n"]
    else:
        lines = [f'      <effect{pattern_text(changes)} occurrences="{count}"/>\n' for changes, count in rule.effects]
    lines += [
        f'      <chance neighbour="{at.name}" tile="{tile.words[0]}" probability="{float(chance)!r}"/>\n'
        for at, tile, chance in rule.chances
    ]
    for name, tag in _OPTIONAL_PATTERNS.items():
        if pattern := getattr(rule, name):
            lines.append(f"      <{tag}{pattern_text(pattern)}/>\n")
    unused = [name for name in _OMITTED_IF_ZERO if not getattr(rule, name)]
    return _rule_text("rule", attributes(rule, without=unused), rule.condition, "".join(lines))


def _anticipatory_rule(element: Element) -> AnticipatoryRule:
    fields = arguments(AnticipatoryRule, element)
    effects, chances = [], []
    for child in element:
        match child.tag:
            case "effect":
                effects.append(_effect(tuple(child.items())))
            case "chance":
                chances.append(Chance(**arguments(Chance, child)))
            case "condition":
                fields["condition"] = read_pattern(child, Tile.ANY)
            case tag:
                fields[str(tag).replace("-", "_")] = read_pattern(child)
    if chances and len(effects) > 1:
        raise fault(element, "A rule has either chances or several effects, not both.")
    return AnticipatoryRule(effects=tuple(effects), chances=tuple(chances), **fields)


@lru_cache(maxsize=REMEMBERED)
def _effect(said: Said) -> Effect:
    changes = dict(said)
    occurrences = int(changes.pop("occurrences", 1))
    return Effect(pattern_of(tuple(changes.items()), Tile.NONE), occurrences)


def _payoff_text(rule: PayoffRule) -> str:
    given = attributes(rule)
    for attribute, word in _REGISTER_WORDS.items():
        given[attribute] = " ".join(given[attribute]).replace("#", word)
    return _rule_text("rule", {attribute: text for attribute, text in given.items() if text}, rule.condition)


def _payoff_rule(element: Element, register_bits: int) -> PayoffRule:
    fields = arguments(PayoffRule, element)
    for attribute, word in _REGISTER_WORDS.items():
        symbols = "".join(element.get(attribute, "").replace(word, "#").split())
        if len(symbols) != register_bits:
            raise fault(element, f"{attribute} has {len(symbols)} entries, but the register has {register_bits} bits.")
        fields[attribute.replace("-", "_")] = symbols
    return PayoffRule(condition=_condition(element), **fields)


def _edge_text(edge: Edge) -> str:
    action = "random" if edge.action is None else edge.action.name
    given = {"number": str(edge.number), "from": node_name(edge.source), "to": node_name(edge.target), "action": action}
    return _rule_text("edge", given, edge.condition)


def _edge(element: Element, nodes: int) -> Edge:
    def node(attribute: str) -> int:
        name = element.attrib[attribute].strip()
        number = END + int(name) if name.isdigit() else {"Start": START, "End": END}[name]
        if number >= nodes:
            raise fault(element, f"There is no node {name}: the automaton has {nodes}, with Start and End.")
        return number

    action = Direction.__members__.get(element.attrib["action"].strip())
    return Edge(int(element.attrib["number"]), node("from"), node("to"), _condition(element), action)
