"""Both policies on maps of the grid, side by side, with the cells in which they differ marked."""

from collections.abc import Iterator
from dataclasses import replace

from alcs.errors import InputError
from alcs.explain.behaviour import AT_RANDOM, STOPPED
from alcs.explain.diff import words
from alcs.explain.diff.differences import Cost
from alcs.explain.diff.pair import Diff
from alcs.explain.irrelevance import noise_note
from alcs.explain.selection import Selection
from alcs.explain.views.graph import EdgeKind, Graph, Key, Map, Node, NodeKind, Panel
from alcs.explain.views.legend import explained
from alcs.explain.views.maps import Board, Sight, cropping_note, joined_heading, map_around, map_holding
from alcs.explain.views.policy_keys import SAMPLED_KEY
from alcs.explain.views.policy_map import cell_figure
from alcs.explain.views.scene import Scene
from alcs.knowledge.parts import Moves, Part, Row, Text
from alcs.wording import counted, listing, percent, sentence
from alcs.world.world import StateName

_SIGHT, _SIGHT_BY_FACING = Sight(18, 13), Sight(11, 9)
_MOST_HELD, _MOST_NAME = 200, 160
_STOP = Text("stop")


def diff_view(diff: Diff, cell: StateName | None = None, given: tuple[tuple[str, str], ...] = ()) -> Graph:
    """Of a large maze it shows the part around the cell or, without one, around the costliest differences."""
    if not (maze := diff.task.grid):
        raise InputError(
            f"{diff.task.name} has no grid on which to draw two agents. Their differences are told in words."
        )
    if cell is None and not given and diff.differences and diff.task.layer_attributes:  # a layer in which they differ
        place = (diff.costly_cells or diff.differing_cells)[0]
        given = Selection(cell=place).within(diff.task).given
    chosen = Selection(cell=cell, given=given).within(diff.task)
    cell, scenes = chosen.cell, [Scene(run, Selection(given=chosen.given)) for run in diff.runs]
    sight = _SIGHT_BY_FACING if scenes[0].has_heading else _SIGHT
    if cell is None and diff.differences and max(maze.height, maze.width) > sight.whole:
        within_margin = sight._replace(whole=sight.whole - 2)
        area = map_holding(scenes[0], within_margin, (diff.costly_cells or diff.differing_cells)[:_MOST_HELD])
    else:
        area = map_around(scenes[0], sight, None if cell is None else diff.task.state_number(cell))
    boards = [_board(diff, side, scene, area) for side, scene in enumerate(scenes)]
    # With a heading, each row has the two maps for one facing.
    nodes = tuple(
        replace(node, panel=2 * (node.panel - board.panel) + side)
        for side, board in enumerate(boards)
        for node in board.nodes
    )
    panels = tuple(
        Panel(joined_heading(agent.capitalize(), each), each.map) for each in boards[0].panels for agent in words.AGENTS
    )
    drawn = {node.place for node in nodes}
    hidden = sum(each not in drawn if area.layer else not area.shows(each) for each in diff.differing_cells)
    further = listing((each.word for each in diff.task.layer_attributes), "or")
    elsewhere = f"They also differ in {counted(hidden, 'state')} with another {further}." * bool(hidden and area.layer)
    beyond = f"They differ in {counted(hidden, scenes[0].place_noun)} outside that part." * bool(hidden)
    letters = f"Only {scenes[0].place_noun}s that look like a costly one have their letters."
    cropping = " ".join(filter(None, (cropping_note(area), beyond, letters))) * (not area.is_whole)
    names = (line if len(line) <= _MOST_NAME else f"{line[:_MOST_NAME]}…" for line in diff.heading[:2])
    aim = "earn reward" if scenes[0].is_by_return else f"reach {scenes[0].terms.goal}"
    graph = Graph(
        view="side-by-side",
        title=f"Two agents side by side{scenes[0].for_layer}",
        subtitle="\n".join((*names, f"Both on {diff.task.setting}"[:_MOST_NAME])),
        answer=f"{' '.join(diff.score_sentences)}\n{diff.summary}",
        premise=" ".join(
            (
                *diff.setting_sentences,
                f"Each agent's aim is to {aim}. {diff.task.premise}",
            )
        ),
        nodes=nodes,
        edges=tuple(edge for board in boards for edge in board.edges),
        panels=panels,
        maps_are_paired=True,
        legend=tuple(_legend(diff, nodes)),
        notes=tuple(filter(None, (cropping, elsewhere, noise_note(diff.world), *diff.remarks))),
    )
    return explained(graph, diff.task.domain)


def _board(diff: Diff, side: int, scene: Scene, area: Map) -> Board:
    board = Board(scene, area, 4 * side, spread=True)
    habits, domain, scores = diff.habits[side], scene.domain, diff.habits[side].behaviour.scores()
    starts = {place: at for at, place in enumerate(diff.world.starts.tolist())}
    for cell in board.open_cells:
        moves, difference = habits.moves.get(cell, {}), diff.by_cell.get(diff.world.states[cell])
        for count, (move, visit) in enumerate(moves.items()):
            if move >= 0:
                kind = EdgeKind.LATER if count else EdgeKind.CHANCE if visit.origin is None else EdgeKind.DECISION
                board.add_moves(kind, cell, (move,), sentence(f"{words.AGENTS[side]} {words.move_words(domain, move)}"))
        above: list[Part] = [Moves(())] * (AT_RANDOM in moves)
        below: Row = (_STOP,) * (STOPPED in moves)
        told = f"It {listing((words.move_words(domain, move) for move in moves), 'or') or 'never comes here'}."
        if cell in starts:
            score = scores.of(starts[cell])
            figure = percent(score.success).replace("under ", "<") if score.fails else f"{round(score.steps, 1):g}"
            if score.reward is not None or score.margins:
                figure, margin = cell_figure(scene, score, loops=False)
                above += [Text(margin, quiet=True)] * bool(margin)
            below, told = (Text(figure, strong=True), *below), f"{told} Starting here, it {score.words}."
        node_kind = NodeKind.CELL
        if difference:
            node_kind = NodeKind.COSTLY if difference.cost is Cost.HERE else NodeKind.DIFFERING
            above.append(Text(words.sign(difference), strong=True))
            told = " ".join((told, *words.difference_sentences(difference, diff.world)))
        board.annotate(cell, told, kind=node_kind, rows=(tuple(above), below))
    if not area.is_whole:  # the tints of all the others would drown the marks
        seen = {diff.world.perception(diff.world.numbers[each]) for each in diff.costly_cells}
        board.keep_letters({place for each in seen for place in scene.cells(diff.world.groups[each])})
    return board


def _legend(diff: Diff, nodes: tuple[Node, ...]) -> Iterator[Key]:
    steady, slips = (each * bool(diff.world.slip) for each in (" Slips are left aside.", ", slips included"))
    if diff.world.sensor_noise:
        steady, slips = " Noise is left aside.", ", noise included"
    costly, other = words.meanings(diff.world)
    goal = diff.task.domain.terms.goal
    yield Key(NodeKind.COSTLY, f"{words.COSTLY_SIGN} {costly}{steady}")
    yield Key(NodeKind.DIFFERING, f"{words.OTHER_SIGN} {other}{steady}")
    yield Key(EdgeKind.DECISION, "Its move when it starts here or, if no trial does, when it first comes here.")
    yield Key(EdgeKind.CHANCE, "Its move in a cell that only a slip brings it to.")
    yield Key(EdgeKind.LATER, "Another move that it makes here: in a sequence, or with something else in its memory.")
    below = [part for node in nodes for row in node.rows[1:] for part in row if isinstance(part, Text)]
    if any(part.strong and "%" not in part.words for part in below):
        figure = "return" if diff.world.is_judged_by_return else f"steps to {goal}"
        yield Key(Text("5", strong=True), f"Its mean {figure} when it starts here{slips}.")
    if any("%" in part.words for part in below):
        within = f"within {diff.world.score_limit:,} steps"
        yield Key(Text("62%", strong=True), f"The share of its trials from here that reach {goal} {within}{slips}.")
    if any(isinstance(part, Text) and part.quiet for node in nodes for row in node.rows[:1] for part in row):
        yield Key(Text("±0.3", quiet=True), SAMPLED_KEY)
    if _STOP in below:
        yield Key(_STOP, "It can stop here for good.")
    if any(node.rows and diff.world.numbers[node.place] not in diff.habits[node.panel % 2].moves for node in nodes):
        yield Key(NodeKind.CELL, "A cell without a move: it never comes here.")
