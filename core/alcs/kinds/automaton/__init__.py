"""Automata, as ATNoSFERES and ATNoSFERES+ build them."""
