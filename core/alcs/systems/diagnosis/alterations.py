"""The causes that lie in what a person did: a filter, an edit, or an agent that was written by hand."""

from collections.abc import Iterator

from alcs.explain.attainable import NEAR
from alcs.knowledge.score import Score
from alcs.systems.diagnosis.finding import Cause, Finding
from alcs.systems.diagnosis.subject import MOST, Counsel, Subject
from alcs.wording import short_listing

_SAMPLING = 0.05  # by which the share that arrived in training's last trials may be off


def missing_rules(subject: Subject) -> Iterator[Finding]:
    """Of an agent that is not as training left it."""
    noun = subject.knowledge.NOUN
    if not subject.knowledge.rules:
        title, states = f"It has no {noun}s", subject.world.starts.tolist()
        evidence = f"{_past_words(subject)}With no {noun} to follow, it makes every move at random."
    else:
        share, states = subject.losses.at_random()
        if share < MOST:
            return
        title = f"It has no {noun} for some of what it sees"
        evidence = (
            f"{_past_words(subject)}It {subject.loses_most} where no {noun} tells it a move, so that it moves at "
            f"random: in {subject.names(states)}{_lacking_memory_words(subject, states[0])}."
        )
    yield subject.finding(
        Cause.MISSING_RULES, title, evidence, states, _counsel(subject, f"Add {noun}s for these {subject.terms.place}s")
    )


def _lacking_memory_words(subject: Subject, state: int) -> str:
    """With another memory it may well have a move there."""
    knowledge, seen = subject.knowledge, subject.world.perception(state)
    memories = (each for each in subject.behaviour.memories.get(state, ()) if not knowledge.decide(seen, each).actions)
    words = next(map(knowledge.memory_words, memories), "") if knowledge.remembers else ""
    return words and f". That is so in {subject.names([state])} {words}"


def altered(subject: Subject, has_other_cause: bool) -> Iterator[Finding]:
    """A trained agent must do clearly worse than when its training ended."""
    trained, noun, comparison = subject.trained, subject.knowledge.NOUN, ""
    if trained:
        if not _is_clearly_worse(subject, trained):
            return
        may_be_its_own = subject.knowledge.LEARNS_IN_TRIALS and bool(subject.traps)
        if may_be_its_own and has_other_cause:
            return
        freed = ", though learning or a random move could free it from a loop" * may_be_its_own
        comparison = f"{'In training the' if subject.system else 'The'} original agent {trained.words}{freed}. "
    elif has_other_cause:
        return
    flaw = "earn the best return" if subject.world.is_judged_by_return else f"lead it straight to {subject.terms.goal}"
    title = "It did better before it was changed" if trained else f"Its {noun}s do not {flaw}"
    evidence = f"{comparison}{_past_words(subject)}{subject.trouble.words}{_deciders_words(subject)}"
    counsel = _counsel(subject, f"Change the {noun}s that decide there")
    yield subject.finding(Cause.ALTERED, title, evidence, subject.trouble.states, counsel)


def altered_for_noise(subject: Subject) -> Iterator[Finding]:
    """Of an agent that does well with true sensors. A filter may have dropped the rules for what wrong ones show."""
    if subject.changes_since_training and subject.trained and _is_clearly_worse(subject, subject.trained):
        evidence = f"In training the original agent {subject.trained.words}. {_past_words(subject)}"
        evidence += "What it has lost shows only when a sensor is wrong."
        counsel = _counsel(subject, "Use the original agent")
        yield subject.finding(Cause.ALTERED, "It did better before it was changed", evidence, (), counsel)


def _is_clearly_worse(subject: Subject, trained: Score) -> bool:
    """Where a shortest way need not be the best, more steps are no sign of it."""
    now = subject.behaviour.score(trained.limit)
    is_slower = subject.lost == "steps" and now.steps > NEAR * trained.steps
    return is_slower or now.success < trained.success - _SAMPLING


def _past_words(subject: Subject) -> str:
    changes = dict.fromkeys(stage.description for stage in subject.changes_since_training)
    return f"This one was {'; then '.join(changes)}. " * bool(subject.stage and changes)


def _deciders_words(subject: Subject) -> str:
    """Of the worst trap."""
    if not subject.stuck:
        return ""
    knowledge, inside = subject.knowledge, set(subject.traps[0].states)
    decisions = (
        knowledge.decide(subject.world.perception(here), memory)
        for state, here, memory in subject.steady.deciding()
        if state in inside
    )
    names = list(dict.fromkeys(knowledge.rule_name(each.rules[0]) for each in decisions if each.rules))
    where = "There" if len(subject.traps) == 1 else f"In the loop at {subject.names(subject.stuck[:1])}"
    return f" {where} it follows {short_listing(names, most=3)}." * bool(names)


def _counsel(subject: Subject, by_hand: str) -> Counsel:
    advice, remedy = subject.go_on() if subject.system else subject.use_default(" to compare it with")
    return f"{by_hand}, or {advice[0].lower()}{advice[1:]}", remedy
