"""Everyone in the lobby, and what each is doing."""

from collections import Counter
from functools import partial

from pygame import FRect

from tablee.protocol.server_messages import ListedPerson, Status
from tablee_client.components.scrolling import Scroller, SteadyOrder
from tablee_client.language import N_, _, alphabetical
from tablee_client.network.server_link import ServerLink
from tablee_client.screens.lobby.moderation import PersonDialog
from tablee_client.shell.screen import Navigator
from tablee_client.stage.canvas import LEFT, RIGHT
from tablee_client.stage.focus import Spot
from tablee_client.stage.palette import GOLD, GREEN, MIST, PAPER, ROSE, SLATE
from tablee_client.stage.seat_colours import seat_colour
from tablee_client.stage.ui import Ui

_STATUSES: dict[Status | None, tuple[str, str, str]] = {
    "free": (N_("available"), "person", GREEN),
    "waiting": (N_("waiting"), "hourglass", GOLD),
    "playing": (N_("playing"), "play", seat_colour(1)),
    "watching": (N_("watching"), "eye", MIST),
}


class PeopleList:
    def __init__(self, nav: Navigator, link: ServerLink) -> None:
        self.scroller = Scroller("people")
        self._nav, self._link = nav, link
        self._order = SteadyOrder[int]()

    def draw(self, ui: Ui, bounds: FRect, listed: list[ListedPerson]) -> None:
        canvas, (x, y, width, height) = ui.canvas, bounds
        canvas.text(_("Here now: {n}", n=len(listed)), (x, y, width, 26), 18, GOLD, True, LEFT)
        counts = Counter(person.get("status") for person in listed)
        for number, (status, (words, icon, colour)) in enumerate(_STATUSES.items() if None not in counts else ()):
            cell = FRect(x + number * width / 4, y + 30, width / 4 - 4, 22)
            ui.explain(f"count:{status}", cell, _("{name}: {words}", name=_(words).capitalize(), words=counts[status]))
            canvas.sprite(f"common/{icon}", (cell.x + 2, cell.y + 2, 18, 18), colour)
            canvas.text(str(counts[status]), (cell.x + 24, cell.y, cell.w - 24, 22), 15, colour, True, LEFT)
        canvas.panel((x, y + 57, width, 2), SLATE, 1)
        people = {person["person"]: person for person in sorted(listed, key=_rank)}
        ids = self._order.arrange(people, self.scroller.is_pointed(ui) and ui.focus.by_mouse)
        for index, box in self.scroller.rows(ui, FRect(x, y + 64, width, height - 64), len(ids), 27, 1):
            if person := people.get(ids[index]):
                self._draw_person(ui, box, person)

    def _draw_person(self, ui: Ui, box: FRect, person: ListedPerson) -> None:
        canvas, link, id = ui.canvas, self._link, person["person"]
        name, status = link.namesakes.label(person["name"], id), person.get("status")
        words, icon, colour = _STATUSES.get(status, ("", "person", MIST))
        notes = [_(words)] * bool(words) + [_("hosting")] * person.get("organiser", False)
        notes += [_("muted")] * person.get("muted", False)
        manage = (
            partial(self._nav.open, PersonDialog(self._nav, link, id))
            if link.organising and id != link.person
            else None
        )
        if ui.spot(Spot(f"person:{id}", box, manage, ", ".join([name, *notes]), sound="click")) and manage:
            canvas.panel(box, SLATE, 6)
        canvas.sprite(f"common/{icon}", (box.x + 2, box.centery - 9, 18, 18), colour)
        # The last note is the one that the icon does not tell.
        note = notes[-1] if notes and len(name) <= 12 else ""
        note_colour = ROSE if person.get("muted") else GOLD if person.get("organiser") else colour
        taken = canvas.text(note, (box.right - 84, box.y, 82, box.h), 14, note_colour, align=RIGHT) if note else None
        place = (box.x + 26, box.y, (taken.x if taken else box.right) - box.x - 28, box.h)
        canvas.text(
            name, place, 15, PAPER if note or len(notes) < 2 else note_colour, id == link.person, LEFT, may_cut=True
        )


def _rank(person: ListedPerson) -> tuple[bool, bool, str, int]:
    return not person.get("organiser"), person.get("status") != "free", alphabetical(person["name"]), person["person"]
