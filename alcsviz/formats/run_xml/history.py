"""A run's stages as elements."""

from lxml.etree import SubElement

from alcs.knowledge.digest import agent_digest
from alcs.knowledge.move_stage import MoveStage
from alcs.knowledge.run import Run
from alcs.knowledge.stages import EditStage, FilterStage, Stage, TrainingStage, UnrecordedStage
from alcsviz.formats.run_xml import setup
from alcsviz.formats.run_xml.own_system import add_own_system, read_system
from alcsviz.formats.run_xml.values import Element, arguments, attributes

_KINDS: dict[str, type[Stage]] = {
    "training": TrainingStage,
    "unrecorded-training": UnrecordedStage,
    "filter": FilterStage,
    "edit": EditStage,
    "move": MoveStage,
}
_TAGS = {kind: tag for tag, kind in _KINDS.items()}


def add_history(parent: Element, run: Run) -> None:
    history = SubElement(parent, "history", digest=agent_digest(run))
    for stage in run.stages:
        element = SubElement(history, _TAGS[type(stage)], attributes(stage, without=("title",)))
        if isinstance(stage, TrainingStage):
            element.set("auto", " ".join(stage.auto))
            setup.add_task(element, stage.task, run.task)
            setup.add_values(element, stage.parameters, stage.measures)
            add_own_system(element, stage.system, run.system)


def read_history(element: Element, run: Run) -> tuple[Stage, ...]:
    """The stored stages, and an edit if the agent that was read is not the one that was written."""
    stages, digest = tuple(_stage(each, run) for each in element), agent_digest(run)
    return stages if digest == element.attrib["digest"].strip() else (*stages, EditStage(digest))


def _stage(element: Element, run: Run) -> Stage:
    kind = _KINDS[str(element.tag)]
    fields = arguments(kind, element)
    if kind is TrainingStage:
        system = read_system(element, run.system)
        values = setup.read_parameters(element, system)
        fields |= {
            "system": system.name,
            "task": setup.read_task(element, run.task),
            "parameters": values,
            "auto": tuple(element.attrib["auto"].split()),
            "measures": setup.read_measures(element),
            "title": system.title_for(values),
        }
    return kind(**fields)
