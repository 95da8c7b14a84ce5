"""A run as a table, and its curves as a plot."""

from dataclasses import replace

from alcs.errors import InputError
from alcs.explain.selection import Selection, select
from alcs.explain.timeline import Timeline
from alcs.knowledge.run import Run
from alcs.systems.rewinding import NoTimeline, timeline_of
from alcsviz.diagrams import plots
from alcsviz.export.request import TABLES, Export, Request
from alcsviz.export.rule_sets import rule_set
from alcsviz.export.translation_latex import chains_table, classifiers_table
from alcsviz.formats import run_csv, run_latex, value_tables
from alcsviz.formats.latex_tables import LatexTable, latex_file

_TABLES_CSV = {"classifiers": run_csv.classifiers_csv, "chains": run_csv.chains_csv}
_TABLES_LATEX = {"classifiers": classifiers_table, "chains": chains_table}
_VIEWS_CSV = {"policy": run_csv.policy_csv, "automaton": run_csv.policy_csv, "model": run_csv.model_csv}
_VIEWS_LATEX = {
    "policy": run_latex.policy_table,
    "automaton": run_latex.transitions_table,
    "model": run_latex.model_table,
}


def table_export(run: Run, format: str, request: Request) -> Export:
    if request.view in TABLES:
        return _table(run, format, request)
    if request.view == "values":
        write = value_tables.values_csv if format == "csv" else value_tables.values_latex
        return Export(write(run, request.selection))
    return Export(_csv(run, request) if format == "csv" else latex_file(_latex(run, request)))


def _csv(run: Run, request: Request) -> bytes:
    if request.view not in _VIEWS_CSV:
        return run_csv.rules_csv(rule_set(run, request))
    agent, _, numbers = _filtered(run, request)
    return _VIEWS_CSV[request.view](agent, request.selection.cell, numbers)


def _latex(run: Run, request: Request) -> list[LatexTable]:
    view, selection, knowledge = request.view, request.selection, run.knowledge
    agent, shown, numbers = _filtered(run, request)
    has_edges = any(map(knowledge.ends_of, knowledge.rules[:1]))  # then the rules themselves are the state machine
    if view not in _VIEWS_LATEX or (view == "automaton" and has_edges):
        listed, whose = rule_set(run, request), run if selection.reliable else agent
        few = [rule.number for rule in listed.knowledge.rules] if selection.is_few and view in (None, "rules") else []
        whole = run_latex.whole_tables(whose, few, selection.cell, is_figure=request.presentation.figure) if few else ()
        return [run_latex.rules_table(listed, whose, is_whole=bool(selection.rules)), *whole]
    filters = replace(shown, stages=shown.stages[len(agent.stages) :]).selection
    place = selection.cell and run.world.states[run.task.state_number(selection.cell)]
    chosen = (
        f"The rows are only those for {run.task.domain.terms.place} {run.task.domain.state_words(place)}."
        if place
        else ""
    )
    chosen += f" Each row rests on one of {filters}." * (numbers is not None and bool(filters))
    return [_VIEWS_LATEX[view](agent, selection.cell, numbers, chosen)]


def _filtered(run: Run, request: Request) -> tuple[Run, Run, set[int] | None]:
    """The agent, the part of it that is shown, and that part's numbers if the filters go by rule.

    As in the pictures, filters choose the rows and never change the agent.
    """
    selection = request.selection
    agent = select(run, Selection(minimal=selection.minimal), keep_knowledge=request.view == "model")
    shown = select(agent, replace(selection, minimal=False))
    by_rule = replace(selection, minimal=False, cell=None)
    return agent, shown, {rule.number for rule in shown.knowledge.rules} if by_rule else None


def _table(run: Run, format: str, request: Request) -> Export:
    name, selection = str(request.view), request.selection
    if name == "curves":
        return _curves(run, format, request)
    if replace(selection, minimal=False):
        raise InputError(f"The {name} stand for a whole automaton, so only the filter for a minimal set applies.")
    if format == "csv":
        return Export(_TABLES_CSV[name](select(run, selection)))
    return Export(latex_file([_TABLES_LATEX[name](select(run, selection))]))


def _curves(run: Run, format: str, request: Request) -> Export:
    if request.selection:
        raise InputError("The curves describe the training of all the rules, so no filter applies to them.")
    if not run.curves:
        raise InputError("This run has no curves.")
    timeline: Timeline | str
    try:
        timeline = timeline_of(run, request.report)
    except NoTimeline as error:
        timeline = str(error)
    if format == "csv":
        if isinstance(timeline, str):  # a table has no place to say why
            return Export(run_csv.curves_csv(run), f"The columns of the frozen policy are empty. {timeline}")
        return Export(run_csv.curves_csv(run, timeline.frames))
    heading = (
        run.name or f"{run.title} on {run.task.name}{run.task.options_words}" + f", seed {run.seed}" * run.has_learnt
    )
    caption = plots.curves_caption(run, timeline, run_latex.run_words(run)) if request.presentation.figure else ""
    return Export(plots.training_plot(run, timeline, format, heading, request.presentation), caption)
