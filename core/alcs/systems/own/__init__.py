"""Users' own systems: plain Python, which a package or a script registers. None of this loads Numba."""
