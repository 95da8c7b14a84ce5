"""Compiles every learner into a folder for the bundle to ship: kernels.py FOLDER"""

import json
import os
import platform
import sys
from pathlib import Path

# What x86 processors have had since 2013. On one that lacks any of it, the bundle compiles for itself.
X86 = "+avx,+avx2,+bmi,+bmi2,+cmov,+cx16,+fma,+lzcnt,+popcnt,+sse,+sse2,+sse3,+sse4.1,+sse4.2,+ssse3"


def fill(folder: Path) -> None:
    is_x86 = platform.machine().lower() in ("x86_64", "amd64")
    name, features = ("x86-64", X86) if is_x86 else ("generic", "")
    os.environ.update(NUMBA_CACHE_DIR=str(folder), NUMBA_CPU_NAME=name, NUMBA_CPU_FEATURES=features)

    from alcs.systems.compiled.cache import SHIPPED_FOR, processor  # Numba reads those variables as it loads
    from alcs.systems.registry import BUILT_IN
    from alcsviz.gui.workers.training import compile_learner

    for system in BUILT_IN.values():
        if system.learns:
            compile_learner(system.name)
    (folder / SHIPPED_FOR).write_text(json.dumps(processor()), "utf-8")


if __name__ == "__main__":
    fill(Path(sys.argv[1]))
