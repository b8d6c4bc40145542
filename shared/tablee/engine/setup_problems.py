"""What can be wrong with the players, options, rules or set-up of any game."""

from tablee.engine.errors import Problem


class Repeated(Problem):
    message = "{what} {value} appears {count} times"
    sentence = "{value} appears {count} times."
    what: str
    value: str
    count: int


class PlayersOutOfRange(Problem):
    message = "{game} is for {least} to {most} players, not {found}"
    sentence = "The field “players” holds {found}, a number that this game does not take."
    game: str
    least: int
    most: int
    found: str


class WrongPlayerCount(Problem):
    message = "{game} is for {needed} players, not {found}"
    sentence = "The field “players” holds {found}, a number that this game does not take."
    game: str
    needed: int
    found: str


class UnknownRules(Problem):
    message = "{game} has no rules revision {revision}: the latest is {latest}"
    sentence = "It uses revision {revision} of the rules, which this Tablée does not have."
    game: str
    revision: str
    latest: int


class MalformedOptions(Problem):
    message = "options are names with their values, not {found}"
    sentence = "The options must be names with their values."
    found: str


class UnknownOption(Problem):
    message = "{game} has no option {option}"
    sentence = "This game has no option {option}."
    game: str
    option: str


class WrongOptionValue(Problem):
    message = "with {players} players, {option} is one of {choices}, not {found}"
    sentence = "With {players} players, the option “{option}” is one of: {choices}."
    players: int
    option: str
    choices: str
    found: str
