"""Mining the puzzles of Fondations from games between bots."""
