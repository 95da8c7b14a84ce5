"""A tree of questions about the present and the recent past, as U-Tree learns it."""
