"""A run as a table, and its curves as a plot."""

from dataclasses import replace

from alcs.errors import InputError
from alcs.explain.selection import Selection, select
from alcs.knowledge.run import Run
from alcsviz.diagrams import plots
from alcsviz.export.request import TABLES, Export, Request
from alcsviz.export.rule_sets import rule_set
from alcsviz.formats import run_csv

_TABLES_CSV = {"curves": run_csv.curves_csv, "classifiers": run_csv.classifiers_csv, "chains": run_csv.chains_csv}


def table_export(run: Run, format: str, request: Request) -> Export:
    return _table(run, format, request) if request.view in TABLES else Export(_csv(run, request))


def _csv(run: Run, request: Request) -> bytes:
    view, selection = request.view, request.selection
    if view not in ("policy", "automaton", "model"):
        return run_csv.rules_csv(rule_set(run, request))
    # As in the pictures, filters choose the rows and never change the agent.
    agent = select(run, Selection(minimal=selection.minimal), keep_knowledge=view == "model")
    shown = select(agent, replace(selection, minimal=False)).knowledge.rules
    numbers = {rule.number for rule in shown} if replace(selection, minimal=False, cell=None) else None
    return (run_csv.model_csv if view == "model" else run_csv.policy_csv)(agent, selection.cell, numbers)


def _table(run: Run, format: str, request: Request) -> Export:
    name, selection = str(request.view), request.selection
    if name == "curves" and selection:
        raise InputError("The curves describe the training of all the rules, so no filter applies to them.")
    if replace(selection, minimal=False):
        raise InputError(f"The {name} stand for a whole automaton, so only the filter for a minimal set applies.")
    if format == "csv":
        return Export(_TABLES_CSV[name](select(run, selection)))
    heading = run.name or f"{run.title} on {run.task.name}{run.task.options_words}, seed {run.seed}"
    return Export(plots.curves_plot([run], "steps", format, heading))
