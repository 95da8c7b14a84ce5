"""The parts of the summary for a task that is judged by its return."""

import numpy as np

from alcs.explain.attainable import attainable
from alcs.explain.decision import Explainer
from alcs.knowledge.run import Run
from alcs.knowledge.score import NEGLIGIBLE, Score, return_words, unsteadiness, without_slips
from alcs.wording import counted, percent
from alcs.world.returns import best_return, random_return, values_by_steps_left
from alcsviz.export.report.tallies import Tally, sampled_words

_SHORT = 0.01  # as a share of the best return: a start that loses less is not named


def return_tallies(run: Run, score: Score) -> list[Tally]:
    world, sampled = run.world, sampled_words(score)
    arrivals = f"of trials reach {world.domain.terms.goal} within {score.limit:,} steps{sampled}"
    is_missed = attainable(world).is_missed_by(score)
    return [
        Tally(score.return_text, f"is its mean return{sampled}", is_missed),
        Tally(
            return_words(best_return(world)), f"is the best possible{', with true sensors' * bool(world.sensor_noise)}"
        ),
        Tally(score.success_text, arrivals, is_missed and score.fails),
    ]


def task_words(run: Run) -> str:
    slip = f" Besides, {percent(run.slip)} of its actions are replaced by a random one." * bool(run.slip)
    aim = "The agent's aim is to earn reward. " * (not run.task.base.note)
    return f"{aim}{run.task.premise}{slip} The return of a trial is the sum of its rewards."


def performance_words(run: Run, explainer: Explainer) -> str:
    world, score, steady = run.world, explainer.behaviour.score(), explainer.steady
    evenly = " and every start as likely," * (len(world.starts) > 1)
    sentences = (
        f"With learning switched off,{evenly} it {score.words}.",
        score.limit_words,
        ""
        if world.is_steady
        else without_slips(score, steady.score(), len(steady.looping), world.slip, world.sensor_noise),
        attainable(world).words,
        f"An agent that acts at random has a mean return of {return_words(random_return(world))}.",
    )
    return " ".join(filter(None, sentences))


def fault_words(run: Run, explainer: Explainer) -> list[str]:
    """With the added noise left aside. The task's own chances stay, so even the best agent may fail."""
    steady, domain = explainer.steady, run.task.domain
    world, score = steady.world, steady.score()
    aside = unsteadiness(run.slip, run.world.sensor_noise)
    aside, faults = aside and f", without {aside}", []
    if steady.looping:
        faults.append(f"From {domain.states_words(steady.looping, 4)} it can go round in circles{aside}.")
    best = values_by_steps_left(world, world.score_limit)[-1, world.starts]
    scores = [steady.scores().of(at) for at in range(len(best))]
    lost = best - [(each.reward or 0) + each.rank_margin for each in scores]
    if not (short := int(np.count_nonzero(lost > _SHORT * np.abs(best) + 1e-9))):
        risk = f" That it can {domain.terms.fall} is the price of that return." * (score.falls >= NEGLIGIBLE)
        return faults or [
            f"Nowhere{aside}: no agent earns clearly more from {'any' if scores[1:] else 'the'} start.{risk}"
        ]
    worst = int(lost.argmax())
    gap = f"its mean return is {scores[worst].return_text}, where {return_words(best[worst])} is possible{aside}"
    if len(scores) == 1:
        return [*faults, f"From the start {gap}."]
    where = domain.state_words(world.states[world.starts[worst]])
    return [
        *faults,
        f"It earns less than the best agent from {short:,} of {counted(len(scores), 'start')}, "
        f"and loses most from {where}: {gap}.",
    ]
