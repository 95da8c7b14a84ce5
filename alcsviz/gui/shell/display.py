"""Starts Qt, or says what is missing. Left alone, Qt aborts and blames libxcb-cursor whatever the cause."""

import ctypes
import os
import sys
from pathlib import Path

from alcs.errors import InputError

_REINSTALL = "reinstall PySide6-Essentials with pip's --force-reinstall."
_REMEDIES = {
    "linux": (
        "On Debian or Ubuntu, install libegl1 libgl1 libfontconfig1 libdbus-1-3 libglib2.0-0 libxkbcommon-x11-0 "
        "libxcb-cursor0 libxcb-icccm4 libxcb-keysyms1 libxcb-shape0 fonts-dejavu-core fonts-liberation."
    ),
    "win32": (
        "Qt needs Windows 10 (1809) or later and Microsoft's Visual C++ Redistributable. "
        f"If both are there, {_REINSTALL}"
    ),
}
_WITHOUT = "Every other command works without the window: see alcsviz --help."


def open_display() -> None:
    """Create the application object, which Qt keeps for the window to find."""
    try:
        from PySide6.QtCore import QtMsgType, qInstallMessageHandler
        from PySide6.QtWidgets import QApplication
    except ModuleNotFoundError as error:
        raise InputError(f"The window needs Qt: {error}. Install PySide6-Essentials with pip. {_WITHOUT}") from error
    except ImportError as error:
        raise InputError(f"{_lacking(error)} {_WITHOUT}") from error

    def leave_if_fatal(kind: QtMsgType, _context: object, message: str) -> None:
        if kind is QtMsgType.QtFatalMsg:
            print(f"Error: {_cause() or message} {_WITHOUT}", file=sys.stderr, flush=True)
            os._exit(2)  # Qt aborts as soon as this returns

    qInstallMessageHandler(leave_if_fatal)
    if QApplication.instance() is None:
        QApplication(sys.argv[:1])
    qInstallMessageHandler(None)


def _lacking(error: Exception) -> str:
    remedy = _REMEDIES.get(sys.platform, f"Update the system, or {_REINSTALL}")
    return f"The window needs a system library: {str(error).rstrip('.')}. {remedy}"


def _cause() -> str:
    from PySide6.QtCore import QLibraryInfo

    if sys.platform != "linux" or os.environ.get("QT_QPA_PLATFORM", "xcb") != "xcb":
        return ""
    display = os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")
    if not display:
        return "There is no display to open the window on. Run alcsviz from a desktop, or over ssh -X."
    try:
        ctypes.CDLL(str(Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath), "platforms", "libqxcb.so")))
    except OSError as error:
        return _lacking(error)
    return f"The display {display} does not answer. Check DISPLAY, or run alcsviz from a desktop."
