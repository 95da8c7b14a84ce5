"""An action set learns from its payoff: prediction, error, size and fitness."""

from alcs.systems.compiled import outlined
from alcs.systems.xcs.deletion import note_change
from alcs.systems.xcs.records import MIN_FITNESS, Record, Slots, Xcs


@outlined
def reinforce(xcs: Xcs, action_set: Slots, payoff: float) -> None:
    settings, beta = xcs.settings, xcs.settings.beta
    size, set_fitness = 0, total_fitness(xcs, action_set)
    for slot in action_set:
        size += xcs.rules[slot].numerosity

    total_accuracy = 0.0
    for slot in action_set:
        rule = xcs.rules[slot]
        rule.experience += 1
        rate = max(beta, 1 / rule.experience)  # a young rule's estimates are plain means
        surprise = payoff - rule.prediction
        error_change = rate * (abs(surprise) - rule.error)
        rule.error += error_change
        xcs.state.error += error_change * rule.numerosity
        rule.prediction += (beta * rule.fitness / set_fitness if settings.gradient else rate) * surprise
        rule.action_set_size += rate * (size - rule.action_set_size)
        xcs.weights[slot] = _accuracy(settings, rule.error) * rule.numerosity
        total_accuracy += xcs.weights[slot]

    for slot in action_set:
        rule = xcs.rules[slot]
        fitness = max(rule.fitness + beta * (xcs.weights[slot] / total_accuracy - rule.fitness), MIN_FITNESS)
        xcs.state.fitness += fitness - rule.fitness
        rule.fitness = fitness
        note_change(xcs, slot)


@outlined
def total_fitness(xcs: Xcs, action_set: Slots) -> float:
    fitness = 0.0
    for slot in action_set:
        fitness += xcs.rules[slot].fitness
    return fitness


@outlined
def _accuracy(settings: Record, error: float) -> float:
    return 1.0 if error < settings.epsilon_0 else float(settings.alpha * (settings.epsilon_0 / error) ** settings.nu)
