"""The kinds of knowledge, a folder each. Each has one subclass of `Knowledge`, which all other code asks."""
