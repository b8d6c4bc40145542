"""A person's ladder in each game."""
