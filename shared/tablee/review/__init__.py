"""Internal: what each move of a game gave up, and each seat's chance to win."""
