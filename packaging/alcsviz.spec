# PyInstaller's recipe for a folder that needs neither Python nor Graphviz. bundle.sh and bundle.cmd run it.
import runpy
import shutil
import sys
from pathlib import Path

import PyInstaller
from PyInstaller.utils.hooks import collect_data_files, collect_submodules

here = Path(SPECPATH)
top = here.parent
icons = top / "resources" / "alcsviz_resources" / "icons"
roots = [str(top), str(top / "core"), str(top / "resources")]
sys.path[:0] = roots

analysis = Analysis(
    [str(here / "launcher.py")],
    pathex=roots,
    # Learners, child processes and matplotlib's writers are imported by name.
    hiddenimports=[
        *collect_submodules("alcs"),
        *collect_submodules("alcsviz"),
        *(f"matplotlib.backends.backend_{name}" for name in ("agg", "pdf", "svg")),
    ],
    datas=collect_data_files("alcsviz_resources"),
    # Of these, readline is under the GPL, and setuptools may vendor code without its notices.
    excludes=[
        *("dask", "distributed", "pandas", "pytest", "tkinter"),
        *("readline", "setuptools", "pkg_resources", "_distutils_hack"),
    ],
    module_collection_mode={"alcs": "py"},  # Numba keys its cache on source files
)
# That hook would import pygraphviz in every process. Loaded before Qt, its own copy of libxcb crashes the window.
scripts = [script for script in analysis.scripts if script[0] != "pyi_rth_pygraphviz"]
binaries = [binary for binary in analysis.binaries if Path(binary[0]).name != "opengl32sw.dll"]  # we use no OpenGL
bootloader = ("alcsviz", PyInstaller.__file__, "EXECUTABLE")  # the program itself comes from PyInstaller
notices = runpy.run_path(str(here / "notices.py"))["gather"](
    [bootloader, *scripts, *analysis.pure, *binaries, *analysis.datas],
    own=[top / "alcsviz", top / "core", top / "resources", here, Path(workpath)],
)
program = EXE(PYZ(analysis.pure), scripts, exclude_binaries=True, name="alcsviz", icon=str(here / "alcsviz.png"))
COLLECT(program, binaries, analysis.datas, name="alcsviz")
notices.write(Path(DISTPATH) / "alcsviz")
for extra in (here / "alcsviz.desktop", icons / "alcsviz.svg"):
    shutil.copy(extra, Path(DISTPATH) / "alcsviz")
