"""The search of ATNoSFERES+ that changes edges directly, for noisy perceptions and for tasks judged by return."""
