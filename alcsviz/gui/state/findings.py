"""The job that diagnoses a run, and the training that tries a finding's advice."""

from alcs.explain.measures import FROZEN
from alcs.explain.timeline import Timeline
from alcs.systems.diagnosis import diagnose
from alcs.systems.diagnosis.finding import Finding, Remedy
from alcsviz.gui.state.recipe import Recipe, changed_settings
from alcsviz.gui.state.snapshot import Snapshot

_CLEARLY_GOOD = 1.15  # times the shortest path, which is well within what counts as near the optimum


def is_clearly_good(snapshot: Snapshot) -> bool:
    """Quick, and it spares most good agents a process."""
    world, score = snapshot.run.world, FROZEN.score(snapshot.measures)
    if world.is_judged_by_return:
        return False
    most = _CLEARLY_GOOD * world.distance[world.starts].mean()
    return bool(score and not score.fails and score.steps + score.rank_margin <= most)


def findings_of(snapshot: Snapshot, timeline: Timeline | None = None) -> list[Finding]:
    return diagnose(snapshot.run, timeline=timeline)


def recipe_for(snapshot: Snapshot, remedy: Remedy) -> Recipe:
    """Of a remedy that does more than finish the run, which needs no new one."""
    run = snapshot.run
    if remedy.system:
        chosen = changed_settings(remedy.system, remedy.settings)
        return Recipe(remedy.system, run.task.base, run.seed, run.task.noise, chosen)
    assert remedy.more is not None
    settings = changed_settings(run.system, {**run.settings, **remedy.settings})
    return Recipe.of(run).continuing(snapshot, remedy.more, run.task.base, settings)
