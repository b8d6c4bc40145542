"""Plays the bots' seats, with the thinking done in worker processes."""
