"""The pane in which an agent is changed by hand."""
