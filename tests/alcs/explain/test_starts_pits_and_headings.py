"""What is said of agents that turn, fall and start in few cells, against routes worked out by hand and on the grid."""

import json
import re
from dataclasses import replace

import pytest

from alcs.explain.aliasing import detection
from alcs.explain.behaviour import Behaviour
from alcs.explain.decision import Explainer, explain
from alcs.explain.replay import replay
from alcs.explain.selection import Selection, select
from alcs.explain.terms import Terms
from alcs.explain.views.scene import Scene
from alcs.explain.whole_rule import RuleReader, whole_rule
from alcs.kinds.anticipatory.bridges import used_bridges
from alcs.kinds.anticipatory.kind import AnticipatoryRules
from alcs.kinds.anticipatory.rule import AnticipatoryRule, Effect
from alcs.kinds.automaton.edge import END, START, Edge
from alcs.kinds.automaton.genetic_code import genetic_code
from alcs.kinds.automaton.kind import Automaton
from alcs.kinds.payoff.kind import PayoffRules
from alcs.kinds.payoff.rule import PayoffRule
from alcs.knowledge.run import Run
from alcs.maze.grid import Maze
from alcs.maze.senses import Tile
from alcs.task.task import MazeTask
from alcs.world.domain import NOTHING
from tests.alcs.explain.agents import FAMILIES, random_runs_with_pits, slipping

BEND = Maze(("S..", "#H.", "##F"), moves="heading")
LEDGE = Maze(("S..F.", "#H###"), moves=4)  # (0,4) lies behind the food
TURNER = ({"ahead": "wall"}, "turn-right"), ({}, "forward")


def asking(domain, sees, unsaid=None):
    return domain.pattern({name: [tile] for name, tile in sees.items()}, domain.anything if unsaid is None else unsaid)


def machine(maze, *edges):
    """An edge is what it must see, its move and, unless it stays at Start, its two nodes."""
    domain = maze.domain
    made = (
        Edge(number, *(nodes or (START, START)), asking(domain, sees), domain.action(move))
        for number, (sees, move, *nodes) in enumerate(edges, 1)
    )
    return Run(None, MazeTask(maze), Automaton(domain, tuple(made), nodes=3))


def anticipator(maze, *rules):
    """A rule is what it must see, its moves and what it expects. The first is the fittest."""
    domain = maze.domain
    made = (
        AnticipatoryRule(
            number,
            asking(domain, sees),
            tuple(map(domain.action, moves.split())),
            (Effect(asking(domain, expects, NOTHING)),),
            reward=1000 / number,
        )
        for number, (sees, moves, expects) in enumerate(rules, 1)
    )
    return Run(None, MazeTask(maze), AnticipatoryRules(domain, tuple(made)))


def test_a_turn():
    assert explain(machine(BEND, *TURNER), (0, 2, "E")).sentences == (
        "In cell (0,2), facing east, the agent sees a pit behind-right, paths to the right and behind, and walls "
        "everywhere else.",
        "It sees this in no other cell, nor when it faces another way in this one.",
        "No trial starts here facing east, but the agent comes here on its way.",
        "Edge 1 decides to turn right, as the first edge that matches.",
        "It reads: “At node Start, if you see a wall ahead: turn right.”",
        "The runner-up, edge 2, matches too and would move forward; it lost because it comes later.",
        "Turning right leaves the agent facing south, which shortens its way to the food.",
        "It goes (0,2) → (1,2) → food.",
        "It needs 3 steps (turns included), the fewest possible.",
    )


def test_only_an_automaton_that_decides_at_another_node_is_said_to_have_a_memory():
    for edge, remembers in (({}, "E"), False), (({}, "E", START, END), False), (({}, "E", START, 2), True):
        run = machine(LEDGE, edge, ({}, "E", 2, 2))
        assert ("Its memory counts too" in str(explain(run, (0, 0)))) is remembers
        assert ("it has no memory" in Scene(run, Selection()).premise()) is not remembers


def test_a_step_into_a_pit_is_told_with_the_decision():
    told = explain(machine(LEDGE, ({"S": "pit"}, "S"), ({}, "E")), (0, 1)).sentences
    after = told[told.index("Edge 1 decides to move south, as the first edge that matches.") + 1]
    assert after == "Moving south takes the agent into the pit at (1,1), where the trial fails."


def test_a_bare_cell_is_said_to_face_north():
    run = machine(BEND, *TURNER)
    told = explain(run, (0, 2)).sentences
    assert told[2:4] == (
        "This agent is never here facing north, neither at the start of a trial nor later.",
        "It decides in this cell only when it faces east or south.",
    )
    assert told[-1].endswith("add E, S or W to the cell, as in 0,2,E.")
    assert explain(run, (0, 2, "N")).sentences == told[:-1]
    assert "those that match in cell (0,2) facing north" in select(run, Selection(cell=(0, 2))).selection


def test_a_cell_can_look_like_itself_facing_another_way():
    run = anticipator(Maze(("S..F",), moves="heading", senses=4), ({}, "forward", {}))
    assert "It sees exactly the same in (0,1) facing south (look-alike group" in str(explain(run, (0, 1, "N")))
    suspecting = replace(run.knowledge, pai_states=(run.world.perception(0),))
    assert "other poses look like (0,0) facing north." in detection(suspecting, run.world).words


@pytest.mark.parametrize(
    ("edges", "loop"),
    [
        ([({}, "turn-left")], "It never leaves this cell, so it loops for ever."),
        (
            [({"right": "pit"}, "turn-left", START, 2), *TURNER, ({}, "turn-left", 2, 2)],
            "It goes (0,0) → (0,1) and never leaves that cell, so it loops for ever.",
        ),
        (
            [({"ahead": "path"}, "forward"), ({}, "turn-left")],
            "where it has been before, facing the same way, so it loops for ever.",
        ),
    ],
)
def test_loops_with_turns(edges, loop):
    assert loop in str(explain(machine(BEND, *edges), (0, 0)))


def test_the_steps_of_a_turning_agent():
    run = anticipator(
        BEND, ({"ahead": "wall"}, "turn-right forward turn-right", {"ahead": "pit"}), ({}, "forward", {"here": "pit"})
    )
    assert [step.sentence.split(" The rule")[0] for step in replay(run, (0, 0))] == [
        "Rule 1 says to turn right, then move forward, then turn right. It now faces east.",
        "Without looking, the agent goes on with rule 1: move 2 of 3 is to move forward. It reaches (0,1).",
        "Without looking, the agent goes on with rule 1: move 3 of 3 is to turn right. It now faces south.",
        "Rule 2 says to move forward. It falls into the pit at (1,1). There the trial ends, and fails.",
    ]
    assert run.knowledge.rule_words(run.knowledge.rules[1]).endswith("move forward, and expect a pit underfoot.")
    crossed = str(explain(run, (0, 1, "E")))
    assert "The agent never decides here facing east: it comes only in the middle of a sequence." in crossed
    assert "Coming from (0,0) facing north, the agent decides nothing here" in crossed


def test_a_fall_is_neither_a_loop_nor_a_cut():
    run = machine(LEDGE, ({"S": "pit"}, "S"), ({}, "E"))
    explanation = explain(run, (0, 0))
    assert explanation.sentences[-2:] == (
        "It goes (0,0) → (0,1) → (1,1), where it falls into a pit, so the trial fails.",
        "From here it always falls into a pit.",
    )
    assert [explanation.as_json()[key] for key in ("falls", "loops", "success", "start")] == [1, False, 0, True]
    assert "Moving south takes the agent into the pit at (1,1), where the trial fails." in str(explain(run, (0, 1)))


def test_a_cell_that_is_no_start_has_the_memory_that_the_agent_brings():
    run = machine(LEDGE, ({"W": "wall"}, "E", START, 2), ({}, "S"), ({}, "E", 2, 2))
    explanation = explain(run, (0, 1))
    assert [(case.memory, case.score.steps) for case in explanation.cases] == [(2, 2)]
    assert "it first decides here at node 1." in str(explanation)
    assert "pit at" not in str(explanation)  # into which it would fall at Start
    assert [(step.memory, step.fed) for step in replay(run, (0, 1))] == [(2, False), (2, True)]


@pytest.mark.parametrize(
    ("edge", "slip", "cell", "told"),
    [
        (({}, "W"), 0, (0, 2), "This agent is never here, neither at the start of a trial nor later."),
        (({}, "W"), 0.1, (0, 2), "No trial starts here, and the agent decides here only after a slip."),
        (({}, "W"), 0.1, (0, 4), "No start leads to this cell, so the agent never comes here."),
        (({}, "E", START, END), 0, (0, 1), "The agent never decides here: it comes only to stop for good."),
    ],
)
def test_a_cell_off_the_agents_way(edge, slip, cell, told):
    explanation = explain(slipping(machine(LEDGE, edge), slip), cell)
    assert told in explanation.sentences
    is_supposed = "What follows is what it would do if a trial began here, at node Start." in explanation.sentences
    assert is_supposed == ("never" in told) == (explanation.as_json()["steps"] is None)
    assert "Edge 1 decides" in str(explanation)


def test_a_sequence_is_not_said_to_come_from_where_the_agent_never_decides():
    run = anticipator(Maze(("S....F",), moves=4), ({}, "E E", {"E": "food"}))
    assert "Coming from (0,0)" in str(explain(run, (0, 1)))
    assert "Coming from" not in str(explain(run, (0, 2)))
    ways = {way for bridge in used_bridges(Scene(run, Selection())) for way in bridge.paths}
    assert ways == {(0, 1, 2), (2, 3, 4), (4, 5)}


def test_cells_that_no_start_leads_to_are_not_denied():
    run = machine(Maze(("S.F#..F",), moves=4), ({"E": "food"}, "E"))
    assert "No other cell that a start leads to looks like this one." in explain(run, (0, 1)).sentences
    assert whole_rule(run, 1).places.startswith("Its condition fits 1 cell that a start leads to: (0,1).")


def test_the_top_rule_of_a_cell_off_the_way_is_the_one_that_would_decide():
    domain = LEDGE.domain
    rules = (
        PayoffRule(1, domain.anything, domain.action("W"), prediction=10, fitness=0.9),
        PayoffRule(2, asking(domain, {"E": "food"}), domain.action("E"), prediction=1000, fitness=0.1),
    )
    top = select(Run(None, MazeTask(LEDGE), PayoffRules(domain, rules)), Selection(cell=(0, 2), top=1))
    assert [rule.number for rule in top.knowledge.rules] == [2]


def test_a_whole_rule_with_a_heading():
    run = slipping(anticipator(BEND, ({"ahead": "pit"}, "turn-left", {"ahead": "path"})), 0.3)
    whole = whole_rule(run, 1, (0, 1))
    assert whole.places == (
        "Its condition fits 2 poses: (0,1) facing south and (1,2) facing west. It decides there. It does not fit "
        "(0,1) facing north, so its outcomes are compared with what really happens in (0,1) facing south."
    )
    real = {each["remark"]: (round(each["true"], 9), round(each["falls"], 9)) for each in whole.as_json()["outcomes"]}
    assert real == {
        "never happens": (0, 0),
        "not in the rule; turns to face east": (0.8, 0),
        "not in the rule; turns to face west": (0.1, 0),
        "not in the rule; falls into a pit": (0.1, 0.1),
    }
    assert whole.string == "H######## / turn-left / 0########"
    assert "clockwise from the one ahead, and then the agent's own cell" in whole.string_key
    assert "Action: turn left." in str(whole)


def test_beacs_is_said_to_count_falls_too_often():
    run = anticipator(Maze(("SH", "F#"), moves=4, senses=4), ({}, "E", {"W": "path", "E": "wall", "S": "wall"}))
    (rule,) = run.knowledge.rules
    knowledge = replace(run.knowledge, rules=(replace(rule, effects=(*rule.effects, Effect(NOTHING))),))
    for longest in (1, 2):
        told = str(whole_rule(replace(run, knowledge=knowledge, parameters={"theta_bseq": 9, "bs_max": longest}), 1))
        assert ("the share of falls can be too high" in told) == (longest > 1)


def test_the_keys_tokens_and_search_terms_of_a_heading():
    task = MazeTask(BEND)
    assert task.notation.tests_key.startswith("The word ahead tests that the square ahead is a free path, ~ahead")
    assert task.notation.tests_key.endswith("ahead=pit that it is a pit.")
    assert "A trial begins at a start (S), which looks like any path, with the agent facing north." in task.premise
    assert [token.name for token in genetic_code(task.domain).actions] == ["goForward!", "turnLeft!", "turnRight!"]
    terms = Terms.of(task.domain)
    assert "turn-left, or turn left — rules whose first move is turn left" in terms.help
    assert terms.values[terms.attributes["here"]]["path"] == Tile.PATH


def check_against_the_grid(run, step):
    """What a step's sentence says has happened is what the maze's rows say of its move."""
    maze, action, (row, column, *facing) = run.maze, run.task.domain.actions[step.move], step.cell
    if action.name.startswith("turn"):
        ways = ["north", "east", "south", "west"]
        told = f"now faces {ways[('NESW'.index(facing[0]) + (1 if action.word == 'right' else -1)) % 4]}."
    else:
        way = facing[0] if facing else action.name
        row, column = row + ("S" in way) - ("N" in way), column + ("E" in way) - ("W" in way)
        row, column = (row % maze.height, column % maze.width) if maze.wrap else (row, column)
        tile = maze.rows[row][column] if 0 <= row < maze.height and 0 <= column < maze.width else "#"
        verb = {"H": "falls into the pit at", "F": "reaches the food at"}.get(tile, "reaches")
        told = "bumps into a wall." if tile == "#" else f"{verb} ({row},{column})."
    assert told in step.sentence


@pytest.mark.parametrize("family", FAMILIES)
@pytest.mark.slow
def test_any_agent_is_told_as_it_behaves(family):
    for run in random_runs_with_pits(family, 6):
        explainer, reader, met, texts = Explainer(run), RuleReader(run), set(), []
        for state in (each for each in run.world.states if run.maze[each] & Tile.PATHS):
            explanation, steps = explainer.explain(state), replay(run, state)[:6]
            assert json.loads(json.dumps(explanation.as_json(), allow_nan=False))["cell"] == list(state)
            assert all(each[0].isupper() and each.rstrip("”").endswith(".") for each in explanation.sentences)
            assert steps[0].decision == explanation.cases[0].reasons.decision
            met |= {(explanation.perception, case.memory) for case in explanation.cases if case.score}
            for step in steps:
                check_against_the_grid(run, step)
            texts += [str(explanation), *(step.sentence for step in steps)]
        assert met == set(explainer.behaviour.decisions)
        texts += [str(reader.read(rule)) for rule in run.knowledge.rules[:5]]
        if run.maze.moves == "heading":
            wrong = r"(?i)\b(mov(e|es|ing)|slips|tries):? (left|right|at random)|to the (north|east|south|west)"
            assert not re.search(wrong, " ".join(texts))


@pytest.mark.parametrize("family", FAMILIES)
def test_a_minimal_set_walks_the_same_from_every_start(family):
    for run in random_runs_with_pits(family, 6):
        few = select(run, Selection(minimal=True))
        for start in run.world.starts:
            whole, least = (replay(each, run.world.states[start], seed=1) for each in (run, few))
            assert [(step.cell, step.intended) for step in least] == [(step.cell, step.intended) for step in whole]
        assert Behaviour(few.knowledge, run.world).score() == Behaviour(run.knowledge, run.world).score()
