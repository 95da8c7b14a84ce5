"""Pictures, animations and reports of tasks that are given as tables."""

import io
import re

import pytest
from lxml import html
from PIL import Image

from alcs.errors import InputError
from alcs.explain.diff.pair import Diff
from alcs.kinds.views import views_for
from alcs.systems.training import Training
from alcsviz.export import export_run
from alcsviz.export.side_by_side import export_diff
from tests.browser import chromium
from tests.table_agents import best_agent, gym_task, river


def test_a_task_without_a_grid_is_refused_what_needs_one(tmp_path):
    run = best_agent(river())
    with pytest.raises(InputError, match="River has none"):
        export_run(run, tmp_path / "trial.gif")
    with pytest.raises(InputError, match="River has no grid"):
        export_diff(Diff(run, run), tmp_path / "both.svg")
    export_run(run, tmp_path / "rules.graphml", cell=("bank", "low"))
    assert "(bank,low)" in (tmp_path / "rules.graphml").read_text()
    assert [path.name for path in tmp_path.iterdir()] == ["rules.graphml"]


@pytest.mark.slow
def test_taxi_is_drawn_with_its_walls_and_signs_for_the_given_passenger(tmp_path):
    run, given = best_agent(gym_task("Taxi-v4")), {"passenger": "Y", "destination": "B"}
    export_run(run, tmp_path / "policy.dot", style="illustrated", given=given)
    dot = (tmp_path / "policy.dot").read_text()
    assert len(re.findall(r'color=none fillcolor="#3e4852"', dot)) == 2 * 6  # Gymnasium's map has six, on each leg
    assert (dot.count(">pick&#45;up<") + dot.count(">pick-up<"), dot.count(">passenger<")) == (1, 1)
    export_run(run, tmp_path / "trial.gif", cell=(2, 0), given=given)
    assert Image.open(io.BytesIO((tmp_path / "trial.gif").read_bytes())).n_frames == 2 + 1 + 7 + 1 + 1
    with pytest.raises(InputError, match="never has to decide"):
        export_run(run, tmp_path / "same.svg", given={"passenger": "B", "destination": "B"})

    other = best_agent(run.task, {"2,2,G,Y": "pick-up"})
    export_diff(Diff(run, other), tmp_path / "both.svg")
    assert "passenger G and destination Y" in (tmp_path / "both.svg").read_text()


@pytest.mark.slow
@pytest.mark.parametrize("name", ["FrozenLake-v1", "River"])
def test_everything_is_exported_in_the_tasks_own_words(tmp_path, name):
    run = best_agent(river() if name == "River" else gym_task(name))
    export_run(run, tmp_path, everything=True)
    assert {path.stem for path in tmp_path.glob("*.svg")} == set(views_for(run))
    page = html.parse(tmp_path / "report.html").getroot()
    words = " ".join(page.xpath("//main//text()[not(ancestor::script)] | //nav//text()"))
    assert not re.findall(r"(?i)\b(?:food|maze|pit)s?\b", words)
    assert len(page.xpath("//button[@data-cell]")) == len(run.world.reachable)
    assert len(page.xpath("//*[@id='views']//svg")) == 2 * len(views_for(run))


@pytest.mark.slow
def test_the_timeline_of_a_table_task_is_an_animation(tmp_path):
    task = gym_task("FrozenLake-v1?is_slippery=false")
    run = Training("acs2", task, seed=0).finish(checkpoint=False)
    caption = export_run(run, tmp_path / "timeline.gif", view="timeline", figure=True)
    assert "“H”: a hole." in caption
    assert Image.open(tmp_path / "timeline.gif").n_frames > 2


@pytest.mark.browser
def test_taxis_report_explains_both_legs_and_searches_by_attribute(tmp_path):
    export_run(best_agent(gym_task("Taxi-v4")), tmp_path / "report.html", view="trial", given={"passenger": "Y"})
    with chromium() as browser:
        page, errors = browser.new_page(), []
        page.on("pageerror", lambda error: errors.append(error))
        page.goto((tmp_path / "report.html").as_uri())
        page.click('[data-cell="0,0,aboard,R"]')
        assert "drop off the passenger" in page.inner_text("#why")
        assert page.is_visible('[data-cell="4,0,Y,R"]')
        page.get_by_label("Asks for passenger").select_option("aboard")
        assert page.inner_text("#count") == "100 of 400 rules"
        assert not errors
