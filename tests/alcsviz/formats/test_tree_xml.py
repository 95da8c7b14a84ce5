"""A tree's file: what is written reads back, runs in another program, and names its mistakes."""

import pytest

from alcs.errors import InputError
from alcs.explain.behaviour import Behaviour
from alcsviz.formats.run_xml.document import run_pieces
from tests.alcs.kinds.u_tree.trees import CORRIDOR, SAMPLE, random_run
from tests.alcsviz.export.interpreter import policy_steps
from tests.in_memory import run_from_xml, run_to_xml


def test_the_sample_is_filled_in():
    tree = CORRIDOR.knowledge
    assert [(leaf.number, leaf.value, leaf.experience) for leaf in tree.rules] == [
        (1, 1000, 12),
        (2, 1000, 0),
        (4, 800, 0),
        (5, 1000, 0),
    ]
    assert [leaf.number for leaf in tree.off] == [3]
    assert run_from_xml(run_to_xml(CORRIDOR)).knowledge == tree


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.slow
def test_an_export_reads_back_and_runs_elsewhere(seed):
    run = random_run(seed, "Woods100", depth=4, slip=0.2)
    exported = b"".join(run_pieces(run, exported=True))
    assert run_from_xml(exported).knowledge == run.knowledge
    assert policy_steps(exported) == pytest.approx(Behaviour(run.knowledge, run.world).score().steps)


@pytest.mark.parametrize("inside", ["", '<rule action="E"/>'])
def test_a_tree_needs_no_question(inside):
    xml = f'<alcsviz-run version="2"><maze name="Woods100"/><u-tree>{inside}</u-tree></alcsviz-run>'
    run = run_from_xml(xml.encode())
    assert [leaf.number for leaf in run.knowledge.rules] == [1] * bool(inside)
    assert run_from_xml(run_to_xml(run)).knowledge == run.knowledge


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ('<condition E="food"/>', '<condition E="food" N="wall"/>', "Line 5: A question asks about one neighbour"),
        ('<condition E="food"/>', "", "Line 5: This question asks nothing"),
        ('ago="1" moved', "moved", "Line 9: A question about a move needs ago"),
        ('ago="2"', 'ago="9"', "Line 10: .* from 0 to 8"),
        ('action="W"', 'action="W" number="1"', "Line 14: An earlier rule has the number 1"),
        ("E=800 W=512", "E=800 E=512", "Line 12: .* has E twice"),
        ("E=800 W=512", "E=800, W=512", "Line 12: .* pairs such as"),
        ("E=800 W=512", "up=800", "Line 12: .* so not up"),
        ("E=800 W=512", "E=1e999", "Line 12: .* within ±1e100"),
        ("<u-tree>", '<u-tree><rule action="E"/>', "Line 4: <u-tree> holds one <question> or one <rule>"),
        ('<rule action="W"/>', '<rule action="W"/><rule action="E"/>', "Line 14: <no> may hold only one <rule>"),
    ],
)
def test_a_mistake_is_named_with_its_line(old, new, words):
    with pytest.raises(InputError, match=words):
        run_from_xml(SAMPLE.replace(old, new).encode())
