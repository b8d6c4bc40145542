"""Every text that is handed to translation."""

import ast
import importlib
import pkgutil
from functools import cache
from pathlib import Path

import tablee
import tablee_client
from tablee.bots.judging import Reason
from tablee.engine.errors import Problem

_TEXT_ARGUMENTS = {"_": 1, "N_": 1, "_n": 2}


@cache
def problem_classes():
    """Every error code, wherever the shared package defines it."""
    for module in pkgutil.walk_packages(tablee.__path__, "tablee."):
        # Learning needs numpy, which the tests do not, and has no coded errors.
        if not module.name.startswith("tablee.lab.learning."):
            importlib.import_module(module.name)
    found = Problem.__subclasses__()
    for each in found:
        found += each.__subclasses__()
    return found


def source_texts():
    """Each text as (msgid, msgid_plural). The second is empty for a text with no plural."""
    texts = {(problem.sentence, "") for problem in [*problem_classes(), *Reason.__subclasses__()]}
    for path in Path(tablee_client.__file__).parent.rglob("*.py"):
        for call in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(call, ast.Call):
                name = getattr(call.func, "id", None) or getattr(call.func, "attr", None)
                arguments = call.args[: _TEXT_ARGUMENTS.get(name, 0)]
                if forms := [argument.value for argument in arguments if isinstance(argument, ast.Constant)]:
                    texts.add((forms[0], "".join(forms[1:])))
    return texts
