"""What can be wrong with a record. Its moves count from 1."""

from tablee.engine.errors import Problem


class EmptyFile(Problem):
    message = "not a record: the file is empty"
    sentence = "It is empty."


class FileTooLarge(Problem):
    message = "not a record: larger than {mebibytes} MiB"
    sentence = "It is larger than {mebibytes} MiB, so it is not a record."
    mebibytes: int


class PipeOrDevice(Problem):
    message = "not a record: it is a pipe or a device"
    sentence = "It is a pipe or a device, not a record of a game."


class NoFormat(Problem):
    message = 'not a record: expected a JSON object with a "format"'
    sentence = "It is not a record of a game: it has no field “format”."


class UnknownGame(Problem):
    message = "unknown game {name}: choose from {choices}"
    sentence = "Its game, {name}, is not in this version of Tablée."
    name: str
    choices: str


class EndedByUnknownSeat(Problem):
    message = "the record was ended by seat {seat}, which does not exist"
    sentence = "The field “ended” names seat {seat}, which does not exist."
    seat: str


class MoveAfterEnd(Problem):
    message = "action {n}: the game is over"
    sentence = "Move {n}, {action}, comes after the end of the game."
    n: int
    action: str


class MoveByUnknownSeat(Problem):
    message = "action {n}: there is no seat {seat}"
    sentence = "Move {n}, {action}, is by seat {seat}, which does not exist."
    n: int
    action: str
    seat: str


class MoveOutOfTurn(Problem):
    message = "action {n}: seat {seat} is not to act"
    sentence = "Move {n}, {action}, is by {name}, while the game waits for {names}."
    n: int
    action: str
    seat: int
    name: str
    names: list[str]


class MoveNotAllowed(Problem):
    message = "action {n}: seat {seat} may not play {action} now"
    sentence = "Move {n}, {action}, is by {name}, and the rules do not allow it there."
    n: int
    action: str
    seat: int
    name: str
