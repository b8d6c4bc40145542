"""What every game's pack can do."""

from collections.abc import Iterator
from random import Random
from typing import Annotated, ClassVar, Self

from msgspec import Meta, Struct

from tablee import games
from tablee.engine.errors import InvalidSetup
from tablee.engine.game import check_options
from tablee.engine.json_types import Options, Setup
from tablee.packs import limits, problems
from tablee.packs.faults import Fault
from tablee.packs.files import PackFiles

Name = Annotated[str, Meta(max_length=limits.NAME_LENGTH, pattern=r"\A[^\x00-\x1f\x7f-\x9f]*\Z")]


class Pack(Struct, tag_field="game", omit_defaults=True):
    """A pack's content, which may be unfinished: it can be dealt only if it has no faults.

    A part that is None is the built-in one. As JSON, this is also what a server is sent.
    """

    game: ClassVar[str]
    name: Name

    @classmethod
    def built_in(cls, name: str, language: str = "en") -> Self:
        """The game's own content, to start from."""
        raise NotImplementedError

    @classmethod
    def read(cls, name: str, files: PackFiles) -> Self:
        """What cannot be read is added to the files' faults."""
        raise NotImplementedError

    def files(self) -> dict[str, bytes]:
        """All but pack.toml."""
        raise NotImplementedError

    def faults(self) -> Iterator[Fault]:
        """Their rows are those of `files`."""
        raise NotImplementedError

    def picture_ids(self) -> set[str]:
        """Those that its cards use."""
        return set()

    def players(self) -> list[int]:
        """The numbers of players that it has enough for."""
        return list(games.get(self.game).players)

    def options(self, players: int) -> dict[str, list[str]]:
        """As `Game.options`."""
        return games.get(self.game).options(players)

    def deal(self, players: int, seed: int, options: Options | None = None) -> Setup:
        """As `Game.deal`. The built-in content gives the same set-up as it does."""
        if players not in (served := self.players()):
            raise InvalidSetup(problems.NotForPlayers(", ".join(map(str, served)), players))
        check_options(self.game, players, options, self.options(players))
        return self._deal(players, Random(seed), options or {})

    def _deal(self, players: int, rng: Random, options: Options) -> Setup:
        raise NotImplementedError
