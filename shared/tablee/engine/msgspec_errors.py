"""Turns msgspec's errors, which are English text only, into coded errors. No other module reads that text."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import msgspec

from tablee.engine import data_problems
from tablee.engine.errors import CodedError, Problem, clipped

_REASON_AND_PATH = re.compile(r"(.*?)(?: - at (?:`key` in )?`\$([^`]*)`)?", re.DOTALL)
# Each pattern's group is the problem's one field.
_REASONS: dict[str, Callable[[str], Problem]] = {
    r"Object missing required field `(.+)`": data_problems.MissingField,
    r"Invalid (?:enum )?value (.+)": data_problems.UnknownValue,
    r"Expected `[^`]+` of length ([^,]+).*": data_problems.WrongLength,
    r"Expected `[^`]+` <= (.+)": data_problems.TooLarge,
    r"Expected `[^`]+` >= (.+)": data_problems.TooSmall,
    r"Expected `str` matching regex (.+)": data_problems.WrongSpelling,
    r"Expected `int[^`]*`, got `(.+)`": data_problems.NotWholeNumber,
    r"Expected `float[^`]*`, got `(.+)`": data_problems.NotNumber,
    r"Expected `str[^`]*`, got `(.+)`": data_problems.NotString,
    r"Expected `bool[^`]*`, got `(.+)`": data_problems.NotBoolean,
    r"Expected `array[^`]*`, got `(.+)`": data_problems.NotArray,
    r"Expected `object[^`]*`, got `(.+)`": data_problems.NotObject,
}


@contextmanager
def msgspec_errors_as(error_class: type[CodedError], root: str = "") -> Iterator[None]:
    """Wraps calls to msgspec. `root` is the place of the data in its file."""
    try:
        yield
    except msgspec.ValidationError as error:
        parts = _REASON_AND_PATH.fullmatch(str(error))
        assert parts is not None
        reason, path = parts.groups("")
        # An error from a struct's `__post_init__` has its code already, and lacks only its place.
        cause = error.__cause__
        problem = cause.problem if isinstance(cause, CodedError) else _problem_for(clipped(reason))
        raise error_class(problem, (root + path).removeprefix(".")) from None
    except UnicodeError:
        raise error_class(data_problems.NotText(), root) from None
    except RecursionError:
        raise error_class(data_problems.TooDeepOrHuge(), root) from None


def _problem_for(reason: str) -> Problem:
    for pattern, problem in _REASONS.items():
        if found := re.fullmatch(pattern, reason):
            return problem(found[1])
    return data_problems.OtherInvalidValue(reason)
