"""U-Tree: a tree of questions that grows wherever its stored steps show that an answer changes the payoff."""
