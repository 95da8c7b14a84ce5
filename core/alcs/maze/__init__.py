"""Mazes: their tiles, directions and grids, the world that each makes, and the generator."""
