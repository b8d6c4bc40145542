"""A server's tables, people, results and chat, and the organiser's controls."""
