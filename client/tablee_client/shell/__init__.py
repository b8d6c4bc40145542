"""What every screen stands on: the app, the display, and the stack of screens."""
