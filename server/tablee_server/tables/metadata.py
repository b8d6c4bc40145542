"""What is stored of a table beside its set-up and actions. The field names are part of the store's format."""

from operator import attrgetter

from msgspec import Struct, field

from tablee import Result
from tablee.engine.json_types import Options
from tablee.protocol.limits import COLOURS
from tablee.records.record import Ended

# These options belong to the table. Every other is the game's.
TIMER_OPTION = "timer"
HINTS_OPTION = "hints"
# The creator of a prepared table at which nobody sits. No player has this number.
NOBODY = 0


class Seat(Struct, omit_defaults=True):
    """Empty if it has no name. With both a player and a bot, the bot stands in."""

    name: str | None = None
    player: int | None = None
    bot: str | None = None
    # The player for whom a rematch keeps this seat.
    invited: int | None = None
    # Added to the seat's number of actions to make its `ask`, so that an undo never repeats an earlier `ask`.
    ask_base: int = 0
    wins: int = 0
    # Private chat lines before this index belong to whoever sat here earlier, before the start.
    first_line: int = 0
    # The colour that its occupant has asked for.
    colour: int | None = None
    # The name of the player whom a rematch has invited to it, and whether they have gone without it.
    invited_name: str | None = None
    declined: bool = False
    # The player who gave it up to a bot.
    resigned: int | None = None


class TableMetadata(Struct, omit_defaults=True):
    id: str
    game: str
    rules: int
    creator: int
    seats: list[Seat]
    options: Options
    password: str | None = None
    from_record: bool = False
    record_seen: bool = False
    started: bool = False
    finished: bool = False
    ended: Ended | None = None
    rematch: str | None = None
    # Everyone who has ever held a seat.
    holders: list[int] = field(default_factory=list)
    name: str | None = None
    created: float = 0
    # An organiser made it for others. It is listed, and stays, while nobody is at it.
    prepared: bool = False
    spectators_apart: bool = False
    rematch_of: str | None = None
    # Kept so that the evening's results need no replay.
    result: Result | None = None
    finished_at: float = 0
    # The name of the pack that it was dealt from. The store has the pack.
    pack: str | None = None
    # It was dealt afresh from the cards or the map of a record.
    own_content: bool = False

    @property
    def timer_seconds(self) -> int | None:
        seconds = self.options.get(TIMER_OPTION)
        return seconds if isinstance(seconds, int) else None

    @property
    def allows_hints(self) -> bool:
        return bool(self.options.get(HINTS_OPTION, True))

    def has_bots(self) -> bool:
        return any(map(attrgetter("bot"), self.seats))

    def seats_of(self, player: int) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.player == player]

    def members(self) -> set[int]:
        """Until it starts, a prepared table is also one of NOBODY's, by which the lobby finds it."""
        members = {self.creator, *(seat.player for seat in self.seats if seat.player is not None)}
        return members | {NOBODY} if self.prepared and not self.started else members

    def colours(self) -> list[int]:
        """Each seat has the one that it asked for, unless an earlier seat has it, and otherwise the first free one."""
        wishes = [seat.colour for seat in self.seats]
        granted = [wish if wishes.index(wish) == number else None for number, wish in enumerate(wishes)]
        free = (colour for colour in range(max(COLOURS, len(wishes))) if colour not in granted)
        return [next(free) if colour is None else colour for colour in granted]
