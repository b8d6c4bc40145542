"""What can be wrong with any JSON data: its text, its syntax, its format number or the type of a field."""

from tablee.engine.errors import Problem, quoted


class NotText(Problem):
    message = "it holds something that is not text"
    sentence = "It holds something that is not text."


class TooDeepOrHuge(Problem):
    message = "the JSON is nested too deeply, or holds a huge number"
    sentence = "It is nested too deeply, or holds a huge number."


class CutShort(Problem):
    message = "not valid JSON: it is cut short at line {line} column {column}"
    sentence = "It is cut short, at line {line} column {column}."
    line: int
    column: int


class MisplacedCharacter(Problem):
    message = "not valid JSON: '{found}' is out of place at line {line} column {column}"
    sentence = "It is not valid JSON: “{found}” is out of place at line {line} column {column}."
    found: str
    line: int
    column: int


class NewerFormat(Problem):
    message = "format {found} is unknown: this version reads format {known}"
    sentence = "It is in format {found}, which needs a newer Tablée."
    found: str
    known: int


class WrongFormat(Problem):
    message = "format {found} is unknown: this version reads format {known}"
    sentence = "The field “format” must be the number {known}."
    found: str
    known: int


class MissingField(Problem):
    message = "the field `{name}` is missing"
    sentence = "The field “{name}” is missing."
    name: str


class UnknownValue(Problem):
    message = "the value {value} is unknown"
    sentence = "The value {value} is unknown."
    value: str


class WrongLength(Problem):
    message = "expected a length of {length}"
    sentence = "There are too many or too few items."
    length: str


class TooLarge(Problem):
    message = "expected a number of at most {most}"
    sentence = "The number must be at most {most}."
    most: str


class TooSmall(Problem):
    message = "expected a number of at least {least}"
    sentence = "The number must be at least {least}."
    least: str


class WrongSpelling(Problem):
    message = "expected a text that matches {pattern}"
    sentence = "A name or a place is badly written."
    pattern: str


class NotWholeNumber(Problem):
    message = "expected a whole number, got `{found}`"
    sentence = "A whole number is expected."
    found: str


class NotNumber(Problem):
    message = "expected a number, got `{found}`"
    sentence = "A number is expected."
    found: str


class NotString(Problem):
    message = "expected a string, got `{found}`"
    sentence = "A text in quotation marks is expected."
    found: str


class NotBoolean(Problem):
    message = "expected true or false, got `{found}`"
    sentence = "Either true or false is expected."
    found: str


class NotArray(Problem):
    message = "expected an array, got `{found}`"
    sentence = "A list in square brackets is expected."
    found: str


class NotObject(Problem):
    message = "expected an object, got `{found}`"
    sentence = "Fields in curly brackets are expected."
    found: str


class OtherInvalidValue(Problem):
    message = "{reason}"
    sentence = "A value is not valid ({reason})."
    reason: str


def unknown_format(found: object, known: int) -> Problem:
    newer = isinstance(found, int) and found > known
    return NewerFormat(quoted(found), known) if newer else WrongFormat(quoted(found), known)
