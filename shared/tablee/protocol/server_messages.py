"""What a server sends. docs/protocol.md describes each message."""

from collections.abc import Sequence
from typing import Literal, NotRequired, TypedDict

from tablee.engine.json_types import Event, Options, Progress, View


class _Reply(TypedDict):
    # The `id` of the request that caused it.
    id: NotRequired[object]


class Person(TypedDict):
    person: int
    name: str


Status = Literal["free", "waiting", "playing", "watching"]


class ListedPerson(Person, total=False):
    status: Status
    organiser: bool
    muted: bool


class GameResult(TypedDict):
    scores: list[int]
    winners: list[int]
    reason: str


class Greeting(TypedDict):
    type: Literal["server"]
    id: str
    protocol: int
    tls: NotRequired[bool]


class TlsStarted(_Reply):
    type: Literal["starttls"]


class Pong(_Reply):
    type: Literal["pong"]


class Welcome(_Reply):
    type: Literal["welcome"]
    token: str
    person: int


class TableSummary(TypedDict):
    table: str
    game: str
    players: int
    seats: list[str | None]
    yours: list[int]
    started: bool
    finished: bool
    from_record: bool
    options: Options
    locked: bool
    # From here on, and in the other messages, a server of 1.0.0 sends no field that is NotRequired.
    name: NotRequired[str | None]
    prepared: NotRequired[bool]
    created: NotRequired[float]
    people: NotRequired[list[int | None]]
    colours: NotRequired[list[int]]
    pack: NotRequired[str | None]
    own_content: NotRequired[bool]


class ListedTable(TableSummary, total=False):
    bots: list[str | None]
    progress: Progress
    scores: list[int]
    to_act: list[int]


class TableList(_Reply):
    type: Literal["tables"]
    tables: list[ListedTable]
    people: list[ListedPerson]
    notice: NotRequired[str | None]
    # It changes whenever `results` would answer otherwise.
    results: NotRequired[int]


class FinishedGame(TypedDict):
    table: str
    game: str
    name: str | None
    time: float
    seats: list[str]
    people: list[int | None]
    colours: list[int]
    scores: list[int]
    winners: list[int]
    # The seats that a person gave up.
    resigned: list[int]
    from_record: bool


class ResultList(_Reply):
    type: Literal["results"]
    games: list[FinishedGame]


class Organising(_Reply):
    type: Literal["organising"]
    locked: bool
    # None if the server has only its hash.
    password: str | None
    banned: list[Person]


class Announcement(_Reply):
    type: Literal["announcement"]
    name: str
    text: str


class Seated(_Reply):
    type: Literal["seated"]
    table: str


class HistoryPage(_Reply):
    type: Literal["history"]
    table: str
    seat: int | None
    start: int
    events: list[list[Event]]
    more: bool
    view: NotRequired[View]


class Invitation(TypedDict):
    seat: int
    name: str
    declined: bool


class TableInfo(TableSummary, _Reply):
    type: Literal["table"]
    bots: list[str | None]
    away: list[int]
    gone: list[int]
    watchers: list[Person]
    creator: bool
    record_seen: bool
    tally: list[int]
    rematch: str | None
    resigned: NotRequired[list[int]]
    rematch_seats: NotRequired[list[int]]
    invited: NotRequired[list[Invitation]]
    created_by: NotRequired[int | None]
    ready: NotRequired[list[bool]]
    spectators_apart: NotRequired[bool]
    time_left: NotRequired[dict[str, float]]


class UpdateFields(_Reply):
    """All of an update but its view."""

    type: Literal["update"]
    table: str
    seat: int | None
    step: int
    ask: int | None
    secret: bool
    can_undo: bool
    events: Sequence[Event]
    legal: Sequence[str]
    result: GameResult | None
    reset: NotRequired[bool]
    time_left: NotRequired[dict[str, float]]


class Update(UpdateFields):
    view: View


class ChangesUpdate(UpdateFields):
    """As it crosses the wire to a client that asked for changes. `ViewRestorer` makes an `Update` of it."""

    changes: object


class RecordReply(_Reply):
    type: Literal["record"]
    table: str
    # A record's JSON, which `parse_record` checks.
    record: object


class PackReply(_Reply):
    type: Literal["pack"]
    table: str
    # A pack's JSON, and those of its pictures that the server lacks.
    pack: object
    missing: list[str]


class PictureReply(_Reply):
    type: Literal["picture"]
    table: str
    picture: str
    # In base64.
    content: str | None


class ChatOffer(TypedDict):
    kind: str
    about: int | str | None


class ChatLine(TypedDict):
    """It holds either a text or an offer. `step` is missing in the lobby."""

    seat: int | None
    name: str
    to: int | None
    step: NotRequired[int]
    text: NotRequired[str]
    offer: NotRequired[ChatOffer]
    person: NotRequired[int]
    # A spectator's line that the players do not get.
    apart: NotRequired[bool]
    announcement: NotRequired[bool]


class Said(ChatLine, _Reply):
    type: Literal["said"]
    table: str | None


class ChatHistory(_Reply):
    type: Literal["talk"]
    table: str | None
    lines: list[ChatLine]


class Left(_Reply):
    type: Literal["left"]
    table: str


class Closed(_Reply):
    type: Literal["closed"]
    table: str


class HintStarted(_Reply):
    type: Literal["hinting"]
    table: str
    seat: int
    ask: int


class HintReply(_Reply):
    type: Literal["hint"]
    table: str
    seat: int
    ask: int
    action: str | None
    # That action, and those that the bot would play next in the same turn.
    plan: NotRequired[list[str]]


class Kept(_Reply):
    type: Literal["kept"]


class AdminTable(TypedDict):
    table: str
    game: str
    state: Literal["waiting", "playing", "finished", "unreadable"]
    seats: list[str | None]


class AdminPerson(Person):
    state: Literal["online", "offline", "banned"]


class AdminReply(_Reply):
    """`tables` and `people` answer `list`, and `record` answers `export`."""

    type: Literal["done"]
    tables: NotRequired[list[AdminTable]]
    people: NotRequired[list[AdminPerson]]
    record: NotRequired[object]


class Error(_Reply):
    type: Literal["error"]
    code: str
    message: str
    table: NotRequired[str]


ServerMessage = (
    Greeting
    | TlsStarted
    | Pong
    | Welcome
    | TableList
    | ResultList
    | Organising
    | Announcement
    | Seated
    | HistoryPage
    | TableInfo
    | Update
    | RecordReply
    | PackReply
    | PictureReply
    | Said
    | ChatHistory
    | Left
    | Closed
    | HintStarted
    | HintReply
    | Kept
    | AdminReply
    | Error
)
