"""What the agent does in each cell, on the maze's own layout, and how well that works."""

from collections.abc import Iterator, Mapping, Sequence

from alcs.explain.measures import TRAINED
from alcs.explain.views.graph import EdgeKind, Graph, Key, Node, NodeKind, Panel
from alcs.explain.views.maps import Board, Sight, cropping_note, map_around, map_holding
from alcs.explain.views.policy_keys import SAMPLED_KEY, TOSSED_KEY, filtered_words, noise_keys
from alcs.explain.views.policy_map import Pace, PolicyMap
from alcs.explain.views.policy_returns import policy_by_return
from alcs.explain.views.scene import Scene
from alcs.explain.views.ways import fate_words, way_from, ways_from
from alcs.knowledge.parts import Text
from alcs.knowledge.score import Score, without_slips
from alcs.maze.grid import name_cells
from alcs.wording import listing, steps_words
from alcs.world.domain import Pattern
from alcs.world.optimum import QUICK_BUDGET, Optimum, solve

_SIGHT, _SIGHT_WITH_SIDES, _SIGHT_BY_FACING = Sight(32, 17), Sight(16, 9), Sight(13, 9)
_SHORTEST = "the shortest path"
_UNTOLD = " That agent is not told where it starts, so it can need more steps than the shortest path."
_AHEAD = " It is best only on average: another can be faster from one cell by being slower from others."
_BY_FACING = "There is a map for each way that it can face. After a turn, go on in the map for the new way."


def policy_view(scene: Scene) -> Graph:
    world = scene.world
    if scene.is_by_return:
        return policy_by_return(scene)
    optimum = solve(world, QUICK_BUDGET)
    best = optimum.steps if optimum.exact else world.distance[world.starts]
    figures = map(Pace, map(scene.behaviour.scores().of, range(len(best))), best.tolist())
    paces = dict(zip(world.starts.tolist(), figures, strict=True))
    rival = "an agent with perfect memory" if optimum.exact else _SHORTEST
    boards, panels = _boards(scene, paces)
    nodes = tuple(node for board in boards for node in board.nodes)
    shown = {cell: paces[cell] for node in nodes if node.facts for cell in [world.numbers[node.cells[0]]]}
    scores = [pace.score for pace in shown.values()]
    is_ahead = any(score.steps + score.rank_margin < best - 0.05 and not score.fails for score, best in shown.values())
    is_longer = any(pace.best > world.distance[cell] for cell, pace in shown.items())
    caveat = _UNTOLD + _AHEAD * is_ahead if is_longer else ""
    is_spread = any(panel.map and panel.map.facing for panel in panels)
    return Graph(
        view="policy",
        title="What the agent does in each cell",
        subtitle=scene.subtitle,
        answer=_answer(scene, optimum) if scene.picked is None else _answer_from(scene, scene.picked, paces, rival),
        premise=scene.premise(_BY_FACING * is_spread),
        nodes=nodes,
        edges=tuple(edge for board in boards for edge in board.edges),
        panels=panels,
        legend=(*_move_keys(scene), *_cell_keys(scene, rival, caveat, scores, nodes), *noise_keys(scene, scores)),
        short_key=_short_key(scene, rival, caveat, scores),
        notes=scene.notes(
            *_left_out(scene, boards),
            scene.behaviour.score().limit_words,
            _looping_note(scene),
        ),
    )


def _boards(scene: Scene, paces: Mapping[int, Pace]) -> tuple[list[Board], tuple[Panel, ...]]:
    """One map. With a heading there is one for the way, if there is a way to show, and one for each facing."""
    origins = scene.world.starts.tolist() * scene.has_starts if scene.picked is None else [scene.picked]
    ways = ways_from(scene, origins)
    policy, passed = PolicyMap(scene, paces, ways), scene.cells(cell for each in ways.values() for cell in each.path)
    sight, boards, panels = _SIGHT_WITH_SIDES if scene.has_heading else _SIGHT, [], list[Panel]()
    if origins or not scene.has_heading:
        holds_way = not scene.room.is_tight and (scene.has_heading or (scene.has_starts and scene.picked is None))
        board = Board(scene, map_holding(scene, sight, passed) if holds_way else map_around(scene, sight, scene.picked))
        if scene.has_heading:
            policy.add_ways(board)
            board.keep_letters(set(passed))
        else:
            policy.fill(board, with_ways=True)
        boards, panels = [board], [Panel(f"Its way from {_origin(scene)}" * scene.has_heading, board.area)]
    if scene.has_heading and (not origins or (scene.picked is None and not scene.room.is_tight)):
        spread = Board(scene, map_around(scene, _SIGHT_BY_FACING), len(panels), spread=True)
        policy.fill(spread, with_ways=False)
        boards, panels = [*boards, spread], [*panels, *spread.panels]
    if scene.has_starts and scene.picked is None:  # the tints of all the others would drown its way
        boards[-1].keep_letters(set(scene.cells(cell for each in _met(scene) for cell in scene.world.groups[each])))
    return boards, tuple(panels)


def _left_out(scene: Scene, boards: Sequence[Board]) -> Iterator[str]:
    first, last = boards[0].area, boards[-1].area
    yield cropping_note(first, " of the first map" * (first != last))
    yield cropping_note(last, " of the maps for the four facings") * (first != last)
    if scene.has_starts and scene.picked is None:
        yield "Left out: the maps for the four facings." * (scene.has_heading and len(boards) == 1)
        if not scene.world.aliases.keys() <= _met(scene):
            yield f"Left out: the letters of look-alike {scene.place_noun}s that it never meets."


def _met(scene: Scene) -> set[Pattern]:
    return set(map(scene.world.perception, set(scene.behaviour.world_state.tolist())))


def _origin(scene: Scene) -> str:
    starts = "the start" if len(scene.world.starts) == 1 else "each start"
    return starts if scene.picked is None else scene.name(scene.picked)


def _short_key(scene: Scene, rival: str, caveat: str, scores: list[Score]) -> str:
    guesses, has_way = not all(each.actions for each in scene.steady.decisions.values()), scene.picked is not None
    is_cut = _has_sequences(scene) and not has_way
    whose = "a start's" if scene.has_starts or scene.has_heading else "its"
    return (
        f"Under {whose} name stand the agent's mean steps to food / those of {rival}{scene.if_steady}." * bool(scores)
        + " Where trials fail, it is the share that arrives." * any(score.fails for score in scores)
        + f" After a ±: {SAMPLED_KEY.lower()}" * any(score.margins for score in scores)
        + caveat
        + f" An arrow's label is “{scene.noun} number: moves”."
        + f" {'Off its way, only' if scene.has_starts else 'Only'} the first move is drawn." * is_cut
        + " A number in brackets counts the decisions on the way." * has_way
        + " Where no arrow leaves a cell, it moves at random." * guesses
    )


def _has_sequences(scene: Scene) -> bool:
    return any(len(decision.actions) > 1 for decision in scene.steady.decisions.values())


def _move_keys(scene: Scene) -> Iterator[Key]:
    way = f"Its way from {_origin(scene)}{scene.if_as_drawn}."
    tossed = ", another fall of the coins" * scene.heeds_coins
    usual = "The agent's move when it starts in this cell."
    later = "What it does here instead when it arrives with something else in its memory."
    if scene.has_heading:
        usual = f"What it does in this cell when it faces this way{', on its way from a start' * scene.has_starts}."
    elif scene.has_starts:
        later = "Another move that it makes here, when it arrives by chance or with something else in its memory."
    yield Key(EdgeKind.ROUTE, way)
    yield Key(EdgeKind.ROUTE, _faded_words(scene), faded=True)
    yield Key(EdgeKind.DECISION, usual)
    yield Key(EdgeKind.DECISION, _faded_words(scene), faded=True)
    yield Key(
        EdgeKind.CHANCE,
        f"What it does where it decides only by chance: after a slip{tossed} or a random move.",
    )
    yield Key(EdgeKind.LATER, later)
    yield TOSSED_KEY
    yield Key(EdgeKind.UNREACHED, "It never decides here. This is what it would do if a trial began here.")
    number = "A number is its first decision in that cell." if scene.has_heading else "Each number is a decision."
    yield Key(EdgeKind.WAY, f"{way} {number}")


def _cell_keys(scene: Scene, rival: str, caveat: str, scores: list[Score], nodes: Sequence[Node]) -> Iterator[Key]:
    steady, until = scene.if_steady, scene.until_freed
    if not all(score.fails for score in scores):
        meaning = f"Its mean steps to food from here / the steps that {rival} takes{steady}.{caveat}"
        yield Key(Text("5 / 3", strong=True), meaning)
    is_explained = scene.looping or any(score.falls for score in scores)  # so that a share of nothing is a word
    if any(score.fails and (score.success or not is_explained) for score in scores):
        within = f" within {scene.world.score_limit:,} steps" * any(score.is_cut for score in scores)
        yield Key(Text("62%", strong=True), f"The share of the trials from here that reach food{within}.")
    has_remark = any(
        isinstance(part, Text) and not part.quiet for node in nodes for row in node.rows[:1] for part in row
    )
    if has_remark if scene.has_starts or scene.has_heading else _has_sequences(scene):
        legend = " ↑ is forward, ↶ a turn left and ↷ a turn right." * scene.has_heading
        sample = Text("then ↑" if scene.has_heading else "then →")
        yield Key(sample, f"A sequence: it goes on with these moves without looking.{legend}")
    yield Key(NodeKind.LOOPING, f"From here it can get stuck{until} (“{scene.stuck_word}”, or ↻).")
    yield Key(NodeKind.FALLING, f"From here it can fall into a pit{', even' * bool(steady)}{steady}.")


def _faded_words(scene: Scene) -> str:
    if scene.picked is not None:
        return f"The move that it makes {'' if scene.has_starts else 'when it starts '}in another cell."
    return filtered_words(scene)


def _answer(scene: Scene, optimum: Optimum) -> str:
    score, steady = scene.behaviour.score(), scene.steady.score()
    best = f"best possible is {'' if optimum.exact else 'at least '}{round(optimum.lower, 2):g}"
    if scene.mishap:
        beside = "" if steady.fails else f"The {best} without {scene.mishaps}."
        aside = without_slips(score, steady, len(scene.looping), scene.world.slip, scene.world.sensor_noise)
        sentences = f"The agent {score.words}.", aside, beside
    else:
        falling = scene.falling_words * (len(scene.world.starts) > 1)  # of one start, the score says it all
        sentences = f"The agent {score.words}{'' if score.fails else f'; the {best}'}.", scene.stuck_words, falling
    return " ".join(filter(None, sentences))


def _answer_from(scene: Scene, cell: int, paces: Mapping[int, Pace], rival: str) -> str:
    if cell not in paces:  # the optimum is known only for the starts
        paces, rival = {cell: Pace(scene.score_from(cell), int(scene.world.distance[cell]))}, _SHORTEST
    score, best = paces[cell]
    noise = listing(
        ["slips"] * bool(scene.world.slip)
        + ["sensor noise"] * bool(scene.world.sensor_noise)
        + ["tossed coins"] * scene.heeds_coins
    )
    slips = noise and f" With {noise} it {score.words}."
    fate = fate_words(scene, way_from(scene, cell)) + " if every coin shows heads" * scene.heeds_coins
    return f"From {scene.name(cell)} the agent {fate}; {rival} takes {steps_words(best)}.{slips}"


def _looping_note(scene: Scene) -> str:
    if not scene.looping:
        return ""
    note = f"It can get stuck from {name_cells(scene.looping)}."
    learning = TRAINED.score(scene.run.measures)
    if learning and scene.knowledge.LEARNS_IN_TRIALS:
        note += f" Here its rules are frozen. In training it {learning.words}"
        note += f", with trials cut at {learning.limit:,} steps." if learning.fails else "."
    return note
