"""Every text that the client's source hands to translation."""

import ast
from pathlib import Path

import tablee_client

_TEXT_ARGUMENTS = {"_": 1, "N_": 1, "_n": 2}


def source_texts():
    """Each text, with the catalogue that it belongs in: its game's, or `common` if others use it too."""
    root, texts = Path(tablee_client.__file__).parent, {}
    for path in sorted(root.rglob("*.py")):
        parts = path.relative_to(root).parts
        catalogue = parts[1] if parts[0] == "games" and len(parts) > 2 else "common"
        for call in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(call, ast.Call):
                name = getattr(call.func, "id", None) or getattr(call.func, "attr", None)
                for argument in call.args[: _TEXT_ARGUMENTS.get(name, 0)]:
                    if isinstance(argument, ast.Constant):
                        texts[argument.value] = (
                            catalogue if texts.get(argument.value, catalogue) == catalogue else "common"
                        )
    return texts
