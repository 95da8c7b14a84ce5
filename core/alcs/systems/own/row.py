"""The registry's row for a user's own system. It is made from the declaration alone, and imports none of its code."""

from dataclasses import dataclass, field, make_dataclass
from functools import lru_cache
from typing import ClassVar

from alcs.systems.declaration import MAX_TRIALS, Declaration, OwnName
from alcs.systems.families import Family
from alcs.systems.fitting import Fitted
from alcs.systems.learner import Memory, System
from alcs.systems.own.converting import CONVERTERS
from alcs.systems.parameters import MAX_TRIAL_LIMIT, Parameter, Parameters
from alcs.systems.sizes import table_limit
from alcs.world.world import LEAST_SCORE_LIMIT, World

_LIMIT = f"Steps after which a trial is cut; auto is {LEAST_SCORE_LIMIT}, or more if the task needs more"


@dataclass(frozen=True)
class OwnParameters(Parameters):
    """Each system has a subclass with its fields."""

    LENGTH, LIMIT, PUBLISHED_LIMIT = "trials", "step_limit", LEAST_SCORE_LIMIT
    PHASES = (("trials", "learning", "It acts and learns as its own code says."),)
    DECLARATION: ClassVar[Declaration]
    DESCRIBED: ClassVar[tuple[Parameter, ...]]

    @classmethod
    def described(cls) -> tuple[Parameter, ...]:
        return cls.DESCRIBED

    def _limit_for(self, world: World) -> int:
        return min(max(table_limit(world), super()._limit_for(world)), MAX_TRIAL_LIMIT)


@lru_cache(maxsize=256)
def row_of(declaration: Declaration) -> System:
    converter, package = CONVERTERS[declaration.kind], declaration.package
    is_automaton = declaration.kind == "automaton"
    return System(
        OwnName(declaration),
        declaration.title,
        declaration.summary,
        declaration.paper or (f"From the package {package}" if package else "From a script"),
        _parameters(declaration),
        "alcs.systems.own.learner:OwnLearner",
        converter.KIND,
        revision=int(declaration.code, 16),
        fit=lambda knowledge, *_: Fitted(knowledge, keeps_rules=False),  # the learner says what it cannot keep
        memory=lambda _: Memory.STATES if is_automaton else Memory.NONE,
        learns_values=not is_automaton,
        takes=lambda knowledge: declaration.adopts and converter.can_give(knowledge),
        family=Family.OWN,
    )


def _parameters(declaration: Declaration) -> type[OwnParameters]:
    limit_meaning = _LIMIT.partition(";")[0] if declaration.step_limit else _LIMIT
    described = (
        Parameter("trials", declaration.trials, "", "Trials in which it learns", 1, MAX_TRIALS),
        Parameter("step_limit", declaration.step_limit, "", limit_meaning, 1, MAX_TRIAL_LIMIT),
        *declaration.parameters,
    )
    return make_dataclass(
        "OwnParameters",
        [(each.name, object, field(default=each.default)) for each in described],
        bases=(OwnParameters,),
        namespace={"DECLARATION": declaration, "DESCRIBED": described, "USUAL_LENGTH": declaration.trials},
        frozen=True,
    )
