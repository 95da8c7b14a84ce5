"""The system's own Graphviz, which is older than the one that comes with alcsviz."""

import json
import subprocess


def dot(source, *options):
    """What it writes. It may not warn of anything."""
    done = subprocess.run(["dot", *options], input=source, capture_output=True, check=True)
    assert done.stderr.decode() == ""
    return done.stdout


def read(source):
    """The nodes by name and the edges as (source, target, attributes), with no layout."""
    graph = json.loads(dot(source, "-Tdot_json"))
    nodes = {each["_gvid"]: each for each in graph.get("objects", ())[graph["_subgraph_cnt"] :]}
    edges = [(nodes[each["tail"]]["name"], nodes[each["head"]]["name"], each) for each in graph.get("edges", ())]
    return {each["name"]: each for each in nodes.values()}, edges
