"""The arcade's screens. `ways` leads from one to another."""
