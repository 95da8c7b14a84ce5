"""All that an exported rule set derives from its rules. Reading drops it unseen."""

import textwrap
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from html import escape
from itertools import compress
from typing import Any

from lxml import etree
from lxml.etree import SubElement

from alcs.errors import InputError
from alcs.explain.aliasing import Verdict, background_of, is_detectable, notable_detection
from alcs.explain.behaviour import Behaviour
from alcs.explain.irrelevance import coin_use, noise_note
from alcs.explain.traps import trap_words, traps
from alcs.explain.usage import Usage, crossings, decided_steps, sentence_in_task
from alcs.knowledge.deciding import Decision, Memory, Rule
from alcs.knowledge.run import Run
from alcs.knowledge.score import Score, mishap, stuck_from, without_slips
from alcs.systems.diagnosis import diagnose
from alcs.wording import cells_words, counted, listing
from alcs.world.domain import Pattern
from alcs.world.world import FAILURE
from alcsviz.formats.run_xml import prose
from alcsviz.formats.run_xml.kinds.base import KindXml
from alcsviz.formats.run_xml.values import Element, escaped, text_of
from alcsviz.formats.run_xml.words import words_for
from alcsviz.text import storable

MOST_LISTED = 100  # cells or rules in one list, traps, and groups that one sequence bridges
MOST_DECISIONS = 5000  # in the table of cells
_FINDINGS = "The agent is not near the best possible. Each `finding` gives a cause, the most telling first."
_DETECTING = "The agent is not told of any groups. Each sight that it believes several cells to share is a `pai-state`."


class Explanation:
    def __init__(self, run: Run) -> None:
        self._run, self._knowledge, self._world, self._steady = run, run.knowledge, run.world, run.world.steady
        self._names = [f"({name})" for name in run.world.states]
        self._why = cache(self._reason)
        self._refusal, self._usage, self._has_pits = "", None, bool((run.world.ends == FAILURE).any())
        self._terms, self._unsteady = run.task.domain.terms, (run.slip, run.task.sensor_noise)
        unless = " and ".join(compress(("no move slips", "no sensor is wrong"), self._unsteady))
        self._if_steady = unless and f" if {unless}"
        self._has_other_cells = len(run.world.starts) < len(run.world.reachable)  # than the starts
        try:
            self._behaviour = Behaviour(run.knowledge, run.world)
            self._unslipping = self._behaviour.steady
        except InputError as error:
            self._refusal = f"{error} So this file has no score and no table of cells, nor says which rules are used."
        else:
            self._usage, self._traps = Usage(self._behaviour), traps(self._unslipping)
            self._stuck = {here for trap in self._traps for here in trap.starts}

    def of_rule(self, rule: Rule) -> tuple[dict[str, str], str]:
        """Its derived attributes, and the elements that it begins with."""
        given, places = {}, {}
        lines = [f"<sentence>{escape(sentence_in_task(self._run, rule), quote=False)}</sentence>"]
        if self._usage and self._knowledge.acts(rule):
            places, count = self._usage.places(rule, MOST_LISTED), self._usage.counts[rule.number]
            given = {"used": _flag(count)} | ({"decisions": str(count)} if count else {})
        for memory, states in places.items():
            state = _given({"memory": escaped(self._knowledge.memory_text(memory))})  # it may be a user's name
            lines.append(f"<decides{text_of(state | {'cells': self._cells(states)})}/>")
        if len(rule.actions) > 1:
            origins = [here for states in self._usage.places(rule).values() for here in states] if self._usage else []
            for group, states, begun in crossings(self._world, rule, origins)[:MOST_LISTED]:
                lines.append(f'<bridges group="{group}" cells="{self._cells(states)}" from="{self._cells(begun)}"/>')
        return given, "".join([f"      {line}\n" for line in lines])

    def element(self, xml: KindXml[Any]) -> Element:
        """Indented as a child of the root."""
        root, run = etree.Element("explanation"), self._run
        _add_section(root, "summary", self._summary())
        task = _add_section(root, "task", prose.task_paragraphs(run))
        if rows := prose.labelled_map(run):
            SubElement(task, "p").text = prose.map_words(run)
            SubElement(task, "map").text = _block(rows, 4)
        _add_section(root, "method", [*xml.method(run.knowledge), *prose.condition_paragraphs(run, xml.counts_as)])
        if self._usage:
            self._add_score(root)
            self._add_findings(root)
        self._add_look_alikes(root)
        if self._usage:
            self._add_cells(root)
        _add_section(root, "reading", self._reading(xml))
        etree.indent(root, level=1)
        return root

    def _summary(self) -> Iterator[str]:
        run, noun = self._run, self._knowledge.NOUN
        held = f"{run.title} on {run.task.setting}, with {counted(len(self._knowledge.rules), noun)}."
        if not self._usage:
            yield f"{held} {self._refusal}"
        else:
            stuck, starts = len(self._stuck), counted(len(self._world.starts), "start")
            trapped = f" {stuck_from(*self._unsteady)} {stuck:,} of {starts}." * bool(stuck)
            used = f"{len(self._usage.counts):,} of its {noun}s"
            if aides := sum(not self._knowledge.acts(rule) for rule in self._knowledge.rules):
                used += f", and on its {counted(aides, self._knowledge.AIDE)}"
            yield f"{held} The agent {self._behaviour.score().words}.{trapped} Its decisions rest on {used}."
            if coins := coin_use(self._behaviour):
                yield coins.words
        if run.past:
            yield run.past
        if run.selection and run.is_altered:
            yield (
                f"These {noun}s are a selection. All of this explanation is about an agent that has only them. "
                "Unless they are a minimal set, it may do worse than the whole agent, whose `curves` and "
                "`history` these are."
            )

    def _add_score(self, parent: Element) -> None:
        score, stuck = self._behaviour.score(), len(self._stuck)
        terms, cause = self._terms, mishap(*self._unsteady)
        how = (
            "Each margin is half of a 95% interval."
            if score.margins
            else "This is worked out over all starts, not sampled."
        )
        words = [f"The agent {score.words}. {score.limit_words} {how}"]
        if cause:
            words.append(without_slips(score, self._unslipping.score(), stuck, *self._unsteady))
        if stuck:
            words.append(
                f"Each `stuck` is one way to fail{self._if_steady}: from its `starts`, the "
                "agent comes to its `cells` and never leaves them. If it moves at random on the way, that is only one "
                "thing that can happen, and a start that can lead to several is listed once."
            )
        if len(self._traps) > MOST_LISTED:
            words.append(f"Of {len(self._traps):,} such ways, only the {MOST_LISTED} with the most starts are given.")
        if score.fails and not stuck:
            causes = listing([terms.fall] * bool(score.falls) + ["run out of steps"] * score.is_cut, "or")
            unless = f" unless {cause} takes it off its way" * bool(cause and self._has_other_cells)
            words.append(
                f"It never gets stuck for good{unless}: the trials that fail {causes}. `cells` says from where."
            )
        if falling := self._unslipping.falling:
            words.append(
                f"{f'Even{self._if_steady}, it' if cause else 'It'} can {terms.fall} from "
                f"{counted(len(falling), 'start')}: {cells_words(falling, MOST_LISTED)}."
            )
        elif score.falls:
            words.append(f"It {terms.falls} only after {cause}.")
        element = _add_section(parent, "score", words)
        figures = {**_figures(score), "limit": score.limit}
        figures |= {"starts": len(self._world.starts), "stuck-starts": stuck}
        if self._has_pits:
            figures |= {"falls": None if score.margins else score.falls, "falling-starts": len(falling)}
        element.attrib.update({name: _figure(value) for name, value in figures.items() if value is not None})
        for trap in self._traps[:MOST_LISTED]:
            cells = trap.world_states(self._unslipping)
            given = {"count": str(len(trap.starts)), "starts": self._cells(trap.starts), "cells": self._cells(cells)}
            SubElement(element, "stuck", given).text = _wrapped(trap_words(self._unslipping, trap), 4)

    def _add_findings(self, parent: Element) -> None:
        if not (findings := diagnose(self._run, self._behaviour)):
            return
        element = _add_section(parent, "findings", [_FINDINGS])
        for finding in findings:
            cells = " ".join(f"({cell})" for cell in finding.cells[:MOST_LISTED])
            own = SubElement(element, "finding", _given({"cause": finding.cause.value, "cells": cells}))
            SubElement(own, "evidence").text = _wrapped(f"{finding.title}. {finding.evidence}", 5)
            SubElement(own, "advice").text = _wrapped(finding.advice, 5)

    def _add_look_alikes(self, parent: Element) -> None:
        world = self._world
        cells, remembers = f"{self._terms.place}s", self._knowledge.remembers
        words = (
            f"The {cells} of a group show the agent the same {words_for(world.domain).value}s, so it cannot tell them "
            f"apart by sight. It decides the same in all of them{' unless its memory differs' * remembers}."
        )
        paragraphs = [words if world.aliases else f"No two {cells} look alike."]
        if aliasing := notable_detection(self._knowledge, world, background_of(self._run)):
            paragraphs.append(f"{_DETECTING} {aliasing.words} {aliasing.why_missed}")
        element = _add_section(parent, "look-alikes", paragraphs)
        for sight, name in world.aliases.items():
            states = world.groups[sight]
            group = SubElement(element, "group", name=name, count=str(len(states)), cells=self._cells(states))
            if aliasing:
                group.set("found", _flag(aliasing.verdicts[sight] is Verdict.FOUND))
                group.set("detectable", _flag(is_detectable(world, sight)))
        for sight in aliasing.of(Verdict.FALSE_ALARM) if aliasing else ():
            SubElement(element, "false-alarm", cell=self._cells(world.groups[sight]))

    def _add_cells(self, parent: Element) -> None:
        world, memories = self._world, self._behaviour.memories
        starts = {here: number for number, here in enumerate(world.starts.tolist())}
        element, room = _add_section(parent, "cells", self._table_words()), MOST_DECISIONS
        for here in sorted(memories):
            if room <= 0:
                break
            sight = world.perception(here)
            given = {"at": self._names[here], "group": world.aliases.get(sight)}
            if here in starts:
                score = self._behaviour.scores().of(starts[here])
                given["stuck"] = _flag(here in self._stuck)
                given |= {name: _figure(value) for name, value in _figures(score).items()}
                given["falls"] = _figure(score.falls if self._has_pits and not score.margins else None)
            given["shortest"] = str(world.distance[here]) * bool(world.distance[here] > 0)
            cell = SubElement(element, "cell", _given(given))
            seen = world.domain.named(sight & ~world.domain.coins)
            SubElement(cell, "sees", {name: own[0] for name, own in seen.items()})
            for memory in memories[here][:room]:
                self._add_decision(cell, here, memory)
                self._add_tosses(cell, sight, memory)
            room -= len(memories[here])

    def _add_tosses(self, cell: Element, sight: Pattern, memory: Memory) -> None:
        """The decisions that other falls of the coins bring about."""
        domain, falls = self._world.domain, dict[object, list[Pattern]]()
        for seen in self._world.tossed(sight):
            falls.setdefault(self._knowledge.decide(seen, memory)[:2], []).append(seen)
        for own in [*falls.values()][1:]:
            decision = self._knowledge.decide(own[0], memory)
            sides = ("".join(side[0] for (side,) in domain.named(each & domain.coins).values()) for each in own)
            given = {**self._memory("memory", memory), "coins": " ".join(sides), **self._choice(decision)}
            given |= self._memory("next-memory", decision.memory)
            SubElement(cell, "decision", _given(given)).text = self._why(own[0], memory)

    def _choice(self, decision: Decision) -> dict[str, str]:
        numbers = " ".join(str(rule.number) for rule in decision.rules[:MOST_LISTED])
        return {"rules": numbers, "actions": self._world.domain.action_names(decision.actions)}

    def _add_decision(self, cell: Element, here: int, memory: Memory) -> None:
        sight = self._world.perception(here)
        decision, steps = (
            self._knowledge.decide(sight, memory),
            decided_steps(self._knowledge, self._steady, here, memory),
        )
        given, after = self._memory("memory", memory), steps[-1].next_memory if steps else decision.memory
        given |= self._choice(decision)
        if steps:
            given["via"] = " ".join(f"({step.cell})" for step in steps[1:])
            given |= {"to": f"({steps[-1].next_cell})", "fed": "true" * steps[-1].fed}
            given["fell"] = "true" * (steps[-1].end == FAILURE)
        SubElement(cell, "decision", _given(given | self._memory("next-memory", after))).text = (
            self._why(sight, memory)
            + " The agent bumps into a wall."
            * any(self._terms.is_maze and step.cell == step.next_cell for step in steps)
            + " What it sees does not change, so neither does its memory." * (after != decision.memory)
        )

    def _table_words(self) -> Iterator[str]:
        knowledge, first = self._knowledge, self._knowledge.memory_text(self._knowledge.FIRST_MEMORY)
        which = f' with memory="{first}"' * bool(first)
        onward = ", at the decision whose memory is this one's `next-memory`" * bool(first)
        world, terms = self._world, self._terms
        fell = f', or fell="true" where the agent {terms.falls}' * self._has_pits
        unless = " if it has its first outcome" if world.has_random_outcomes else " unless it slips" * bool(world.slip)
        who = "rules that foresee the move" if knowledge.PLANS else f"{knowledge.NOUN} that decides"
        voters = f"winning voters, the {knowledge.STRONGEST} first"
        yield (
            f"To trace a trial, find the `cell` where it starts and take its `decision`{which}. `rules` gives the "
            f"{voters if knowledge.VOTES else who}, "
            f"`actions` the move, and `to` the cell that it leads to{unless}. Go on "
            f'in that cell{onward}, until a decision has fed="true"{fell}. A move at random has no `to`: go on '
            "in whichever cell it reaches. The runner-up is the strongest rival that would make other moves"
            f"{' or leave another memory' * bool(first)}."
            + " A sequence passes the cells in `via` without deciding there."
            * any(len(decision.actions) > 1 for decision in self._behaviour.decisions.values())
            + " A cell lists only the memories with which the agent can come to be there." * bool(first)
        )
        if note := noise_note(world):
            yield note + (
                " A decision with `coins` is taken instead when they fall in one of those ways, with h for heads and "
                "t for tails, coin1 first. It has no `to`. A decision without it names the rules for all heads."
            ) * bool(world.domain.coins)
        yield (
            f"Of the trials that start in a cell, `success` is the share that reach {terms.goal}, and `steps-when-fed` "
            f"their mean length. `stuck` says whether they can get stuck for good{self._if_steady}"
            f". `shortest` is the fewest steps from there to {terms.goal}."
            + " `return` is the mean sum of their rewards." * world.is_judged_by_return
            + f" `falls` is the share in which the agent {terms.falls}." * self._has_pits
            + " Only a start has `success` and `stuck`. Another cell is listed if this agent can come to decide there."
            * self._has_other_cells
        )
        if (count := sum(map(len, self._behaviour.memories.values()))) > MOST_DECISIONS:
            yield f"This table stops after {MOST_DECISIONS:,} of {count:,} decisions. For the rest, follow `method`."

    def _reason(self, sight: Pattern, memory: Memory) -> str:
        reasons = self._knowledge.reasons(sight, memory)
        return " ".join((reasons.verdict, *(each for each in reasons.grounds if each.startswith("The runner-up"))))

    def _reading(self, xml: KindXml[Any]) -> Iterator[str]:
        noun, acts = self._knowledge.NOUN, "votes on the winning side" if self._knowledge.VOTES else "decides"
        acts += " or decides alone" * (self._knowledge.VOTES and not self._knowledge.all_vote)
        yield (
            f"Below, each {noun} begins with a `sentence` that says it in words. It is `used` if it {acts} in some "
            f"cell{', if only after a slip' * bool(self._run.slip)}. `decides` then says where, and `decisions` counts "
            "those places. Its `number` is only its name."
        )
        yield from xml.terms(self._knowledge)
        yield (
            "`progress`, `parameters`, `measures`, `curves` and `history` record the training, and play no part in "
            "deciding. Their steps count a failed trial as its limit, and may differ from the score above, since they "
            "were often sampled while the agent still learnt."
        )
        yield f"Any list of cells or {noun}s stops at {MOST_LISTED}, and so do one {noun}'s `decides` and `bridges`."

    def _cells(self, states: Sequence[int]) -> str:
        return " ".join([self._names[here] for here in states[:MOST_LISTED]])

    def _memory(self, attribute: str, memory: Memory) -> dict[str, str]:
        return _given({attribute: self._knowledge.memory_text(memory)})


def _figures(score: Score) -> dict[str, float | None]:
    """Of a sample, only those that have a margin."""
    figures = {"return": score.reward, "success": score.success}
    if not (margins := score.margins):
        return figures | {"steps-when-fed": score.steps_when_fed}
    figures |= {"steps": score.steps, "steps-margin": margins.steps, "success-margin": margins.success}
    return figures | {"return-margin": None if score.reward is None else margins.reward}


def _add_section(parent: Element, tag: str, paragraphs: Iterable[str]) -> Element:
    section = SubElement(parent, tag)
    for paragraph in paragraphs:
        SubElement(section, "p").text = _wrapped(paragraph, 4)
    return section


def _wrapped(text: str, depth: int) -> str:
    return _block(
        textwrap.wrap(" ".join(storable(text).split()), prose.WIDTH - 2 * depth, break_on_hyphens=False), depth
    )


def _block(lines: Iterable[str], depth: int) -> str:
    return "".join(f"\n{'  ' * depth}{line}" for line in lines) + f"\n{'  ' * (depth - 1)}"


def _given(attributes: dict[str, Any]) -> dict[str, str]:
    return {name: text for name, text in attributes.items() if text}


def _flag(value: object) -> str:
    return "true" if value else "false"


def _figure(value: float | None) -> str:
    return "" if value is None else f"{value:.6g}"
