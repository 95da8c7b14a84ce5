"""The tool tip that explains the marks on one cell, while a policy is shown."""

from collections.abc import Iterator

from alcs.explain.arrows import FACINGS
from alcs.explain.value_words import figures_words
from alcs.explain.views.verdicts import meaning
from alcs.knowledge.frames import AT_RANDOM, SPINS
from alcs.maze.grid import Grid, Place, Pose
from alcs.maze.senses import Tile
from alcs.wording import counted, listing, sentence
from alcs.world.domain import Domain
from alcs.world.world import StateName
from alcsviz.gui.widgets.canvas.key import into_pit_words
from alcsviz.gui.widgets.canvas.painting import Overlays
from alcsviz.gui.workers.maze_maps import VERDICTS, index_of
from alcsviz.gui.workers.value_maps import NOWHERE, ValueMap

_MOST_MEMORIES = 4  # besides the usual one


def about_marks(maze: Grid, overlays: Overlays, place: Place) -> str:
    return "\n".join(filter(None, (_about_cell(maze, overlays, place), _about_policy(maze, overlays, place))))


def _about_cell(grid: Grid, overlays: Overlays, place: Place) -> str:
    """On a grid that is no maze, what a cell with a letter is."""
    symbol, label = grid.rows[place.row][place.column], grid.labels.get(place.cell, "")
    meaning = grid.legend.get(label) or grid.legend.get(symbol, "") * (symbol != ".")
    marks = overlays.layer_marks.get(place.cell, "").replace(", ", " and the ")
    return meaning and f"This is {meaning}{marks and ', with the '}{marks}."


def _about_policy(maze: Grid, overlays: Overlays, place: Place) -> str:
    if not (policy := overlays.policy):
        return ""
    domain, terms = policy.domain, policy.domain.terms
    if overlays.value_map:
        shown = Pose(*place.cell, overlays.facing.name) if isinstance(place, Pose) else place
        return "\n".join(about_values(domain, overlays.value_map, shown, index_of(shown)))
    cell, has_starts, has_heading = place.cell, maze.has(Tile.START), isinstance(place, Pose)
    into = into_pit_words(overlays, policy)
    here = "Here" if policy.by_state or (has_starts and maze[cell] is not Tile.START) else "Starting here,"
    causes = ["after coming from another side"] * has_heading + ["within a sequence", "from memory"]
    causes += ["when the coins fall otherwise"] * bool(policy.noise.irrelevant)
    later = listing(causes + ["after a slip"] * (has_starts or policy.is_slippery), "or")
    thin_words = f"Thin arrows are moves made later in a trial: {later}."
    if overlays.way:
        thin_words = f"Thin arrows are not on its way from ({overlays.way.origin}), but are taken in other trials."
    notes = {
        f"Starting here, the agent can get stuck and never reach {terms.goal}.": policy.stuck[cell],
        f"Starting here, the agent can {terms.fall}.": policy.falling[cell],
        f"{here} the agent moves at random.": policy.first[cell] >> AT_RANDOM,
        "Here the agent turns on the spot for ever.": policy.first[cell] >> SPINS & 1,
        f"A red arrow is a step that the agent chooses, and that leads {into}.": policy.into_pit[cell],
        thin_words: overlays.arrows[1][cell],
    }
    for bit, action in enumerate(() if has_heading else domain.actions):
        if not action.offset:
            notes[f"{action.arrow} means that the agent tries to {domain.order_words([bit])}."] = (
                policy.actions[cell] >> bit & 1
            )
    if has_heading and policy.actions[cell].any():
        notes["An arrow is the way in which the agent leaves the cell, after any turns."] = True
        notes |= dict.fromkeys(_about_facings(domain, policy.actions[cell].tolist()), True)
    if overlays.aliasing and (verdict := VERDICTS[overlays.aliasing.verdict[index_of(place)]]):
        notes[meaning(verdict)] = True
    elif overlays.cell_map and overlays.cell_map.alias[index_of(place)] >= 0:
        alike = "Facing sides with the same letter, all looks" if has_heading else "Cells with the same letter look"
        notes[f"{alike} the same to the agent, which sees no letter."] = True
    return "\n".join(note for note, applies in notes.items() if applies)


def about_values(domain: Domain, found: ValueMap, place: StateName, index: tuple[int, ...]) -> Iterator[str]:
    """Each move with the usual memory, and its own move with the others."""
    if (at := found.places[index]) == NOWHERE:
        return
    usual, *others = found.values.outlooks(found.values.usual[0][at])
    when = found.memories.get(usual.memory, "") if usual.is_met else "if a trial began there"
    yield f"In {domain.state_words(place)} {when}".strip() + ":"
    for choice in usual.choices:
        own = " (its choice)" * (choice is usual.own)
        yield sentence(f"{domain.sequence_words(choice.actions)}{own}: it {figures_words(choice)}")
    for each in others[:_MOST_MEMORIES]:
        when = found.memories.get(each.memory, "later")
        yield sentence(f"{when}, it {domain.acting_words(each.own.actions)}: it {figures_words(each.own)}")
    if rest := others[_MOST_MEMORIES:]:
        yield f"It also decides here in {counted(len(rest), 'more state')} of its memory."
    if letters := found.signs[found.usual_situations[at]][0]:
        yield f"All {domain.terms.state}s marked {letters} look the same to the agent, which sees no letter."


def _about_facings(domain: Domain, by_facing: list[int]) -> Iterator[str]:
    """What an agent with a heading does in one cell, from a bit for each action."""
    words = {number: domain.acting_words([number]) for number in range(len(domain.actions))}
    words[AT_RANDOM] = "acts at random"
    for way, bits in zip(FACINGS, by_facing, strict=True):
        if bits:
            yield f"Facing {way.word}, it {listing((words[bit] for bit in words if bits >> bit & 1), 'or')}."
