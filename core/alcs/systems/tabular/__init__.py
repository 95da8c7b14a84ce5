"""Q-learning and HQ-learning, which keep their values in tables with a row for each perception."""
