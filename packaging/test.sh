#!/bin/sh
# Sets everything up on first use, then runs the tests. Arguments go to pytest.
# The tests that have a marker are left out, unless -m with its name or -m "" is given.
set -e
cd "$(dirname "$0")/.."
EXTRAS=test
PACKAGES=""
command -v dot >/dev/null || PACKAGES=graphviz  # the exported DOT must suit a stock Graphviz
. packaging/setup.sh
python -m compileall -q alcsviz core  # once, for hundreds of child processes, even where Python keeps no bytecode
exec pytest -q -n auto --maxprocesses 4 --dist loadfile --no-loadscope-reorder -m "not (browser or latex or slow)" "$@"
