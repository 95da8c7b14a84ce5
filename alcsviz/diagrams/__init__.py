"""Pictures. This file imports nothing, because each child process that runs Graphviz loads it."""
