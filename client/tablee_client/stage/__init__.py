"""Drawing, animation, sound and input. It knows no game."""
