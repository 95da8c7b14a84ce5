"""How behavioural sequences carry the agent through cells that it cannot tell apart."""

from collections.abc import Sequence
from itertools import islice

from alcs.explain.aliasing import Verdict, is_switched_off
from alcs.explain.views.absent import absent_note
from alcs.explain.views.bridge_maps import (
    MOST_A_PANEL,
    SIGHT,
    Bridge,
    BridgeMaps,
    Path,
    by_panel,
    letters_of,
    rule_count,
)
from alcs.explain.views.graph import EdgeKind, Graph, Key, Panel
from alcs.explain.views.scene import MOST_SHOWN, Scene, left_out, numbers
from alcs.explain.views.verdicts import aliasing_answer, aliasing_note
from alcs.kinds.anticipatory.bridges import idle_bridges, selected, used_bridges, why_into_wall
from alcs.kinds.anticipatory.detection_panel import ANYWHERE, has_no_sequences, is_incidental, overview
from alcs.kinds.anticipatory.rule import AnticipatoryRule
from alcs.knowledge.deciding import Rule
from alcs.knowledge.parts import Glyph, Row
from alcs.wording import counted, short_listing
from alcs.world.domain import Pattern


class _Maps(BridgeMaps):
    NOUN = "sequence"

    def _rules(self, rule: Rule) -> Sequence[Rule]:
        return (rule,)

    def _moves(self, rule: Rule, path: Path) -> tuple[int, ...]:
        return rule.actions

    def _rows(self, bridge: Bridge, drawn: Sequence[Path]) -> tuple[Row, ...]:
        scene, rule = self.scene, bridge.rule
        moves = scene.knowledge.moves(rule.actions, f"{'do' if scene.has_heading else 'move'}, without looking")
        return ((Glyph(scene.domain, rule.condition, "if it sees"), moves),)

    def _remark(self, rule: Rule, drawn: Sequence[Path]) -> str:
        return why_into_wall(self.scene, rule, drawn)

    def _problem_remark(self, rule: Rule, paths: Sequence[Path]) -> str:
        return why_into_wall(self.scene, rule, paths)

    def _heading(self, state: Pattern, used: bool) -> str:
        if (letters := self.scene.world.aliases.get(state)) and is_incidental(self.scene, state):
            return f"{'Sequences' if used else 'Unused sequences'} that only happen to cross {letters}"
        return super()._heading(state, used)


def sequences_view(scene: Scene) -> Graph:
    world, place = scene.world, scene.place_noun
    held = [rule for rule in scene.knowledge.rules if rule.is_sequence]
    used = used_bridges(scene)
    chosen = by_panel(scene, _candidates(scene, used, held))
    maps = _Maps(scene, used, chosen)
    if chosen and (whole := overview(scene, SIGHT, len(maps.panels), chosen)):
        maps.nodes += whole[1]
        maps.panels.append(Panel(f"Which look-alike {place}s it found", whole[0]))

    answers = _answer(scene, used, len(held)), aliasing_answer(scene), _despite_misses(scene, used), scene.stuck_words
    return Graph(
        view="sequences",
        title=f"How the agent gets past {place}s that look alike",
        subtitle=scene.subtitle,
        answer=" ".join(
            filter(None, (*answers, scene.falling_words * (not world.has_random_outcomes), scene.slipping_words))
        ),
        premise=scene.premise(),
        nodes=tuple(maps.nodes),
        edges=tuple(maps.edges),
        panels=tuple(maps.panels),
        legend=(
            Key(
                EdgeKind.WAY,
                "A sequence: several moves on one decision. It starts at the number of its card."
                + f" It goes as drawn{scene.if_as_drawn}." * scene.world.has_random_outcomes,
            ),
            *maps.keys,
        ),
        notes=scene.notes(
            aliasing_note(scene),
            maps.unbridged_note,
            *([] if world.has_random_outcomes else _wall_notes(scene, maps.open_cells)[:1]),
            maps.picked_note,
            absent_note(scene, (numbers(held), "for a single move"), (numbers(maps.tags), "on none of the maps")),
            left_out(*maps.omissions(len(held))),
        ),
    )


def _candidates(scene: Scene, used: list[Bridge], held: list[AnticipatoryRule]) -> list[Bridge]:
    """Idle ones come in only on request, or if none is in use."""
    bridges, acting = selected(scene, used), {each.rule for each in used}
    idle = idle_bridges(scene, [rule for rule in held if rule not in acting])
    room = len(scene.first(held, 0 if bridges else MOST_A_PANEL)) - rule_count(bridges)
    return [*bridges, *islice(idle, MOST_SHOWN if scene.selection.rules else max(room, 0))]


def _wall_notes(scene: Scene, cells: Sequence[int]) -> list[str]:
    executions = (scene.execute(scene.start(cell)) for cell in cells)
    notes = (
        why_into_wall(scene, each.decision.rules[0], [each.path[:2]]) for each in executions if each.decision.rules
    )
    return list(filter(None, notes))


def _answer(scene: Scene, used: list[Bridge], held: int) -> str:
    aliases, place = scene.world.aliases, scene.place_noun
    if not held and has_no_sequences(scene):
        return "It has no sequence: with bs_max at 1, it builds none."
    if not used:
        learnt = f"It chooses none of its {counted(held, 'sequence')} of moves" if held else "It has learnt no sequence"
        if aliases and scene.aliasing:  # the next sentence counts the groups
            has_reason = not (held or scene.aliasing.of(Verdict.FOUND) or is_switched_off(scene.run))
            return f"{learnt}{f': it builds them only for look-alike {place}s that it has found' * has_reason}."
        kinds = f"{counted(len(aliases), 'group')} of look-alike {place}s"
        return f"{learnt}, although this maze has {kinds}." if aliases else f"{learnt}, and no two {place}s look alike."
    passing = [bridge for bridge in used if bridge.state]
    meant = [bridge for bridge in passing if not is_incidental(scene, bridge.state)]
    if not meant:
        which = " that it knows of" * bool(passing)
        return f"It uses sequences of moves, but none to pass through a look-alike {place}{which}."
    bridged, count = letters_of(scene, meant), rule_count(meant)
    through = f"the {place}s marked {short_listing(bridged)}"
    if len(aliases) > 1 and not scene.aliasing:
        share = "all" if len(bridged) == len(aliases) else f"{len(bridged):,}"
        through += f", which are {share} of the maze's {len(aliases):,} groups of look-alike {place}s"
    sequences = "one sequence of moves takes" if count == 1 else f"{count:,} sequences of moves take"
    others = rule_count(used) - rule_count(passing)
    rest = f" It also uses {counted(others, 'sequence')} elsewhere." * bool(others)
    return f"It decides before it gets there, then walks through without looking: {sequences} it past {through}.{rest}"


def _despite_misses(scene: Scene, used: list[Bridge]) -> str:
    """Why sequences pass a group that it missed."""
    if scene.aliasing and is_switched_off(scene.run) and used:
        return ANYWHERE
    if not (crossing := [bridge for bridge in used if is_incidental(scene, bridge.state)]):
        return ""
    some = "one happens" if rule_count(crossing) == 1 else f"{rule_count(crossing):,} happen"
    return (
        f"It builds no sequence for a missed group, but {some} to cross {short_listing(letters_of(scene, crossing))}."
    )
