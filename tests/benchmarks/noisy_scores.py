"""How long a score and a timeline take under noise. Run it as `python -m tests.benchmarks.noisy_scores`."""

import time

from alcs.explain.behaviour import Behaviour
from alcs.systems.recording import Frames
from alcs.systems.rewinding import timeline_of
from alcs.systems.training import Training
from alcs.task.table_task import task_of
from alcs.world.noise import Noise
from alcsviz.formats.tasks import chosen_base

SENSORS = Noise(sensor_noise=0.05)
CASES = (
    ("acs2", "Maze4", SENSORS),
    ("bacs", "Maze7", SENSORS),
    ("xcs", "Maze4", SENSORS),
    ("xcsmh", "Maze7", SENSORS),
    ("atnosferes-plus", "Maze7", SENSORS),
    ("xcs", "Maze4", Noise(irrelevant=8)),
    ("xcs", "Maze4", Noise(sensor_noise=0.05, irrelevant=8)),
)


def timed(work):
    began = time.process_time()
    return work(), time.process_time() - began


def main():
    print("Processor seconds. A score should take under 5, and be exact in all but the last case.")
    for system, maze, noise in CASES:
        run = Training(system, task_of(chosen_base(maze), noise), frames=Frames.NONE).finish(checkpoint=False)
        score, scoring = timed(lambda run=run: Behaviour(run.knowledge, run.world).score())
        timeline, rewinding = timed(lambda run=run: timeline_of(run))
        sampled = sum(bool(frame.score.margins) for frame in timeline.frames)
        print(
            f"{system} on {run.task.setting}: {len(run.knowledge.rules):,} rules, training {run.seconds:.1f}, score "
            f"{scoring:.2f}, timeline {rewinding:.1f} ({sampled} of {len(timeline.frames)} frames sampled). "
            f"It {score.words}.",
            flush=True,
        )


if __name__ == "__main__":
    main()
