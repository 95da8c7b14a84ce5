"""The causes that lie in what a person did: a filter, an edit, or an agent that was written by hand."""

from collections.abc import Iterator

from alcs.explain.attainable import NEAR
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
            f"{_past_words(subject)}It loses most of its steps where no {noun} tells it a move, so that it moves at "
            f"random: in {subject.names(states)}{_lacking_memory_words(subject, states[0])}."
        )
    yield subject.finding(
        Cause.MISSING_RULES, title, evidence, states, _counsel(subject, f"Add {noun}s for these cells")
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
        now = subject.behaviour.score(trained.limit)
        if now.steps <= NEAR * trained.steps and now.success >= trained.success - _SAMPLING:
            return
        may_be_its_own = subject.knowledge.LEARNS_IN_TRIALS and bool(subject.traps)
        if may_be_its_own and has_other_cause:
            return
        freed = ", though learning could free it from a loop" * may_be_its_own
        comparison = f"{'In training the' if subject.system else 'The'} original agent {trained.words}{freed}. "
    elif has_other_cause:
        return
    title = "It did better before it was changed" if trained else f"Its {noun}s do not lead it straight to food"
    evidence = f"{comparison}{_past_words(subject)}{subject.trouble.words}{_deciders_words(subject)}"
    counsel = _counsel(subject, f"Change the {noun}s that decide there")
    yield subject.finding(Cause.ALTERED, title, evidence, subject.trouble.states, counsel)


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
