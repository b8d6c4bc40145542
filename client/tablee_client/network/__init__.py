"""The connections to servers, and the servers that this window starts."""
