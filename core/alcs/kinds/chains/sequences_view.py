"""Where chains take over, and the look-alike cells that they carry the agent past."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from alcs.explain.views.absent import absent_note
from alcs.explain.views.bridge_maps import (
    Bridge,
    BridgeMaps,
    Path,
    bridges_of,
    by_panel,
    letters_of,
    near_picked,
    rule_count,
)
from alcs.explain.views.graph import EdgeKind, Graph, Key, NodeKind
from alcs.explain.views.plain import plain_map, plain_rules
from alcs.explain.views.scene import Scene, left_out, numbers
from alcs.kinds.chains.kind import Chains
from alcs.kinds.chains.rule import FREE, Chain, ChainRule
from alcs.knowledge.parts import Glyph, Row
from alcs.wording import counted, listing, short_listing
from alcs.world.domain import Pattern
from alcs.world.world import World

_A_ROW = 3  # rules on a card


def _knowledge(scene: Scene) -> Chains[Any]:
    assert isinstance(scene.knowledge, Chains)
    return scene.knowledge


def way_of(world: World, chain: Chain, cell: int) -> Path:
    """From the cell, for as long as its rules match, if no move slips and every coin shows heads."""
    path = world.path(cell, (rule.action for rule in chain))
    misfits = (at for at, rule in enumerate(chain[: len(path) - 1]) if world.perception(path[at]) & ~rule.condition)
    return path[: next(misfits, len(path)) + 1]


def _bridges(scene: Scene, chain: Chain, cells: Iterable[int], used: bool) -> list[Bridge]:
    """Only a way on which a second rule acts counts. It passes the cells in which those later rules do."""
    paths = (way_of(scene.world, chain, cell) for cell in cells)
    return bridges_of(scene, chain[0], {path: path[1:-1] for path in paths if len(path) > 2}, used)


def _chosen_in(scene: Scene) -> dict[Chain, list[int]]:
    """The chains of several rules that win a vote, each with the cells where it does."""
    knowledge, cells = _knowledge(scene), dict[Chain, dict[int, None]]()
    for _, cell, memory in scene.behaviour.deciding():
        for rule in knowledge.decide(scene.world.perception(cell), memory).rules[:1]:
            if (chain := knowledge.chain_of(rule))[1:] and rule is chain[0]:
                cells.setdefault(chain, {})[cell] = None
    return {chain: list(each) for chain, each in cells.items()}


def _changes(scene: Scene, head: ChainRule, paths: Iterable[Path]) -> dict[tuple[int, ...], list[int]]:
    """The cells on these ways in which a vote would make another move than the chain does, by that move."""
    knowledge = _knowledge(scene)
    later = (each for path in paths for each in zip(knowledge.chain_of(head)[1:], path[1:-1], strict=False))
    changes: dict[tuple[int, ...], list[int]] = {}
    for cell, move in dict.fromkeys((cell, rule.actions) for rule, cell in later):
        if (voted := knowledge.decide(scene.world.perception(cell), FREE).actions) != move:
            changes[voted] = sorted({*changes.get(voted, ()), cell})
    return changes


class _Maps(BridgeMaps):
    NOUN, DECIDES = "chain", "holds a vote"

    def _rules(self, rule: ChainRule) -> Chain:
        return _knowledge(self.scene).chain_of(rule)

    def _moves(self, rule: ChainRule, path: Path) -> tuple[int, ...]:
        return _knowledge(self.scene).plan(rule)[: len(path) - 1]

    def _rows(self, bridge: Bridge, drawn: Sequence[Path]) -> tuple[Row, ...]:
        scene, parts = self.scene, list[Any]()
        for at, rule in enumerate(self._rules(bridge.rule)):
            letters = {scene.alias(path[at]) for path in drawn if at + 1 < len(path)}
            caption, alias = "then, if" if at else "if it sees", letters.pop() if len(letters) == 1 else ""
            parts += (
                Glyph(scene.domain, rule.condition, caption, alias=alias),
                scene.knowledge.moves(rule.actions, "do"),
            )
        return tuple(tuple(parts[at : at + 2 * _A_ROW]) for at in range(0, len(parts), 2 * _A_ROW))

    def _remark(self, rule: ChainRule, drawn: Sequence[Path]) -> str:
        scene, chain = self.scene, self._rules(rule)
        changes = _changes(scene, rule, drawn).items()
        others = listing(f"{scene.domain.order_words(move)} in {listing(map(scene.name, at))}" for move, at in changes)
        remark = f"With no chain under way, it would {others or 'make the same moves'}."
        for path in drawn:
            if len(path) <= len(chain) and not (scene.world.goals[path[-1]] or scene.world.pits[path[-1]]):
                misfit = chain[len(path) - 1].number
                return f"{remark} Rule {misfit} does not fit {scene.name(path[-1])}, so the chain breaks off there."
        return remark

    def _heading(self, state: Pattern, used: bool) -> str:
        if state or not self.scene.world.aliases:
            return super()._heading(state, used)
        return f"Chains whose later rules act in no look-alike {self.scene.place_noun}"

    def _alike_words(self, places: str) -> str:
        return f"It cannot tell {places} apart, so a vote chooses the same in each."


def sequences_view(scene: Scene) -> Graph:
    knowledge, world = _knowledge(scene), scene.world
    held = [chain for chain in knowledge.chains if chain[1:]]
    used = [bridge for chain, cells in _chosen_in(scene).items() for bridge in _bridges(scene, chain, cells, used=True)]
    used.sort(key=lambda each: not _changes(scene, each.rule, each.paths))  # those that make a difference lead
    heads = {bridge.rule for bridge in used}
    asked = (chain for chain in held if scene.selection.rules and chain[0] not in heads and scene.passes(chain))
    idle = [each for chain in asked for each in _bridges(scene, chain, world.fitting(chain[0].condition), used=False)]
    bridges = [each for each in used if scene.passes(knowledge.chain_of(each.rule))] + idle
    maps = _Maps(scene, used, by_panel(scene, near_picked(scene, bridges)))
    shown = numbers(rule for head in maps.tags for rule in knowledge.chain_of(head))
    winners = {rule for decision in scene.behaviour.decisions.values() for rule in decision.rules[:1]}
    broken = winners.intersection(chain[0] for chain in held) - heads - maps.tags.keys()
    way = "A chain: its head wins the vote at the number of its card, and its other rules follow without one."
    answers = (
        *_answers(scene, used, len(held)),
        scene.stuck_words,
        scene.falling_words * (not world.has_random_outcomes),
    )
    return Graph(
        view="sequences",
        title=f"How the agent gets past {scene.place_noun}s that look alike",
        subtitle=scene.subtitle,
        answer=" ".join(filter(None, (*answers, scene.slipping_words))),
        premise=scene.premise(
            "The first rules of the chains, their heads, hold a vote. Each later rule of the winning chain then acts "
            "in its turn, as long as it fits what the agent sees." * bool(held)
        ),
        nodes=tuple(maps.nodes),
        edges=tuple(maps.edges),
        panels=tuple(maps.panels),
        legend=(Key(EdgeKind.WAY, way + (scene.if_as_drawn and f" It goes as drawn{scene.if_as_drawn}.")), *maps.keys),
        notes=scene.notes(
            maps.unbridged_note,
            maps.picked_note,
            absent_note(
                scene,
                (numbers(rule for chain in held for rule in chain), "in no chain of several rules"),
                (shown, "on none of the maps"),
            ),
            left_out(
                *maps.omissions(len(held) - len(broken)),
                (len(broken), "chain", f"that it chooses, but does not follow beyond the head{scene.if_as_drawn}"),
            ),
        ),
    )


def _answers(scene: Scene, used: Sequence[Bridge], held: int) -> Iterator[str]:
    aliases, place = scene.world.aliases, scene.place_noun
    groups = f"although this {scene.terms.task} has {counted(len(aliases), 'group')} of look-alike {place}s"
    alike = groups if aliases else f"and no two {place}s look alike"
    if not held:
        is_off = scene.run.parameters.get("chain_limit") == 1
        yield "It has no chain: with chain_limit at 1, it builds none." if is_off else f"It links no rules, {alike}."
    elif not used:
        yield f"It follows none of its {counted(held, 'chain')} of several rules beyond the head, {alike}."
    elif not (passing := [each for each in used if each.state]):
        some = counted(rule_count(used), "chain")
        yield f"It follows {some}{f', but none through a look-alike {place}' if aliases else f', {alike}'}."
    else:
        count = rule_count(passing)
        yield (
            "A chain takes over before the agent gets there, and goes on without a new vote: "
            f"{counted(count, 'chain')} carr{'ies' if count == 1 else 'y'} it past the {place}s marked "
            f"{short_listing(letters_of(scene, passing))}."
        )
        if others := rule_count(used) - count:
            yield f"It also follows {counted(others, 'chain')} elsewhere."


def plain_sequences(scene: Scene, graph: Graph) -> Graph:
    """An edge for each rule of a chain that acts, and for what a vote does in the look-alike cells."""
    if not (cards := [node for node in graph.nodes if node.rules and not node.place]):
        return plain_map(scene, graph)
    wanted = {rule.number for decision in scene.behaviour.decisions.values() for rule in decision.rules[:1]}
    wanted |= scene.selection.rules or set()
    chained = (n for card in cards for n in card.rules if n in wanted or card.kind is NodeKind.CARD)
    voted = (edge.rules[0] for edge in graph.edges if edge.kind in (EdgeKind.MISLED, EdgeKind.ASIDE))
    each_alone = (replace(cards[0], rules=(number,)) for number in (*chained, *voted))
    return plain_rules(scene, replace(graph, nodes=tuple(each_alone)))
