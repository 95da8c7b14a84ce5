"""The timeline as an animation."""

import io
from dataclasses import replace

import numpy as np
import pytest
from PIL import Image, ImageColor, ImageDraw, ImageSequence

from alcs.errors import InputError
from alcs.explain.behaviour import Behaviour
from alcs.explain.decision import explain
from alcs.explain.timeline import Happening
from alcs.maze.grid import Cell, Maze
from alcs.maze.senses import Tile
from alcs.systems.registry import SYSTEMS
from alcs.systems.rewinding import rewind, timeline_of
from alcs.task.task import MazeTask
from alcsviz.diagrams import palette
from alcsviz.diagrams.presentation import USUAL, Presentation
from alcsviz.diagrams.timeline.animation import animate_timeline
from alcsviz.diagrams.timeline.cells import CellLook, area_of, looks_of
from alcsviz.diagrams.timeline.moments import moments_of, notes_on
from alcsviz.diagrams.timeline.pen import Pen
from tests.alcs.explain.agents import SEQUENCER, briefly
from tests.alcsviz.export.timelines import SHORT, restless, scattered
from tests.in_memory import export_bytes

CORRIDOR = MazeTask(Maze(("#####", "#..F#", "#####")))
FIGURE = Presentation(figure=True)


def pictures(content):
    """Each with its milliseconds."""
    frames = ImageSequence.Iterator(Image.open(io.BytesIO(content)))
    return [(np.array(each.convert("RGB")), each.info["duration"]) for each in frames]


def where(picture, colour):
    return (picture == ImageColor.getrgb(colour)).all(axis=2)


@pytest.fixture
def written(monkeypatch):
    """All the text that is drawn. None of it may leave its picture."""
    texts, draw = [], ImageDraw.ImageDraw.text

    def text(pen, place, words, ink, font, anchor):
        left, _, right, bottom = pen.textbbox(place, words, font, anchor)
        assert -1 <= left <= right <= pen.im.size[0] + 1 and bottom <= pen.im.size[1] + 1, words
        texts.append(words)
        draw(pen, place, words, ink, font, anchor)

    monkeypatch.setattr(ImageDraw.ImageDraw, "text", text)
    return texts


def test_the_cells_show_what_the_agent_of_that_moment_does(trained):
    run = trained("beacs", "Maze7", **SHORT)
    timeline = timeline_of(run)
    moments = moments_of(timeline, 100)
    for moment in moments[3], next(each for each in moments if "blindly" in "".join(each.events)), moments[-1]:
        then = rewind(run, moment.frame.at)
        looks = looks_of(timeline, moment, area_of(run.task, 9, 9, None))
        stuck = Behaviour(then.knowledge, then.world).looping
        for cell in run.world.states:
            if run.world.distance[run.world.numbers[cell]] > 0:
                look, actions = looks[cell.row * 5 + cell.column], explain(then, cell).actions
                assert look.first == tuple(run.task.domain.actions[each].offset for each in actions[:1])
                assert (look.symbol == "?", look.is_stuck) == (not actions, cell in stuck)
                mark = "✓" if then.knowledge.pai_states else "✘"
                assert look.names == ((f"A{mark}",) if cell in ((3, 1), (3, 3)) else ())
                assert not look.is_blind or look.names
        assert any(look.is_blind for look in looks) or "blindly" not in "".join(moment.events)


@pytest.mark.parametrize("way", [(-1, 0), (0, 1), (1, -1)])
def test_an_arrow_points_the_way_of_its_move(way):
    picture = np.array(Pen(None, 14).cell(CellLook(first=(way,)), 80, 0.3))
    middle = np.argwhere(where(picture, palette.ARROW)).mean(axis=0) - 39.5  # the head outweighs the tail
    assert middle @ way / np.linalg.norm(middle) / np.linalg.norm(way) > 0.95


def test_each_picture_tells_its_moment_and_lingers_on_an_event(trained, written):
    run = rewind(trained("beacs", "Maze7", **SHORT), 70)
    timeline, shown = timeline_of(run), pictures(export_bytes(run, "gif", view="timeline"))
    assert len(shown) == len(timeline.frames) > 15
    titles = [each for each in written if each.startswith(("After trial", "Before training"))]
    assert titles == ["Before training", *(f"After trial {frame.at}" for frame in timeline.frames[1:])]
    text = " ".join(written)
    assert "Exploration phase." in text and "It finds that (3,1) and (3,3) look alike." in text
    eventful = {event.at for event in timeline.events} | {0, 70}
    food = np.argwhere(where(shown[0][0][: len(shown[0][0]) * 3 // 4], palette.TILE_SWATCHES[Tile.FOOD].fill))
    side = np.ptp(food[:, 0]) + 2
    spots = (
        food.min(axis=0) + side * (np.array(run.world.states) - (5, 1)) + (side * 3 // 4, side // 6)
    )  # no mark is there
    for frame, (picture, milliseconds) in zip(timeline.frames, shown, strict=True):
        assert f"The agent {frame.score.words}." in text
        assert (milliseconds >= 1500) == (frame.at in eventful)
        assert np.array_equal(where(picture, palette.STUCK)[*spots.T], frame.moves["is_stuck"])


def test_a_run_without_a_timeline_and_what_does_not_apply_are_refused(trained):
    with pytest.raises(InputError, match="did not learn, so it has no timeline"):
        export_bytes(SEQUENCER, "gif", view="timeline")
    run = trained("beacs", "Maze7", **SHORT)
    for format, options, cause in (
        ("svg", {}, "as gif, not as svg"),
        ("gif", {"minimal": True}, "no filter applies"),
        ("gif", {"cell": (70, 0)}, "outside"),
        ("gif", {"width": "30mm", "font_size": 30}, "no room for the maze"),
    ):
        with pytest.raises(InputError, match=cause):
            export_bytes(run, format, view="timeline", **options)


def test_a_figure_leaves_its_title_and_its_key_to_the_caption(written):
    figure = Presentation.of(True, "column", None, None, True)
    content, caption = animate_timeline(replace(SEQUENCER, name="<b>\x07A"), restless([CORRIDOR], 2), None, figure)
    picture = pictures(content)[-1][0]
    assert picture.shape[1] == round(85 / 25.4 * 96) and (picture == picture[:, :, :1]).all()
    for words in "How the agent learns", "<b> A", "get stuck", "food.", "learning switched off":
        assert words in caption and words not in " ".join(written)


def test_a_long_past_is_thinned_but_keeps_its_ends_and_its_rare_events():
    timeline = restless([CORRIDOR] * 5, 100)
    moments = moments_of(timeline, 40)
    kept = [moment.frame.at for moment in moments]
    (best,) = [event.at for event in timeline.events if event.happening is Happening.BEST]
    assert len(kept) == 40 and {0, best, 4990} <= set(kept) and max(np.diff(kept)) < 500
    assert "This shows 40 of the timeline's 500 frames, and leaves out" in " ".join(notes_on(timeline, moments))


@pytest.mark.slow
@pytest.mark.parametrize("width", [None, "slide", "page", "column"])
@pytest.mark.parametrize(
    "tasks",
    [
        lambda: [CORRIDOR, scattered(9, 14), scattered(12, 4)],
        lambda: [scattered(7, 7, moves="heading")],
        lambda: [scattered(120, 90, name="long " * 60)],
    ],
    ids=["stages", "heading", "large"],
)
def test_any_maze_fits_any_width(tasks, width, written):
    timeline = restless(tasks(), 3)
    shown = pictures(animate_timeline(SEQUENCER, timeline, None, Presentation.of(False, width, None, None, False))[0])
    assert len(shown) == len(timeline.frames)
    height, across, _ = shown[0][0].shape
    most = {None: (1232, 1232), "slide": (720, 1280), "page": (907, 643), "column": (907, 321)}[width]
    assert height <= most[0] and (across == most[1] if width else across <= most[1])
    assert ("Stage 3: BEACS on" in " ".join(written)) == (len(timeline.stages) == 3)


@pytest.mark.slow
@pytest.mark.parametrize(("maze", "moves"), [("MazeE2", 8), ("Woods102", 8), ("Maze7", "heading")])
def test_a_slide_holds_the_whole_maze_although_events_coincide(trained, written, maze, moves):
    run = trained("beacs", maze, moves=moves, **SHORT)
    assert len({event.at for event in timeline_of(run).events}) < len(timeline_of(run).events)
    content = export_bytes(run, "gif", view="timeline", width="slide")
    assert Image.open(io.BytesIO(content)).size == (1280, 720)
    assert "Only a part" not in " ".join(written)


@pytest.mark.slow
def test_of_a_large_maze_it_shows_the_part_around_food_or_a_chosen_cell(written):
    timeline = restless([scattered(200, 200)], 1)
    animate_timeline(SEQUENCER, timeline, None, USUAL)
    assert "100" in written and "190" not in written and "Only a part of the maze is drawn" in " ".join(written)
    written.clear()
    assert "Only a part" in animate_timeline(SEQUENCER, timeline, Cell(190, 20), FIGURE)[1]
    assert {"190", "20"} <= set(written) and "100" not in written


@pytest.mark.slow
@pytest.mark.parametrize("system", [name for name in SYSTEMS if name != "optimal"])
def test_every_system_has_one_that_ends_in_its_agent(trained, system, written):
    run = briefly(trained, system)
    assert len(pictures(export_bytes(run, "gif", view="timeline"))) > 1
    last = " ".join(written).rpartition("After ")[2]
    assert f"The agent {Behaviour(run.knowledge, run.world).score().words}." in last
