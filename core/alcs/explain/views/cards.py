"""A rule, as it is written on a card."""

from alcs.explain.views.graph import Glyph, Moves, Part, Row, Text
from alcs.explain.wording import counted, figure, percent, register_action_words, register_condition_words
from alcs.knowledge.anticipatory import AnticipatoryRule
from alcs.knowledge.automaton import Edge, node_name
from alcs.knowledge.payoff import PayoffRule
from alcs.knowledge.run import Rule, Value
from alcs.maze.senses import DIRECTIONS, Pattern

_MOST_EFFECTS = 3


def rule_rows(rule: Rule) -> tuple[Row, ...]:
    """What the rule says, then how far it can be trusted."""
    case: Row = (Glyph(rule.condition, "if it sees"), Moves(rule.actions, "move"))
    match rule:
        case AnticipatoryRule():
            figures = f"quality {rule.quality:.2f}  ·  reward {figure(rule.reward)}"
            return (*case, *expectations(rule)), (Text(figures, quiet=True),)
        case PayoffRule():
            flags = register_condition_words(rule.register_condition), register_action_words(rule.register_action)
            memory = [(Text(words),) for words in (flags[0] and f"only with {flags[0]}", flags[1]) if words]
            payoff = Text(f"payoff\n{figure(rule.prediction)} ± {figure(rule.error)}")
            return (*case, payoff), *memory, (Text(f"weight {figure(rule.fitness)}", quiet=True),)
        case Edge():
            return ((Text(f"at node\n{node_name(rule.source)}"), *case, Text(f"go to node\n{node_name(rule.target)}")),)


def expectations(rule: AnticipatoryRule) -> list[Part]:
    """The likeliest effects first."""
    if rule.chances:
        likeliest = {chance.neighbour: chance for chance in sorted(rule.chances, key=lambda each: each.probability)}
        tiles = (
            likeliest[at].tile if at in likeliest else tile
            for at, tile in zip(DIRECTIONS, rule.main_effect, strict=True)
        )
        chances = tuple((at, chance.probability) for at, chance in likeliest.items())
        return [Glyph(Pattern.of(tiles), "expect", effect=True, chances=chances)]
    if not rule.is_enhanced:
        return [Glyph(rule.main_effect, "expect", effect=True)]
    total = sum(effect.occurrences for effect in rule.effects)
    effects = sorted(rule.effects, key=lambda effect: -effect.occurrences)
    shown = effects if len(effects) <= _MOST_EFFECTS else effects[: _MOST_EFFECTS - 1]
    parts: list[Part] = [
        Glyph(changes, f"{'or' if index else 'expect'} {percent(count / total)}", effect=True)
        for index, (changes, count) in enumerate(shown)
    ]
    if rare := effects[len(shown) :]:
        share = percent(sum(effect.occurrences for effect in rare) / total)
        parts.append(Text(f"or\n{counted(len(rare), 'other')}\n{share}", quiet=True))
    return parts


def rule_facts(rule: Rule) -> dict[str, Value]:
    facts: dict[str, Value] = {"condition": str(rule.condition), "moves": " ".join(move.name for move in rule.actions)}
    match rule:
        case AnticipatoryRule():
            return {**facts, "quality": rule.quality, "reward": rule.reward}
        case PayoffRule():
            return {**facts, "prediction": rule.prediction, "error": rule.error, "fitness": rule.fitness}
        case Edge():
            return {**facts, "from_node": node_name(rule.source), "to_node": node_name(rule.target)}
