"""What the server knows of each connection."""
