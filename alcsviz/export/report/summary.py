"""What the agent is, how well it does and where it goes wrong, in plain words."""

from typing import NamedTuple

from alcs.explain.aliasing import background_of, notable_detection
from alcs.explain.attainable import attainable
from alcs.explain.decision import Explainer
from alcs.explain.detours import detours
from alcs.explain.measures import TRAINED
from alcs.explain.timeline import Timeline
from alcs.explain.usage import places_left_out
from alcs.knowledge.run import Run
from alcs.knowledge.score import NEGLIGIBLE, Score, stuck_from, without_slips
from alcs.maze.senses import Tile
from alcs.systems.diagnosis import diagnose
from alcs.wording import cells_words, counted, percent, steps_words

_MOST_CELLS = 12
_DETECTING = "Nobody tells the agent which cells look alike: it has to work that out while it learns."


class Tally(NamedTuple):
    figure: str
    meaning: str
    alarming: bool = False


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
    optimum = attainable(world).optimum
    best = optimum.upper if optimum.exact else float(world.distance[world.starts].mean())
    score = explainer.behaviour.score()
    lost = int(optimum.failed.sum()) * optimum.exact
    results = _Results(score, explainer.steady.score(), len(looping), best, optimum.exact, lost)

    headline = f"The agent {score.words}."
    if looping and score.success:
        headline += f" {stuck_from(run.slip)} {len(looping):,} of its {counted(len(world.starts), 'starting cell')}."
    tallies = [
        *_pace_tallies(run, results),
        Tally(f"{needed:,} of {len(run.knowledge.rules):,}", f"{noun}s are enough to act the same"),
        _trap_tally(len(looping), len(world.starts)),
    ]
    if run.maze.has(Tile.PIT):
        tallies.append(Tally(percent(score.falls), "of trials end in a pit", alarming=score.falls >= NEGLIGIBLE))
    paragraphs = {
        "The task": _task(run),
        "How it decides": _method(run, needed),
        "How well it does": _performance(run, results),
        "Where it goes wrong": _faults(run, explainer),
    }
    for finding in diagnose(run, explainer.behaviour, timeline):
        are_named = all(f"({cell})" in finding.evidence for cell in finding.cells)
        cells = "" if are_named else f"It concerns {cells_words(finding.cells, _MOST_CELLS)}."
        paragraphs[f"Finding: {finding.title}"] = " ".join(filter(None, (finding.evidence, cells, finding.advice)))
    if aliasing := notable_detection(run.knowledge, world, background_of(run)):
        words = f"{_DETECTING} {aliasing.words} {aliasing.why_missed}"
        paragraphs["What it found out about look-alike cells"] = words.strip()
    return Summary(headline, tallies, paragraphs)


def _trap_tally(looping: int, starts: int) -> Tally:
    if starts == 1:
        return Tally("Gets stuck" if looping else "Not stuck", "on its way from the start", alarming=bool(looping))
    return Tally(f"{looping:,} of {starts:,}", "starting cells can trap it", alarming=bool(looping))


def _pace_tallies(run: Run, results: _Results) -> list[Tally]:
    score, slips = results.score, f", with {percent(run.slip)} slips" if run.slip else ""
    if score.fails:
        arrivals = Tally(percent(score.success), f"of trials reach food within {score.limit:,} steps{slips}", True)
        fed = score.steps_when_fed
        return [arrivals, Tally("–" if fed is None else f"{fed:.2f}", "steps to food in those trials, on average")]
    rival = "is the best possible" if results.best_is_optimum else "is the shortest path"
    return [
        Tally(f"{score.steps:.2f}", f"steps to food, on average{slips}"),
        Tally(f"{results.best:.2f}", rival + ", without slips" * bool(run.slip)),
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
        text += f" A minimal set of {needed:,} makes the very same decisions in this maze; this has been checked."
    return text


def _performance(run: Run, results: _Results) -> str:
    score, steady = results.score, results.steady
    evenly = " and every starting cell as likely," * (len(run.world.starts) > 1)
    sentences = [f"With learning switched off,{evenly} it {score.words}.", score.limit_words]
    if run.slip:
        sentences.append(without_slips(score, steady, results.looping))
    if not steady.fails:
        sentences.append(_beside_the_best(steady.steps, results))
    elif results.lost:
        starts = counted(results.lost, "starting cell")
        sentences.append(f"Even the best agent with perfect memory fails from {starts}, since it cannot see every pit.")
    trained = TRAINED.score(run.measures)
    if trained and (abs(trained.steps - score.steps) > 0.1 * score.steps or trained.fails != score.fails):
        learning = " and the rules still learning" * run.knowledge.LEARNS_IN_TRIALS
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
    score, faults = explainer.behaviour.score(), []
    if looping:  # a trial always begins facing north, so the cell names the start
        until, where = " unless a slip frees it" * bool(run.slip), cells_words(start.cell for start in looping)
        faults.append(f"From {where} it can go round in circles or stop short of food{until}.")
    if falling:
        where = cells_words(start.cell for start in falling)
        faults.append(f"From {where} it can fall into a pit{', even without a slip' * bool(run.slip)}.")
    elif score.falls >= NEGLIGIBLE:
        faults.append(f"It falls into a pit only after a slip, but that ends {percent(score.falls)} of its trials.")
    if not looping and score.is_cut:
        slow = percent(1 - score.success - score.falls)
        aside = ", slips aside" * bool(run.slip and len(world.starts) < len(world.reachable))
        faults.append(f"It is never trapped{aside}, but {slow} of its trials take too long and fail.")
    elif not looping and not falling and detours(explainer.steady).max() >= 0.5:
        faults.append(_detours(run, explainer))
    moves = run.knowledge.knowers(world)
    if unknown := sum(not rules for rules in moves.values()):
        faults.append(
            f"For {unknown:,} of the maze's {counted(len(moves), 'distinct move')} "
            "no reliable rule foresees what it will see next."
        )
    starts = "every starting cell" if len(world.starts) > 1 else "its start"
    return " ".join(faults) or f"Nowhere: {'slips aside, ' if run.slip else ''}it takes a shortest path from {starts}."


def _detours(run: Run, explainer: Explainer) -> str:
    """Only those that a better agent would be spared count as faults."""
    best, steps, extra = attainable(run.world).steady, explainer.steady.steps(), detours(explainer.steady)
    noun, aside = "start" if run.maze.has(Tile.START) else "cell", ", slips aside" * bool(run.slip)
    if not (losing := best.losing_starts(steps)):
        longer = f"From {counted(int((extra >= 0.5).sum()), noun)} its way is longer than the shortest path"
        if not best.optimum.exact:
            return f"It never gets stuck. {longer}{aside}, but no agent was found that does clearly better."
        if steps.mean() > best.optimum.upper + 1e-6:
            return f"It never gets stuck. {longer}{aside}, but even the best agent does hardly better."
        return (
            f"Nowhere{aside}. {longer}, but no agent can avoid such detours: it has to move before it can tell "
            "which of the look-alike cells it began in."
        )
    worst, even = run.world.starts.tolist().index(losing[0]), " even without slips," * bool(run.slip)
    by = f"by {'over ' * explainer.steady.scores().of(worst).fails}{steps_words(extra[worst])}"
    if len(extra) == 1:
        return f"It never gets stuck, but{even} it misses the shortest path {by}."
    return (
        f"It never gets stuck, but{even} from {len(losing):,} of {counted(len(extra), noun)} it is slower than the "
        f"best agent. It is furthest behind from ({run.world.states[losing[0]].cell}), where it misses the "
        f"shortest path {by}."
    )
