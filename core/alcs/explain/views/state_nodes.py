"""The states of a state machine as nodes, each with its name and a small map of where the agent can be in it."""

from collections.abc import Iterator
from textwrap import fill

from alcs.explain.states import States
from alcs.explain.views.graph import Key, Mark, Node, NodeKind
from alcs.explain.views.machine import Machine, State
from alcs.explain.views.scene import Scene
from alcs.knowledge.deciding import InternalState
from alcs.knowledge.parts import Text
from alcs.wording import sentence

_LINE = 14  # characters
_MOST_MAPS = 24
_ENDS = NodeKind.FOOD, NodeKind.PIT


def wrapped(name: str) -> str:
    return fill(name, _LINE)


class StateNodes:
    def __init__(self, scene: Scene, machine: Machine) -> None:
        self._scene, self._machine = scene, machine
        steady = scene.steady if scene.picked is None else None
        self._states = States.of(scene.agent, machine.behaviour, steady)
        own = [state for state, each in machine.states.items() if each.kind not in _ENDS]
        self.unreached = set(own) - machine.reached - machine.last
        # The one state of an agent without a memory would only show the cells that it comes to.
        self._has_meaning = len(own) > 1 or machine.is_own
        self._is_crowded = len(machine.reached.intersection(own)) > _MOST_MAPS or scene.room.is_tight
        self._has_maps = self._has_meaning and scene.run.task.grid is not None
        self._in = "at" if machine.is_own else "in"
        self.nodes = tuple(self._node(*each) for each in machine.states.items())

    def _node(self, state: InternalState, named: State) -> Node:
        id, name, bare, kind = named
        remarks = [bare] * (name != bare and not bare.isdigit())  # so that Start, and a register's flags, still show
        is_reached, description = state in self._machine.reached, name
        if self._has_meaning and kind not in _ENDS:
            called = name if name == bare else f"“{name}” ({bare})"
            description = (
                f"{called}. {sentence(f'{self._in} this {self._machine.state_noun} {self._states.words(state)}')}"
            )
            if not is_reached:
                is_last = state not in self.unreached and (self._machine.is_own or state.pending)
                remarks.append("as a trial ends" if is_last else "never reached")
        has_map = self._has_maps and is_reached and not self._is_crowded
        return Node(
            id=id,
            kind=kind,
            description=description,
            short=name,
            rows=(
                (Text(wrapped(name), strong=True),),
                *((Text(fill(each, 18), quiet=kind is not NodeKind.END),) for each in remarks),
            ),
            cells=self._states.places(state) if self._has_meaning else (),
            state=state,
            state_map=self._states.map(state) if has_map else None,
        )

    @property
    def keys(self) -> Iterator[Key]:
        maps = [node.state_map for node in self.nodes if node.state_map]
        noun, facing = self._machine.state_noun, ", facing some way," * self._scene.has_heading
        if maps:
            where = f"a cell where the agent can stand{facing} while it is {self._in} that {noun}"
            yield Key(Mark.USUAL, f"On a {noun}'s small map of the maze, {where}.")
        if any(each.by_slip for each in maps):
            yield Key(Mark.BY_SLIP, "The same, but only after a slip.")

    @property
    def notes(self) -> tuple[str, ...]:
        if not (self._has_maps and self._is_crowded):
            return ()
        return (f"There is no room for the small maps of the {self._machine.state_noun}s.",)
