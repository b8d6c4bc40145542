"""What stands between a table's updates and a game's scene."""
