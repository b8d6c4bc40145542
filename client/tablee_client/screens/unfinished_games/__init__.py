"""Continue: the games that are not over."""
