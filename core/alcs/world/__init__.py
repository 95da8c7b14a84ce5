"""What any task comes down to: its domain and its tables, and how well an agent can do in it."""
