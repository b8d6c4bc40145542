"""The frame around a game in progress, which the table and the tutorial share."""
