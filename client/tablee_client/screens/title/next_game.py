"""What a returning player is offered on the title: their next rival, in the game that they last played."""

from functools import partial
from typing import NamedTuple

from pygame import FRect

from tablee.bots.rivals import Rival
from tablee_client.components import ladder_games
from tablee_client.components.rival_drawing import draw_bot_label
from tablee_client.games import DESCRIPTORS
from tablee_client.language import _
from tablee_client.shell.screen import Navigator
from tablee_client.stage.boxes import around
from tablee_client.stage.canvas import LEFT
from tablee_client.stage.focus import Spot
from tablee_client.stage.palette import DUSK, GOLD, MIST, NIGHT, PAPER, ROW
from tablee_client.storage.past_games import ArchiveError
from tablee_client.storage.profile import Profile
from tablee_client.table.rival_characters import CHARACTERS


class NextGame(NamedTuple):
    game: str
    rival: Rival
    rating: int


def next_game(profile: Profile) -> NextGame | None:
    """None for a newcomer. An archive that cannot be read is reported by the screens that list it."""
    try:
        game = profile.careers.last_game(profile.name)
        if game is None or game not in DESCRIPTORS or not ladder_games.has_rivals(game):
            return None
        career = profile.careers.career(profile.name, game)
    except ArchiveError:
        return None
    return NextGame(game, career.next_rival, career.rating.points)


def draw_next_game(nav: Navigator, box: FRect, offer: NextGame) -> None:
    ui = nav.app.ui
    canvas, character = ui.canvas, CHARACTERS[offer.rival]
    play = partial(ladder_games.play_rival, nav, nav.app.profile.name, offer.game, offer.rival)
    pointed = ui.spot(Spot("play-rival", box, play, _(character.style), sound="click"))
    canvas.shadow(box, 18)
    canvas.panel(box, ROW if pointed else DUSK, 18, GOLD, 3 if pointed else 1.5)
    face = around((box.x + 52, box.centery), 84)
    canvas.sprite(f"bots/{offer.rival}", face)
    line = FRect(face.right + 12, box.y + 9, box.w - face.w - 84, 22)
    canvas.text(_("Next rival"), line, 15, MIST, align=LEFT)
    name = canvas.text(_(character.name), (line.x, line.y + 20, line.w, 36), 24, GOLD, True, LEFT)
    draw_bot_label(canvas, (name.right + 10 + (canvas.measure(_("bot"), 14, True).x + 16) / 2, name.centery + 1))
    words = _("{game} · your rating: {n}", game=_(DESCRIPTORS[offer.game].title), n=offer.rating)
    canvas.text(words, (line.x, line.y + 58, line.w + 54, 22), 14, PAPER, align=LEFT)
    button = around((box.right - 38, box.y + 38), 48)
    canvas.disc(button.center, button.w, GOLD)
    canvas.sprite("common/play", button.inflate(-24, -24).move(1, 0), NIGHT)
