"""The table of The White Lotus."""
