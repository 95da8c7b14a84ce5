"""Succeeds if the Python that runs it can install alcsviz's libraries from wheels. Any Python can read this file."""

import platform
import sys
import sysconfig

version = sys.version_info[:2]
too_old = version < (3, 11)
lacks_numba = sys.platform == "darwin" and platform.machine() == "x86_64" and version > (3, 13)
lacks_graphviz = sys.platform == "win32" and sysconfig.get_platform() != "win-amd64"
sys.exit(too_old or lacks_numba or lacks_graphviz)
