"""The code that answers each request."""
