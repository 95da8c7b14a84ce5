"""One self-contained HTML page about a run, for a reader who has neither alcsviz nor the papers."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from alcs import wording
from alcs.explain.aliasing import meanings, notable_detection
from alcs.explain.decision import Explainer
from alcs.explain.detours import worst_start
from alcs.explain.irrelevance import noise_note
from alcs.explain.measure_table import measure_rows
from alcs.explain.measures import MEASURES, measure_label, measure_meaning
from alcs.explain.minimal import minimal_rules
from alcs.explain.selection import Selection, select
from alcs.explain.terms import Terms
from alcs.explain.views.legend import grid_keys
from alcs.explain.views.scene import Scene
from alcs.kinds.automaton.translation import as_chains, as_classifiers, can_translate
from alcs.kinds.payoff import registers
from alcs.knowledge.run import Run
from alcs.maze.grid import Maze
from alcs.maze.senses import Tile
from alcs.systems.parameters import spell
from alcs.systems.registry import system_named
from alcs.systems.rewinding import NoTimeline, Report, quietly, timeline_of
from alcs.world.noise import KINDS
from alcsviz.diagrams import palette
from alcsviz.diagrams.timeline.moments import moments_of
from alcsviz.diagrams.timeline.shapes import EVENT
from alcsviz.export.report.cells import explorer
from alcsviz.export.report.colours import DIM, THEME, readable
from alcsviz.export.report.controls import search_controls
from alcsviz.export.report.figures import curve_figures, maze_figure, score_figure, view_figures
from alcsviz.export.report.glyphs import glyph, swatches
from alcsviz.export.report.listings import decisions, rule_table
from alcsviz.export.report.states import shown_states
from alcsviz.export.report.summary import summarise
from alcsviz.export.report.timeline import slider_of
from alcsviz.formats.library import full_title
from alcsviz_resources import FOLDER

_MOST_PLOTTED = 240  # frames, if all are too many and there is no slider
_MOST_SIGHTS = 1_000  # whose decisions are told, where the agent sees no neighbours


def report_html(run: Run, selection: Selection, views: Sequence[str], seed: int = 0, report: Report = quietly) -> bytes:
    """As in the pictures, filters choose what is listed and drawn. Only a minimal set stands in for the agent."""
    scene = Scene(run, selection)
    agent, selection, grid, domain = scene.agent, scene.selection, run.task.grid, run.task.domain
    listed = select(agent, replace(selection, minimal=False))
    explainer = Explainer(scene.scored)
    minimal = agent.knowledge.rules if selection.minimal else minimal_rules(agent.knowledge, agent.world)
    featured = explainer.explain(
        selection.cell or worst_start(scene.layer_behaviour.steady if scene.layers else explainer.steady)
    )
    aliasing = notable_detection(agent.knowledge, agent.world)
    cells = explorer(scene, explainer, featured)
    try:
        timeline, no_timeline = timeline_of(run, report), ""
    except NoTimeline as error:
        timeline, no_timeline = None, str(error)
    slider = timeline and grid and slider_of(timeline, selection.cell, run.task.layer_for(selection.given))
    frames = [moment.frame for moment in moments_of(timeline, _MOST_PLOTTED)] if timeline and not slider else []

    templates = Environment(
        loader=FileSystemLoader(FOLDER / "report"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.policies["json.dumps_kwargs"] = {"separators": (",", ":"), "ensure_ascii": False}
    page = templates.get_template("report.html").render(
        run=run,
        system_named=system_named,
        title=f"{run.title} on {full_title(run.task.base)}",
        noun=run.knowledge.NOUN,
        summary=summarise(run, explainer, len(minimal), timeline),
        selection=replace(listed, stages=listed.stages[len(run.stages) :]).selection,
        aliasing=aliasing,
        verdict_meanings=meanings(domain.terms),
        label=aliasing.label if aliasing else lambda perception: run.world.aliases.get(perception, ""),
        explorer=cells,
        maze_picture=maze_figure(grid, aliasing) if isinstance(grid, Maze) and not cells else None,
        featured=featured,
        states=shown_states(explainer.states),
        decisions=decisions(scene, explainer),
        most_sights=len(run.world.groups) if domain.is_spatial else _MOST_SIGHTS,
        scene=scene,
        words=domain.terms,
        mishap=scene.mishap,
        noise_note=noise_note(run.world),
        noise_kinds=KINDS,
        grid_keys=list(grid_keys(grid)) if grid and grid.legend else [],
        views=view_figures(run, views, selection, seed),
        slider=slider,
        no_timeline=no_timeline,
        event_colour=EVENT,
        score=timeline and score_figure(timeline, [moment.frame for moment in slider.moments] if slider else frames),
        curves=curve_figures(run),
        table=rule_table(explainer, listed, minimal),
        controls=search_controls(listed.knowledge),
        translations=_translations(agent),
        measures=MEASURES,
        measure_label=measure_label,
        measure_meaning=measure_meaning,
        measure_rows=measure_rows,
        terms=Terms.of(run.task.domain),
        palette=palette,
        theme=THEME,
        dim=DIM,
        readable=readable,
        swatches=swatches(run.task.domain),
        glyph=partial(glyph, run.task.domain),
        domain=run.task.domain,
        registers=registers,
        spell=spell,
        wording=wording,
        Tile=Tile,
        seen_tiles=Tile(domain.split(run.task.notation.values)[0] * domain.is_spatial),
        has_starts=grid and grid.has(Tile.START),
        has_pits=grid and grid.has(Tile.PIT),
    )
    return page.encode(errors="replace")


def _translations(run: Run) -> dict[str, object]:
    if not can_translate(run):
        return {}
    return {"classifiers": as_classifiers(run), "chains": as_chains(run)}
