"""Making a Windows shortcut through IShellLinkW. WScript.Shell would lose letters outside the ANSI code page."""

import ctypes
import sys
from pathlib import Path
from uuid import UUID

_SHELL_LINK = UUID("00021401-0000-0000-c000-000000000046")
_I_SHELL_LINK_W = UUID("000214f9-0000-0000-c000-000000000046")
_I_PERSIST_FILE = UUID("0000010b-0000-0000-c000-000000000046")
_IN_PROCESS = 1
# Each method's place in its interface.
_QUERY_INTERFACE, _RELEASE, _SAVE, _SET_ARGUMENTS, _SET_ICON_LOCATION, _SET_PATH = 0, 2, 6, 11, 17, 20


def make_link(link: Path, target: str, arguments: str, icon: Path) -> None:
    """May raise OSError."""
    if sys.platform == "win32":

        def call(instance: ctypes.c_void_p, method: int, *values: object) -> None:
            methods = ctypes.cast(instance, ctypes.POINTER(ctypes.POINTER(ctypes.c_void_p))).contents
            signature = ctypes.WINFUNCTYPE(ctypes.HRESULT, *[ctypes.c_void_p] * (1 + len(values)))
            signature(methods[method])(instance, *values)

        shortcut, file, com = ctypes.c_void_p(), ctypes.c_void_p(), ctypes.oledll.ole32
        com.CoInitialize(None)
        com.CoCreateInstance(_SHELL_LINK.bytes_le, None, _IN_PROCESS, _I_SHELL_LINK_W.bytes_le, ctypes.byref(shortcut))
        call(shortcut, _SET_PATH, target)
        call(shortcut, _SET_ARGUMENTS, arguments)
        call(shortcut, _SET_ICON_LOCATION, str(icon), 0)
        call(shortcut, _QUERY_INTERFACE, _I_PERSIST_FILE.bytes_le, ctypes.byref(file))
        call(file, _SAVE, str(link), 1)
        call(file, _RELEASE)
        call(shortcut, _RELEASE)
