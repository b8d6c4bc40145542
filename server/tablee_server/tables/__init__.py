"""A table's seats and game. Nothing here knows a socket or the store."""
