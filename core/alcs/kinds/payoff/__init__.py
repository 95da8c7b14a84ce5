"""Rules that rate a move: by a predicted payoff as in XCS, by a strength as in ZCS, or by a value in a table."""
