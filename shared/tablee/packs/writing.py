"""Writing a pack as a folder or a zip."""

import errno
import io
import os
import zipfile
from pathlib import Path

from tablee.packs.files import MANIFEST
from tablee.packs.pack import Pack
from tablee.packs.reading import FORMAT
from tablee.packs.toml_file import toml_text
from tablee.system.files import write_new


def pack_files(pack: Pack) -> dict[str, bytes]:
    manifest = f'format = {FORMAT}\ngame = "{pack.game}"\nname = {toml_text(pack.name)}\n'
    return {MANIFEST: manifest.encode(), **pack.files()}


def zipped(pack: Pack) -> bytes:
    with zipfile.ZipFile(content := io.BytesIO(), "w") as archive:
        for name, file in pack_files(pack).items():
            archive.writestr(name, file, zipfile.ZIP_DEFLATED)
    return content.getvalue()


def write_folder(pack: Pack, folder: Path) -> None:
    """It replaces no file. May raise OSError."""
    files = {folder / name: content for name, content in pack_files(pack).items()}
    if taken := next((path for path in files if path.exists()), None):
        raise FileExistsError(errno.EEXIST, os.strerror(errno.EEXIST), str(taken))
    for path, content in files.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        write_new(path, content)
