import random
import re
from dataclasses import replace

import pytest
from lxml import etree

from alcs.errors import InputError
from alcs.explain.measures import evaluate
from alcs.kinds.anticipatory.kind import AnticipatoryRules
from alcs.kinds.anticipatory.rule import AnticipatoryRule, Chance, Effect, Fallback
from alcs.kinds.automaton.edge import Edge
from alcs.kinds.automaton.kind import Automaton
from alcs.kinds.payoff.kind import PayoffRules
from alcs.kinds.payoff.rule import PayoffRule
from alcs.knowledge.run import Checkpoint, Curve, Progress, Run
from alcs.knowledge.stages import EditStage, FilterStage, TrainingStage, UnrecordedStage
from alcs.maze.grid import Maze
from alcs.maze.senses import Tile
from alcs.systems.anticipatory.storage import MAX_EFFECTS, MAX_RULES
from alcs.task.task import MazeTask
from alcs.world.domain import NOTHING
from alcsviz.formats import workspace
from alcsviz.formats.run_xml import parsing
from alcsviz_resources import FOLDER
from tests.alcs.explain.agents import COUNTS
from tests.in_memory import run_from_xml, run_to_xml
from tests.patterns import EIGHT, NW

AWKWARD = "=<b>\"Métivier\" & 'co': \\N 迷路\n  ]]> -->"
PATH, FOOD, SECOND_WALL = map(EIGHT.attributes[0].values.index, ("path", "food", "second-wall"))


def tile_sets(chance, domain):
    return domain.join(chance.choice((domain.tiles, chance.randrange(domain.tiles + 1))) for _ in domain.attributes)


def tiles(chance, domain, *others):
    return domain.join(chance.choice((*domain.tiles, *others)) for _ in domain.attributes)


def anticipatory_rules(chance, domain, count):
    def rule(number):
        effects = tuple(
            Effect(tiles(chance, domain, 0, 0), chance.choice((1, 77))) for _ in range(chance.randint(1, 3))
        )
        chances = tuple(Chance(chance.randrange(len(domain.attributes)), at, chance.random()) for at in (PATH, FOOD))
        return AnticipatoryRule(
            number,
            tile_sets(chance, domain),
            tuple(chance.choices(range(len(domain.actions)), k=chance.randint(1, 3))),
            effects,
            chances if len(effects) == 1 and chance.random() < 0.5 else (),
            *(chance.choice((0.0, 1e-300, chance.random())) for _ in range(5)),
            chance.choice((NOTHING, tile_sets(chance, domain))),
            *(chance.randint(1, 10**12) for _ in range(5)),
            chance.random(),
            chance.random() < 0.5,
            *(chance.choice((NOTHING, tiles(chance, domain))) for _ in range(2)),
        )

    rules = tuple(map(rule, range(count, 0, -1)))
    return AnticipatoryRules(
        domain, rules, chance.choice(list(Fallback)), count == 1, 0.75, (tiles(chance, domain),), 99
    )


def payoff_rules(chance, domain, count):
    def rule(number):
        registers = ("".join(chance.choices("01#", k=bits)) for _ in range(2))
        numbers = (*(chance.random() for _ in range(4)), *(chance.randint(1, 999) for _ in range(3)))
        return PayoffRule(
            number, tile_sets(chance, domain), chance.randrange(len(domain.actions)), *registers, *numbers
        )

    bits = 0 if count == 1 else 3
    return PayoffRules(domain, tuple(map(rule, range(1, count + 1))), bits, count == 1, 2.5, 7, 99)


def automaton(chance, domain, count):
    actions = None, *range(len(domain.actions))
    edges = tuple(
        Edge(number, chance.randrange(5), chance.randrange(5), tile_sets(chance, domain), chance.choice(actions))
        for number in range(1, count + 1)
    )
    return Automaton(domain, edges, 5, "".join(chance.choices("01", k=6 * count)))


KINDS = {"beacs": anticipatory_rules, "xcsm": payoff_rules, "atnosferes": automaton}


def invented(system, count, moves=8, senses=8, rows=(".FQ", "G#.")):
    chance, maze = random.Random(count), Maze(rows, True, AWKWARD, AWKWARD, moves, senses)
    earlier = MazeTask(Maze((".F",), name=AWKWARD, moves=senses, senses=8 if moves == "heading" else moves), slip=0.5)
    return Run(
        system,
        MazeTask(maze, slip=0.1),
        KINDS[system](chance, maze.domain, count),
        seed=2**63 - 1,
        progress=Progress(3, 9, "generation", 40),
        curves=(Curve("steps", (1, 50), (2 / 3, 1e-9)), Curve("population", (), ())),
        seconds=0.5,
        name=AWKWARD,
        note=AWKWARD,
        stages=(
            UnrecordedStage(40, "trial", "abc"),
            TrainingStage(system, earlier, 7, 3, 9, "round", "0.2.0", True, {}, ("a", "b")),
            FilterStage(AWKWARD),
            EditStage("def"),
            TrainingStage(system, MazeTask(Maze(("F.",))), release="0.2.0", measures={"steps": 1 / 3}),
        ),
        checkpoint=Checkpoint(7, "abc", chance.randbytes(500 * count)),
    )


@pytest.mark.parametrize("count", [0, 1, 2000])
@pytest.mark.parametrize("system", KINDS)
def test_a_run_round_trips_field_for_field(system, count):
    run = invented(system, count)
    read = run_from_xml(run_to_xml(run))
    assert (read, read.seconds) == (run, run.seconds)


def test_a_character_that_xml_forbids_does_not_cost_the_run():
    run = replace(invented("beacs", 1), note="bell\x07 \udc80")
    assert run_from_xml(run_to_xml(run)) == replace(run, note="bell\ufffd \ufffd")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "iso-8859-1", "ascii"])
@pytest.mark.parametrize("system", KINDS)
def test_indentation_comments_and_encoding_do_not_matter(system, encoding):
    run = invented(system, 5)
    root = etree.fromstring(run_to_xml(run))
    for element in list(root.iter()):
        element.text = "\n\t" + (element.text or "") + "\n " if len(element) or element.text else None
        element.insert(0, etree.Comment(" mine "))
    saved = etree.tostring(root, encoding=encoding, xml_declaration=True)
    assert run_from_xml(saved if encoding == "utf-16" else saved.replace(b"\n", b"\r\n")) == run


@pytest.mark.parametrize(
    ("system", "old", "new", "message"),
    [
        ("beacs", r"(?s).*", "", "empty"),
        ("beacs", r"(?s)<curves.*", "", "cut short"),
        ("beacs", r"(?s).*", "<svg/>", "not an alcsviz run"),
        ("beacs", 'version="2" ', 'version="3" ', "later alcsviz"),
        ("beacs", "<alcsviz-run", '<!DOCTYPE x [<!ENTITY e "x">]><alcsviz-run', "DOCTYPE"),
        ("beacs", 'system="beacs"', 'system="beaks"', "Did you mean beacs"),
        ("beacs", 'system="beacs"', 'system="xcs"', "XCS does not learn"),
        ("beacs", 'quality="[^"]*"', 'quality="1.5"', "Line .*quality must be a number from 0 to 1.*not '1.5'"),
        ("beacs", 'actions="[^"]*"', "", "<rule> needs actions"),
        ("beacs", "quality=", "qualty=", "no attribute qualty. Did you mean quality"),
        ("beacs", "<effect [^>]*>", '<effect N="wal"/>', "N must be path, wall, food, second-wall, second-food or pit"),
        ("beacs", "<condition", "<effect/><condition", "<condition> must come before <effect>"),
        ("beacs", "</rule>", "</rule>oops", "holds the text 'oops'"),
        ("beacs", "<x>1", "<x>one", "<x> must hold whole numbers"),
        ("beacs", "(?s)<maze.*?</maze>", "", "lacks <maze>"),
        ("beacs", "<parameters/>", '<parameters/><x:a xmlns:x="u"/>', "cannot stand here"),
        ("beacs", 'quality="[^"]*"', 'quality="NaN"', "Line .*quality"),
        ("beacs", ' reward="[^"]*"', ' reward="INF"', "Line .*reward"),
        ("beacs", 'actions="[^"]*"', 'actions="UP"', "Line .*actions"),
        ("beacs", 'number="1"', 'number="2"', "number 2 too"),
        ("beacs", 'slip="0.1"', 'slip="-1"', "slip"),
        ("beacs", r"G#\.", "G#", "ragged"),
        ("beacs", "<parameters/>", '<parameters><parameter name="beta" value="7"/></parameters>', "beta must be"),
        ("beacs", 'done="3"', 'done="30"', "30 of 9"),
        ("beacs", "<x>1 50", "<x>1", "1 values of x but 2"),
        ("xcsm", 'register-bits="3"', 'register-bits="2"', "register has 2 bits"),
        ("atnosferes", 'to="[^"]*"', 'to="9"', "no node 9"),
    ],
)
def test_a_damaged_file_is_refused_with_its_cause(system, old, new, message):
    text = re.sub(old, new, run_to_xml(invented(system, 3)).decode(), count=1)
    with pytest.raises(InputError, match=message):
        run_from_xml(text.encode())


@pytest.mark.parametrize("system", KINDS)
@pytest.mark.slow
def test_any_edit_gives_a_usable_run_or_a_message(system):
    chance, original = random.Random(0), run_to_xml(invented(system, 2))
    values = [
        "",
        " 1 ",
        "+1",
        "0",
        "-1",
        "1e400",
        "1e",
        "NaN",
        "9" * 30,
        "0" * 5000 + "1",
        "N",
        " path ",
        "End",
        "٣",
        "any",
    ]
    outcomes = set()
    for _ in range(400):
        root = etree.fromstring(original)
        element = chance.choice([each for each in root.iter() if each.attrib])
        name = chance.choice(element.keys())
        if chance.random() < 0.2:
            del element.attrib[name]
        else:
            element.set(name, chance.choice(values))
        try:
            outcomes.add(1 <= evaluate(run_from_xml(etree.tostring(root))).policy_steps <= 100 + 1e-9)
        except InputError as error:
            assert not re.search("atomic|facet|Element '", str(error))
            outcomes.add("refused")
    assert outcomes == {True, "refused"}


@pytest.mark.parametrize(("old", "new"), [(" number=", " numbr="), ("<condition", "<condition up='wall'")])
def test_a_fault_far_down_a_large_file_has_its_own_line(old, new):
    lines = run_to_xml(invented("xcsm", 3)).decode().splitlines()
    lines[1:1] = [""] * 70_000
    at = max(number for number, line in enumerate(lines) if old in line)
    lines[at] = lines[at].replace(old, new)
    with pytest.raises(InputError, match=f"Line {at + 1}:"):
        run_from_xml("\n".join(lines).encode())


@pytest.mark.parametrize("system", KINDS)
def test_where_the_stream_is_cut_into_pieces_does_not_matter(system, monkeypatch):
    run = invented(system, 4)
    for size in 1, 7, 61, 500:
        monkeypatch.setattr(parsing, "_PIECE", size)
        assert run_from_xml(run_to_xml(run)) == run


def test_the_limits_hold_the_most_that_training_can_make():
    def size(**fields):
        rules = AnticipatoryRules(EIGHT, (replace(longest, **fields),))
        return len(run_to_xml(replace(run, knowledge=rules))) - len(run_to_xml(run))

    run = replace(invented("beacs", 0), knowledge=AnticipatoryRules(EIGHT, ()))
    most, every = EIGHT.join([Tile.SECOND_WALL] * 8), EIGHT.join([Tile.USUAL & ~Tile.PATH] * 8)
    figures = (-1 / 3e300,) * 5
    longest = AnticipatoryRule(
        10**6, every, (NW,) * 8, (), (), *figures, every, *(10**12,) * 5, figures[0], True, most, most
    )
    effect, chances = Effect(most, 10**12), (Chance(NW, SECOND_WALL, 1 / 3e300),) * 8 * 5
    enhanced = MAX_RULES * size(effects=(effect,)) + MAX_EFFECTS * (size(effects=(effect,)) - size())
    spread = MAX_RULES * size(effects=(effect,), chances=chances)
    assert max(enhanced, spread) + parsing.MAX_OTHER_BYTES < parsing.MAX_BYTES <= workspace.MAX_BYTES


@pytest.mark.parametrize(("limit", "cause"), [("MAX_BYTES", "larger than the limit"), ("MAX_OTHER_BYTES", "Besides")])
def test_a_stream_past_a_limit_is_refused(monkeypatch, limit, cause):
    monkeypatch.setattr(parsing, limit, 2**21)
    with pytest.raises(InputError, match=cause):
        run_from_xml(b'<alcsviz-run version="2">' + b"<a/>" * 2**20)


@pytest.mark.parametrize(("moves", "senses"), COUNTS)
@pytest.mark.parametrize("system", KINDS)
def test_any_moves_and_senses_are_valid_and_round_trip(system, moves, senses):
    run = invented(system, 40, moves, senses)
    root = etree.fromstring(run_to_xml(run))
    etree.XMLSchema(file=FOLDER / "schemas" / "run-2.xsd").assertValid(root)
    assert (root.find("maze").get("moves"), root.find("maze").get("senses")) == (str(moves), str(senses))
    assert run_from_xml(run_to_xml(run)) == run


@pytest.mark.parametrize(
    ("system", "counts", "old", "new", "cause"),
    [
        ("beacs", (4, 8), 'actions="', 'actions="N SW ', "the moves are N, E, S and W, so not SW"),
        ("xcsm", (4, 8), ' action="[^"]*"', ' action="NE"', "so not NE"),
        ("atnosferes", (4, 8), ' action="[^"]*"', ' action="NE"', "so not NE"),
        *((system, (8, 4), "<condition", '<condition NW="wall"', "senses only N, E, S and W") for system in KINDS),
        *(
            ("beacs", (8, 4), f"<{tag}", f'<{tag} SE="wall"', "so not SE")
            for tag in ("effect", "mark", "aliased-state", "pai-state")
        ),
        ("beacs", (8, 4), 'neighbour="[^"]*"', 'neighbour="SE"', "so not SE"),
        ("beacs", (4, 8), '(<pai-state.*) SE="[^"]*"', r"\1", "<pai-state> must name every .* lacks SE"),
        ("beacs", (4, 8), 'moves="4"', 'moves="6"', "moves must be 8 or 4, or heading"),
        *((system, (8, 8), "<condition[^>]*>", '<condition N="wall pit"/>', "has no pit") for system in KINDS),
        ("beacs", (8, 8), "<effect[^>]*>", '<effect N="pit"/>', "has no pit"),
        ("beacs", (8, 8), 'tile="[^"]*"', 'tile="pit"', "has no pit"),
        ("beacs", (8, 8), "<condition", '<condition ahead="wall"', "so not ahead"),
        ("beacs", (8, 8), 'actions="', 'actions="forward ', "so not forward"),
        ("beacs", ("heading", 8), "<condition", '<condition N="wall"', "senses only ahead, .* and here, so not N"),
        ("beacs", ("heading", 4), "<effect", '<effect ahead-left="wall"', "so not ahead-left"),
        ("beacs", ("heading", 8), '(<pai-state.*) here="[^"]*"', r"\1", "lacks here"),
        ("xcsm", ("heading", 8), ' action="[^"]*"', ' action="N"', "forward, turn-left and turn-right, so not N"),
        ("atnosferes", ("heading", 8), ' action="[^"]*"', ' action="left"', "forward, turn-left, turn-right or random"),
    ],
)
def test_what_the_maze_lacks_is_refused_by_line(system, counts, old, new, cause):
    text = run_to_xml(invented(system, 40, *counts)).decode()
    line = 1 + text.count("\n", 0, re.search(old, text).start())
    with pytest.raises(InputError, match=f"Line {line}: .*{cause}"):
        run_from_xml(re.sub(old, new, text, count=1).encode())


@pytest.mark.parametrize(("moves", "senses"), [(8, 8), (4, 4), ("heading", 8), ("heading", 4)])
@pytest.mark.parametrize("system", KINDS)
def test_starts_pits_and_a_heading_are_valid_and_round_trip(system, moves, senses):
    run = invented(system, 40, moves, senses, rows=("SF.", "H#."))  # its earlier stages have no pit
    data = run_to_xml(run)
    etree.XMLSchema(file=FOLDER / "schemas" / "run-2.xsd").assertValid(etree.fromstring(data))
    assert re.search(rb'<condition [^>]*pit"', data)
    assert run_from_xml(data) == run


@pytest.mark.parametrize("system", KINDS)
def test_a_pit_that_is_added_by_hand_fits_only_where_a_condition_asks_nothing(system):
    run = invented(system, 40)
    edited = run_from_xml(run_to_xml(run).replace(b"<row>G#.</row>", b"<row>GH.</row>"))
    old, new = run.task.domain, edited.task.domain
    assert isinstance(edited.stages[-1], EditStage)
    assert "pit" in new.attributes[0].values
    for before, after in zip(run.knowledge.rules, edited.knowledge.rules, strict=True):
        assert new.named(after.condition, new.anything) == old.named(before.condition, old.anything)
