"""Chains of rules, as ZCCS and CXCS learn them: a rule that has acted passes the turn to the next of its chain."""
