"""ACS2 with action planning, AACS2 and XACS: the kernels of ACS2, under a trial loop of their own."""
