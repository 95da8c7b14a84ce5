"""Looking into one run: its maze, rules and diagrams, linked to each other."""
