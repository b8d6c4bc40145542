"""What a game's table must provide."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterator, Sequence
from typing import ClassVar, Generic, NamedTuple, Never, Protocol

from pygame import FRect

from tablee import games
from tablee.engine.game import E, S, V
from tablee.engine.json_types import HeardOffer
from tablee.protocol.server_messages import GameResult
from tablee_client.language import _
from tablee_client.stage.cached_parts import CachedParts
from tablee_client.stage.canvas import Canvas
from tablee_client.stage.particles import Particles
from tablee_client.stage.timeline import Animation
from tablee_client.stage.ui import Ui
from tablee_client.table.blind_entry import BlindEntry, BlindForm


class Turn(NamedTuple, Generic[V]):
    """A choice that someone at this screen may make now."""

    seat: int
    legal: Sequence[str]
    view: V


class FrameAreas(NamedTuple):
    """Where the table's frame may draw."""

    prompt: FRect
    button: FRect


class Offer(NamedTuple):
    kind: str
    about: int | str | None = None


class DealPanel(Protocol):
    """The drawer's tab in which a game's deals are made."""

    # Whether it is in sight, so that presses on the table go to it.
    shown: bool

    @property
    def awaits_answer(self) -> bool:
        """Whether a deal has been offered to this screen."""

    def open_tab(self) -> None: ...

    def draw(self, ui: Ui, bounds: FRect) -> None: ...


class Hint(NamedTuple):
    # The keys of the spots to press, each with a word to show on it.
    marks: list[tuple[str, str]]
    words: str
    # Draws the rest of the turn, under the marks.
    draw_plan: Callable[[Canvas], None] | None = None


class TurnSummary(NamedTuple):
    turn: int
    seat: int
    text: str


class ScorePart(NamedTuple):
    icon: str
    label: str
    points: list[int]


class ReplaySecrets(NamedTuple, Generic[V, S]):
    """All that a replay knows of the position that is shown."""

    # Each seat's view, made when it is asked for.
    views: Callable[[], list[V]]
    setup: S
    next_move: tuple[int, str] | None


class Scene(ABC, Generic[V, E, S]):
    # The events that are combats or reveals.
    MAJOR_EVENTS: ClassVar[tuple[str, ...]] = ()
    # Whether seats that enter blind each choose from a hand of their own.
    OPEN_HANDS: ClassVar[bool] = False
    DRAWER_WIDTH: ClassVar[int] = 400

    def __init__(self, view: V, send: Callable[[Sequence[str]], None], particles: Particles) -> None:
        # The table as it is shown. Only `apply` and `show_view` change it.
        self.view = view
        self.particles = particles
        self.names: list[str] = []
        # The seat from whose side the table is seen.
        self.seat: int | None = None
        self.turn: Turn[V] | None = None
        # On a shared screen, the view of the player who is behind the curtain.
        self.private_view: V | None = None
        # On a screen that everyone sees, the secret choice that is being keyed in.
        self.entry: BlindEntry | None = None
        # That one, and those of the seats with their own pads.
        self.entries: dict[int, BlindEntry] = {}
        # Whether only the holder's hand is shown while several seats enter.
        self.close_up = False
        # Whether a choice that cannot be undone waits for Confirm, and whether one waits for Done now.
        self.confirms = True
        self.awaits_done = False
        # Whether `seat` is played at this screen, and whether every seat here is played on a phone.
        self.played_here = self.all_on_phones = False
        # The offers that this screen may show, the seat that talks from it, and how it sends one to a seat.
        self.heard: list[HeardOffer] = []
        self.speaker: int | None = None
        self.say: Callable[[int | None, Offer], None] = lambda to, offer: None
        self.deal_panel: DealPanel | None = None
        # Opens the drawer at its deals, and whether it is open at any tab.
        self.open_deals: Callable[[], None] = lambda: None
        self.drawer_open = False
        # Shows past events again, from the view before them, and comes back to the present.
        self.play_again: Callable[[V, Sequence[E]], None] = lambda view, events: None
        self.playing_again = False
        self._unapplied: list[E] = []
        self._parts = CachedParts()
        self._send = send

    def send(self, *actions: str) -> None:
        """Play these actions for the seat whose turn it is, one after the other."""
        self._send(actions)

    def set_turn(self, turn: Turn[V] | None) -> None:
        self.turn = turn

    def why_no_turn(self) -> str:
        """What a press is told while nobody here may choose."""
        if self.awaits_done:
            return _("Press Done, or Undo to place again.")
        return _("The game is over.") if self.view["phase"] == "over" else _("It is not your turn.")

    def play(self, event: E, after: V) -> Animation:
        """Animate an event, and leave the view as the rules say."""
        self._unapplied.append(event)
        yield from self.animate(event, after)
        self.apply(event)

    def apply(self, event: E) -> None:
        """Change the view as the event tells, once. An animation calls this if the change must show before its end."""
        for index, unapplied in enumerate(self._unapplied):
            if unapplied is event:
                del self._unapplied[index]
                games.get(self.view["game"]).apply_event(self.view, event)
                return

    @property
    def arrangement(self) -> Hashable:
        """The table is laid out again when this changes."""
        return None

    @property
    def covered_width(self) -> float:
        """What the drawer hides on the right, for which the table of someone who is playing makes room."""
        return self.DRAWER_WIDTH + 8 if self.drawer_open and self.played_here else 0

    def speed(self, event: E) -> float:
        """Above 1 for an event that matters less to those at this screen."""
        return 1

    def resize(self, area: FRect) -> FrameAreas:
        """Lay the table out, and forget what was drawn for another area."""
        self._parts = CachedParts()
        return self.lay_out(area)

    def present(self, ui: Ui) -> None:
        """The backdrop and the table on it, painted only where they have changed."""
        with ui.canvas.retained():
            self.draw_backdrop(ui.canvas)
            self.draw(ui)

    def part(self, ui: Ui, name: Hashable, draw: Callable[[], object], *shown: object, live: bool = False) -> None:
        """Draw what changes only with the layout, the names and the data `shown`.

        A `live` part also shows what is being chosen, so it is repeated only while nobody here may choose.
        """
        if live and (self.turn or self.entries):
            draw()
        else:
            self._parts.draw(ui, name, draw, self.seat, self.names, live and self.why_no_turn(), shown)

    def lane(self, event: E) -> Hashable:
        """The seat whose own corner is all that the event changes, if there is one."""
        return None

    def show_view(self, view: V, lane: Hashable) -> None:
        """Show exactly this view. A scene that has lanes takes only the lane's part of it."""
        self.view = view

    def blind_form(self, turn: Turn[V]) -> BlindForm | None:
        """How this secret choice is keyed in."""
        return None

    def offers(self, speaker: int) -> list[Offer]:
        """The ready-made offers that suit this moment."""
        return [Offer("agreed"), Offer("no")]

    def offer_words(self, offer: Offer) -> str:
        return {"agreed": _("Agreed"), "no": _("No")}.get(offer.kind, "…")

    def forced_action(self, view: V, seat: int, legal: Sequence[str]) -> str | None:
        """One that the seat cannot avoid, and that is played for it. It must give away no secret."""
        return None

    def chance_to_act_next(self, seat: int) -> float:
        """How likely the seat is to act right after this step. The likeliest gets a shared screen last."""
        return 0

    def preview_last_action(self, turn: Turn[V], action: str) -> tuple[Sequence[E], V] | None:
        """If this action would end a step that is worth a second look: its own events, and the view after them."""
        return None

    def first_deal(self) -> Animation:
        """The first deal, if the game has only just begun."""
        yield from ()

    def advance(self, seconds: float) -> bool:
        """Move what no event moves. True while something does."""
        return False

    def back(self) -> bool:
        """Let go of a selection. True if there was one."""
        return False

    def scroll(self, by: int) -> None:
        """The wheel, Page Up and Page Down, or a pad's triggers."""
        return

    def turn_summary(self) -> TurnSummary | None:
        """The turn so far, in a game whose log gives a turn one entry. Otherwise each event has its `log_text`."""
        return None

    def past_log(self, first: V, events: Sequence[E]) -> Iterator[tuple[int | None, str] | None]:
        """For each event since the game's `first` view, its seat and its line in the log, or None."""
        for event in events:
            line, seat = self.log_text(event), event.get("seat")
            yield (seat if isinstance(seat, int) else None, line) if line else None

    def plan_hint(self, turn: Turn[V], plan: Sequence[str]) -> Hint:
        """A hint for these actions, of which the first is legal now."""
        return self.hint(turn, plan[0])

    def rest_of_plan(self, plan: Sequence[str], planned_from: V, view: V) -> Sequence[str]:
        """What is left of a hint's plan if the player has followed it to this view, and otherwise nothing."""
        return ()

    def draw_secrets(self, ui: Ui, secrets: ReplaySecrets[V, S], area: FRect, areas: FrameAreas) -> None:
        """Add to the spectators' table what a replay needs to show everything."""
        return

    @abstractmethod
    def lay_out(self, area: FRect) -> FrameAreas:
        """Fit the area."""

    @abstractmethod
    def draw_backdrop(self, canvas: Canvas) -> None: ...

    @abstractmethod
    def draw(self, ui: Ui) -> None: ...

    @abstractmethod
    def animate(self, event: E, after: V) -> Animation:
        """Only draws. `after` is the view once all the events of this action have been applied."""

    @abstractmethod
    def log_text(self, event: E) -> str | None:
        """The event's caption, and its line in the log. It is asked before the event is shown."""

    @abstractmethod
    def prompt(self, turn: Turn[V]) -> str:
        """One sentence that says what to do now."""

    @abstractmethod
    def hint(self, turn: Turn[V], action: str) -> Hint: ...

    @abstractmethod
    def score_parts(self) -> list[ScorePart]: ...

    def ending_text(self, result: GameResult) -> str:
        """Why the game ended as it did, where the scores do not say."""
        return ""


def no_animation(event: Never) -> Animation:
    """The last case of `Scene.animate`. See `ignore_unknown`."""
    yield from ()
