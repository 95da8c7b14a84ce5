import io
from dataclasses import replace

import numpy as np
import pytest
from PIL import Image, ImageColor, ImageSequence

from alcs.errors import InputError
from alcs.explain.replay import replay
from alcs.explain.selection import Selection
from alcs.maze.grid import Maze
from alcs.maze.senses import Tile
from alcsviz.diagrams import maze_stills
from alcsviz.diagrams.animation import animate
from alcsviz.diagrams.palette import INK, swatch
from alcsviz.diagrams.presentation import FRAMES, Presentation
from tests.alcs.explain.views.agents import MAZE7, planned, run_of

FIGURE = Presentation(figure=True, frame=FRAMES["column"])
START = Selection(cell=(3, 1))


def played(content):
    frames = ImageSequence.Iterator(Image.open(io.BytesIO(content)))
    return [(np.array(each.convert("RGB"), int), each.info["duration"]) for each in frames]


def painted(picture, colour):
    return (picture == ImageColor.getrgb(colour)).all(axis=2)


def test_the_dot_walks_as_in_the_replay_and_then_rests():
    run = planned(slip=0.4)
    steps, frames = replay(run, START.cell, 3), played(animate(run, START, 3, FIGURE)[0])
    assert any(step.slipped for step in steps)
    walls = painted(frames[0][0], swatch(Tile.WALL).fill)
    rows, columns = np.flatnonzero(walls.sum(axis=1) > 20), np.flatnonzero(walls.sum(axis=0) > 20)
    side = (columns[-1] + 1 - columns[0]) // MAZE7.width

    def dot(picture):
        cells = painted(picture, INK)[rows[0] :, columns[0] :][: side * MAZE7.height, : side * MAZE7.width]
        return divmod(cells.reshape(MAZE7.height, side, -1, side).sum(axis=(1, 3)).argmax(), MAZE7.width)

    assert [dot(picture) for picture, _ in frames] == [*(step.cell for step in steps), steps[-1].next_cell]
    assert frames[-1][1] > 2 * max(milliseconds for _, milliseconds in frames[:-1])


def test_each_picture_tells_the_step_the_memory_and_the_rule(monkeypatch):
    written = []
    monkeypatch.setattr(maze_stills.MazeStills, "_write", lambda *given: written.append([w.text for w in given[-1]]))
    animate(planned(), START, 0, Presentation())
    assert written[0][0] == "One trial, from (3,1)"
    step, memory, rule, _ = written[3]
    assert (step, memory) == ("Step 3 of 4, in (3,1)", "Memory: still to move south.")
    assert rule.startswith("Rule 2: move south")


def test_it_is_set_as_asked():
    content, caption = animate(planned(), START, 0, replace(FIGURE, frame=FRAMES["slide"], greyscale=True))
    picture = played(content)[0][0]
    assert picture.shape == (720, 1280, 3)
    assert not np.ptp(picture, axis=2).any()
    assert "The agent reaches food in 4 steps." in caption
    usual, no_caption = animate(planned(), START, 0, replace(FIGURE, figure=False))
    assert no_caption == ""
    others = (FIGURE, replace(FIGURE, font="Times"), replace(FIGURE, font_size=7))
    assert len({usual, *(animate(planned(), START, 0, each)[0] for each in others)}) == 4


def test_it_follows_the_agent_across_the_border_of_a_large_maze():
    run = run_of(Maze((*["." * 60] * 30, "." * 30 + "F" + "." * 29, *["." * 60] * 29), wrap=True), [])
    assert max(step.cell.row for step in replay(run, (0, 0), 1)[:8]) > 50
    frames = played(animate(run, Selection(cell=(0, 0), top=8), 1, FIGURE)[0])
    assert len(frames) == 9
    assert all(painted(picture[:-70], INK).sum() > 30 for picture, _ in frames)


def test_what_cannot_be_drawn_is_refused():
    with pytest.raises(InputError, match="36 pt leaves no room for the maze"):
        animate(planned(), START, 0, replace(FIGURE, font_size=36))
    with pytest.raises(InputError, match="No font called"):
        animate(planned(), START, 0, replace(FIGURE, font="Nonesuch"))
