"""The cases of a policy that a state machine shows, and the names of its states."""

from typing import NamedTuple

import numpy as np

from alcs.explain.behaviour import Situation
from alcs.explain.states import bare_name
from alcs.explain.views.cases import Case, blind_cases, cases_of
from alcs.explain.views.graph import NodeKind, memory_id
from alcs.explain.views.scene import MOST_SHOWN, Scene, T, left_out, numbers
from alcs.knowledge.deciding import InternalState
from alcs.knowledge.stages import EditStage
from alcs.wording import percent
from alcs.world.world import GOES_ON, SUCCESS

_MOST_CASES = 120
_MOST_ARROWS = 40  # more give a tangle
_MOST_IDLE, _NEWEST_IDLE = 40, 6  # of more edges or nodes that training left unused, only the newest are drawn
_FED = InternalState(object())  # stands for the memories that are only written on entering food, and so never read
_FALLEN = InternalState(object())  # the same for a pit


class State(NamedTuple):
    id: str
    name: str  # the user's, if it has one
    bare_name: str  # without that
    kind: NodeKind
    role: str = ""  # as `Kind.state_role`


class Machine:
    """With `whole`, only the user's filters leave cases out, and never the want of room."""

    def __init__(self, scene: Scene, *, whole: bool = False) -> None:
        self._scene, knowledge = scene, scene.knowledge
        if scene.picked is None:
            has_all_layers = self.is_own or scene.room.is_source  # a file is to tell all that the agent does
            self.behaviour, self.since = (
                (scene.behaviour, "") if has_all_layers else (scene.layer_behaviour, scene.for_layer)
            )
        else:
            self.behaviour = scene.behaviour_from(scene.picked)
            self.since = f" from {scene.name(scene.picked)}"
        behaviour, selection = self.behaviour, scene.selection
        self.reached = {behaviour.internal_states[each] for each in np.unique(behaviour.internal).tolist()}
        # One who builds an automaton must see each part that they add, used or not.
        self._is_built = scene.run.system is None or any(isinstance(each, EditStage) for each in scene.run.stages)
        shows_idle = self._is_built and not selection
        cases = list(map(self._ended, cases_of(behaviour, unused=bool(shows_idle or selection.top or selection.rules))))
        self.used = [case for case in cases if case.cells]
        if shows_idle:
            idle = sorted((case for case in cases if not case.cells), key=lambda case: case.rules[0].number)
            cases = [*self.used, *self._newest(idle)]
        passing = [case for case in cases if scene.passes(case.rules)]
        drawn = passing if whole and not selection.top else self._most_used(passing)
        ids = {case.source: self.state(case.source).id for case in drawn}
        drawn.sort(
            key=lambda case: (
                case.source != behaviour.internal_states[0],
                len(ids[case.source]),
                ids[case.source],
                not case.rules,
                case.priority,
                case.cells,
            )
        )
        self.cases = [*drawn, *blind_cases(knowledge, drawn)]
        ends = (end for case in self.cases for end in (case.source, case.target))
        self.states = {each: self.state(each) for each in (behaviour.internal_states[0], *ends)}
        if shows_idle:
            nodes = (InternalState(each) for each in knowledge.fixed_states if not knowledge.has_stopped(each))
            apart = [each for each in nodes if each not in self.states]
            self.states |= {each: self.state(each) for each in self._newest(apart)[:MOST_SHOWN]}

    def _newest(self, idle: list[T]) -> list[T]:
        """The newest come last, and are handed back first."""
        return idle[::-1][: _NEWEST_IDLE if self._scene.run.system and len(idle) > _MOST_IDLE else None]

    def _ended(self, case: Case) -> Case:
        """A state that the agent has anyway is drawn as itself, and so is the rest of a sequence."""
        world = self._scene.world
        if case.target in self.reached or case.target.pending or any(map(self._scene.knowledge.ends_of, case.rules)):
            return case
        end = world.ends[case.cells[0], case.move[0], 0] if case.move else GOES_ON
        return case._replace(target=_FED if end == SUCCESS else _FALLEN if end else case.target)

    def _most_used(self, cases: list[Case]) -> list[Case]:
        """Grown from the first state, so that what is drawn hangs together."""
        waiting = sorted(cases, key=lambda case: -case.uses)
        room = len(self._scene.first(waiting, _MOST_CASES))
        drawn: list[Case] = []
        states, arrows = {self.behaviour.internal_states[0]}, set[tuple[InternalState, InternalState]]()
        while waiting and len(drawn) < room:
            case = waiting.pop(next((index for index, case in enumerate(waiting) if case.source in states), 0))
            drawn.append(case)
            states.add(case.target)
            arrows.add((case.source, case.target))
            if len(arrows) == _MOST_ARROWS:
                waiting = [case for case in waiting if (case.source, case.target) in arrows]
        return drawn

    def state(self, state: InternalState) -> State:
        knowledge = self._scene.knowledge
        if state == _FED:
            name = knowledge.domain.terms.goal.removeprefix("the ").capitalize()
            return State("food", name, name, NodeKind.FOOD)
        if state == _FALLEN:
            name = (knowledge.domain.terms.pit or "failure").capitalize()
            return State("pit", name, name, NodeKind.PIT)
        moves = [knowledge.domain.actions[move].name for move in state.pending]
        names = knowledge.memory_name(state.memory), bare_name(knowledge, state.memory)
        id = "_".join(map(memory_id, ["state", names[1] if names[1].isalnum() else state.memory, *moves]))
        if moves:
            name, bare = (f"{each} then {', '.join(moves)}".strip() for each in names)
            return State(id, name, bare, NodeKind.STATE)
        name, bare = (each or "Start" for each in names)
        kind = NodeKind.START if state.memory == knowledge.FIRST_MEMORY else NodeKind.STATE
        kind = NodeKind.END if knowledge.has_stopped(state.memory) else kind
        return State(id, name, bare, kind, knowledge.state_role(state.memory))

    @property
    def last(self) -> set[InternalState]:
        """The states that it enters but never acts in, since the trial is over."""
        cases = *self.used, *blind_cases(self._scene.knowledge, self.used)
        return {case.target for case in cases} - self.reached - {_FED, _FALLEN}

    @property
    def has_spare_nodes(self) -> bool:
        """Whether it was built by hand with nodes that it never comes to."""
        knowledge = self._scene.knowledge
        nodes = {InternalState(each) for each in knowledge.fixed_states if not knowledge.has_stopped(each)}
        return self._is_built and bool(nodes - self.reached - self.last)

    def is_steady(self, case: Case) -> bool:
        """Whether the case arises when no move slips."""
        situations = (Situation(self._scene.world.perception(cell), case.source.memory) for cell in case.cells)
        return any(situation in self._scene.steady.decisions for situation in situations)

    @property
    def is_own(self) -> bool:
        """Whether the agent is itself a machine, whose nodes are the states and whose edges are the cases."""
        knowledge = self._scene.knowledge
        return bool(knowledge.fixed_states) or any(map(knowledge.ends_of, knowledge.rules))

    @property
    def state_noun(self) -> str:
        return "node" if self.is_own else "state"

    @property
    def case_noun(self) -> str:
        return self._scene.noun if self.is_own else "case"

    @property
    def notes(self) -> tuple[str, ...]:
        scene, drawn = self._scene, set(self.cases)
        hidden = [case for case in self.used if case not in drawn]
        share = percent(sum(case.uses for case in hidden) / sum(case.uses for case in self.used))
        idle = len(scene.knowledge.rules) - len(numbers(rule for case in (*self.used, *drawn) for rule in case.rules))
        return scene.notes(
            self.behaviour.score().limit_words,
            scene.knowledge.policy_note,
            left_out(
                (len(hidden), self.case_noun, f"covering {share} of its decisions"),
                (idle, scene.noun, f"that it never acts on{self.since}"),
            ),
        )
