"""What an agent expects of each move, and what it really gets, as CSV and for LaTeX."""

from collections.abc import Iterator
from typing import NamedTuple

from alcs.explain.behaviour import Behaviour
from alcs.explain.selection import Selection
from alcs.explain.value_words import definition, sources, value_words, verdict
from alcs.explain.values import Choice, Discount, Outlook, Values, chosen_rules, values_of
from alcs.knowledge.run import Run
from alcsviz.formats.latex_tables import LatexColumn, latex_file
from alcsviz.formats.run_latex import actions_text, code_columns, run_table
from alcsviz.formats.tables import csv_bytes


class _Row(NamedTuple):
    state: int
    outlook: Outlook
    choice: Choice

    @property
    def is_own(self) -> bool:
        return self.choice is self.outlook.own


def _values(run: Run) -> Values:
    return values_of(Behaviour(run.knowledge, run.world), Discount.of(run.knowledge, run.parameters))


def _rows(run: Run, values: Values, selection: Selection) -> Iterator[_Row]:
    """Filters choose the rows, and never change a figure."""
    rules = chosen_rules(run, selection)
    for state in [run.task.state_number(selection.cell)] if selection.cell else run.world.reachable.tolist():
        for outlook in values.outlooks(state):
            kept = (each for each in outlook.choices if rules is None or not rules.isdisjoint(each.rules))
            yield from (_Row(state, outlook, choice) for choice in kept)


def values_csv(run: Run, selection: Selection) -> bytes:
    """A row for each cell, state of the memory and move."""
    world, knowledge, values = run.world, run.knowledge, _values(run)
    cost = {} if values.discount.cost is None else {"step_cost": values.discount.cost}
    rows = (
        (
            *run.task.parts_of(state),
            knowledge.memory_text(outlook.memory),
            world.aliases.get(world.perception(state)),
            world.domain.action_names(choice.actions),
            knowledge.memory_text(choice.memory),
            choice is outlook.own,
            choice.expected,
            choice.true,
            values.discount.factor,
            outlook.is_met,
            " ".join(map(str, choice.rules)),
            *cost.values(),
        )
        for state, outlook, choice in _rows(run, values, selection)
    )
    where = *run.task.name_parts, "memory", "look_alike_group"
    figures = "chosen", "expected", "true_value", "discount", "reached", "rules"
    return csv_bytes((*where, "actions", "next_memory", *figures, *cost), rows)


def values_latex(run: Run, selection: Selection) -> bytes:
    """The same rows, but for the moves into a wall, which would fill pages. A chosen cell keeps those."""
    world, knowledge, values = run.world, run.knowledge, _values(run)
    every = list(_rows(run, values, selection))
    kept = [
        row
        for row in every
        if selection.cell
        or row.is_own
        or not world.domain.terms.is_maze
        or world.next[row.state, row.choice.actions[0], 0] != row.state
    ]
    rows = [
        [
            f"({world.states[state]})",
            world.aliases.get(world.perception(state), ""),
            knowledge.memory_name(outlook.memory) * knowledge.remembers,
            actions_text(run, choice.actions),
            "•" * (values.expects and choice is outlook.own),
            value_words(choice.expected) * values.expects,
            value_words(choice.true),
        ]
        for state, outlook, choice in kept
    ]
    columns = [
        *map(LatexColumn, (world.domain.terms.state.capitalize(), "Group", "Memory")),
        *code_columns("Action"),
        LatexColumn(""),
        *(LatexColumn(title, is_figure=True) for title in ("Expected", "True")),
    ]
    places = f"{world.domain.terms.state.capitalize()}s"
    notes = (
        verdict(values, world),
        definition(values),
        sources(values, knowledge),
        f"{places} are ({','.join(run.task.name_parts)}), from 0." * bool(run.task.grid),
        f"{places} of one group look alike." * any(row[1] for row in rows),
        "A dot marks the agent's choice. After any other, it goes on as usual." * values.expects,
        "A dash means that no rule that it would act on says what the move is worth." * any("–" in row for row in rows),
        "Where it never decides, the figures are as if a trial began there."
        * any(not row.outlook.is_met for row in kept),
        "Moves into a wall that it does not make are left out." * (len(kept) < len(every)),
        "The rows are only those that the filters chose." * bool(selection),
    )
    return latex_file([run_table(run, "The values", notes, columns, rows)])
