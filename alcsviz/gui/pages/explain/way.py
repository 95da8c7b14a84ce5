"""The way that an agent with a heading goes from the pose that is picked."""

from alcs.maze.grid import Place, Pose
from alcsviz.gui.state.snapshot import Snapshot
from alcsviz.gui.widgets.canvas.canvas import MazeCanvas
from alcsviz.gui.workers.maze_maps import map_way
from alcsviz.gui.workers.worker import Job, Worker


class WayFinder:
    def __init__(self, worker: Worker, canvas: MazeCanvas) -> None:
        self._worker, self._canvas = worker, canvas
        self._job: Job | None = None

    def show(self, snapshot: Snapshot | None, place: Place | None) -> None:
        if self._job:
            self._job.cancel()
        if snapshot and isinstance(place, Pose):
            self._job = self._worker.run(map_way, snapshot, place)
            self._job.finished.connect(self._canvas.show_way)
        else:
            self._canvas.show_way(None)
