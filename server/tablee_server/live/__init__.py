"""What a running server holds in memory, and how each change is stored and sent."""
