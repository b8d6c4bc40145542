"""What can be wrong in any game."""

from tablee.engine.errors import Problem


class Repeated(Problem):
    message = "{what} {value} appears {count} times"
    sentence = "{value} appears {count} times."
    what: str
    value: str
    count: int
