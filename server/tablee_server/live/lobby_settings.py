"""What an organiser sets for the whole lobby, and the two passwords. All of it is kept in the store."""

import time

from tablee_server.hashing import hash_password, password_matches
from tablee_server.storage.store import Store

# An evening's results go back this far, unless a new one has been begun since.
EVENING_SECONDS = 16 * 3600


class LobbySettings:
    def __init__(self, store: Store) -> None:
        self._store = store
        # The store has only its hash, so it is known only if it was given since the server started.
        self._known_password = ""

    @property
    def password_hash(self) -> str:
        return self._store.setting("password") or ""

    @property
    def organiser_hash(self) -> str:
        return self._store.setting("admin_password") or ""

    @property
    def notice(self) -> str | None:
        return self._store.setting("notice") or None

    @property
    def evening_began(self) -> float:
        begun = self._store.setting("evening") or ""
        return max(time.time() - EVENING_SECONDS, int(begun) / 1000 if begun.isdecimal() else 0)

    def password(self) -> str | None:
        return self._known_password if _matches(self._known_password, self.password_hash) else None

    def set_password(self, password: str) -> None:
        """A new password is asked of everyone once; after that their token is enough."""
        self._known_password = password
        if not _matches(password, self.password_hash):
            self._store.set_setting("password", hash_password(password) if password else "")
            if password:
                self._store.require_password_again()

    def start_with(self, password: str, organiser_password: str) -> None:
        """The environment's password holds only when it has changed, so that a restart never undoes an organiser's."""
        store, before = self._store, self._store.setting("password_at_start")
        self._known_password = password
        if before is None or not _matches(password, before):
            self.set_password(password)
            store.set_setting("password_at_start", self.password_hash)
        if not _matches(organiser_password, self.organiser_hash):
            store.set_setting("admin_password", hash_password(organiser_password) if organiser_password else "")

    def pin(self, notice: str | None) -> None:
        self._store.set_setting("notice", notice or "")

    def begin_evening(self) -> None:
        self._store.set_setting("evening", str(int(1000 * time.time())))

    def is_muted(self, person: int) -> bool:
        return bool(self._store.setting(f"muted {person}"))

    def mute(self, person: int, muted: bool) -> None:
        self._store.set_setting(f"muted {person}", "yes" if muted else "")


def _matches(password: str, hashed: str) -> bool:
    return password_matches(password, hashed) if password and hashed else password == hashed
