"""The slider over a run's training, and all that follows it."""
