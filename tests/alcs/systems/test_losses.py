"""An agent that was edited or made by hand trains on, and whatever training cannot take as it is, it names."""

from dataclasses import replace
from functools import cache
from random import Random

import numpy as np
import pytest

import alcsviz
from alcs.errors import InputError
from alcs.explain.behaviour import Behaviour
from alcs.explain.measures import evaluate
from alcs.kinds.anticipatory.kind import AnticipatoryRules
from alcs.kinds.anticipatory.lookahead.kind import LookaheadRules
from alcs.kinds.anticipatory.lookahead.rule import ForecastRule, StateValueRule
from alcs.kinds.anticipatory.rule import AnticipatoryRule, Effect
from alcs.kinds.automaton.edge import END, START, Edge
from alcs.kinds.automaton.kind import Automaton
from alcs.kinds.chains.by_payoff import PayoffChains
from alcs.kinds.chains.by_strength import StrengthChains
from alcs.kinds.chains.rule import PayoffChainRule, StrengthChainRule
from alcs.kinds.model.kind import ModelRules
from alcs.kinds.payoff.kind import PayoffRules
from alcs.kinds.payoff.rule import PayoffRule, StrengthRule, ValueRule
from alcs.kinds.payoff.strengths import StrengthRules
from alcs.kinds.payoff.table import ValueTable
from alcs.kinds.u_tree.kind import QuestionTree
from alcs.knowledge.run import Run
from alcs.knowledge.stages import EditStage
from alcs.maze.grid import Maze
from alcs.systems.losses import Loss
from alcs.systems.registry import LEARNERS
from alcs.systems.resuming import able_systems
from alcs.systems.training import Training
from alcs.task.task import MazeTask
from alcsviz.diagrams.plots import stage_marks
from alcsviz.formats.library import builtin_maze
from tests.alcs.kinds.model.agents import any_model
from tests.alcs.kinds.u_tree.trees import any_tree
from tests.alcs.systems.brief import brief
from tests.in_memory import run_from_xml, run_to_xml

TASK = MazeTask(builtin_maze("Maze7"))
WOODS = MazeTask(builtin_maze("Woods100"))
DOMAIN, ANY = TASK.domain, TASK.domain.anything
N, E, S, W = map(DOMAIN.action, "NESW")


def sees(**tiles):
    return DOMAIN.pattern({name: each.split() for name, each in tiles.items()}, ANY)


@cache
def finished(system):
    return Training(system, TASK, settings=brief(system)).finish()


def edited(run, *added, **changes):
    knowledge = replace(run.knowledge, rules=(*run.knowledge.rules, *added), **changes)
    return replace(run, knowledge=knowledge, stages=(*run.stages, EditStage("")), checkpoint=None)


def resume(run, more=1, **options):
    """The training, and the list that gets what it says is lost."""
    losses = []
    notify = lambda notice: isinstance(notice, Loss) and losses.append(notice)  # noqa: E731
    return Training.resume(run, more=more, notify=notify, **options), losses


def automaton(*edges, task=TASK, **more):
    numbered = tuple(Edge(number, *each) for number, each in enumerate(edges, 1))
    nodes = 1 + max(END, *(node for each in edges for node in each[:2]))
    return Run(None, task, Automaton(task.domain, numbered, nodes, **more))


@pytest.mark.parametrize("system", LEARNERS)
def test_an_ordinary_run_loses_nothing_when_it_is_continued_filtered_or_moved(system):
    run = finished(system)
    used = {rule for decision in Behaviour(run.knowledge, run.world).decisions.values() for rule in decision.rules}
    assert resume(run)[1] == resume(replace(run, checkpoint=None))[1] == resume(run.keeping(used, "the used"))[1] == []
    assert resume(run, task=MazeTask(builtin_maze("MazeF4")))[1] == []


@pytest.mark.parametrize("system", LEARNERS)
def test_what_is_switched_off_takes_no_part(system):
    run = finished(system)
    first, *others = run.knowledge.rules
    training, losses = resume(edited(replace(run, knowledge=replace(run.knowledge, rules=tuple(others))), off=(first,)))
    assert losses[-1].startswith(f"Training leaves out {run.knowledge.NOUN} 1, because what is switched off")
    assert training.finish().knowledge.off == ()


@pytest.mark.parametrize(
    ("rule", "notice"),
    [
        (PayoffRule(9000, sees(N="path food"), E), "changes the condition of rule 9000, because the system's sensor"),
        (PayoffRule(9000, sees(N=""), E), "leaves out rule 9000, because nothing"),
        (PayoffRule(9000, sees(N="second-wall"), E), "leaves out rule 9000, because nothing"),
        (PayoffRule(9000, ANY, E, prediction=5000), "In rule 9000, 5,000 becomes 1,000."),
        (PayoffRule(9000, ANY, E, prediction=-1), "changes the prediction of rule 9000"),
        (PayoffRule(9000, ANY, E, fitness=2), "changes the fitness of rule 9000"),
        (PayoffRule(9000, sees(N="path wall", E="wall"), E, prediction=1000, fitness=1), None),
    ],
)
def test_a_payoff_rule_that_is_changed_or_left_out_is_named(rule, notice):
    losses = resume(edited(finished("xcs"), rule), settings={"population_limit": 5000})[1]
    assert [notice in each for each in losses] == [True] * bool(notice)


def test_rules_past_the_population_limit_and_register_bits_that_are_cut_are_named():
    rules = tuple(PayoffRule(at, ANY, at, "#1" if at == 3 else "##", "##", fitness=at / 10) for at in range(1, 5))
    run = Run(None, TASK, PayoffRules(DOMAIN, rules, 2, names=((1, "left"), (2, "right"))))
    training, losses = resume(run, settings={"population_limit": 2, "register_bits": 1})
    assert losses == [
        "population_limit has room for the 2 fittest of the 4 rules, so training leaves out rules 1 and 2.",
        "The register is cut to 1 bit, so rule 3 will no longer read or write the rest.",
        "Training drops the name “right”, because the register no longer has room for such a value.",
    ]
    assert training.finish().knowledge.names == ((1, "left"),)
    training, losses = resume(run)
    assert (training.finish().knowledge.names, losses) == (run.knowledge.names, [])


@pytest.mark.parametrize(
    ("system", "length", "notice"),
    [("acs2", 2, "only single moves: rule 9000."), ("beacs", 4, "bs_max=3: rule 9000."), ("beacs", 3, None)],
)
def test_a_sequence_that_is_too_long_is_named(system, length, notice):
    rule = AnticipatoryRule(9000, sees(N="path food"), (E,) * length, (Effect(0),))
    training, losses = resume(edited(finished(system), rule))
    assert [notice in each for each in losses] == [True] * bool(notice)
    assert (training.snapshot().knowledge.rules[-1].condition == rule.condition) == (notice is None)


@pytest.mark.parametrize(
    ("system", "edges", "notice"),
    [
        (
            "atnosferes-plus",
            [(START, START, sees(N="wall"), None)],
            "leaves out edge 1, because ATNoSFERES+ never moves",
        ),
        ("atnosferes-plus", [(START, END, sees(N="wall"), E)], "leads edge 1 to Start instead of End"),
        ("atnosferes-plus", [(START, 2, sees(N="wall"), E)], "leads edge 1 to Start instead, because"),
        ("atnosferes-plus", [(START, START, sees(N=""), E), (5, 5, ANY, E)], "leaves out edges 1 and 2, because"),
        ("atnosferes-plus", [(START, START, sees(S="path food"), S)], None),
        ("atnosferes", [(START, END, sees(N="wall"), E)], "leaves out edge 1, because a genome"),
        ("atnosferes", [(START, 2, sees(S="path food"), S)], "changes the condition of edge 1"),
        ("atnosferes", [(START, 2, sees(N=""), None), (7, END, ANY, E)], None),
    ],
)
def test_an_edge_that_is_changed_or_left_out_is_named(system, edges, notice):
    last = [(START, START, ANY, N)] if system == "atnosferes-plus" else []
    losses = resume(automaton(*edges, *last), system=system)[1]
    assert [notice in each for each in losses] == [True] * bool(notice)


def test_nodes_and_codons_that_find_no_room_are_named():
    ring = automaton(*((node, node + 1 if node < 20 else 2, ANY, N) for node in range(2, 21)), (START, 2, ANY, N))
    assert resume(ring)[1] == []
    assert resume(ring, settings={"max_nodes": 18})[1] == [
        "Training leaves out edges 18 and 19, because max_nodes has room for 18 of the 20 nodes.",
        "Training leads edge 17 to Start instead, because max_nodes has room for 18 of the 20 nodes.",
    ]
    idle = automaton(*[(START, 2, sees(N="food", E="food"), N)] * 252, (START, 2, ANY, S))
    training, [loss] = resume(idle, system="atnosferes")
    assert loss.endswith(
        "and 240 more, which the agent never uses here, because a genome has room for only 1,000 codons."
    )
    assert [edge.action for edge in training.snapshot().knowledge.rules] == [S]
    chain = automaton((START, 2, ANY, N), *((node, node + 1, ANY, N) for node in range(2, 90)))
    training, [loss] = resume(chain, system="atnosferes")
    assert loss.startswith(f"Training leaves out edges {len(training.snapshot().knowledge.rules) + 1}, ")


def test_two_kinds_of_wall_are_one_to_a_learnt_automaton():
    task = MazeTask(Maze(("#Q####", ".....F")))
    run = automaton((START, START, sees(N="second-wall"), W), (START, START, ANY, E), task=task)
    for system in "atnosferes", "atnosferes-plus":
        assert any("the condition of edge 1," in each for each in resume(run, system=system)[1])


def test_edges_back_to_start_survive_in_a_genome(trained):
    training, [loss] = resume(run := trained("optimal", "Maze7"), system="atnosferes")
    assert "to a copy of Start" in loss
    assert evaluate(training.snapshot()).policy_steps == pytest.approx(evaluate(run).policy_steps)


def any_agent(kind, chance):
    """With whatever an edit can give."""
    if kind is QuestionTree:
        return any_tree(TASK, chance, chance.randrange(3))

    def condition():
        return DOMAIN.join(chance.randrange(32) if chance.random() < 0.15 else 31 for _ in DOMAIN.attributes)

    def rule(number):
        move, figure = chance.randrange(8), chance.choice([0.0, 1.0, 700.0, 700.0, 700.0, 1e6])
        if kind is Automaton:
            nodes = chance.choices([START, 2, 3, END], (9, 6, 3, 0)), chance.choices([START, 2, 3, END], (9, 6, 3, 1))
            return Edge(number, *nodes[0], *nodes[1], condition(), None if chance.random() < 0.05 else move)
        if kind in (PayoffChains, StrengthChains):
            said = number, condition(), move, chance.choice([0, number - 1]), figure
            return StrengthChainRule(*said) if kind is StrengthChains else PayoffChainRule(*said)
        if kind is StrengthRules:
            return StrengthRule(number, condition(), move, *("".join(chance.choices("01#", k=2)) for _ in "ab"), figure)
        if kind is PayoffRules:
            flags = ("".join(chance.choices("01#", k=2)) for _ in range(2))
            return PayoffRule(number, condition(), move, *flags, figure, fitness=1 - chance.random())
        if kind is ValueTable:
            return ValueRule(number, condition(), move, figure)
        actions = tuple(chance.choices(range(8), k=chance.choice([1] * 9 + [2, 8])))
        effect = DOMAIN.join(1 << chance.randrange(5) if chance.random() < 0.3 else 0 for _ in DOMAIN.attributes)
        if kind is LookaheadRules:
            if chance.random() < 0.4:
                return StateValueRule(number, condition(), figure, chance.random(), numerosity=chance.choice([1, 900]))
            return ForecastRule(number, condition(), (move,), (Effect(effect),), (), chance.random(), ending=0.5)
        return AnticipatoryRule(number, condition(), actions, (Effect(effect),), (), chance.random(), figure)

    rules = tuple(map(rule, range(1, chance.randint(1, 5))))
    return kind(DOMAIN, rules, *{Automaton: [4], PayoffRules: [2], StrengthRules: [2]}.get(kind, []))


def acts_alike(given, training):
    """Decision by decision. ATNoSFERES+ hands out a tidied automaton, so its table is read instead."""
    world, held = TASK.world, training.snapshot(checkpoint=False).knowledge
    if training.system.name == "atnosferes-plus":
        learner, nodes = training._learner, sorted({START, *(edge.source for edge in given.rules)})
        entry = {world.perception(state): learner._arena.world.sees[state] for state in world.reachable.tolist()}
        return all(
            divmod(int(learner._own[entry[seen], nodes.index(node)]), 16)[1:] == decision.actions
            for (seen, node), decision in Behaviour(given, world).decisions.items()
            if decision.rules
        )
    if isinstance(given, AnticipatoryRules):  # each system has its own way where no rule expects a change
        held = replace(given, rules=held.rules[len(held.rules) - len(given.rules) :])
    return np.allclose(*(Behaviour(each, world).steps(100) for each in (given, held)))


@pytest.mark.parametrize("system", LEARNERS)
@pytest.mark.slow
def test_any_agent_trains_on_and_acts_as_before_unless_a_loss_is_told(system):
    chance, silent = Random(system), 0
    settings = {name: 1 for name in brief(system) if name != "individuals"} | (
        {"individuals": 2} if system == "atnosferes" else {}
    )
    for _ in range(25):
        kind = LEARNERS[system].knowledge
        given = any_model(TASK.world, system == "macs", chance) if kind is ModelRules else any_agent(kind, chance)
        training, losses = resume(Run(None, TASK, given), system=system, settings=settings)
        assert losses or acts_alike(given, training), given
        silent += not losses
        assert training.finish(checkpoint=False).progress.finished
    assert 0 < silent < 25 or LEARNERS[system].knowledge in (AnticipatoryRules, LookaheadRules)


@pytest.mark.parametrize(
    ("knowledge", "system"),
    [
        (Automaton(DOMAIN, ()), "atnosferes-plus"),
        (AnticipatoryRules(DOMAIN, ()), "beacs"),
        (PayoffRules(DOMAIN, ()), "xcs"),
        (PayoffRules(DOMAIN, (), 1), "xcsm"),
        (PayoffRules(DOMAIN, (), 1, hierarchical=True), "xcsmh"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_an_empty_agent_goes_to_the_usual_system_for_its_kind(knowledge, system, caplog):
    run = alcsviz.resume(Run(None, TASK, knowledge), settings=brief(system))
    assert f"the usual one for its kind, {LEARNERS[system].title}," in caplog.text
    assert (run.system, run.progress.unit) == (system, LEARNERS[system].parameters.UNIT)
    assert run.knowledge.rules
    assert run_from_xml(run_to_xml(run)) == run


@pytest.mark.parametrize("maker", ["acs", "pepacs", "beacs", "xcs", "xcsmh", "atnosferes", "atnosferes-plus"])
@pytest.mark.slow
def test_any_system_of_the_same_kind_takes_over(maker):
    run = Training(maker, replace(TASK, slip=0.25), settings=brief(maker)).finish()
    for system in able_systems(run):
        after = run_from_xml(run_to_xml(resume(run, None, system=system.name, settings=brief(system.name))[0].finish()))
        assert (after.system, after.stages[0]) == (system.name, run.stages[0])
        assert (f"then trained by {system.title} on" in after.history) == (system.name != maker)
        assert all(at <= after.curves[0].x[-1] for at, _ in stage_marks(after.stages))
        assert max(after.curves[0].x) <= after.progress.earlier + after.progress.done


def test_a_system_of_another_kind_is_refused():
    for system in "xcs", "optimal":
        with pytest.raises(InputError, match="Choose atnosferes, atnosferes-plus or hq"):
            resume(finished("atnosferes-plus"), system=system)


def test_names_stay_with_the_states_that_are_still_the_same():
    names = (START, "looking"), (7, "going east")
    best = [
        (START, 7, sees(W="wall"), E),
        (START, START, sees(E="food"), E),
        (START, START, ANY, W),
        (7, START, ANY, E),
    ]
    run = automaton(*best, task=WOODS, names=names)
    assert evaluate(run).policy_steps == pytest.approx(alcsviz.analyze("Woods100").optimum)
    training, losses = resume(run, 5)
    after = training.finish()
    assert (after.knowledge.names, losses) == (((START, "looking"), (2, "going east")), [])
    assert after.history.startswith("The agent was edited by hand; then trained on Woods100")

    training, losses = resume(automaton(*best[:3], (7, 7, ANY, W), task=WOODS, names=names), 50)
    assert "going east" not in dict(training.finish().knowledge.names).values()
    assert ["“going east”, because the agent now has no state" in each for each in losses] == [True]
