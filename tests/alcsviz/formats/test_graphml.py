from pathlib import Path

import networkx
import pytest

from alcs.kinds.views import VIEWS, build_view
from alcsviz.formats.graphml import graph_to_graphml
from tests.alcs.explain.views.agents import planned

SAMPLE = Path(__file__).parents[2] / "samples" / "view-1.graphml"


def read(data):
    return networkx.parse_graphml(data.decode(), force_multigraph=True)


@pytest.mark.parametrize("view", VIEWS)
def test_networkx_reads_the_whole_graph(view):
    graph = build_view(planned(), view)
    loaded = read(graph_to_graphml(graph))
    assert dict(loaded.nodes(data="description")) == {node.id: node.description for node in graph.nodes}
    assert set(loaded.edges(keys=True)) == {(edge.source, edge.target, edge.id) for edge in graph.edges}
    assert loaded.graph["answer"] == graph.answer


def test_figures_keep_their_types_and_chains_can_be_followed():
    cell = read(graph_to_graphml(build_view(planned(), "policy"))).nodes["cell_3_3"]
    assert [cell[key] for key in ("row", "column", "alias", "steps", "loops")] == [3, 3, "A", 6.0, False]
    causes = read(graph_to_graphml(build_view(planned(), "causes")))
    assert networkx.shortest_path(causes, "cell_3_1", "target") == ["cell_3_1", "cell_2_1", "cell_4_1", "target"]


def test_names_and_notes_stay_text():
    awkward = '="a": \\N <b> &amp; 迷路'
    about = read(graph_to_graphml(build_view(planned(name=awkward, note=f"{awkward}\x00"), "rules"))).graph
    assert about["run"].startswith(awkward)
    assert awkward in about["notes"]


def test_the_keys_of_version_1_are_still_written():
    old, new = read(SAMPLE.read_bytes()), read(graph_to_graphml(build_view(planned(), "policy")))
    assert old.graph.keys() <= new.graph.keys()
    assert old.nodes["cell_0_1"].keys() <= new.nodes["cell_4_1"].keys()
    assert old["cell_0_1"]["cell_0_0"]["move_1"].keys() <= next(iter(new["cell_4_1"]["cell_5_1"].values())).keys()
