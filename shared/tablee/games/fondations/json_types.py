"""The set-up, the view and the events of Fondations. docs/formats/fondations.md describes them."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from tablee.engine.json_types import Event, PlayerView, View

Phase = Literal["lay", "settle", "births", "movement", "actions", "over"]
# What stands on corners.
Troop = Literal["unit", "army"]
# What can take a step.
Piece = Literal[Troop, "founder"]
TierName = Literal["city", "citadel", "capital"]
StockKind = Literal[Troop, TierName]
EndReason = Literal["conquest", "founder", "repetition", "no_progress", "turn_limit"]
# For each seat, its units and then its armies on one corner.
CornerCounts = list[list[int]]


class HouseRulesJson(TypedDict, total=False):
    """A deal and a view hold only the rules that are in force."""

    # The clan that goes to war first cannot muster on its next turn.
    declaration_of_war: bool
    # An army cannot move in the turn when it is mustered.
    army_rests: bool
    # The first player cannot found or upgrade before its fifth turn.
    late_start: bool


class FondationsSetup(TypedDict):
    sites: list[str]
    house_rules: NotRequired[HouseRulesJson]


class CityView(TypedDict):
    seat: int
    tier: int


class StockView(TypedDict):
    unit: int
    army: int
    city: int
    citadel: int
    capital: int


class ClanView(PlayerView):
    founder: str | None
    war: bool
    stock: StockView
    # Only with house rules. True from the clan's declaration of war until the first action of its next turn.
    muster_barred: NotRequired[bool]


class LimitsView(TypedDict):
    quiet_turns: int
    turns: int
    repeats: int


class EndingView(TypedDict):
    reason: EndReason
    winners: list[int]


class FondationsView(View):
    game: Literal["fondations"]
    seat: int | None
    phase: Phase
    to_act: list[int]
    player: int
    turn: int
    sites: list[str]
    cities: dict[str, CityView]
    corners: dict[str, CornerCounts]
    players: list[ClanView]
    steps: int
    points: int
    to_bear: list[str]
    opening: bool
    progress: bool
    quiet_turns: int
    repeats: int
    limits: LimitsView
    ending: EndingView | None
    house_rules: NotRequired[HouseRulesJson]
    # Only with house rules. The corner where one of the player's armies cannot move in this turn.
    resting: NotRequired[str | None]


class _SeatEvent(Event):
    seat: int


class Laid(_SeatEvent):
    type: Literal["laid"]
    site: str


class Settled(_SeatEvent):
    type: Literal["settled"]
    owner: int
    site: str


class TurnBegan(_SeatEvent):
    type: Literal["turn"]
    turn: int


class Born(_SeatEvent):
    type: Literal["born"]
    site: str
    corner: str
    piece: Troop


# A class cannot declare a key that is a Python keyword.
_From = TypedDict("_From", {"from": str})


class Moved(_SeatEvent, _From):
    type: Literal["moved"]
    piece: Piece
    to: str


class Founded(_SeatEvent):
    type: Literal["founded"]
    site: str


class Upgraded(_SeatEvent):
    type: Literal["upgraded"]
    site: str
    tier: int


class WarBegan(_SeatEvent):
    type: Literal["war"]
    # Only when the clan loses its next muster.
    declared: NotRequired[Literal[True]]


class Recruited(_SeatEvent):
    type: Literal["recruited"]
    corner: str


class Attacked(_SeatEvent):
    type: Literal["attacked"]
    corner: str
    before: CornerCounts
    after: CornerCounts


class Besieged(_SeatEvent):
    type: Literal["besieged"]
    site: str
    piece: Troop
    corners: list[str]
    tier: int


class Slain(_SeatEvent):
    type: Literal["slain"]
    site: str
    corner: str


class Ended(Event):
    type: Literal["ended"]
    reason: EndReason
    winners: list[int]


# What an action that costs points does.
PointEvent = Founded | Upgraded | Recruited | Attacked | Besieged | Slain
FondationsEvent = Laid | Settled | TurnBegan | Born | Moved | PointEvent | WarBegan | Ended
