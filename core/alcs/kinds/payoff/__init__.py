"""Rules that predict a payoff, as XCS, XCSM and XCSMH learn them."""
