"""Sprites, tweens, the timeline, sound and focus. It knows no game."""
