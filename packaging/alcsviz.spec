# PyInstaller's recipe for a folder that needs neither Python nor Graphviz. bundle.sh and bundle.cmd run it.
import re
import runpy
import shutil
import subprocess
import sys
from pathlib import Path

import PyInstaller
from PyInstaller.utils.hooks import collect_data_files, collect_submodules

here = Path(SPECPATH)
top = here.parent
icons = top / "resources" / "alcsviz_resources" / "icons"
roots = [str(top), str(top / "core"), str(top / "resources")]
sys.path[:0] = roots

kernels = Path(workpath) / "kernels"
shutil.rmtree(kernels, ignore_errors=True)
subprocess.run([sys.executable, here / "kernels.py", kernels], check=True)

analysis = Analysis(
    [str(here / "launcher.py")],
    pathex=roots,
    hookspath=[str(here / "hooks")],
    # Learners, child processes and matplotlib's writers are imported by name.
    hiddenimports=[
        *collect_submodules("alcs"),
        *collect_submodules("alcsviz", lambda name: not name.startswith("alcsviz.gym")),  # that is for programs
        "gymnasium.envs.classic_control",  # so that CartPole and its like are refused with the reason
        "numba._devicearray",  # its C code imports this
        *(f"matplotlib.backends.backend_{name}" for name in ("agg", "pdf", "svg")),
    ],
    datas=[
        *collect_data_files("alcsviz_resources"),
        *((str(top / page), "alcsviz_resources/manual") for page in ("README.md", "CHANGELOG.md")),
        (str(top / "docs"), "alcsviz_resources/manual/docs"),
        (str(kernels), "alcs/systems/compiled/shipped"),
    ],
    # Of these, readline is under the GPL, and setuptools may vendor code without its notices.
    excludes=[
        *("dask", "distributed", "mypy", "pandas", "pytest", "tkinter"),
        *("readline", "setuptools", "pkg_resources", "_distutils_hack"),
        *("scipy.signal", "pydantic.v1", "ssl", "_ssl", "_hashlib"),  # Python has its own hashes, without OpenSSL
        *("PIL._webp", "PIL.WebPImagePlugin", "PIL._imagingcms", "PIL.ImageCms"),
        *("PySide6.QtNetwork", "PySide6.QtTest", "PIL._avif", "PIL.AvifImagePlugin", "lxml.objectify"),
        *("numba.cuda", "numba.np.ufunc.omppool", "numba.np.ufunc.tbbpool", "pydoc_data", "sqlite3"),
        *("gymnasium.envs.box2d", "gymnasium.envs.mujoco", "gymnasium.envs.phys2d", "gymnasium.envs.tabular"),
    ],
    module_collection_mode={"alcs": "pyz+py"},  # the cache of kernels is keyed on the source files
)
# That hook would import pygraphviz in every process. Loaded before Qt, its own copy of libxcb crashes the window.
scripts = [script for script in analysis.scripts if script[0] != "pyi_rth_pygraphviz"]
# This one would load Qt in every worker, and so slow its start. The launcher runs it instead.
(qt_hook,) = (script for script in scripts if script[0] == "pyi_rth_pyside6")
scripts.remove(qt_hook)
binaries = [binary for binary in analysis.binaries if Path(binary[0]).name != "opengl32sw.dll"]  # we use no OpenGL
# Qt's translations, and matplotlib's samples, styles and icons, the fonts that no plot uses, and Gymnasium's pictures.
unused = re.compile(
    r"PySide6/(Qt/)?translations/|gymnasium/envs/"
    r"|mpl-data/(sample_data/|images/|stylelib/|plot_directive/|fonts/afm/|fonts/ttf/(STIX|DejaVu(Serif|SansMono|Sans-)))"
)
datas = [data for data in analysis.datas if not unused.search(Path(data[0]).as_posix())]
# Rich imports Pygments, but we show no source code.
analysis.pure[:] = [module for module in analysis.pure if not re.match(r"pygments\.lexers\.(?!_mapping$)", module[0])]
datas.append(("qt_hook.py", qt_hook[1], "DATA"))
bootloader = ("alcsviz", PyInstaller.__file__, "EXECUTABLE")  # the program itself comes from PyInstaller
notices = runpy.run_path(str(here / "notices.py"))["gather"](
    [bootloader, *scripts, *analysis.pure, *binaries, *datas],
    own=[top / "alcsviz", top / "core", top / "resources", top / "docs", top / "README.md", top / "CHANGELOG.md", here, Path(workpath)],
)
program = EXE(PYZ(analysis.pure), scripts, exclude_binaries=True, name="alcsviz", icon=str(here / "alcsviz.png"))
COLLECT(program, binaries, datas, name="alcsviz")
if sys.platform == "linux":
    runpy.run_path(str(here / "shrinking.py"))["shrink"](Path(DISTPATH) / "alcsviz" / "_internal")
notices.write(Path(DISTPATH) / "alcsviz")
for extra in (here / "alcsviz.desktop", icons / "alcsviz.svg"):
    shutil.copy(extra, Path(DISTPATH) / "alcsviz")
