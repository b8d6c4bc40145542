"""The list of finished games."""
