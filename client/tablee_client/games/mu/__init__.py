"""Mū's table."""
