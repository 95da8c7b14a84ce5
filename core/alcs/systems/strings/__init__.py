"""Strings over 0, 1 and #, in which the systems after Wilson sense and write their conditions."""
