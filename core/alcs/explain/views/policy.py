"""What the agent does in each cell, on the maze's own layout, and how well that works."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from alcs.explain.measures import TRAINED
from alcs.explain.score import Score, without_slips
from alcs.explain.selection import strongest_first
from alcs.explain.views.graph import EdgeKind, Graph, Key, NodeKind, Panel
from alcs.explain.views.maps import Board, Sight, cropping_note, map_around
from alcs.explain.views.scene import DecisionPoint, Execution, Scene, numbers
from alcs.knowledge.deciding import Decision
from alcs.knowledge.parts import Badge, Moves, Row, Text
from alcs.maze.grid import name_cells
from alcs.wording import counted, listing, percent, sentence, steps_words
from alcs.world.optimum import QUICK_BUDGET, Optimum, solve

_SIGHT = Sight(32, 17)
_UNTOLD = " That agent is not told where it starts, so it can need more steps than the shortest path."
_AHEAD = " It is best only on average: another can be faster from one cell by being slower from others."


class Pace(NamedTuple):
    """The steps to food from one cell."""

    score: Score
    best: int


def policy_view(scene: Scene) -> Graph:
    world = scene.world
    board = Board(scene, map_around(scene, _SIGHT, scene.picked))
    optimum = solve(world, QUICK_BUDGET)
    best = optimum.steps if optimum.exact else world.distance[world.starts]
    figures = map(Pace, map(scene.behaviour.scores().of, range(len(best))), best.tolist())
    paces = dict(zip(world.starts.tolist(), figures, strict=True))
    rival = "an agent with perfect memory" if optimum.exact else "the shortest path"
    way = [] if scene.picked is None else list(_way_from(scene, scene.picked))
    _add_cells(board, paces, {cell for execution in way for cell in execution.path})
    _add_way(board, way)
    shown = [paces[cell] for cell in board.open_cells]
    scores = [pace.score for pace in shown]
    is_ahead = any(score.steps < best - 0.05 and not score.fails for score, best in shown)
    is_longer = any(paces[cell].best > world.distance[cell] for cell in board.open_cells)
    caveat = _UNTOLD + _AHEAD * is_ahead if is_longer else ""
    return Graph(
        view="policy",
        title="What the agent does in each cell",
        subtitle=scene.subtitle,
        answer=_answer_from(scene, way, paces[way[0].path[0]], rival) if way else _answer(scene, optimum),
        premise=scene.premise(),
        nodes=board.nodes,
        edges=tuple(board.edges),
        panels=(Panel(map=board.area),),
        legend=tuple(_legend(scene, rival, caveat, scores)),
        short_key=_short_key(scene, rival, caveat, scores, bool(way)),
        notes=scene.notes(
            cropping_note(board.area),
            scene.behaviour.score().limit_words,
            _looping_note(scene),
        ),
    )


def _short_key(scene: Scene, rival: str, caveat: str, scores: list[Score], has_way: bool) -> str:
    guesses = not all(decision.actions for decision in scene.steady.decisions.values())
    return (
        f"Under its name stand the agent's mean steps to food / those of {rival}{_steady(scene)}."
        + " Where trials fail, it is the share that arrives." * any(score.fails for score in scores)
        + caveat
        + f" An arrow's label is “{scene.noun} number: moves”."
        + " Only the first move is drawn." * (_has_sequences(scene) and not has_way)
        + " A number in brackets counts the decisions on the way." * has_way
        + " Where no arrow leaves a cell, it moves at random." * guesses
    )


def _steady(scene: Scene) -> str:
    return " if no move slips" * bool(scene.world.slip)


def _has_sequences(scene: Scene) -> bool:
    return any(len(decision.actions) > 1 for decision in scene.steady.decisions.values())


def _short(scene: Scene, decision: Decision) -> str:
    return f"{decision.rules[0].number}: {scene.domain.action_names(decision.actions, ',')}"


def _legend(scene: Scene, rival: str, caveat: str, scores: list[Score]) -> Iterator[Key]:
    steady, until = _steady(scene), " until a slip frees it" * bool(scene.world.slip)
    yield Key(EdgeKind.DECISION, "The agent's move when it starts in this cell.")
    yield Key(EdgeKind.DECISION, _faded_words(scene), faded=True)
    yield Key(EdgeKind.LATER, "What it does here instead when it arrives with something else in its memory.")
    yield Key(EdgeKind.WAY, f"Its way from ({scene.selection.cell}){steady}. Each number is a decision.")
    if not all(score.fails for score in scores):
        meaning = f"Its mean steps to food from here / the steps that {rival} takes{steady}.{caveat}"
        yield Key(Text("5 / 3", strong=True), meaning)
    if any(score.fails and score.success for score in scores) or (any(s.fails for s in scores) and not scene.looping):
        meaning = f"The share of the trials from here that reach food within {scene.world.score_limit:,} steps."
        yield Key(Text("62%", strong=True), meaning)
    if _has_sequences(scene):
        yield Key(Text("then →"), "A sequence: it goes on with these moves without looking.")
    yield Key(NodeKind.LOOPING, f"From here it can get stuck{until} (“loops”, or ↻).")


def _add_cells(board: Board, paces: Mapping[int, Pace], on_way: set[int]) -> None:
    """The cells `on_way` stay blank, for the way to be drawn over them."""
    scene = board.scene
    looping, top = set(scene.looping), _top_rules(scene)
    for cell in board.open_cells:
        decision, (score, best), loops = (
            scene.execute(scene.start(cell)).decision,
            paces[cell],
            scene.world.states[cell] in looping,
        )
        by = f" ({scene.knowledge.rule_name(decision.rules[0])})" if decision.rules else ""
        words = f"Starting here, it moves {scene.domain.actions_words(decision.actions)}{by}."
        figures: Row = (Text(_figure(score, loops), strong=True),)
        figures += () if score.fails else (Text(f"/ {best}"),)
        board.annotate(
            cell,
            f"{words} It {score.words}{'' if score.fails else f', against {best}'}.",
            kind=NodeKind.LOOPING if loops else NodeKind.CELL,
            short=_figure(score, loops) + f" / {best}" * (not score.fails),
            rows=() if cell in on_way else (_remark(scene, cell), figures),
            rules=numbers(rule for point in scene.points(cell) for rule in scene.execute(point).decision.rules),
            facts={"steps": score.steps, "success": score.success, "best_steps": best, "loops": loops},
        )
        if decision.actions and cell not in on_way:
            rules = numbers(decision.rules)
            selected = not on_way and scene.passes(decision.rules) and (top is None or not top.isdisjoint(rules))
            board.add_moves(
                EdgeKind.DECISION,
                cell,
                decision.actions[:1],
                words,
                rules=rules,
                faded=not selected,
                short=_short(scene, decision),
            )
        if not on_way:
            _add_later_moves(board, cell)


def _figure(score: Score, loops: bool) -> str:
    if not score.fails:
        return f"{'↻' * loops}{round(score.steps, 1 if score.steps < 20 else 0):g}"
    if loops and not score.success:
        return "loops"
    return "↻" * loops + percent(score.success).replace("under ", "<")


def _top_rules(scene: Scene) -> set[int] | None:
    if scene.selection.top is None:
        return None
    deciding = {rule for decision in scene.behaviour.decisions.values() for rule in decision.rules[:1]}
    passing = tuple(rule for rule in scene.knowledge.rules if rule in deciding and scene.passes([rule]))
    return set(numbers(strongest_first(scene.agent, passing)[: scene.selection.top]))


def _faded_words(scene: Scene) -> str:
    if scene.picked is not None:
        return "The move that it makes when it starts in another cell."
    reliable, chosen, top = scene.selection.reliable, scene.selection.rules, scene.selection.top
    reasons = (
        reliable and "is not reliable",
        chosen and "was not chosen",
        top and f"is not among the top {top} that it acts on",
    )
    return f"It makes this move too, by a {scene.noun} that {' or '.join(why for why in reasons if why)}."


def _remark(scene: Scene, cell: int) -> Row:
    """What arrows cannot show: the rest of a sequence, or a random move."""
    first, *later = (scene.execute(point).decision.actions for point in scene.points(cell))
    if len(first) > 1:
        return (Text(f"then {scene.domain.arrows(first[1:4])}{'…' * (len(first) > 4)}"),)
    return () if first and all(later) else (Moves(()),)


def _add_later_moves(board: Board, cell: int) -> None:
    """The other moves that an agent with a memory makes in a cell."""
    scene = board.scene
    first, *later = scene.points(cell)
    points: dict[tuple[int, ...], list[DecisionPoint]] = {}
    for point in later:
        points.setdefault(scene.execute(point).decision.actions, []).append(point)
    for moves, each in points.items():
        if moves and moves != scene.execute(first).decision.actions:
            when = listing((scene.knowledge.memory_words(point.memory) for point in each), "or")
            rules = numbers(rule for point in each for rule in scene.execute(point).decision.rules)
            board.add_moves(
                EdgeKind.LATER,
                cell,
                moves,
                sentence(f"{when}, it moves {scene.domain.actions_words(moves)}"),
                rules=rules,
                short=_short(scene, scene.execute(each[0]).decision),
            )


def _way_from(scene: Scene, cell: int) -> Iterator[Execution]:
    """Until the agent feeds, stops, moves at random or begins to repeat itself."""
    point, seen = scene.start(cell), set()
    while point not in seen and not scene.world.goals[point.cell] and not scene.knowledge.has_stopped(point.memory):
        seen.add(point)
        yield (execution := scene.execute(point))
        if not execution.decision.actions:
            return
        point = execution.end


def _add_way(board: Board, way: list[Execution]) -> None:
    scene = board.scene
    for count, (decision, path, _) in enumerate(way, 1):
        if decision.actions:
            moves, rule = scene.domain.actions_words(decision.actions), scene.knowledge.rule_name(decision.rules[0])
            words = f"Decision {count}: move {moves} ({rule})."
            rows = ((Badge(str(count)),),)
            board.add_moves(
                EdgeKind.WAY,
                path[0],
                decision.actions,
                words,
                rules=numbers(decision.rules),
                rows=rows,
                short=f"({count}) {_short(scene, decision)}",
            )


def _answer(scene: Scene, optimum: Optimum) -> str:
    score, steady = scene.behaviour.score(), scene.steady.score()
    best = f"best possible is {'' if optimum.exact else 'at least '}{round(optimum.lower, 2):g}"
    if scene.world.slip:
        beside = "" if steady.fails else f"The {best} without slips."
        sentences = f"The agent {score.words}.", without_slips(score, steady, len(scene.looping)), beside
    else:
        sentences = f"The agent {score.words}{'' if score.fails else f'; the {best}'}.", scene.stuck_words, ""
    return " ".join(filter(None, sentences))


def _answer_from(scene: Scene, way: list[Execution], pace: Pace, rival: str) -> str:
    last = way[-1]
    moves = counted(sum(len(execution.path) - 1 for execution in way), "move")
    if scene.world.goals[last.end.cell]:
        fate = f"reaches food in {moves}"
    elif not last.decision.actions:
        fate = f"moves at random once it is in {scene.name(last.end.cell)}"
    elif scene.knowledge.has_stopped(last.end.memory):
        fate = f"stops for good in {scene.name(last.end.cell)}"
    else:
        fate = f"is back in {scene.name(last.end.cell)} after {moves}, and loops"
    slips = f" With slips it {pace.score.words}." if scene.world.slip else ""
    return f"From ({scene.selection.cell}) the agent {fate}; {rival} takes {steps_words(pace.best)}.{slips}"


def _looping_note(scene: Scene) -> str:
    if not scene.looping:
        return ""
    note = f"It can get stuck from {name_cells(scene.looping)}."
    learning = TRAINED.score(scene.run.measures)
    if learning and scene.knowledge.LEARNS_IN_TRIALS:
        note += f" Here its rules are frozen. While they can still change, it {learning.words}"
        note += f", with trials cut at {learning.limit:,} steps." if learning.fails else "."
    return note
