#!/bin/sh
# Builds dist/alcsviz, a folder that runs with neither Python nor Graphviz installed, and checks it.
set -e
cd "$(dirname "$0")/.."
EXTRAS=bundle
PACKAGES="binutils libpython3-dev xvfb"  # the second brings the shared library that Debian's own Python lacks
. packaging/setup.sh
pyinstaller --noconfirm --log-level WARN packaging/alcsviz.spec
python packaging/check.py dist/alcsviz/alcsviz
