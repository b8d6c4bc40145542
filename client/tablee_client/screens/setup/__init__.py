"""Setting up a table, for a new game or from a record."""
