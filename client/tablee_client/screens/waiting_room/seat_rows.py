"""One seat of a waiting table, with what can be done to it."""

from functools import partial

from pygame import FRect

from tablee import bots
from tablee.protocol import requests
from tablee.protocol.server_messages import TableInfo
from tablee_client.components.dialogs import TextPrompt
from tablee_client.language import _
from tablee_client.network.remote_table import RemoteTable
from tablee_client.shell.screen import Navigator
from tablee_client.stage.boxes import around
from tablee_client.stage.canvas import LEFT
from tablee_client.stage.field import Field
from tablee_client.stage.palette import GOLD, GREEN, MIST, PAPER, ROSE, ROW
from tablee_client.stage.ui import Ui
from tablee_client.storage.profile import NAME_LENGTH, tidy_name
from tablee_client.table.bot_names import bot_name, level_name
from tablee_client.table.common_drawing import avatar

HEIGHT = 70


def is_ready(info: TableInfo, seat: int) -> bool:
    """The creator says so by starting. A server of 1.0.0 knows only who is there."""
    if seat in info["away"] or info["seats"][seat] is None:
        return False
    return "ready" not in info or info["ready"][seat] or _is_creators(info, seat)


def draw_seat(nav: Navigator, box: FRect, remote: RemoteTable, seat: int, in_charge: bool) -> None:
    ui, info, request = nav.app.ui, remote.info, remote.channel.request
    canvas, name, own = ui.canvas, remote.names[seat], seat in info["yours"]
    canvas.panel(box, ROW, 14, GOLD if own else None, 1)
    avatar(
        canvas,
        info["colours"][seat] if "colours" in info else seat,
        info["bots"][seat],
        around((box.x + 32, box.centery), 52 if info["bots"][seat] else 44),
        1 if name else 0.35,
    )
    words, colour = _state(info, seat)
    place = FRect(box.x + 66, box.y + 5, 310 if name else 220, 30 if words else 54)
    taken = canvas.text(name or _("Free seat"), place, 20, PAPER if name else MIST, bool(name), LEFT, may_cut=True)
    canvas.text(words, place.move(0, 27), 15, colour, align=LEFT, may_cut=True)
    if _is_creators(info, seat):
        canvas.sprite("common/crown", (taken.right + 8, place.y + 5, 22, 20), GOLD)
    small = FRect(box.right - 52, box.y + 10, 44, 44)
    if not name:
        sit, first = partial(_sit, nav, remote, seat), not info["yours"]
        tip = "" if first else _("For someone at this screen")
        ui.button(f"sit:{seat}", (box.right - 160, small.y, 152, 44), _("Sit here"), sit, None, first, tip=tip, size=16)
        if in_charge:
            add = partial(request, requests.Sit(remote.id, seat, bot_name(seat, info["seats"]), bot="normal"))
            ui.button(f"bot:{seat}", (box.right - 326, small.y, 160, 44), _("Add a bot"), add, size=16, rank=1)
        return
    if own or in_charge:
        ui.button(
            f"free:{seat}", small, "", partial(request, requests.Free(remote.id, seat)), "close", tip=_("Free the seat")
        )
    if in_charge and "people" in info:
        _draw_arranging(ui, small.move(-50, 0), remote, seat)


def _draw_arranging(ui: Ui, box: FRect, remote: RemoteTable, seat: int) -> None:
    info, request = remote.info, remote.channel.request
    order = list(range(info["players"]))
    order[seat - 1], order[seat] = order[seat], order[seat - 1]
    move = partial(request, requests.Arrange(remote.id, order=order))
    ui.button(f"up:{seat}", box, "", move, "up", tip=_("Change places with the seat before"))
    if level := info["bots"][seat]:
        levels = bots.levels(info["game"])
        after = levels[(levels.index(level) + 1) % len(levels)] if level in levels else levels[0]
        change = partial(request, requests.Arrange(remote.id, seat=seat, bot=after))
        ui.button(
            f"level:{seat}",
            (box.x - 136, box.y, 130, 44),
            level_name(level),
            change,
            tip=_("Change the bot’s level"),
            size=16,
        )


def _is_creators(info: TableInfo, seat: int) -> bool:
    if "people" not in info:
        return info["creator"] and seat in info["yours"]
    return info["people"][seat] is not None and info["people"][seat] == info.get("created_by")


def _state(info: TableInfo, seat: int) -> tuple[str, str]:
    if invited := next((each for each in info.get("invited", ()) if each["seat"] == seat), None):
        if invited["declined"]:
            return _("{name} is not coming", name=invited["name"]), ROSE
        return _("kept for {name}", name=invited["name"]), GOLD
    if info["seats"][seat] is None:
        return "", MIST
    if level := info["bots"][seat]:
        return f"{_('bot')} · {level_name(level)}", MIST
    if seat in info["away"]:
        return _("away"), ROSE
    if _is_creators(info, seat):
        return _("starts the game"), GOLD
    if "ready" not in info:
        return _("here"), MIST
    return (_("ready"), GREEN) if info["ready"][seat] else (_("not ready yet"), MIST)


def _sit(nav: Navigator, remote: RemoteTable, seat: int) -> None:
    def sit(name: str | None) -> None:
        colour = nav.app.profile.colour_of(name or nav.app.profile.name)
        remote.channel.request(requests.Sit(remote.id, seat, name, password=remote.password, colour=colour))

    def sit_as(typed: str) -> None:
        sit(tidy_name(typed) or _("Player {n}", n=seat + 1))

    if remote.info["yours"]:
        field = Field(most=NAME_LENGTH, is_name=True)
        nav.open(TextPrompt(nav, _("Who sits here?"), _("For someone at this screen"), field, sit_as))
    else:
        sit(None)
