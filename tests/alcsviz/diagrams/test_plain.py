"""Plain DOT, as the system's Graphviz reads it."""

import json
import re
from dataclasses import replace
from itertools import combinations

import pytest
from lxml import etree

from alcs.explain.selection import Selection
from alcs.explain.views.scene import Room
from alcs.kinds.views import VIEWS, build_view
from alcs.knowledge.deciding import InternalState
from alcs.maze.grid import Maze
from alcsviz.diagrams.plain_page import plain_page
from alcsviz.diagrams.presentation import USUAL
from alcsviz.diagrams.rendering import render
from tests.alcs.explain.agents import FAMILIES, MACHINE, SEQUENCER, VOTERS, random_runs
from tests.alcs.explain.views.agents import MAZE7, TRAINED, planned
from tests.alcsviz.diagrams import stock
from tests.in_memory import export_bytes

AWKWARD = 'a "b" \\N &amp; <B>\n} digraph x { y \\'
WORDS = {".": "path", "#": "wall", "F": "food", "Q": "second-wall", "G": "second-food"}
OFFSETS = {"N": (-1, 0), "S": (1, 0), "E": (0, 1), "W": (0, -1)}


def source(run, view, **filters):
    return render(build_view(run, view, Selection(**filters), plain=True, room=Room(is_source=True)), "dot")


def arrows(run, view, **filters):
    _, edges = stock.read(source(run, view, **filters))
    return {(tail, head, edge["label"], edge.get("style", "solid")) for tail, head, edge in edges}


def beside(maze, cell, direction):
    row, column = (at + sum(OFFSETS[each][axis] for each in direction) for axis, at in enumerate(cell))
    if maze.wrap:
        row, column = row % maze.height, column % maze.width
    inside = 0 <= row < maze.height and 0 <= column < maze.width
    return (row, column), WORDS[maze.rows[row][column]] if inside else "wall"


class Reader:
    """An agent made of nothing but the file: its edges, and what its comment says."""

    def __init__(self, text, maze):
        self.maze, (nodes, self.edges) = maze, stock.read(text)
        self.comment = " ".join(re.findall(r"^// (.*)", text.decode(), re.MULTILINE))
        (self.first,) = (name for name, node in nodes.items() if node.get("penwidth") == "2")

    def holds(self, test, cell):
        if test in ("any", "otherwise"):
            return True
        direction, _, values = test.lstrip("~").partition("=")
        tile = beside(self.maze, cell, direction)[1]
        return tile in values.split("|") if values else tile.endswith("wall") if "~" in test else tile == "path"

    def step(self, node, cell, senses):
        fitting = []
        for tail, head, edge in self.edges:
            number, tests, move = re.fullmatch(r"(?:(\d+): )?(.*) / (\w+)", edge["label"]).groups()
            is_skipped = number and "skips a case whose move would run into a wall" in self.comment and move in senses
            if is_skipped and beside(self.maze, cell, move)[1].endswith("wall"):
                continue
            if tail == node and all(self.holds(test, cell) for test in tests.split()):
                fitting.append((int(number or 10**9), move, head))
        return min(fitting, default=(0, "random", node))[1:]


def check_acts_alike(run):
    """In every state that a trial can reach, by any slip or random move."""
    world, knowledge, domain = run.world, run.knowledge, run.task.domain
    reader, senses = Reader(source(run, "automaton"), run.maze), [each.name for each in domain.attributes]
    queue = [(start, InternalState(knowledge.FIRST_MEMORY), reader.first) for start in world.starts.tolist()]
    seen = set(queue)
    for here, state, node in queue:
        if knowledge.has_stopped(state.memory):
            assert node == "End"
            continue
        turn, (move, onward) = (
            knowledge.act(state, world.perception(here)),
            reader.step(node, world.states[here], senses),
        )
        assert move == domain.action_names(() if turn.action is None else (turn.action,))
        for action in range(len(domain.actions)) if run.slip or turn.action is None else [turn.action]:
            there = world.path(here, [action])[-1]
            before, after = world.perception(here), world.perception(there)
            stays = before == after and "changes state only if the move changes what it sees" in reader.comment
            following = there, turn.following(before, after), node if stays else onward
            if not world.goals[there] and following not in seen:
                seen.add(following)
                queue.append(following)


@pytest.mark.parametrize("family", FAMILIES)
@pytest.mark.slow
def test_random_agents_read_back_from_the_dot_alone_act_as_their_runs_do(family):
    for run in random_runs(family, 5):
        check_acts_alike(run)


@pytest.mark.parametrize("system", TRAINED)
def test_trained_agents_do_too(trained, system):
    check_acts_alike(trained(system, **TRAINED[system]))


def test_the_source_holds_the_cases_that_a_picture_has_no_room_for(trained, monkeypatch):
    monkeypatch.setattr("alcs.explain.views.machine._MOST_CASES", 3)
    run = trained("xcsm", **TRAINED["xcsm"])
    assert len(build_view(run, "automaton", plain=True).edges) == 3
    check_acts_alike(run)


def test_an_automaton_is_written_as_in_the_paper():
    lines = [line.strip() for line in export_bytes(MACHINE, "dot", view="automaton").decode().splitlines()]
    assert [line for line in lines if "->" in line] == [
        'Start -> End [label="1: ~W / E"]',
        'Start -> 1 [label="2: E / E"]',
        'Start -> Start [label="3: any / W"]',
        '1 -> 1 [label="4: any / E"]',
    ]
    assert not any("pos" in line or "<" in line for line in lines)


@pytest.fixture(scope="module")
def small(trained):
    return source(trained("atnosferes-plus", "Maze10"), "automaton")


@pytest.mark.parametrize(
    ("old", "new", "engine"),
    [
        (b"", b"", "dot"),
        (b"=LR", b"=TB", "dot"),
        (b"Arial, fontsize=10", b"Times, fontsize=14", "dot"),
        (b"", b"", "neato"),
    ],
)
def test_a_small_automaton_takes_edits_and_its_labels_stay_apart(small, old, new, engine):
    assert len(small) < 3000
    assert old in small
    edges = json.loads(stock.dot(small.replace(old, new), f"-K{engine}", "-Tjson"))["edges"]
    assert len(spans(edges)) == 14
    assert overprinted(spans(edges)) == []


def spans(elements):
    return [
        (each, 0.4 * element["_ldraw_"][0]["size"])
        for element in elements
        for each in element.get("_ldraw_", ())
        if each["op"] == "T"
    ]


def overprinted(spans):
    return [
        (one["text"], other["text"])
        for (one, half), (other, _) in combinations(spans, 2)
        if abs(one["pt"][0] - other["pt"][0]) < (one["width"] + other["width"]) / 2
        and abs(one["pt"][1] - other["pt"][1]) < 2 * half
    ]


def picture(graph):
    """As stock Graphviz lays out what is drawn for SVG, PDF and PNG."""
    return json.loads(stock.dot(plain_page(graph, None, USUAL, is_source=False).encode(), "-Tjson"))


@pytest.mark.parametrize(
    ("view", "cell"), [("policy", None), ("policy", (4, 3)), ("model", None), ("trial", None), ("trial", (1, 3))]
)
def test_a_picture_of_a_map_has_every_label_and_none_on_another(trained, view, cell):
    for run in planned(), trained("beacs", **TRAINED["beacs"]):
        graph = build_view(run, view, Selection(cell=cell), plain=True)
        drawn = spans(picture(graph)["objects"])
        assert overprinted(drawn) == []
        firsts = {(edge.source, edge.target): edge.short for edge in reversed(graph.edges)}
        assert {line for each in firsts.values() for line in each.splitlines()} <= {each["text"] for each, _ in drawn}


def test_the_source_of_a_map_labels_arrows_that_meet_at_their_tails():
    maze = Maze(("#####", "#...#", "###F#", "#####"))
    _, edges = stock.read(source(planned({(1, 1): "E", (1, 2): "W", (1, 3): "S"}, maze), "policy"))
    assert {tail: (bool(edge.get("label")), bool(edge.get("taillabel"))) for tail, _, edge in edges} == {
        "1,1": (False, True),
        "1,2": (False, True),
        "1,3": (True, False),
    }


def test_the_loop_of_a_busy_node_goes_through_its_label():
    drawn = picture(build_view(SEQUENCER, "rules", plain=True))
    looping = [each for each in drawn["objects"] if "3: ##0###0# / W / ######1#" in each.get("label", "")]
    ends = [(edge["tail"], edge["head"]) for edge in drawn["edges"]]
    (label,) = (each["_gvid"] for each in looping)
    (cell,) = (tail for tail, head in ends if head == label)
    assert (label, cell) in ends
    assert (cell, cell) not in ends


def test_states_keep_their_names_beside_such_a_label():
    graph = build_view(MACHINE, "automaton", plain=True)
    loop = next(edge for edge in graph.edges if edge.source == edge.target == "1")
    edges = *graph.edges, replace(loop, short="long " * 10), replace(loop, target="End")
    svg = etree.fromstring(render(replace(graph, edges=edges), "svg"))
    assert {"Start", "1", "End"} <= {each.text for each in svg.iter("{*}text")}
    assert any(each.text.startswith("label") for each in svg.iter("{*}title"))


def test_rules_lead_from_perception_to_perception():
    left, middle, right = "11011111", "11011101", "11911101"
    drawn = arrows(SEQUENCER, "rules", rules=frozenset({1, 2, 3, 5}))
    assert {(tail, head, label.split(r"\nfitness")[0], style) for tail, head, label, style in drawn} == {
        (left, right, r"1: ######1# / E,E,E / ##9###0#\nthrough A", "solid"),
        (right, "food", "2: ##9##### / E / ##1#####", "solid"),
        (middle, left, "3 again", "solid"),
        (middle, middle, "3: ##0###0# / W / ######1#", "solid"),
        (right, right, "5: ######## / N / ########", "dashed"),
        *((each, each, "5 again", "dashed") for each in (left, middle)),
    }
    assert {edge[2][:2] for edge in arrows(SEQUENCER, "sequences")} == {"1:"}


@pytest.mark.parametrize("slip", [0.0, 0.25])
def test_the_key_of_a_policy_says_that_the_best_steps_are_without_slips(trained, slip):
    key = build_view(trained("bacs", "Woods100", slip=slip), "policy").short_key
    assert ("perfect memory if no move slips" in key) == bool(slip)


def test_the_key_of_a_policy_explains_sequences_only_where_there_are_some():
    assert ["first move" in build_view(run, "policy").short_key for run in (SEQUENCER, MACHINE)] == [True, False]


def test_the_key_of_a_policy_explains_failed_trials_only_where_there_are_some(trained):
    runs = trained("acs2", "Woods100"), trained("bacs", "Woods100")
    assert ["Where trials fail" in build_view(run, "policy").short_key for run in runs] == [True, False]


def test_a_vote_is_written_with_its_flags():
    assert ("11011111", "11011101", "2: ######## / # / E / 1 / 500", "solid") in arrows(VOTERS, "rules")


def test_a_map_pins_its_cells_and_shows_a_move_over_the_border_there():
    maze = Maze(("#####", ".F#..", "#####"), wrap=True)
    nodes, edges = stock.read(source(planned({(1, 3): "E", (1, 4): "E", (1, 0): "E"}, maze), "policy"))
    places = {name: [float(each) for each in node["pos"].rstrip("!").split(",")] for name, node in nodes.items()}
    pitch = places["1,1"][0]
    assert [(nodes[head]["label"][:3], (places[head][0] - places[tail][0]) / pitch) for tail, head, _ in edges] == [
        (cell, pytest.approx(1)) for cell in ("1,1", "1,4", "1,0")
    ]


@pytest.mark.parametrize("view", VIEWS)
@pytest.mark.parametrize("style", ["plain", "illustrated"])
def test_the_systems_graphviz_draws_every_view_without_a_warning(trained, view, style):
    graph = build_view(trained("beacs", **TRAINED["beacs"]), view, plain=style == "plain")
    assert graph.edges or view == "rules"
    assert stock.dot(render(graph, "dot"), "-Tpng").startswith(b"\x89PNG")
    assert style != "plain" or all(edge.short for edge in graph.edges)


def test_names_stay_text_in_the_comment_and_in_the_picture():
    run = planned(maze=replace(MAZE7, name=AWKWARD), name=AWKWARD, note=f"\n\n{AWKWARD}")
    assert stock.read(source(run, "automaton")) == stock.read(source(planned(), "automaton"))
    svg = etree.fromstring(render(build_view(run, "automaton", plain=True), "svg"))
    assert AWKWARD in "\n".join(each.text for each in svg.iter("{*}text"))
