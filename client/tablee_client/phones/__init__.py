"""Phones as private screens of this window, which serves their page."""
