"""The kernels that tests call one by one, compiled as they are in training."""

from alcs.systems.compiled import entry
from alcs.systems.xcs import covering, deletion, genetic, index, population, reinforcement, traces, voting
from alcs.systems.xcs import specify as specifying

append = entry(population.append)
insert = entry(population.insert)
remove_copy = entry(population.remove_copy)
mark_matching = entry(index.mark_matching)
find_action_set = entry(index.find_action_set)
hold_vote = entry(voting.hold_vote)
close_vote = entry(voting.close_vote)
value_of = entry(voting.value_of)
best_action = entry(voting.best_action)
exploring_action = entry(voting.exploring_action)
cover = entry(covering.cover)
reinforce = entry(reinforcement.reinforce)
remember = entry(traces.remember)
pass_back = entry(traces.pass_back)
is_due = entry(genetic.is_due)
breed = entry(genetic.breed)
needs_specifying = entry(specifying.needs_specifying)
specify = entry(specifying.specify)
draw_victim = entry(deletion.draw_victim)
