"""A run's timeline in pictures. The report takes the same moments, cells and key as the animation."""
