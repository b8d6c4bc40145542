"""The client's end of the wire, and the servers that it starts."""
