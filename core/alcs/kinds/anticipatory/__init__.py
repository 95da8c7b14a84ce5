"""Anticipatory rules, as ACS, ACS2, BACS, PEPACS and BEACS learn them."""
