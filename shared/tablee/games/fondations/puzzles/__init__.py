"""Puzzles: their goals, the search that proves them, and the thirty that ship."""
