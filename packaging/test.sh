#!/bin/sh
# Sets everything up on first use, then runs the tests. Arguments go to pytest.
# The tests that need LaTeX are left out, unless -m latex or -m "" is given.
set -e
cd "$(dirname "$0")/.."
EXTRAS=test
PACKAGES=""
command -v chromium >/dev/null || command -v google-chrome >/dev/null || PACKAGES=chromium  # for the HTML report
command -v dot >/dev/null || PACKAGES="$PACKAGES graphviz"  # the exported DOT must suit a stock Graphviz
. packaging/setup.sh
exec pytest -q -n auto --maxprocesses 4 --dist loadfile -m "not latex" "$@"
