"""A table that waits for its players."""
