"""What the agent is, how well it does and where it goes wrong, in plain words."""

from collections.abc import Iterable
from typing import NamedTuple

from alcs.explain.aliasing import background_of, notable_detection
from alcs.explain.attainable import attainable
from alcs.explain.decision import Explainer
from alcs.explain.detours import detours
from alcs.explain.irrelevance import coin_use
from alcs.explain.measures import TRAINED
from alcs.explain.timeline import Timeline
from alcs.explain.usage import places_left_out
from alcs.knowledge.run import Run
from alcs.knowledge.score import NEGLIGIBLE, Score, mishap, stuck_from, unsteadiness, without_slips
from alcs.maze.senses import Tile
from alcs.systems.diagnosis import diagnose, is_measured_without_exploring
from alcs.wording import cells_words, counted, percent, steps_words
from alcs.world.world import StateName
from alcsviz.export.report.returns import fault_words, performance_words, return_tallies, task_words
from alcsviz.export.report.tallies import Tally, sampled_words

_MOST_CELLS = 12
_DETECTING = "Nobody tells the agent which {}s look alike: it has to work that out while it learns."


class Summary(NamedTuple):
    headline: str
    tallies: list[Tally]
    paragraphs: dict[str, str]  # by heading


class _Results(NamedTuple):
    score: Score
    steady: Score  # when no move slips
    looping: int
    best: float
    best_is_optimum: bool  # if not, it is the shortest path
    lost: int  # the starts from which the optimum fails too


def summarise(run: Run, explainer: Explainer, needed: int, timeline: Timeline | None = None) -> Summary:
    """`needed` is the size of a minimal set."""
    world, looping, noun = run.world, explainer.steady.looping, run.knowledge.NOUN
    score, place = explainer.behaviour.score(), world.domain.terms.place
    headline = f"The agent {score.words}."
    if looping and score.success:
        starts = counted(len(world.starts), f"starting {place}")
        headline += f" {stuck_from(run.slip, world.sensor_noise)} {len(looping):,} of its {starts}."
    same = ", with true sensors" * bool(world.sensor_noise)
    minimal = Tally(f"{needed:,} of {len(run.knowledge.rules):,}", f"{noun}s are enough to act the same{same}")
    if world.is_judged_by_return:
        tallies, task = [*return_tallies(run, score), minimal], task_words(run)
        performance, faults = (
            performance_words(run, explainer),
            " ".join([*fault_words(run, explainer), *_unknown(run)]),
        )
    else:
        results = _results(run, explainer)
        tallies = [*_pace_tallies(run, results), minimal, _trap_tally(len(looping), len(world.starts), place)]
        if _has(run, Tile.PIT) and not score.margins:  # a sample gives this share no interval
            tallies.append(Tally(percent(score.falls), "of trials end in a pit", alarming=score.falls >= NEGLIGIBLE))
        task = (
            _task(run)
            if world.domain.is_spatial
            else f"Its aim is to reach {world.domain.terms.goal}. {run.task.premise}"
        )
        performance, faults = _performance(run, results), _faults(run, explainer)
    paragraphs = {
        "The task": task,
        "How it decides": _method(run, needed),
        "How well it does": performance,
        "Where it goes wrong": faults,
    }
    if coins := coin_use(explainer.behaviour):
        paragraphs["Whether it ignores the coins"] = coins.words
    for finding in diagnose(run, explainer.behaviour, timeline):
        are_named = all(f"({cell})" in finding.evidence for cell in finding.cells)
        cells = "" if are_named else f"It concerns {cells_words(finding.cells, _MOST_CELLS)}."
        paragraphs[f"Finding: {finding.title}"] = " ".join(filter(None, (finding.evidence, cells, finding.advice)))
    if aliasing := notable_detection(run.knowledge, world, background_of(run)):
        words = f"{_DETECTING.format(place)} {aliasing.words} {aliasing.why_missed}"
        paragraphs[f"What it found out about look-alike {place}s"] = words.strip()
    return Summary(headline, tallies, paragraphs)


def _results(run: Run, explainer: Explainer) -> _Results:
    world, optimum, steady = run.world, attainable(run.world).optimum, explainer.steady
    best = optimum.upper if optimum.exact else float(world.distance[world.starts].mean())
    lost = int(optimum.failed.sum()) * optimum.exact
    return _Results(explainer.behaviour.score(), steady.score(), len(steady.looping), best, optimum.exact, lost)


def _has(run: Run, tile: Tile) -> bool:
    return bool(run.task.grid and run.task.grid.has(tile))


def _noise(run: Run) -> str:
    """What the steady figures leave aside: "slips", "slips and sensor noise" or nothing."""
    return unsteadiness(run.slip, run.world.sensor_noise).replace(" or ", " and ")


def _trap_tally(looping: int, starts: int, place: str) -> Tally:
    if starts == 1:
        return Tally("Gets stuck" if looping else "Not stuck", "on its way from the start", alarming=bool(looping))
    return Tally(f"{looping:,} of {starts:,}", f"starting {place}s can trap it", alarming=bool(looping))


def _pace_tallies(run: Run, results: _Results) -> list[Tally]:
    score, slips = results.score, f", with {percent(run.slip)} slips" if run.slip else ""
    goal, sampled, aside = score.terms.goal, sampled_words(score), unsteadiness(run.slip, run.world.sensor_noise)
    if score.fails:
        arrivals = Tally(
            score.success_text, f"of trials reach {goal} within {score.limit:,} steps{slips}{sampled}", True
        )
        fed = score.steps_when_fed
        pace = Tally("–" if fed is None else f"{fed:.2f}", f"steps to {goal} in those trials, on average")
        return [arrivals] if score.margins else [arrivals, pace]
    rival = "is the best possible" if results.best_is_optimum else "is the shortest path"
    return [
        Tally(
            score.steps_text.removesuffix(" steps") if score.margins else f"{score.steps:.2f}",
            f"steps to {goal}, on average{slips}{sampled}",
        ),
        Tally(f"{results.best:.2f}", rival + (aside and f", without {aside}")),
    ]


def _task(run: Run) -> str:
    world, domain, has_starts = run.world, run.task.domain, run.maze.has(Tile.START)
    start, has_no_map = "a free cell", all(stage.learns for stage in run.trainings)
    if has_starts:
        start = "the start (S)" if len(world.starts) == 1 else f"one of the {len(world.starts):,} starts (S)"
    text = (
        f"An agent is put on {start} of a maze{', facing north,' * domain.HAS_TURNS} and must reach food in as few "
        f"steps as it can. {'It has no map: it' if has_no_map else 'On its way it'} sees only {domain.senses_words}, "
        f"and at each step it {domain.moves_words}."
    )
    if run.maze.has(Tile.PIT):
        text += " If it steps into a pit (H), the trial ends and has failed."
    if run.maze.wrap:
        text += " The maze wraps around at its borders."
    if run.slip:
        text += f" The floor is slippery: {percent(run.slip)} of its moves are replaced by a random one."
    text += "".join(f" {each}" for each in run.task.noise_sentences)
    if apart := cells_words(places_left_out(world)):
        why = (
            f"No start leads to {apart}, so"
            if has_starts
            else f"No food can be reached from {apart}, so no trial starts there and"
        )
        text += f" {why} no figure counts them."
    if domain.HAS_TURNS:
        text += " A pose is a cell and the way that the agent faces there."
    aliased = sum(len(world.groups[perception]) for perception in world.aliases)
    if not aliased:
        return (
            f"{text} No two of the {counted(len(world.reachable), domain.terms.state)} look alike, so sight is enough."
        )
    return (
        f"{text} Of the {len(world.reachable):,} {domain.terms.state}s, {aliased:,} look exactly like another one, "
        "though they may call for different moves."
    )


def _method(run: Run, needed: int) -> str:
    knowledge = run.knowledge
    text = knowledge.method
    if run.history:
        text += f" {run.history}"
    elif run.stages:
        text += f" It learnt all this by trial and error, over {counted(run.progress.done, run.progress.unit)}."
    if needed < len(knowledge.rules):
        task, unless = run.task.domain.terms.task, ", as long as no sensor is wrong" * bool(run.world.sensor_noise)
        text += (
            f" A minimal set of {needed:,} makes the very same decisions in this {task}{unless}; this has been checked."
        )
    return text


def _performance(run: Run, results: _Results) -> str:
    score, steady = results.score, results.steady
    evenly = f" and every starting {score.terms.place} as likely," * (len(run.world.starts) > 1)
    sentences = [f"With learning switched off,{evenly} it {score.words}.", score.limit_words]
    if not run.world.is_steady:
        sentences.append(without_slips(score, steady, results.looping, run.slip, run.world.sensor_noise))
    if not steady.fails:
        sentences.append(_beside_the_best(steady.steps, results))
    elif results.lost:
        starts = counted(results.lost, f"starting {score.terms.place}")
        cause = ", since it cannot see every pit" * _has(run, Tile.PIT)
        sentences.append(f"Even the best agent with perfect memory fails from {starts}{cause}.")
    trained = TRAINED.score(run.measures)
    if trained and (abs(trained.steps - score.steps) > 0.1 * score.steps or trained.fails != score.fails):
        is_learning = run.knowledge.LEARNS_IN_TRIALS and is_measured_without_exploring(run)
        learning = " and the rules still learning" * is_learning
        sentences.append(f"In training, with trials cut at {trained.limit:,} steps{learning}, it {trained.words}.")
    return " ".join(filter(None, sentences))


def _beside_the_best(steps: float, results: _Results) -> str:
    best = results.best
    rival = "an agent with perfect memory" if results.best_is_optimum else "an agent that is always told where it is"
    if steps - best < 0.005:
        return f"Not even {rival} does better."
    if steps >= 2 * best:
        return f"That is {steps / best:.1f} times the {best:.2f} of {rival}."
    return f"That is {percent(steps / best - 1)} more than the {best:.2f} of {rival}."


def _faults(run: Run, explainer: Explainer) -> str:
    world, looping, falling = run.world, explainer.steady.looping, explainer.steady.falling
    score, faults, terms = explainer.behaviour.score(), [], world.domain.terms
    cause, noise = mishap(run.slip, world.sensor_noise), _noise(run)
    if looping:  # a trial always begins facing north, so the cell names the start
        until, where = cause and f" unless {cause} frees it", _starts_words(run, looping)
        faults.append(f"From {where} it can go round in circles or stop short of {terms.goal}{until}.")
    if falling:
        faults.append(f"From {_starts_words(run, falling)} it can {terms.fall}{cause and f', even without {cause}'}.")
    elif score.falls >= NEGLIGIBLE:
        share = f", but that ends {percent(score.falls)} of its trials" * (not score.margins)
        faults.append(f"It {terms.falls} only after {cause}{share}.")
    if not looping and score.is_cut:
        slow = "some" if score.margins else percent(1 - score.success - score.falls)
        aside = f", {noise} aside" * bool(world.sensor_noise or (run.slip and len(world.starts) < len(world.reachable)))
        faults.append(f"It is never trapped{aside}, but {slow} of its trials take too long and fail.")
    elif not looping and not falling and detours(explainer.steady).max() >= 0.5:
        faults.append(_detours(run, explainer))
    starts = f"every starting {terms.place}" if len(world.starts) > 1 else "its start"
    return (
        " ".join([*faults, *_unknown(run)])
        or f"Nowhere: {noise and f'{noise} aside, '}it takes a shortest path from {starts}."
    )


def _starts_words(run: Run, starts: Iterable[StateName]) -> str:
    return cells_words(run.world.places[run.world.numbers[start]] for start in starts)


def _unknown(run: Run) -> list[str]:
    moves = run.knowledge.knowers(run.world)
    unknown = sum(not rules for rules in moves.values())
    among = f"the {run.task.domain.terms.task}'s {counted(len(moves), 'distinct move')}"
    return [f"For {unknown:,} of {among} no reliable rule foresees what it will see next."] * bool(unknown)


def _detours(run: Run, explainer: Explainer) -> str:
    """Only those that a better agent would be spared count as faults."""
    best, steps, extra = attainable(run.world).steady, explainer.steady.steps(), detours(explainer.steady)
    place, noise = run.task.domain.terms.place, _noise(run)
    noun, aside = "start" if _has(run, Tile.START) else place, noise and f", {noise} aside"
    if not (losing := best.losing_starts(steps)):
        longer = f"From {counted(int((extra >= 0.5).sum()), noun)} its way is longer than the shortest path"
        if not best.optimum.exact:
            return f"It never gets stuck. {longer}{aside}, but no agent was found that does clearly better."
        if steps.mean() > best.optimum.upper + 1e-6:
            return f"It never gets stuck. {longer}{aside}, but even the best agent does hardly better."
        return (
            f"Nowhere{aside}. {longer}, but no agent can avoid such detours: it has to move before it can tell "
            f"which of the look-alike {place}s it began in."
        )
    worst, even = run.world.starts.tolist().index(losing[0]), noise and f" even without {noise},"
    by = f"by {'over ' * explainer.steady.scores().of(worst).fails}{steps_words(extra[worst])}"
    if len(extra) == 1:
        return f"It never gets stuck, but{even} it misses the shortest path {by}."
    return (
        f"It never gets stuck, but{even} from {len(losing):,} of {counted(len(extra), noun)} it is slower than the "
        f"best agent. It is furthest behind from ({run.world.places[losing[0]]}), where it misses the "
        f"shortest path {by}."
    )
