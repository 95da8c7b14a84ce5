"""The optimal agent: the solver's policy as a small automaton. It is given the map, and learns nothing."""
