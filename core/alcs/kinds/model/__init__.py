"""Rules that only say what the agent will see, and with which it plans."""
