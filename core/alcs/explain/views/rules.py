"""The rules as cards, those that the agent acts on first."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from alcs.explain.selection import dropped_words, select, strongest_first
from alcs.explain.views.graph import EdgeKind, Graph, Key, Node, NodeKind, Panel
from alcs.explain.views.maps import Board, Sight, locator, map_around, map_holding
from alcs.explain.views.scene import DecisionPoint, Scene, left_out
from alcs.explain.views.whole_card import whole_rows
from alcs.explain.whole_rule import RuleReader, WholeRule
from alcs.knowledge.deciding import Rule
from alcs.knowledge.parts import Badge, Row, Text
from alcs.maze.grid import name_cells
from alcs.wording import cells_words, counted, listing

_MOST_CARDS = 48
_MOST_AIDES = 24
_FEWEST_CARDS = 12  # idle rules fill the page up to this
_SIGHT = Sight(13, 7)  # of the map beside whole rules, which must not dwarf them
_MOST_NAMED = 4  # cells


def rules_view(scene: Scene) -> Graph:
    used = _cells_by_rule(scene)
    shown = _shown(scene, used)
    dropped = dropped_words(scene.run, scene.agent, scene.selection)
    if scene.selection.is_few:
        return _whole_view(scene, shown, used, dropped)
    noun, there = scene.noun, scene.for_layer * (not scene.selection.rules)
    there = there if scene.picked is None else f" in {scene.name(scene.picked)}"
    voting = scene.knowledge.all_vote
    acting = sum(rule.number in used for rule in shown)
    aides = len(_aides(scene, scene.knowledge.rules)) - len(_aides(scene, shown))
    idle = len(scene.knowledge.rules) - len(used) - (len(shown) - acting) - aides
    omitted = left_out(
        (len(used) - acting, noun, f"that the agent acts on{there}"),
        (idle, noun, ("not leading a winning vote" if voting else "that the agent never acts on") + there),
        (aides, scene.knowledge.AIDE, f"on which its choices{there} may rest"),
    )
    fitting = " that fit there" * (scene.picked is not None)
    headings = (
        f"What the agent acts on{there}" + f", nearest to {scene.terms.goal} first" * (scene.picked is None),
        f"{f'Other {noun}' if acting else noun.capitalize()}s{fitting}, {_merit(scene)} first",
        *[f"{scene.knowledge.AIDE.capitalize()}s{fitting}, {_merit(scene)} first"] * bool(_aides(scene, shown)),
    )
    return Graph(
        view="rules",
        title=_title(scene, len(shown)),
        subtitle=scene.subtitle,
        answer=_answer(scene, len(used), there),
        premise=scene.premise(scene.knowledge.how_it_decides),
        nodes=tuple(_card(scene, rule, used.get(rule.number, [])) for rule in shown),
        panels=tuple(Panel(heading if len(shown) > 1 else "") for heading in headings),
        locator=locator(scene, scene.picked),
        legend=_legend(scene, there),
        notes=scene.notes(dropped, omitted and omitted + _selected(scene)),
    )


def _whole_view(scene: Scene, shown: Sequence[Rule], used: Mapping[int, list[int]], dropped: str) -> Graph:
    """The few rules that were chosen, each drawn whole, beside a map on which to find their cells."""
    reader = RuleReader(scene.agent, scene.behaviour)
    wholes = [reader.read(rule, scene.selection.cell) for rule in shown]
    cards = (_card(scene, rule, used.get(rule.number, [])) for rule in shown)
    nodes = [
        replace(card, rows=(card.rows[0], *whole_rows(whole, scene.room.is_tight)), panel=0)
        for card, whole in zip(cards, wholes, strict=True)
    ]
    starts = {
        rule: scene.world.numbers[each.compared[0]] for rule, each in zip(shown, wholes, strict=True) if each.compared
    }
    named = [cell for rule, start in starts.items() for cell in scene.cells(scene.world.path(start, rule.actions))]
    named += [cell for whole in wholes if whole.tables for cell in whole.compared]
    board = None
    if scene.run.task.grid:
        deciding = [cell for whole in wholes for cell in (whole.deciding or ())[:_MOST_NAMED]]
        board = Board(scene, map_holding(scene, _SIGHT, named + deciding) if named else map_around(scene, _SIGHT))
    unseen = [cell for cell in dict.fromkeys(named) if board and not board.holds(cell)]
    for rule, start in starts.items():
        if board and rule.actions:
            rows = board.tag(rule.number, start) * (len(shown) > 1 or scene.has_heading)
            words = scene.knowledge.rule_words(rule)
            board.add_moves(EdgeKind.WAY, start, rule.actions, words, rules=(rule.number,), rows=rows)
    gists = dict.fromkeys(each for whole in wholes for table in whole.tables for each in table.gist)
    answers = [
        f"{whole.name if shown[1:] else 'It'} {_deed(scene, rule, whole)}."
        for rule, whole in zip(shown, wholes, strict=True)
    ]
    return Graph(
        view="rules",
        title=f"{scene.noun.capitalize()}{'s' * (len(shown) > 1)} {listing(rule.number for rule in shown)}",
        subtitle=scene.subtitle,
        answer=" ".join([*answers, dropped]).strip(),
        premise=scene.premise(scene.knowledge.how_it_decides),
        nodes=(*nodes, *(board.nodes if board else ())),
        edges=tuple(board.edges if board else ()),
        panels=(board.headed("") if board else Panel(),),
        maps_are_keys=True,
        legend=(Key(EdgeKind.WAY, f"Where the {scene.noun} leads{scene.if_as_drawn}."),),
        notes=scene.notes(
            _string_key(wholes),
            *gists,
            f"The map leaves out {cells_words(unseen, _MOST_NAMED)}." if unseen else "",
        ),
    )


def _deed(scene: Scene, rule: Rule, whole: WholeRule) -> str:
    role = "votes for the winner" if scene.knowledge.votes(rule) else "decides"
    where = f"{role} in {cells_words(whole.deciding, _MOST_NAMED)}" if whole.deciding else f"never {role}"
    where = where if whole.matching else f"fits no {scene.terms.place} of this task"
    if not scene.knowledge.acts(rule):
        return "makes no move, but bears on the choice among moves"
    return f"{scene.domain.acting_words(rule.actions)}, and {where}"


def _string_key(wholes: Sequence[WholeRule]) -> str:
    """Without the braces, which the table explains, and without brackets if there are none."""
    key = re.sub(r" Braces [^.]*\.", "", wholes[0].string_key)
    has_choice = any("[" in text for whole in wholes for text in (whole.string, *(each.text for each in whole.fields)))
    return key if has_choice else key.replace(", and brackets hold a choice", "")


def _legend(scene: Scene, there: str) -> tuple[Key, ...]:
    idle = "leads no winning vote" if scene.knowledge.all_vote else "never decides"
    return (
        Key(NodeKind.DECIDING, f"The agent acts on this {scene.noun} in the {scene.place_noun}s named."),
        Key(NodeKind.CARD, f"This {scene.noun} {idle}{there}."),
    )


def _shown(scene: Scene, used: Mapping[int, list[int]]) -> Sequence[Rule]:
    selected = select(scene.agent, replace(scene.selection, minimal=False)).knowledge.rules
    strongest = strongest_first(scene.agent, selected, scene.selection.cell)
    aides, strongest = _aides(scene, strongest), list(filter(scene.knowledge.acts, strongest))
    acting = [rule for rule in strongest if rule.number in used]
    acting.sort(key=lambda rule: scene.world.distance[used[rule.number]].min())
    is_all = scene.selection.rules or len(selected) <= _MOST_CARDS
    room = len(selected) if is_all else min(max(len(acting), _FEWEST_CARDS), _MOST_CARDS)
    others = scene.first(aides, room if is_all else _MOST_AIDES)
    return [*scene.first([*acting, *(rule for rule in strongest if rule.number not in used)], room), *others]


def _aides(scene: Scene, rules: Sequence[Rule]) -> list[Rule]:
    return [rule for rule in rules if not scene.knowledge.acts(rule)]


def _answer(scene: Scene, acting: int, there: str) -> str:
    rules, s = counted(len(scene.knowledge.rules), scene.noun), "s" * (acting == 1)
    if scene.picked is not None and scene.picked not in scene.behaviour.memories:
        rule = scene.execute(scene.start(scene.picked)).decision.rules[:1]
        would = f"follow {scene.knowledge.rule_name(rule[0])}" if rule else scene.domain.order_words(())
        return f"In no trial does the agent decide{there}. If one began there, it would {would}."
    if not acting:
        return f"None of its {rules} decides anything{there}, so it {scene.domain.acting_words(())}."
    role = f"lead{s} a winning vote" if scene.knowledge.all_vote else f"make{s} every decision"
    role = f"foresee{s} the moves that it plans" if scene.knowledge.PLANS else role
    if aides := len(_aides(scene, scene.knowledge.rules)):
        there += f", with the help of its {counted(aides, scene.knowledge.AIDE)}"
    guesses = scene.picked is None and not all(each.rules for each in scene.layer_behaviour.decisions.values())
    lack = "it has no plan" if scene.knowledge.PLANS else "none applies"
    otherwise = f" Where {lack}, it {scene.domain.acting_words(())}." * guesses
    if scene.selection.minimal:  # the subtitle counts the whole agent's
        return f"{acting:,} of the {rules} in its minimal set {role}{there}.{otherwise}"
    return f"{acting:,} of its {rules} {role}{there}.{otherwise}"


def _title(scene: Scene, shown: int) -> str:
    """A list of chosen rules must not pass for the whole agent."""
    rules = f"{scene.noun}s that the agent learnt" if scene.was_trained else f"agent's {scene.noun}s"
    is_part = scene.selection.rules and shown < len(scene.knowledge.rules)
    return f"A selection of {shown:,} of the {rules}" if is_part else f"The {rules}"


def _merit(scene: Scene) -> str:
    return "most needed" if scene.knowledge.WORKS_IN_GROUPS else "strongest"


def _selected(scene: Scene) -> str:
    selection = scene.selection
    filters = (
        selection.reliable and "reliable",
        selection.rules and f"a list of {len(selection.rules):,}",
        selection.cell and f"fitting ({selection.cell})",
        selection.top and f"the {selection.top:,} {_merit(scene)}",
    )
    named = ", ".join(words for words in filters if words)
    return named and f" Selected: {named}."


def _cells_by_rule(scene: Scene) -> dict[int, list[int]]:
    """Where each rule decides or, in a vote, weighs most on the winning side."""
    cells: dict[int, set[int]] = {}
    most = 1 if scene.knowledge.VOTES else None
    is_whole = scene.picked is not None or scene.selection.rules  # chosen rules may serve any layer
    for _, cell, memory in (scene.behaviour if is_whole else scene.layer_behaviour).deciding(scene.picked):
        for rule in (rule for each in scene.decisions(DecisionPoint(cell, memory)) for rule in each.rules[:most]):
            cells.setdefault(rule.number, set()).add(cell)
    return {number: sorted(each) for number, each in cells.items()}


def _card(scene: Scene, rule: Rule, cells: list[int]) -> Node:
    places = scene.cells(cells)
    aliases = set(map(scene.alias, cells))
    heading = Text(scene.knowledge.rule_name(rule).capitalize(), strong=True)
    where: Row = (Text(f"in {name_cells(places, 1 if scene.layers else 2)}"),) if cells else ()
    if len(aliases) == 1 and (alias := aliases.pop()):
        where += (Badge(alias),)
    return Node(
        id=f"rule_{rule.number}",
        kind=NodeKind.DECIDING if cells else NodeKind.CARD,
        description=f"{heading.words}. {scene.knowledge.rule_words(rule)}",
        rows=((heading, *where), *scene.knowledge.card(rule)),
        rules=(rule.number,),
        cells=places,
        facts=scene.facts(rule),
        panel=0 if cells else 1 if scene.knowledge.acts(rule) else 2,
    )
