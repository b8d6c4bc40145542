"""The puzzles of Fondations: their list, and the table on which one is played."""
