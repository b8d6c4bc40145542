"""The packs of one data folder. Each is a JSON file, which is written at every edit."""

import secrets
import time
from collections import deque
from collections.abc import Hashable
from pathlib import Path
from typing import Generic, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from tablee.packs.mu import MuPack
from tablee.packs.pack import Pack
from tablee.packs.picture_store import PictureStore
from tablee.packs.registry import AnyPack
from tablee_client.storage.json_file import JsonFile

P = TypeVar("P", bound=Pack)
_UNDO_STEPS = 500


class _Stored(Struct):
    # Without its pictures, which are in the picture store.
    pack: AnyPack | None = None


class PackFile(Generic[P]):
    """A pack that can be edited. Its lists are never changed in place: an edit gives a new pack."""

    def __init__(self, file: JsonFile[_Stored], pack: P) -> None:
        self.id = file.path.stem
        self._file = file
        self._undone: list[P] = []
        self._past: deque[P] = deque(maxlen=_UNDO_STEPS)
        self._editing: Hashable = None
        self._take(pack)

    @property
    def problem(self) -> str:
        """Why the latest edit could not be written."""
        return self._file.problem

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def change(self, pack: P, editing: Hashable = None) -> None:
        """Changes in a row with the same `editing`, such as the letters of one name, are undone together."""
        if pack != self.pack:
            if editing is None or editing != self._editing:
                self._past.append(self.pack)
            self._undone.clear()
            self._take(pack, editing)
            self.save()

    def undo(self) -> None:
        self._undone.append(self.pack)
        self._take(self._past.pop())
        self.save()

    def redo(self) -> None:
        self._past.append(self.pack)
        self._take(self._undone.pop())
        self.save()

    def save(self) -> None:
        assert isinstance(self.pack, AnyPack)
        self._file.value.pack, self._file.problem = self.pack, ""
        self._file.save()

    def _take(self, pack: P, editing: Hashable = None) -> None:
        self.pack, self._editing = pack, editing
        self.faults = list(pack.faults())
        # The numbers of players that it has enough for. It can be played only if it also has no faults.
        self.players = pack.players()


class PackLibrary:
    def __init__(self, data: Path) -> None:
        self.pictures = PictureStore(data)
        # Why some files could not be read. They are left as they are.
        self.problems: list[str] = []
        self._folder = data / "packs"

    def all(self, game: str | None = None) -> list[PackFile[Pack]]:
        """The latest made first. The files are read again."""
        files = [JsonFile(path, _Stored) for path in sorted(self._folder.glob("[!.]*.json"), reverse=True)]
        self.problems = [file.problem for file in files if file.problem]
        return [PackFile(file, pack) for file in files if (pack := file.value.pack) and game in (None, pack.game)]

    def add(self, pack: Pack) -> PackFile[Pack]:
        """A pack that is already here is not added again. May raise OSError."""
        if isinstance(pack, MuPack):
            for content in pack.pictures.values():
                self.pictures.add(content)
            pack = replace(pack, pictures={})
        if same := next((each for each in self.all(pack.game) if each.pack == pack), None):
            return same
        self._folder.mkdir(exist_ok=True)
        path = self._folder / f"{time.time_ns():x}-{secrets.token_hex(2)}.json"
        added = PackFile(JsonFile(path, _Stored), pack)
        added.save()
        if added.problem:
            raise OSError(added.problem)
        return added

    def delete(self, id: str) -> None:
        """Its pictures stay, for the records that show them. May raise OSError."""
        (self._folder / f"{id}.json").unlink(missing_ok=True)

    def with_pictures(self, pack: Pack) -> Pack:
        if not isinstance(pack, MuPack):
            return pack
        return replace(
            pack, pictures={id: each for id in sorted(pack.picture_ids()) if (each := self.pictures.get(id))}
        )
