"""Questions, paths and memories in words. All but whole questions are lower-case fragments."""

from collections.abc import Iterable, Iterator
from functools import lru_cache, reduce
from itertools import groupby
from operator import and_, attrgetter

from alcs.kinds.u_tree.memory import Facts
from alcs.kinds.u_tree.questions import ANY_MOVE, Path, Question
from alcs.wording import counted, listing
from alcs.world.domain import Domain, Pattern

_REMEMBERED = 4096  # the same paths and memories are put into words again and again


def when_words(ago: int) -> str:
    return f"{counted(ago, 'step')} ago"


def _is_bare(domain: Domain, question: Question) -> bool:
    """Whether it asks only if the trial had begun."""
    return question.move == ANY_MOVE and question.condition == domain.anything


def question_words(domain: Domain, question: Question) -> str:
    """For instance "1 step ago, did it move east?"."""
    when, seen = when_words(question.ago), domain.condition_words(question.condition)
    if _is_bare(domain, question):
        return f"{when}, had the trial begun?"
    if question.move != ANY_MOVE:
        return f"{when}, did it {domain.order_words([question.move])}?"
    return f"{when}, did it see {seen}?" if question.ago else f"Does it see {seen}?"


def path_words(domain: Domain, path: Path) -> str:
    return " ".join(f"{question_words(domain, question)} {'Yes' if answer else 'No'}." for question, answer in path)


def _telling(domain: Domain, path: Path) -> list[tuple[Question, bool]]:
    """A path's answers about the past, the latest step first, without those that follow from the others."""
    past = {each for each in path if each[0].ago}

    def implies(other: Question, other_answer: bool, question: Question, answer: bool) -> bool:
        if not other_answer:
            return not answer and _is_bare(domain, other) and other.ago <= question.ago
        if answer:
            return _is_bare(domain, question) and other.ago >= question.ago
        clash = domain.places(other.condition & question.condition) != domain.anything
        moves = {other.move, question.move} - {ANY_MOVE}
        return other.ago == question.ago and (clash or len(moves) > 1)

    telling = (each for each in past if not any(implies(*other, *each) for other in past if other != each))
    return sorted(telling, key=lambda each: (each[0].ago, not each[1], each[0].move, -each[0].condition))


def _seen(domain: Domain, questions: Iterable[Question]) -> Pattern:
    return reduce(and_, (each.condition for each in questions), domain.anything)


@lru_cache(_REMEMBERED)
def past_words(domain: Domain, path: Path, who: str = "you") -> str:
    """For instance "1 step ago you saw a wall to the north and did not move east"; empty if it asks nothing of that."""
    was = "were" if who == "you" else "was"

    def parts(yes: list[Question], no: list[Question]) -> Iterator[str]:
        if (seen := _seen(domain, yes)) != domain.anything:
            yield f"saw {domain.condition_words(seen)}"
        yield from (f"{was} {domain.doing_words(each.move)}" for each in yes if each.move != ANY_MOVE)
        if unseen := [domain.condition_words(each.condition) for each in no if each.move == ANY_MOVE]:
            yield f"did not see {listing(unseen, 'or')}"
        if unmade := [domain.doing_words(each.move) for each in no if each.move != ANY_MOVE]:
            yield f"{was} not {listing(unmade, 'or')}"

    told = []
    for ago, group in groupby(_telling(domain, path), lambda each: each[0].ago):
        answers = list(group)
        if _is_bare(domain, answers[0][0]):
            told.append(f"{when_words(ago)} the trial had {'' if answers[0][1] else 'not yet '}begun")
        if others := [each for each in answers if not _is_bare(domain, each[0])]:
            yes, no = ([question for question, answer in others if answer is side] for side in (True, False))
            told.append(f"{when_words(ago)} {who} {listing(parts(yes, no))}")
    return listing(told)


def _subject(domain: Domain, question: Question) -> tuple[str, str]:
    """What it asks about, and for which values. All of a sort go by the first one's name, as all walls do."""
    if question.move != ANY_MOVE:
        return "move", domain.actions[question.move].name
    for attribute, values in zip(domain.attributes, domain.split(question.condition), strict=True):
        if values != attribute.every:
            sorts = [sort for sort in attribute.categories if not sort & ~values]
            firsts = {attribute.names(sort)[0] for sort in attribute.categories}
            rest = ("first-" * (name in firsts) + name for name in attribute.names(values & ~sum(sorts)))
            return attribute.name, "|".join((*(attribute.names(sort)[0] for sort in sorts), *rest)) or "never"
    return "begun", ""


def short_text(domain: Domain, question: Question, answer: bool = True) -> str:
    """In short: "N=wall", "~1:move=E" or "2:begun". It means the same in every domain."""
    test = "=".join(filter(None, _subject(domain, question)))
    return "~" * (not answer) + f"{question.ago}:" * bool(question.ago) + test


@lru_cache(_REMEMBERED)
def past_text(domain: Domain, path: Path) -> str:
    return " ".join(short_text(domain, *each) for each in _telling(domain, path))


PAST_KEY = "“2:” marks what the agent sensed or did 2 steps ago, and “begun” holds if the trial had begun by then."
TESTS_KEY = f"{PAST_KEY} “~” denies a test."


def as_path(memory: Facts) -> Path:
    return tuple((fact, True) for fact in memory)


@lru_cache(_REMEMBERED)
def _grouped(domain: Domain, memory: Facts) -> list[tuple[int, dict[str, list[str]]]]:
    """By step, and then by value, what had that value. A move is an attribute like any other."""
    steps = []
    for ago, facts in groupby((fact for fact, _ in _telling(domain, as_path(memory))), attrgetter("ago")):
        names: dict[str, list[str]] = {}
        for name, values in (_subject(domain, fact) for fact in facts):
            names.setdefault(values, []).append(name)
        steps.append((ago, names))
    return steps


def memory_name(domain: Domain, memory: Facts) -> str:
    """For instance "1 ago: N E wall, move S; 2 ago: W food"."""
    steps = (
        f"{ago}\N{NO-BREAK SPACE}ago: " + ", ".join(" ".join((*own, values)).strip() for values, own in names.items())
        for ago, names in _grouped(domain, memory)
    )
    return "; ".join(steps) or "Start"


def memory_text(domain: Domain, memory: Facts) -> str:
    """The same as one word: "1:N=E=wall,move=S;2:W=food"."""
    steps = (
        f"{ago}:" + ",".join("=".join((*own, values)).removesuffix("=") for values, own in names.items())
        for ago, names in _grouped(domain, memory)
    )
    return ";".join(steps) or "Start"
