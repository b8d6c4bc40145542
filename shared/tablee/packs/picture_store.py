"""The pictures of packs, by id: a window's own and those that it has been sent, or those that a server passes on."""

from pathlib import Path

from tablee.packs.pictures import is_picture_id, picture_id
from tablee.system.files import write_whole


class PictureStore:
    def __init__(self, data: Path) -> None:
        self._folder = data / "pictures"

    def get(self, id: str) -> bytes | None:
        """None if it is missing or damaged."""
        try:
            content = (self._folder / f"{id}.jpg").read_bytes() if is_picture_id(id) else b""
        except OSError:
            return None
        return content if picture_id(content) == id else None

    def has(self, id: str) -> bool:
        return is_picture_id(id) and (self._folder / f"{id}.jpg").is_file()

    def keep_latest(self, count: int) -> None:
        """May raise OSError."""
        paths = list(self._folder.glob("*.jpg"))
        for path in sorted(paths, key=lambda path: path.stat().st_mtime)[:-count] if len(paths) > count else ():
            path.unlink()

    def add(self, content: bytes) -> str:
        """It has been `reduced`. May raise OSError."""
        if self.get(id := picture_id(content)) is None:
            self._folder.mkdir(exist_ok=True)
            write_whole(self._folder / f"{id}.jpg", content)
        return id
