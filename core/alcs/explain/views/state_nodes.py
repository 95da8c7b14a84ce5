"""The states of a state machine as nodes, each with its name and a small map of where the agent can be in it."""

from collections.abc import Iterator
from textwrap import fill

from alcs.explain.states import States
from alcs.explain.views.graph import Key, Mark, Node, NodeKind
from alcs.explain.views.machine import Machine, State
from alcs.explain.views.scene import Scene
from alcs.knowledge.deciding import InternalState
from alcs.knowledge.parts import Text
from alcs.wording import listing

_LINE = 14  # characters
_MOST_MAPS = 24
_MOST_DOTTED = 14  # cells across a maze whose small maps surely have room for dots
_SQUARES = " Where a dot has no room, the square is filled. In a very large {} it is a block with such a cell in it."
_ENDS = NodeKind.FOOD, NodeKind.PIT


def _remarks(state: State) -> list[str]:
    """Under a name, so that Start and a register's flags still show."""
    bare = [state.bare_name] * (state.name != state.bare_name and not state.bare_name.isdigit())
    return bare + [state.role] * bool(state.role)


def plain_node(state: State) -> Node:
    """The user's name is only its label, so no name can be taken for another node's id."""
    has_label = state.name != state.bare_name or bool(state.role)
    lines = [fill(state.name, _LINE), *(f"({each})" for each in _remarks(state))] * has_label
    return Node(id=state.bare_name, kind=state.kind, description="", short="\n".join(lines))


class StateNodes:
    def __init__(self, scene: Scene, machine: Machine) -> None:
        self._scene, self._machine = scene, machine
        steady = machine.behaviour.steady
        self._states = States.of(scene.agent, machine.behaviour, steady)
        own = [state for state, each in machine.states.items() if each.kind not in _ENDS]
        self._unreached = set(own) - machine.reached - machine.last
        # The one state of an agent without a memory would only show the cells that it comes to.
        self._has_meaning = len(own) > 1 or machine.is_own
        self._is_crowded = len(machine.reached.intersection(own)) > _MOST_MAPS or scene.room.is_tight
        self._has_maps = self._has_meaning and scene.run.task.grid is not None
        maze = scene.run.task.grid
        self._is_large = maze is not None and max(maze.height, maze.width) > _MOST_DOTTED
        self._in = "at" if machine.is_own else "in"
        self.nodes = tuple(self._node(*each) for each in machine.states.items())

    def _node(self, state: InternalState, named: State) -> Node:
        id, name, bare, kind, role = named
        remarks = _remarks(named)
        is_reached, description = state in self._machine.reached, name
        if self._has_meaning and kind not in _ENDS:
            called = name if name == bare else f"“{name}” ({bare})"
            called += f", {role}" * bool(role)
            description = f"{called}: {self._in} this {self._machine.state_noun}, {self._states.words(state)}."
            if not is_reached:
                is_last = state not in self._unreached and (self._machine.is_own or state.pending)
                remarks.append("as a trial ends" if is_last else "never reached")
        area = self._states.map(state) if self._has_maps and is_reached else None
        if area and (self._is_large or self._is_crowded):  # where they cannot be counted
            remarks.append(area.count_words)
        return Node(
            id=id,
            kind=kind,
            description=description,
            short=name,
            rows=(
                (Text(fill(name, _LINE), strong=True),),
                *((Text(fill(each, 18), quiet=kind is not NodeKind.END),) for each in remarks),
            ),
            cells=self._states.places(state) if self._has_meaning else (),
            state=state,
            state_map=None if self._is_crowded else area,
        )

    @property
    def keys(self) -> Iterator[Key]:
        maps = [node.state_map for node in self.nodes if node.state_map]
        noun, facing = self._machine.state_noun, ", facing some way," * self._scene.has_heading
        if maps:
            if further := listing(each.word for each in self._scene.run.task.layer_attributes):
                facing = f", with some {further},"
            where = f"a cell where the agent can stand{facing} while it is {self._in} that {noun}"
            squares = _SQUARES.format(self._scene.terms.task) * self._is_large
            yield Key(Mark.USUAL, f"On a {noun}'s small map of the {self._scene.terms.task}, {where}.{squares}")
        if any(each.by_slip for each in maps):
            yield Key(
                Mark.BY_SLIP,
                f"The same, but only after {self._scene.mishap}.{' A pale square says that too.' * self._is_large}",
            )

    @property
    def notes(self) -> tuple[str, ...]:
        if not (self._has_maps and self._is_crowded):
            return ()
        return (f"There is no room for the small maps of the {self._machine.state_noun}s.",)
