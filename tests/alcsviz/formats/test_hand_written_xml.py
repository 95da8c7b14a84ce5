"""Files as people write them, and what they are told of their mistakes."""

import re
from dataclasses import replace
from pathlib import Path

import pytest
from lxml import etree

import alcsviz
from alcs.errors import InputError
from alcs.explain.measures import evaluate
from alcs.kinds.automaton.edge import END, START, Edge
from alcs.kinds.automaton.kind import Automaton
from alcs.knowledge.run import Run
from alcs.knowledge.stages import EditStage
from alcs.task.task import MazeTask
from alcsviz.formats.library import builtin_maze
from alcsviz.formats.run_xml import has_own_comments, parsing, run_pieces, save_run
from alcsviz.formats.workspace import load_workspace, save_workspace
from alcsviz.formats.workspace_index import Item, Workspace
from tests.alcs.explain.agents import FAMILIES, random_runs
from tests.alcsviz.export import interpreter
from tests.alcsviz.formats.test_explained_xml import SCHEMA, said
from tests.alcsviz.formats.test_run_xml import KINDS, invented
from tests.in_memory import run_from_xml, run_to_xml
from tests.patterns import EIGHT, E

ROOT = Path(__file__).parents[3]
SAMPLE = (ROOT / "tests/samples/run-2-hand-written.xml").read_text("utf-8")
SHORTEST = re.search(
    r"(?s)<alcsviz-run version=.*?</alcsviz-run>", (ROOT / "docs/reference/formats.md").read_text("utf-8")
)[0]


def read(text):
    """Whatever is read, the schema accepts, and it is the same once saved."""
    data = text.encode() if isinstance(text, str) else text
    run = run_from_xml(data)
    SCHEMA.assertValid(etree.fromstring(data))
    assert run_from_xml(run_to_xml(run)) == run
    return run


def around(agent, maze='<maze name="Woods100"/>'):
    return f'<alcsviz-run version="2">\n{maze}\n{agent}\n</alcsviz-run>'


def automaton(*ends, before="", nodes=""):
    edges = "".join(f'\n<edge from="{source}" to="{target}" action="E"/>' for source, target in ends)
    return around(f"<automaton{nodes}>{before}{edges}</automaton>")


def test_the_shortest_file():
    edge = Edge(1, START, 2, EIGHT.pattern({"W": ["wall", "second-wall"]}, EIGHT.anything), E)
    knowledge = Automaton(EIGHT, (edge,), 3, names=((START, "looking"), (2, "going east")))
    assert read(SHORTEST) == Run(None, MazeTask(builtin_maze("Woods100")), knowledge)


def test_a_maze_that_has_a_second_wall_lets_an_edge_tell_it_apart():
    (edge,) = read(SHORTEST.replace('name="Woods100"/>', "><row>Q.F</row></maze>")).knowledge.rules
    assert EIGHT.named(edge.condition, EIGHT.anything) == {"W": ["wall"]}


def test_the_sample_scores_what_was_worked_out_by_hand():
    run = alcsviz.load_run(ROOT / "tests/samples/run-2-hand-written.xml")
    assert evaluate(run).policy_steps == pytest.approx((3 + 2 + 1 + 1 + 4 + 3) / 6)
    assert interpreter.policy_steps(run_to_xml(run)) == pytest.approx(14 / 6)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('action="E"', 'action="e"'),
        ('action="W"', 'action=" West "'),
        ('W="wall"', 'w="Wall"'),
        ('E="food"', 'east="FOOD"'),
        ("Woods100", "woods100"),
        ('to="going east"', 'to=" going  east"'),
        ("\n", "\r\n"),
        ("^", "\ufeff"),
        ("^", '<?xml version="1.0"?>\n'),
        ("<edge", "<!-- mine --><edge"),
        (r"(?s)(<maze.*?>)(.*</automaton>)", r"\2<curves/>\1"),
        ('"E"/>', '"E"><condition/></edge>'),
        ('to="looking"', 'to="start"'),
    ],
)
def test_other_ways_to_type_it_read_the_same(old, new, monkeypatch):
    monkeypatch.setattr(parsing, "_PIECE", 50)
    assert read(re.sub(old, new, SAMPLE)) == read(SAMPLE)


def test_a_maze_may_have_rows_or_options_and_may_come_last(monkeypatch):
    monkeypatch.setattr(parsing, "_PIECE", 7)
    agent = '<automaton><edge from="a" to="a" action="Forward"><condition Ahead="pit"/></edge></automaton>'
    run = read(around('<maze moves="heading"><row>..F</row><row>H..</row></maze>', agent))
    assert (run.maze.rows, run.maze.wrap, run.knowledge.rules[0].actions) == (("..F", "H.."), False, (0,))
    assert read(around("<automaton/>", '<maze name="Woods1" moves="4"/>')).maze == replace(
        builtin_maze("Woods1"), moves=4
    )


@pytest.mark.parametrize(
    ("ends", "nodes", "names"),
    [
        ([("a", "b"), ("b", "end")], [(START, 2), (2, END)], {START: "a", 2: "b"}),
        ([("a", "Start"), ("START", "a")], [(2, START), (START, 2)], {2: "a"}),
        ([("Start", "a"), ("a", "1")], [(START, 3), (3, 2)], {3: "a"}),
        ([("1", "2"), ("2", "1")], [(START, 2), (2, START)], {START: "state 1", 2: "state 2"}),
        ([("0", "1")], [(START, 2)], {START: "state 0", 2: "state 1"}),
        ([("go east", "go west")], [(START, 2)], {START: "go east", 2: "go west"}),
        ([("state A", "state B")], [(START, 2)], {START: "state A", 2: "state B"}),
        ([("q1", "q2")], [(START, 2)], {START: "q1", 2: "q2"}),
    ],
)
def test_which_node_a_name_stands_for(ends, nodes, names):
    knowledge = read(automaton(*ends)).knowledge
    assert (list(map(knowledge.ends_of, knowledge.rules)), dict(knowledge.names)) == (nodes, names)
    assert knowledge.nodes == 1 + max(map(max, nodes))


def test_a_state_that_is_declared_is_no_slip_of_the_finger():
    with pytest.raises(InputError, match='add <state name="walks"/>'):
        read(automaton(("walk", "walks")))
    assert read(automaton(("walk", "walks"), before='<state name="walks"/>')).knowledge.nodes == 3


def test_numbers_that_are_left_out_take_none_that_is_given():
    rules = '<rule action="E"/><rule number="1" action="E"/><rule action="E" off="true"/><rule action="E"/>'
    knowledge = read(around(f"<payoff-rules>{rules}</payoff-rules>")).knowledge
    assert ([rule.number for rule in knowledge.rules], knowledge.off[0].number) == ([2, 1, 4], 3)


@pytest.mark.parametrize(
    ("tag", "action", "strength"),
    [("anticipatory-rules", "actions", "reward"), ("payoff-rules", "action", "prediction")],
)
def test_short_rules_go_by_their_order_unless_they_have_figures(tag, action, strength):
    def steps(figure):
        rules = f'<rule {action}="west" {figure}><condition W="food"/></rule><rule {action}="E"/>'
        return evaluate(read(around(f"<{tag}>{rules}</{tag}>", "<maze><row>..F.</row></maze>"))).policy_steps

    assert steps("") == pytest.approx((2 + 1 + 1) / 3)
    assert steps(f'{strength}="500"') == pytest.approx((2 + 1 + 100) / 3)


def test_the_register_is_as_long_as_the_rules_say():
    rules = '<rule action="E"/><rule action="W" register-action="1 keep"/><state memory="1 0" name="turned"/>'
    knowledge = read(around(f"<payoff-rules>{rules}</payoff-rules>")).knowledge
    assert [(rule.register_condition, rule.register_action) for rule in knowledge.rules] == [("##", "##"), ("##", "1#")]
    assert (knowledge.register_bits, knowledge.names) == (2, ((1, "turned"),))


@pytest.mark.parametrize(
    ("old", "new", "line", "message"),
    [
        ('version="2"', 'version="1"', 2, 'give it version="2"'),
        ("  <automaton>", "\xa0<automaton>", 1, "no-break space"),
        (' version="2"', "", 1, 'needs version="2"'),
        ("Woods100", "Wods100", 2, "Unknown maze 'Wods100'. Did you mean Woods100?"),
        ("Woods100", str(ROOT / "resources/alcsviz_resources/mazes/Woods1.txt"), 2, "cannot refer to a maze's file"),
        (' name="Woods100"', "", 2, "needs the name of a built-in maze"),
        ('100"/>', '100">#.F#</maze>', 2, "Put each row in a <row>"),
        ('100"/>', '100"><row>.F</row>\n<row>.</row></maze>', 3, "ragged"),
        ('<maze name="Woods100"/>', "", 1, "lacks <maze>."),
        ("<automaton>", '<maze name="Woods1"/><automaton>', 3, "may hold only one <maze>."),
        ("</automaton>", "</automaton><payoff-rules/>", 12, "only one agent"),
        ("automaton>", "automata>", 3, "Did you mean <automaton>?"),
        ('action="W"', 'action="wets"', 5, "not 'wets'. Did you mean W?"),
        ('action="W"', 'action="left"', 5, "Did you mean W or turn-left?"),
        ('action="W"', 'action="forward"', 5, "so not forward"),
        ('action="W"', 'acton="W"', 5, "no attribute acton. Did you mean action?"),
        ('action="W"', 'action="W" N="wall"', 5, 'as in <condition N="wall"/>'),
        (' action="W"', "", 5, "<edge> needs action"),
        (' to="going west"', "", 5, "<edge> needs to"),
        ('E="food"', 'E="fod"', 6, "not 'fod'. Did you mean food?"),
        ('E="food"', 'e="fod"', 6, "not 'fod'. Did you mean food?"),
        ('E="food"', 'eats="food"', 6, "so not eats. Did you mean E?"),
        ('E="food"', 'E="food" e="path"', 6, "E is given twice"),
        ('E="food"', 'E="food" E="path"', 6, "E is given twice"),
        ('<condition E="food"', '<conditon E="food"', 6, "Did you mean <condition>?"),
        ('<condition E="food"/>', '<condition E="food"/><condition/>', 6, "only one <condition>"),
        ('<edge from="going west"', '<rule from="going west"', 11, "<automaton> may hold <state>, <edge> or <genome>."),
        ('to="looking" action="W"', 'to="lookign" action="W"', 7, "Did you mean 'looking', as in line 4?"),
        ('to="looking" action="W"', 'to="Looking" action="W"', 7, "No edge leaves the state 'Looking'."),
        ('to="looking" action="W"', 'to="Strat" action="W"', 7, "Did you mean 'Start'?"),
        ('from="going east"', 'from="going eat"', 9, "No edge leads to the state 'going eat'."),
        ('from="going west"', 'from="End"', 11, "no edge leaves it"),
        ('to="going west"', 'to="0"', 5, "no node 0"),
        ('to="going west"', f'to="{"w" * 41}"', 5, "up to 40 characters"),
        ('<edge from="going', '<edge number="7" from="going', 10, "has the number 7 too"),
        ('action="W"', 'action="W" off="yes"', 5, "Did you mean true?"),
        ("<automaton>", '<automaton><state name="7"/>', 3, "cannot be named 7"),
        ("<automaton>", '<automaton><state name="a"/><state name="a"/>', 3, "has the name 'a' too"),
        ('E="food"/>', 'E="food">', 6, "</edge> does not close <condition> of line 6."),
        ('action="W"', "action=W", 5, "straight quotes"),
        ('action="W"', "action=“W”", 5, "straight quotes"),
        ('action="W"', 'action="W', 5, "closing quote"),
        ('to="going west"', 'to="this & that"', 5, "&amp;"),
        ("</alcsviz-run>\n", "", 13, "not closed"),
        ("<alcsviz-run", '\n<?xml version="1.0"?><alcsviz-run', 2, "not even an empty line"),
    ],
)
def test_a_mistake_is_named_by_its_line(old, new, line, message):
    text = SAMPLE.replace(old, new, 2 if old in ("automaton>", '<edge from="going') else 1)
    with pytest.raises(InputError, match=f"^Line {line}: .*{re.escape(message)}"):
        run_from_xml(text.encode())


def test_a_rule_that_could_never_decide_is_refused():
    with pytest.raises(InputError, match="Line 3: This rule needs an <effect>"):
        read(around('<anticipatory-rules fallback="random"><rule actions="E"/></anticipatory-rules>'))


def marked(run):
    """With every third rule off, and awkward names, one of them for a state that no edge has."""
    knowledge, names = run.knowledge, ["start", " <b>\"迷路\" & 'co'\t ", "1 a", "lookin", "looking"]
    memories = (
        [START, 2, 4, 6, 5] if isinstance(knowledge, Automaton) else range(2 ** getattr(knowledge, "register_bits", 0))
    )
    if isinstance(knowledge, Automaton):
        knowledge = replace(knowledge, nodes=max(9, knowledge.nodes))
    off = sorted(knowledge.rules[::3], key=lambda rule: rule.number)
    rules = tuple(rule for rule in knowledge.rules if rule not in off)
    return replace(
        run, knowledge=replace(knowledge, rules=rules, off=tuple(off), names=tuple(zip(memories, names, strict=False)))
    )


@pytest.mark.parametrize("count", [0, 1, 30])
@pytest.mark.parametrize("system", KINDS)
@pytest.mark.slow
def test_what_is_off_and_the_names_are_kept_everywhere(system, count, tmp_path):
    run = marked(invented(system, count))
    assert read(run_to_xml(run)) == run
    assert read(b"".join(run_pieces(run, exported=True))) == replace(run, checkpoint=None)
    save_workspace(Workspace(items=(Item(run),)), tmp_path / "w.alcsviz")
    assert load_workspace(tmp_path / "w.alcsviz").items[0].run == run
    save_run(run, tmp_path / "run.xml")
    assert not has_own_comments(tmp_path / "run.xml")


@pytest.mark.parametrize("family", FAMILIES)
def test_a_reader_of_the_file_gets_the_agent_without_what_is_off(family):
    for whole in random_runs(family, 4):
        rules = tuple(sorted(whole.knowledge.rules, key=lambda rule: rule.number))
        run = marked(replace(whole, knowledge=replace(whole.knowledge, rules=rules)))
        root = etree.fromstring(data := b"".join(run_pieces(run, exported=True)))
        assert interpreter.policy_steps(data) == pytest.approx(evaluate(run).policy_steps)
        assert root.xpath("//*[condition]/@number") == [str(rule.number) for rule in rules]
        assert root.xpath("//*[@off='true']/@used") == ["false"] * len(run.knowledge.off)
        assert 'off="true" is switched off' in said(root, "method")


def test_to_switch_a_rule_off_by_hand_is_an_edit():
    run = invented("xcsm", 3)
    edited = read(run_to_xml(run).replace(b'<rule number="2"', b'<rule number="2" off="true"'))
    assert (edited.knowledge.rules, edited.knowledge.off) == (run.knowledge.rules[::2], run.knowledge.rules[1:2])
    assert isinstance(edited.stages[-1], EditStage)
