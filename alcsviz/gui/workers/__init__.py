"""Child processes for slow work, and the queues that give them jobs."""
