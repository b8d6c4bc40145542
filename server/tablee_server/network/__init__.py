"""The server's sockets, and its announcement on the LAN."""
