"""An automaton's two translations into classifiers, as tables for a paper."""

from alcs.kinds.automaton.translation import as_chains, as_classifiers
from alcs.knowledge.run import Run
from alcsviz.formats.latex_tables import LatexColumn, LatexTable
from alcsviz.formats.run_latex import actions_text, code_columns, run_table


def classifiers_table(run: Run) -> LatexTable:
    notation = run.task.notation
    rows = [
        [
            str(each.number),
            notation.string(each.condition),
            each.register_condition,
            actions_text(run, each.actions),
            each.register_action,
            "yes" * each.stops,
        ]
        for each in as_classifiers(run)
    ]
    notes = (
        "These are the edges in use, as classifiers with a register. The first that matches fires.",
        notation.string_key,
        "Flags must be in the register, which starts as zeros, and Sets is written to it; # is no change."
        * any(row[2] for row in rows),
    )
    columns = [
        LatexColumn("Edge", is_figure=True),
        *code_columns("Condition", "Flags", "Action", "Sets"),
        LatexColumn("Stops"),
    ]
    return run_table(run, "The classifiers", notes, columns, rows)


def chains_table(run: Run) -> LatexTable:
    notation = run.task.notation
    rows = [
        [
            str(chain.number) * (place == 1),
            "yes" * (chain.opens and place == 1),
            str(link.number),
            notation.string(link.condition),
            actions_text(run, link.actions),
            ("stop" if link.stops else ", ".join(map(str, chain.then))) * (place == len(chain.links)),
        ]
        for chain in as_chains(run)
        for place, link in enumerate(chain.links, 1)
    ]
    notes = (
        "The classifiers of a chain fire one after the other. A trial begins with a chain that opens, and Then names "
        "the chains that may follow. Of those, the first that matches fires.",
        notation.string_key,
    )
    columns = [
        LatexColumn("Chain", True),
        LatexColumn("Opens"),
        LatexColumn("Edge", True),
        *code_columns("Condition", "Action"),
    ]
    return run_table(run, "The chains of classifiers", notes, [*columns, LatexColumn("Then")], rows)
