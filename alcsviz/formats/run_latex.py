"""A run's tables for a paper, in the papers' notation."""

import re
from collections.abc import Collection, Iterator, Sequence

from alcs.explain.behaviour import Behaviour
from alcs.explain.irrelevance import noise_note
from alcs.explain.whole_rule import RuleReader
from alcs.knowledge.deciding import Memory, Rule
from alcs.knowledge.details import Section
from alcs.knowledge.run import Run
from alcs.knowledge.score import Score
from alcs.maze.grid import Place
from alcs.wording import counted, percent
from alcs.world.domain import change
from alcs.world.notation import RARER_KEY, likeliest
from alcsviz.formats.decisions import decision_points
from alcsviz.formats.latex_tables import LatexColumn, LatexTable

Numbers = Collection[int] | None  # of the rules on which a row must rest, if any are chosen

_MOST_RULES = 4  # that a cell names
_LONGEST_NAME = 120


def run_words(run: Run) -> str:
    """For instance "BEACS on Maze7 with slip 0.25 (seed 0)"."""
    name, task = (
        text if len(text) <= _LONGEST_NAME else f"{text[:_LONGEST_NAME]}…" for text in (run.name, run.task.name)
    )
    title = run.title if run.system else "a hand-written agent"
    words = f"{title} on {task}{run.task.options_words}" + f" (seed {run.seed})" * run.has_learnt
    return f"“{name}”, {words}" if name else words


def run_table(
    run: Run, what: str, notes: Sequence[str], columns: list[LatexColumn], rows: list[list[str]]
) -> LatexTable:
    """A column that is empty throughout, such as the memory of an agent that has none, is left out."""
    kept = [at for at in range(len(columns)) if not rows or any(row[at] for row in rows)]
    sentences = " ".join((run.history, *notes))
    rows = [[row[at] for at in kept] for row in rows]
    return LatexTable(f"{what} of {run_words(run)}.", sentences, [columns[at] for at in kept], rows)


def code_columns(*titles: str) -> list[LatexColumn]:
    return [LatexColumn(title, is_code=True) for title in titles]


def actions_text(run: Run, actions: Sequence[int]) -> str:
    return run.task.domain.action_names(actions, ",")


def _memory(run: Run, memory: Memory) -> str:
    """Flags stand side by side, as in the rules, and their name follows them."""
    text, name = run.knowledge.memory_text(memory), run.knowledge.given_name(memory)
    return name if text == name else re.sub(r"(?<=\d) (?=\d)", "", text) + (name and f" (“{name}”)")


def _numbers(rules: Sequence[Rule]) -> str:
    named = ", ".join(str(rule.number) for rule in rules[:_MOST_RULES])
    return named + f" +{len(rules) - _MOST_RULES}" * (len(rules) > _MOST_RULES) or "–"


def _numbers_key(rows: list[list[str]]) -> str:
    return "After the numbers of rules, + counts the further ones." * any(" +" in text for row in rows for text in row)


def _score_words(score: Score) -> str:
    return f"The agent {score.words}. {score.limit_words}"


def rules_table(run: Run, agent: Run, *, is_whole: bool) -> LatexTable:
    """A row for each of the run's rules. Those are marked that decide for `agent`, from which they were chosen.

    Unless `is_whole`, a rule shows only its likeliest outcomes, or a few rules would fill a page.
    """
    knowledge, notation, behaviour = run.knowledge, run.task.notation, Behaviour(agent.knowledge, agent.world)
    deciding = {rule.number for decision in behaviour.decisions.values() for rule in decision.rules}
    parts = list(knowledge.spelt(agent.knowledge.rules[0], notation)) if agent.knowledge.rules else ["Condition"]
    own = {each.title: each for each in knowledge.columns if each.title}
    figures = [each for title, each in own.items() if title not in parts]
    rows = [
        [
            str(rule.number),
            "•" * (rule.number in deciding),
            *(text if is_whole else likeliest(text) for text in knowledge.spelt(rule, notation).values()),
            *(each.shown(rule) for each in figures),
        ]
        for rule in knowledge.rules
    ]
    spelt = (
        LatexColumn(title, is_figure, not is_figure)
        for title in parts
        for is_figure in [title in own and bool(own[title].form)]
    )
    columns = [
        LatexColumn("No.", is_figure=True),
        LatexColumn(""),
        *spelt,
        *(LatexColumn(each.title, is_figure=True) for each in figures),
    ]
    role = "votes for the winning choice" if knowledge.VOTES else "decides"
    role += " or decides alone" * (knowledge.VOTES and not knowledge.all_vote)
    marked = counted(sum(rule.number in deciding for rule in knowledge.rules), knowledge.NOUN)
    whose = "the whole agent" if len(knowledge.rules) < len(agent.knowledge.rules) else "the agent"
    notes = (
        knowledge.spelling_key(notation),
        RARER_KEY * any("…" in text for row in rows for text in row),
        "Of the edges from the agent's node that fit, the first decides."
        * any(map(knowledge.ends_of, knowledge.rules)),
        f"A dot marks each {knowledge.NOUN} that {role} in some situation that {whose} meets ({marked} here).",
        f"{whose.capitalize()} {behaviour.score().words}. {behaviour.score().limit_words}",
    )
    return run_table(run, f"The {counted(len(rows), knowledge.NOUN)}", notes, columns, rows)


def whole_tables(run: Run, numbers: Sequence[int], cell: Place | None, *, is_figure: bool) -> Iterator[LatexTable]:
    """For each of these rules, its outcomes, and then the fields that its row in the table of rules lacks.

    As in a picture, a figure leaves out the bookkeeping.
    """
    reader, in_row = (
        RuleReader(run),
        {"condition", "actions", *(each.name for each in run.knowledge.columns if each.title)},
    )
    for rule in (reader.numbered(number, cell) for number in numbers):
        name = rule.name.lower()
        for table in rule.tables:
            label, *figures = table.headings
            columns = [*code_columns(label), *(LatexColumn(title, True) for title in figures), LatexColumn("")]
            rows = [[line.label, *line.figures, line.remark] for line in table.lines]
            yield run_table(run, f"{table.title}: {name}", table.notes, columns, rows)
        fields = (each for each in rule.fields if not (is_figure and each.section is Section.BOOKKEEPING))
        rows = [[each.title, each.text, each.meaning] for each in fields if each.name not in in_row]
        if rows:
            columns = [LatexColumn(title) for title in ("Field", "Value", "Meaning")]
            yield run_table(run, f"Further fields: {name}", (rule.places,), columns, rows)


def policy_table(run: Run, cell: Place | None, rules: Numbers, chosen: str) -> LatexTable:
    """A row for each cell and memory state in which the agent can come to decide. `chosen` tells the filters."""
    world, knowledge, notation = run.world, run.knowledge, run.task.notation
    behaviour = Behaviour(knowledge, world)
    scores, rows, wanted = behaviour.scores(), [], cell and run.task.state_number(cell)
    has_pits, has_heading = bool(world.pits.any()), world.domain.HAS_TURNS
    terms, by_return, is_sampled = world.domain.terms, world.is_judged_by_return, not behaviour.is_exact
    has_pits = has_pits and not is_sampled
    for state, here, memory, sight in decision_points(behaviour):
        actions, after, winners = knowledge.decide(sight, memory)
        if wanted in (None, here) and _rests_on(winners, rules):
            score = scores.of(state)
            steps = score.steps_when_fed if score.fails else score.steps
            place = f"({world.places[here]})", *([world.states[here].facing] if has_heading else [])
            seen = _memory(run, memory), notation.string(sight)
            choice = actions_text(run, actions), _memory(run, after), _numbers(winners)
            ends = score.return_text, score.success_text, *[percent(score.falls)] * has_pits
            pace = "–" if steps is None or (is_sampled and score.fails) else f"{steps:,.2f}"
            if is_sampled and not score.fails:
                pace = score.steps_text.removesuffix(" steps")
            rows.append([*place, *seen, *choice, *ends, pace])
    columns = [
        LatexColumn(terms.place.capitalize()),
        *code_columns(*["Faces"] * has_heading, "Memory", "Sees", "Action", "Next memory"),
        LatexColumn(_nouns(run)),
        *(LatexColumn(title, is_figure=True) for title in ("Return", "Arrives", *["Falls"] * has_pits, "Steps")),
    ]
    parts = ",".join(each for each in run.task.name_parts if each != "facing")
    notes = (
        chosen,
        _score_words(behaviour.score()),
        f"{terms.place.capitalize()}s are ({parts}), from 0." * bool(run.task.grid),
        f"{notation.string_key} {knowledge.memory_premise} {knowledge.policy_note}",
        noise_note(world),
        f"Arrives is the share of the trials from there that reach {terms.goal},",
        "and Steps is the mean of those that do.",
        "Return is the mean sum of their rewards." * by_return,
        f"Falls is the share in which the agent {terms.falls}." * has_pits,
        _numbers_key(rows),
    )
    return run_table(run, "The policy", notes, columns, rows)


def transitions_table(run: Run, cell: Place | None, rules: Numbers, chosen: str) -> LatexTable:
    """The policy as a state machine: a row for each state of the memory and each perception that it meets."""
    knowledge, notation, behaviour = run.knowledge, run.task.notation, Behaviour(run.knowledge, run.world)
    here = cell and run.world.perception(run.task.state_number(cell))
    rows = sorted(
        [
            _memory(run, situation.memory),
            notation.string(situation.perception),
            actions_text(run, decision.actions),
            _memory(run, decision.memory),
            _numbers(decision.rules),
        ]
        for situation, decision in behaviour.decisions.items()
        if (not here or situation.perception in run.world.tossed(here)) and _rests_on(decision.rules, rules)
    )
    notes = chosen, knowledge.memory_premise, knowledge.policy_note, notation.string_key, _numbers_key(rows)
    columns = [*code_columns("Memory", "Sees", "Action", "Next memory"), LatexColumn(_nouns(run))]
    return run_table(
        run, "The state machine", (*notes, noise_note(run.world), _score_words(behaviour.score())), columns, rows
    )


def _rests_on(winners: Sequence[Rule], rules: Numbers) -> bool:
    return rules is None or any(rule.number in rules for rule in winners)


def _nouns(run: Run) -> str:
    return run.knowledge.NOUN.capitalize() + "s" * run.knowledge.VOTES


def model_table(run: Run, cell: Place | None, rules: Numbers, chosen: str) -> LatexTable:
    """A row for each of the maze's distinct moves, with the reliable rules that anticipate it."""
    notation, knowers = run.task.notation, run.knowledge.knowers(run.world)
    here, kept = cell and run.world.perception(run.task.state_number(cell)), run.knowledge.keeping(rules or ())
    rows = []
    for (before, action, after), knowing in knowers.items():
        fitting = (rule for rule in kept.accepting(before) if rule.actions == (action,))
        if here in (None, before) and (rules is None or any(kept.anticipates(rule, before, after) for rule in fitting)):
            effect = notation.joined(notation.effect_symbols(change(before, after)))
            rows.append([notation.string(before), actions_text(run, [action]), effect, _numbers(knowing)])
    known = f"Reliable rules anticipate {sum(map(bool, knowers.values())):,} of the {len(knowers):,} distinct moves"
    notes = chosen, f"{known}; a dash marks the others.", notation.string_key, "In an effect, # is no change."
    columns = [*code_columns("Sees", "Action", "Effect"), LatexColumn("Anticipated by")]
    return run_table(run, "The model of the moves", (*notes, _numbers_key(rows)), columns, rows)
