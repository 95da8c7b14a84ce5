# Sourced by the other scripts, from the top of a checkout: installs what is missing and puts .venv on the path.
# EXTRAS names pip extras and PACKAGES further Debian packages.

python=""
find_python() {
    for python in python3 python python3.13 python3.12 python3.14 python3.11 python3.15 .venv/bin/python; do
        "$python" packaging/suitable.py >/dev/null 2>&1 && return
    done
    echo "Error: alcsviz needs Python 3.11 or later (on an Intel Mac, 3.11 to 3.13), and PATH has none." >&2
    echo "Install one, and try again." >&2
    exit 1
}

if command -v dpkg-query >/dev/null; then
    missing=""
    if command -v python3 >/dev/null; then
        find_python
        "$python" -c 'import ensurepip' 2>/dev/null ||
            missing=$("$python" -c 'import sys; print(" python3.%d-venv" % sys.version_info[1])')
    else
        missing=" python3-venv"
    fi
    for package in libegl1 libgl1 libfontconfig1 libdbus-1-3 libglib2.0-0 libxkbcommon-x11-0 libxcb-cursor0 \
        libxcb-icccm4 libxcb-keysyms1 libxcb-shape0 fonts-dejavu-core fonts-liberation ${PACKAGES:-}; do
        # Newer releases add t64 to some names.
        dpkg-query -W -f '${Status}\n' "$package" "${package}t64" 2>/dev/null | grep -q 'ok installed' ||
            missing="$missing $package"
    done
    if [ -n "$missing" ]; then
        echo "Installing system packages:$missing"
        as_root=$([ "$(id -u)" = 0 ] || echo sudo)
        $as_root apt-get update -qq
        $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing
    fi
fi

[ -n "$python" ] || find_python
"$python" packaging/environment.py "${EXTRAS:-}"
PATH="$PWD/.venv/bin:$PWD/.venv/Scripts:$PATH"
