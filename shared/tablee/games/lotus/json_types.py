"""The JSON of The White Lotus: its set-up, view and events. docs/formats/lotus.md describes each field."""

from collections.abc import Sequence
from typing import Literal, NotRequired, cast

from typing_extensions import TypedDict

from tablee.engine.json_types import Event, PlayerView, View
from tablee.games.lotus.tiles import Kind

Phase = Literal["claim", "resolve", "strike", "expel", "offer", "fight", "seize", "lay", "over"]
Side = Literal["loyalists", "rebels"]
Currency = Literal["influence", "combat"]
# The step of a reveal, its province (or the Emperor, in a rebellion), then a seat, its target and its amount.
RevealedRow = tuple[int, str | int, int, int, int]


class AidEntry(TypedDict):
    points: int
    influence: int
    combat: int


class PlaceJson(TypedDict):
    """A province of a pack's map. `y` grows southwards."""

    name: str
    x: float
    y: float


class LotusSetup(TypedDict):
    map: NotRequired[str | None]
    places: NotRequired[dict[str, PlaceJson]]
    neighbours: dict[str, list[str]]
    dragons: list[str]
    tiles: dict[str, Kind]
    bag: list[Kind]
    emperor: int
    aid: dict[Kind, AidEntry]


class Income(TypedDict):
    influence: int
    combat: int


class SideTotals(TypedDict):
    loyalists: int
    rebels: int


class SealedOrder(TypedDict):
    target: int
    amount: int


class RevealedOrder(SealedOrder):
    seat: int


class YearEvent(Event):
    type: Literal["year"]
    year: int


class ClaimedEvent(Event):
    type: Literal["claimed"]
    seat: int
    province: str


class GainedEvent(Event):
    type: Literal["gained"]
    seat: int
    province: str


class ConflictEvent(Event):
    type: Literal["conflict"]
    province: str
    contenders: list[int]


class SealedEvent(Event):
    type: Literal["sealed"]
    seat: int
    # Only for that seat.
    target: NotRequired[int]
    amount: NotRequired[int]


class StruckEvent(Event):
    type: Literal["struck"]
    province: str
    orders: list[RevealedOrder]
    totals: list[int]
    tied: list[int]
    # Only in a view's `last_vote`, once a seat is expelled.
    out: NotRequired[int]


class ExpelledEvent(Event):
    type: Literal["expelled"]
    seat: int
    province: str
    refund: int


class CrownedEvent(Event):
    type: Literal["crowned"]
    seat: int
    previous: int


class PrivilegeEvent(Event):
    type: Literal["privilege"]
    seat: int


class DeclinedEvent(Event):
    type: Literal["declined"]
    seat: int


class RebelledEvent(Event):
    type: Literal["rebelled"]
    seat: int
    bonuses: SideTotals


class FoughtEvent(Event):
    type: Literal["fought"]
    emperor: int
    leader: int
    orders: list[RevealedOrder]
    bonuses: SideTotals
    totals: SideTotals
    won_by: Side
    winners: list[int]
    losers: list[int]


# A class cannot declare a field that is named like a keyword.
_FromSeat = TypedDict("_FromSeat", {"from": int})


class SeizedEvent(Event, _FromSeat):
    type: Literal["seized"]
    seat: int
    province: str


class IncomeEvent(Event):
    type: Literal["income"]
    gains: list[Income]


class DrawnEvent(Event):
    type: Literal["drawn"]
    seat: int
    tile: Kind


class LaidEvent(Event):
    type: Literal["laid"]
    seat: int
    province: str
    tile: Kind


class EndedEvent(Event):
    type: Literal["ended"]


Vote = StruckEvent | FoughtEvent
LotusEvent = (
    YearEvent
    | ClaimedEvent
    | GainedEvent
    | ConflictEvent
    | SealedEvent
    | StruckEvent
    | ExpelledEvent
    | CrownedEvent
    | PrivilegeEvent
    | DeclinedEvent
    | RebelledEvent
    | FoughtEvent
    | SeizedEvent
    | IncomeEvent
    | DrawnEvent
    | LaidEvent
    | EndedEvent
)


class ProvinceView(TypedDict):
    tile: Kind | None
    owner: int | None
    markers: list[int]


class ScoreParts(TypedDict):
    provinces: int
    dragons: int
    victories: int
    group: int


class LotusPlayerView(PlayerView):
    influence: int
    combat: int
    markers: int
    victories: int
    score: int
    parts: ScoreParts
    group: list[str]
    income: Income
    sealed: bool
    strikes: list[list[int]]
    fights: list[list[int]]


class OwnView(TypedDict):
    order: SealedOrder | None


class BoardFields(TypedDict):
    """The fields of a view that never change."""

    map: str | None
    places: NotRequired[dict[str, PlaceJson]]
    neighbours: dict[str, list[str]]
    dragons: list[str]
    aid: dict[Kind, AidEntry]


class LotusView(View, BoardFields):
    game: Literal["lotus"]
    seat: int | None
    own: OwnView | None
    phase: Phase
    year: int
    step: int
    revealed_at: int
    to_act: list[int]
    provinces: dict[str, ProvinceView]
    players: list[LotusPlayerView]
    emperor: int
    leader: int | None
    conflict: str | None
    bonuses: SideTotals | None
    drawn: Kind | None
    bag: dict[Kind, int]
    queue: list[int]
    exposed: list[int]
    last_vote: Vote | None
    # Read it with `revealed_rows`.
    revealed: list[list[str | int]]


def revealed_rows(view: LotusView) -> Sequence[RevealedRow]:
    """The view's `revealed`, with a type for each column. JSON has no tuples, so the rows are really lists."""
    return cast(Sequence[RevealedRow], view["revealed"])
