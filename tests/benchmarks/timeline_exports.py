"""Size and processor time of the timeline as a GIF and in the report, and how soon the report's slider answers."""

import sys
import tempfile
import time
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

from lxml import html

import alcsviz
from alcs.maze.generator import generate
from alcs.systems.rewinding import timeline_of

sys.path.insert(0, str(Path(__file__).parents[2]))
from tests.browser import chromium

MOST_KILOBYTES, MOST_MILLISECONDS = 1000, 50
BRIEFLY = {"explore_trials": 300, "bootstrap_trials": 20, "settle_trials": 20, "test_trials": 20}
STEP = """(slider, at) => new Promise((painted) => {
    slider.value = at;
    slider.dispatchEvent(new Event("input"));
    requestAnimationFrame(() => setTimeout(painted));
})"""


def slider_milliseconds(page):
    """For each step, the processor time of the page's main thread until it has painted."""
    tools, slider = page.context.new_cdp_session(page), page.locator("#moment")
    tools.send("Performance.enable", {"timeDomain": "threadTicks"})
    slider.scroll_into_view_if_needed()
    totals = []
    for at in range(int(slider.get_attribute("max")) + 1):
        slider.evaluate(STEP, at)
        metrics = {each["name"]: each["value"] for each in tools.send("Performance.getMetrics")["metrics"]}
        totals.append(1000 * metrics["TaskDuration"])
    return [after - before for before, after in pairwise(totals)]


def runs():
    yield alcsviz.train("beacs", "Maze7")
    yield alcsviz.train("beacs", "MazeE2", slip=0.25)
    yield alcsviz.train("atnosferes-plus", "Maze10")
    for side in 32, 60:
        yield alcsviz.train("beacs", generate(side, side, seed=1).maze, settings=BRIEFLY)


def figures(run, folder, browser):
    """Each with its target, if it has one."""
    began, is_built_in = time.process_time(), not run.task.name.startswith("Random")
    alcsviz.export_run(run, gif := folder / "timeline.gif", view="timeline")
    yield "GIF, s", time.process_time() - began, None
    yield "GIF, kB", gif.stat().st_size / 1000, None
    alcsviz.export_run(run, report := folder / "report.html", view="policy")
    parts = html.fromstring(report.read_text("utf-8")).xpath("//*[@id='timeline' or @id='score']")
    added = sum(len(html.tostring(each, encoding="utf-8")) for each in parts)
    yield "slider and plot in the report, kB", added / 1000, MOST_KILOBYTES
    with browser.new_page() as page:
        page.goto(report.as_uri())
        times = sorted(slider_milliseconds(page))
    yield "a step of the slider, median ms", times[len(times) // 2], MOST_MILLISECONDS if is_built_in else None
    yield "a step of the slider, longest ms", times[-1], None


def main():
    missed = False
    with tempfile.TemporaryDirectory() as folder, chromium() as browser:
        for run in (replace(each, frames=timeline_of(each).frames) for each in runs()):
            print(f"{run.title} on {run.task.name}, slip {run.slip}: {len(run.frames)} frames")
            for name, value, target in figures(run, Path(folder), browser):
                missed |= (miss := target is not None and value > target)
                print(
                    f"  {name:38}{value:8.1f}{f'  at most {target}' if target else ''}{'  MISSED' * miss}", flush=True
                )
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
