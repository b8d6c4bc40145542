"""Fondations' table."""
