"""Leaves out the Qt plug-ins that alcsviz has no use for, and so the libraries that only they need, such as GTK."""

import re

from PyInstaller.utils.hooks.qt import add_qt6_dependencies

UNUSED = re.compile(r"eglfs|evdev|tuiotouch|linuxfb|minimalegl|vkkhr|qvnc|qgtk3|qicns|qjpeg|qtga|qtiff|qwbmp|qwebp")

hiddenimports, plugins, datas = add_qt6_dependencies(__file__)
binaries = [(source, folder) for source, folder in plugins if not UNUSED.search(re.split(r"[\\/]", source)[-1])]
