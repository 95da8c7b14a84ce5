"""Short phrases for what an agent senses, does, expects and remembers.

All but `rule_words` are lower-case fragments, to be set into a sentence, a label or a table cell.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import groupby

from alcs.knowledge.anticipatory import AnticipatoryRule
from alcs.knowledge.automaton import END, Automaton, Edge, node_name
from alcs.knowledge.payoff import PayoffRule, PayoffRules
from alcs.knowledge.run import Knowledge, Rule
from alcs.maze.grid import Cell
from alcs.maze.senses import DIRECTIONS, Direction, Pattern, Tile

_MOST_OUTCOMES = 3
_RARE = 0.1
_KINDS = {  # in the order in which they are told; singular and plural
    Tile.FOODS: ("food", "food"),
    Tile.FOOD: ("food", "food"),
    Tile.SECOND_FOOD: ("food of kind G", "food of kind G"),
    Tile.PATH: ("a path", "paths"),
    Tile.WALLS: ("a wall", "walls"),
    Tile.WALL: ("a wall", "walls"),
    Tile.SECOND_WALL: ("a wall of kind Q", "walls of kind Q"),
}
_BROAD = {
    Tile.PATH | Tile.WALLS: "no food",
    Tile.PATH | Tile.FOODS: "no wall",
    Tile.WALLS | Tile.FOODS: "no path",
    Tile.ANY: "anything",
}


def listing(items: Iterable[object], last: str = "and") -> str:
    """For instance "a, b and c"."""
    *others, final = [*map(str, items)] or [""]
    if not others:
        return final
    nested = any(" and " in item or ", " in item for item in (*others, final))
    return f"{', '.join(others)}{',' if nested else ''} {last} {final}"


def counted(count: int, noun: str) -> str:
    """For instance "1 rule" or "6,000 rules"."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def cells_words(cells: Iterable[Cell], most: int = 8) -> str:
    """For instance "(1,2) and (1,4)", or "(1,2), (1,4) and 40 more"."""
    names = [f"({cell})" for cell in cells]
    return listing(names if len(names) <= most + 1 else [*names[:most], f"{len(names) - most:,} more"])


def steps_words(steps: float) -> str:
    """For instance "1 step" or "3.25 steps"."""
    rounded = round(steps, 2)
    return f"{rounded:,.10g} step{'' if rounded == 1 else 's'}"


def figure(value: float) -> str:
    """A payoff or a fitness, rounded alike in every sentence, card and column."""
    return f"{value:,.0f}" if abs(value) >= 10 else f"{value:.2g}"


def slip_words(slip: float) -> str:
    return f"with slip {slip:g}" if slip else "without slip"


def percent(probability: float) -> str:
    """A whole percentage that never passes a small chance off as none, or a large one as certain."""
    if 0 < probability < 0.005:
        return "under 1%"
    return "over 99%" if 0.995 <= probability < 1 - 1e-9 else f"{probability:.0%}"


def sentence(fragment: str) -> str:
    return f"{fragment[:1].upper()}{fragment[1:]}."


def rule_noun(knowledge: Knowledge) -> str:
    return "edge" if isinstance(knowledge, Automaton) else "rule"


def rule_name(rule: Rule) -> str:
    """For instance "rule 12" or "edge 3"."""
    return f"{'edge' if isinstance(rule, Edge) else 'rule'} {rule.number}"


@lru_cache(4096)
def tiles_words(tiles: Tile, plural: bool = False) -> str:
    """For instance "a wall", "no food" or "a path or a wall"."""
    if tiles in _BROAD:
        return _BROAD[tiles]
    names = []
    for kind, forms in _KINDS.items():
        if kind in tiles:
            names.append(forms[plural])
            tiles &= ~kind
    return " or ".join(names)


def _grouped(pattern: Pattern) -> dict[Tile, list[Direction]]:
    groups: dict[Tile, list[Direction]] = {}
    for direction, tiles in zip(DIRECTIONS, pattern, strict=True):
        groups.setdefault(tiles, []).append(direction)
    return {tiles: groups[tiles] for tiles in (*_KINDS, *groups) if tiles in groups}


def _placed(groups: dict[Tile, list[Direction]], unsaid: Tile | None = None) -> list[str]:
    return [
        f"{tiles_words(tiles, len(directions) > 1)} "
        + ("all around" if len(directions) == 8 else f"to the {listing(each.word for each in directions)}")
        for tiles, directions in groups.items()
        if tiles != unsaid
    ]


@lru_cache(4096)
def condition_words(condition: Pattern) -> str:
    """What follows "it sees": "a wall to the north and no food to the east", or "anything"."""
    groups = _grouped(condition)
    if Tile.NONE in groups:
        return f"two different things to the {groups[Tile.NONE][0].word} at once (which never happens)"
    commonest = max(groups, key=lambda tiles: len(groups[tiles]))
    if len(groups) > 1 and len(groups[commonest]) >= 3 + 2 * len(groups.get(Tile.ANY, ())):
        rest = f"{tiles_words(commonest, True)} {'anywhere' if commonest in _BROAD else 'everywhere'} else"
        return listing([*_placed(groups, commonest), rest])
    return listing(_placed(groups, Tile.ANY)) or "anything"


def perception_words(perception: Pattern) -> str:
    """For instance "food to the north, a path to the east and walls everywhere else"."""
    return condition_words(perception)


@lru_cache(4096)
def effect_words(effect: Pattern) -> str:
    """What follows "it expects": "a path to the north", or "no change". What it leaves out stays as it was."""
    return listing(_placed(_grouped(effect), Tile.NONE)) or "no change"


def anticipation_words(rule: AnticipatoryRule) -> str:
    """All that a rule expects, with probabilities where its effect is enhanced."""
    if rule.chances:
        parts = [effect_words(rule.main_effect)] if rule.main_effect else []
        for neighbour, chances in groupby(sorted(rule.chances), lambda chance: chance.neighbour):
            likeliest = sorted(chances, key=lambda chance: -chance.probability)
            odds = " or ".join(f"{tiles_words(tile)} ({percent(probability)})" for _, tile, probability in likeliest)
            parts.append(f"{odds} to the {neighbour.word}")
        return "; ".join(parts)
    if not rule.is_enhanced:
        return effect_words(rule.main_effect)
    total = sum(effect.occurrences for effect in rule.effects)
    effects = sorted(rule.effects, key=lambda effect: -effect.occurrences)
    told = effects[:1] + [effect for effect in effects[1:_MOST_OUTCOMES] if effect.occurrences >= _RARE * total]
    told = effects if len(effects) == 2 else told
    parts = [f"{effect_words(changes)} ({percent(count / total)})" for changes, count in told]
    if rare := effects[len(told) :]:
        parts.append(f"a rarer one ({percent(sum(count for _, count in rare) / total)})")
    return f"one of {len(effects)} outcomes: {'; '.join(parts[:-1])}; or {parts[-1]}"


def actions_words(actions: Sequence[Direction]) -> str:
    """What follows "move": "north", "north, then east" or "at random"."""
    return ", then ".join(action.word for action in actions) or "at random"


def arrows(actions: Sequence[Direction]) -> str:
    return "".join(action.arrow for action in actions) or "?"


def register_text(register: int, bits: int) -> str:
    """The register as rules spell it, flag 1 first."""
    return "".join(str(register >> bit & 1) for bit in range(bits))


def _flags(symbols: str, wanted: str) -> str:
    numbers = [number for number, symbol in enumerate(symbols, 1) if symbol == wanted]
    return f"flag{'s' if len(numbers) > 1 else ''} {listing(numbers)}" if numbers else ""


def register_words(register: int, bits: int) -> str:
    """A register's bits are flags that the agent turns on and off: "all flags off", "flags 1 and 3 on"."""
    if not register:
        return "flag 1 off" if bits == 1 else "all flags off"
    return f"{_flags(register_text(register, bits), '1')} on"


def register_condition_words(symbols: str) -> str:
    """For instance "flag 1 on and flag 2 off", or "only flag 3 on"; empty if any register will do."""
    if len(symbols) > 2 and "#" not in symbols and "0" in symbols:
        return f"only {_flags(symbols, '1')} on" if "1" in symbols else "all flags off"
    return listing(f"{flags} {to}" for symbol, to in (("1", "on"), ("0", "off")) if (flags := _flags(symbols, symbol)))


def register_action_words(symbols: str) -> str:
    """For instance "turn flag 1 on and flag 2 off"; empty if it writes nothing."""
    written = register_condition_words(symbols)
    return written and f"{'leave' if written.startswith('only') else 'turn'} {written}"


def memory_words(knowledge: Knowledge, memory: int) -> str:
    """For instance "at node Start" or "with flag 2 on"; empty for an agent that has no memory."""
    if isinstance(knowledge, Automaton):
        return f"at node {node_name(memory)}"
    if isinstance(knowledge, PayoffRules) and knowledge.register_bits:
        return f"with {register_words(memory, knowledge.register_bits)}"
    return ""


def choice_words(rule: Rule, memory: int | None = None) -> str:
    """All that a rule tells the agent to do: "move east and turn flag 1 on". Given the memory, only what changes."""
    move = f"move {actions_words(rule.actions)}"
    if isinstance(rule, PayoffRule):
        symbols = rule.register_action
        if memory is not None:
            now = register_text(memory, len(symbols))
            symbols = "".join("#" if new == old else new for old, new in zip(now, symbols, strict=True))
        return " and ".join(filter(None, (move, register_action_words(symbols))))
    if isinstance(rule, Edge) and rule.target != rule.source:
        return f"{move} and {'stop for good' if rule.target == END else f'switch to node {node_name(rule.target)}'}"
    return move


def rule_words(rule: Rule) -> str:
    """A whole rule as one sentence."""
    case = f"if you see {condition_words(rule.condition)}" if rule.condition.specificity else "whatever you see"
    match rule:
        case AnticipatoryRule():
            return sentence(f"{case}: {choice_words(rule)}, and expect {anticipation_words(rule)}")
        case PayoffRule():
            flags = register_condition_words(rule.register_condition)
            case += f", with {flags}" if flags else ""
            return sentence(f"{case}: {choice_words(rule)}, for a payoff of about {figure(rule.prediction)}")
        case Edge():
            return sentence(f"at node {node_name(rule.source)}, {case}: {choice_words(rule)}")
