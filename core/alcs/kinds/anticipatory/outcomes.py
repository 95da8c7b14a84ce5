"""Every outcome of a rule, beside what really follows its actions."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from heapq import nlargest
from math import prod

from alcs.kinds.anticipatory.effects import pattern_string
from alcs.kinds.anticipatory.noise import odds_of_sensing
from alcs.kinds.anticipatory.rule import AnticipatoryRule
from alcs.kinds.anticipatory.truth import Truth
from alcs.knowledge.details import Context, Line, Table
from alcs.knowledge.parts import Glyph
from alcs.wording import counted, fine_percent
from alcs.world.arrivals import Arrival
from alcs.world.domain import Domain, Pattern, change

_MOST_UNREAL = 4  # of PEPACS's combinations, which can be thousands; a last line sums up the others
_NONE = "–"
_GOAL_BIAS = "A longer sequence that {0} cuts short here is counted too, so {0}'s share can be too high."
_FAILURE_BIAS = "A longer sequence that a {} cuts short here is counted too, so the share of {} can be too high."


def _share(probability: float | None) -> str:
    return _NONE if probability is None else fine_percent(probability)


@lru_cache(4096)
def _changes(domain: Domain, effect: Pattern) -> Mapping[str, str]:
    return {name: values[0] for name, values in domain.named(effect).items()}


def _true_facts(true: Sequence[float]) -> dict[str, object]:
    return {"true": true[0] if true else None, "true_in_look_alikes": true[1:]}


class Outcomes:
    def __init__(self, rule: AnticipatoryRule, context: Context) -> None:
        self._rule, self._context = rule, context
        self._world, self._domain, self._notation = context.task.world, context.task.domain, context.task.notation
        self._truth = Truth.of(context, rule.actions, rule.condition)
        self._cells = [self._world.states[state] for state in context.compared]
        self._headings = tuple(f"True in ({cell})" for cell in self._cells)

    def tables(self) -> tuple[Table, ...]:
        if not self._rule.chances:
            return (self._listed(),)
        can_be_unreal = self._cells and not self._world.has_noisy_perceptions  # noise can show any combination
        return (self._chances(), self._combined()) if can_be_unreal else (self._chances(),)

    # One effect, or BEACS's counted ones

    def _listed(self) -> Table:
        rule, counts = self._rule, dict(self._rule.effects)
        lines = [self._line(effect, share, counts[effect]) for effect, share in rule.shares]
        # Many rules share these.
        lacking = self._context.shared.setdefault(("lacking", self._truth, len(counts) > 1), {})
        for effect in (each for each in self._truth.effects if each not in counts):
            lines.append(lacking.get(effect) or lacking.setdefault(effect, self._line(effect, None)))
        notes = [
            "The count is how often an outcome came true, for this rule or those that it came from, and the share is "
            "its part of all the counts."
            if rule.is_enhanced
            else "The rule expects just one outcome, and keeps no count."
        ]
        headings = "Outcome", *["Count"] * rule.is_enhanced, "Share", *self._headings
        bias = self._biases
        return Table("outcomes", "Outcomes", headings, tuple(lines), (*notes, *self._notes(), *bias), self._gist + bias)

    @property
    def _biases(self) -> tuple[str, ...]:
        rule, context = self._rule, self._context
        counts_longer_ones = (
            rule.is_enhanced and self._learns_moves_made and int(context.parameters["bs_max"]) > len(rule.actions)
        )
        fates = [self._truth.fate(effect) for effect, _ in rule.effects if counts_longer_ones]
        terms = self._domain.terms
        failure = _FAILURE_BIAS.format(*(terms.pit, "falls") if terms.pit else ("bad ending", "those"))
        goal = _GOAL_BIAS.format(terms.goal)
        return (goal,) * any(fate.food for fate in fates) + (failure,) * any(fate.falls for fate in fates)

    @property
    def _learns_moves_made(self) -> bool:
        """In the place of a sequence that is cut short."""
        return self._context.uses("theta_bseq", "revised_sequences") and not self._context.parameters.get("by_reward")

    def _line(self, effect: Pattern, share: float | None, count: int | None = None, unreal: str = "") -> Line:
        is_counted, fate = len(self._rule.effects) > 1, self._truth.fate(effect)
        string, words = pattern_string(self._notation, effect), self._domain.effect_words(effect)
        remark = "not in the rule; " * (share is None) + (unreal or fate.words)
        facts = {
            "string": string,
            "changes": _changes(self._domain, effect),
            "count": count if is_counted else None,
            "share": share,
            **_true_facts(fate.true),
            "food": fate.food,
            "falls": fate.falls,
            "exists": not unreal,
            "remark": remark,
        }
        figures = *[_NONE if count is None else f"{count:,}"] * is_counted, _share(share), *fate.shown
        glyph = Glyph(self._domain, effect, effect=True)
        return Line(string, remark, figures, facts, glyph, words, share is None or bool(unreal))

    @property
    def _gist(self) -> tuple[str, ...]:
        count, noun = len(self._context.matching), self._domain.terms.state
        pooled = f"Rule {self._rule.number} pools the {count:,} {noun}s that it fits."
        return (f"“True” is the exact probability in that {noun}.", *[pooled] * (count > 1)) if self._cells else ()

    @property
    def _noise_note(self) -> str:
        right = f", if the agent has read the {self._domain.terms.state} itself rightly" * bool(
            self._world.sensor_noise
        )
        return f"It allows for the noise in what is sensed next{right}."

    def _notes(self) -> Iterator[str]:
        if not self._cells:
            return
        slips, noun = ", slips included" * bool(self._world.slip), self._domain.terms.state
        yield f"“True” is the exact probability in that {noun}{slips}."
        if self._world.has_noisy_perceptions:
            yield f"{self._noise_note} Outcomes that only the noise brings are listed only if the rule has them."
        if (group := len(self._world.groups[self._world.perception(self._context.compared[0])])) > len(self._cells):
            yield f"Of the {group:,} {noun}s that look alike, the table has the {len(self._cells)} that differ most."
        if (count := len(self._context.matching)) > 1:
            alike = f"{noun.title()}s that look alike can have different truths, and the" if self._cells[1:] else "The"
            yield (
                f"{alike} rule pools its tries in the {count:,} {noun}s where it matches, the most visited weighing "
                f"most. So its figures need not be true of any one {noun}."
            )
        if early := self._truth.early:
            yield (
                f"From {self._domain.state_words(self._cells[0])}, {_share(early)} of the tries end the trial before "
                "the last move, and their outcome is the view at that point."
            )
            if self._learns_moves_made:
                yield "BEACS leaves such a try out of this rule's counts."

    # PEPACS's distributions

    def _chances(self) -> Table:
        rule, domain, world = self._rule, self._domain, self._world
        held = {(at, value): p for at, value, p in sorted(rule.chances, key=lambda each: (each[0], -each.probability))}
        enhanced = domain.places(sum({chance.pattern(domain) for chance in rule.chances}))
        after = [self._context.arrivals(state, rule.actions) for state in self._context.compared]
        real = [at_value for each in after for arrival in each for at_value in self._values(arrival, enhanced)]
        lines = []
        for at, value in sorted(dict.fromkeys((*held, *real)), key=lambda each: each[0]):
            bit, chance, attribute = 1 << domain.shifts[at] + value, held.get((at, value)), domain.attributes[at]
            true = [sum(p * odds_of_sensing(world, to.state, bit) for to, p in each.items()) for each in after]
            facts = {"attribute": attribute.name, "value": attribute.values[value], "probability": chance}
            lines.append(
                Line(
                    f"{attribute.name}: {attribute.values[value]}",
                    "not in the rule" * (chance is None),
                    tuple(map(_share, (chance, *true))),
                    facts | _true_facts(true),
                    is_flawed=chance is None,
                )
            )
        sure = (
            f"also expects {domain.effect_words(rule.main_effect)}"
            if rule.main_effect
            else "expects nothing else to change"
        )
        note = f"The rule holds separate probabilities for each of these, and no counts. It {sure}."
        headings, gist = ("Seen next", "Chance", *self._headings), (f"Rule {rule.number} {sure}.",)
        notes = note, *(self._notes() if world.has_noisy_perceptions else ())  # no second table then has them
        return Table("chances", "Probabilities", headings, tuple(lines), notes, gist if rule.main_effect else ())

    def _values(self, arrival: Arrival, places: Pattern) -> Iterable[tuple[int, int]]:
        sets = enumerate(self._domain.split(self._world.perception(arrival.state) & places))
        return ((at, values.bit_length() - 1) for at, values in sets if values)

    def _combined(self) -> Table:
        """The whole views that the distributions imply, if they are taken as independent."""
        domain, before = self._domain, self._world.perception(self._context.compared[0])
        forecast = self._rule.forecast(domain, before)
        odds = [
            {1 << shift + value: p for value, p in each.items()}
            for shift, each in zip(domain.shifts, forecast, strict=True)
        ]
        allowed, total = sum(map(sum, odds)), prod(map(len, odds))
        existing = {
            view: prod(p for each in odds for bit, p in each.items() if view & bit)
            for view in self._world.perceptions
            if not view & ~allowed
        }
        likeliest = {0: 1.0}
        for each in odds:  # the likeliest combinations begin with the likeliest beginnings
            longer = ((view | bit, p * q) for view, p in likeliest.items() for bit, q in each.items())
            likeliest = dict(nlargest(len(existing) + _MOST_UNREAL, longer, key=lambda pair: pair[1]))
        unreal = [view for view in likeliest if view not in existing][:_MOST_UNREAL]

        shares = {change(before, view): p for view, p in existing.items()}
        effects = dict.fromkeys((*self._truth.effects, *sorted(shares, key=shares.__getitem__, reverse=True)))
        lines = [self._line(effect, shares.get(effect)) for effect in effects]
        lines += [self._line(change(before, view), likeliest[view], unreal="no such view exists") for view in unreal]
        lacking, lost = total - len(existing), max(1 - sum(existing.values()), 0.0)
        if rest := lacking - len(unreal):
            share = max(lost - sum(likeliest[view] for view in unreal), 0.0)
            figures = _share(share), *[_share(0)] * len(self._cells)
            facts = {"combinations": rest, "share": share, "true": 0.0, "exists": False}
            lines.append(Line(counted(rest, "other"), "no such views exist", figures, facts, is_flawed=True))
        verdict = (
            f"{lacking:,} exist{'s' * (lacking == 1)} nowhere in this task, with {_share(lost)} of the probability"
        )
        note = (
            f"A share is the product of the rule's probabilities. In {domain.state_words(self._cells[0])} they "
            f"combine into {counted(total, 'view')}, of which {verdict if lacking else 'all exist'}."
        )
        headings = "Outcome", "Share", *self._headings
        notes = note, *self._notes()
        return Table("outcomes", "Outcomes that they imply", headings, tuple(lines), notes, (note, *self._gist))
