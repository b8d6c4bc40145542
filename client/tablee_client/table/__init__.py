"""Between a feed of updates and a game's scene: who may act, and the playback of events."""
