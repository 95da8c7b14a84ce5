"""Watching runs as they train, and comparing them."""
