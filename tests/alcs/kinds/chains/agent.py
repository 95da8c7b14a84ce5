"""Chains for Woods101, whose cells (1,2) and (1,4) look alike. From (2,5), rules 3 and 4 carry the agent past (1,4)."""

from pathlib import Path

from tests.in_memory import run_from_xml

SAMPLE = (Path(__file__).parents[3] / "samples" / "run-2-chains.xml").read_text("utf-8")
RUN = run_from_xml(SAMPLE.encode())
