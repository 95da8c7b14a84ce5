"""ZCS, ZCSM and ZCCS, whose rules share the rewards as strength."""
