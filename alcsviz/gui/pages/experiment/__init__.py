"""Running an experiment, in a dialog of its own."""
