"""The screens. Each is given a Navigator, and imports no other screen."""
