"""A page as the JSON that a phone draws, and what each of its controls does."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, field

from tablee_client import language
from tablee_client.language import _
from tablee_client.phones.vector_drawing import PictureSet
from tablee_client.stage.canvas import sprite
from tablee_client.stage.palette import GOLD
from tablee_client.stage.seat_colours import seat_colour
from tablee_client.stage.text import clean
from tablee_client.table.phone_page import Amount, Block, Board, Button, Lines, Page, Row, TextField

Json = dict[str, object]


@dataclass
class FramedPage:
    """A page, with all that is around it."""

    page: Page
    name: str = "Tablée"
    seat: int | None = None
    # Changes with each decision, so that a late tap does not answer the next one.
    choice: str = ""
    # Whether the table waits for this phone.
    awaited: bool = False
    tools: list[Button] = field(default_factory=list)
    # The keys that a hint marks.
    hinted: Collection[str] = ()
    # The sprite behind it.
    backdrop: str = "common/backdrop"


class EncodedPage:
    def __init__(self, framed: FramedPage, pictures: PictureSet) -> None:
        self.choice = framed.choice
        self._pictures, self._hinted = pictures, framed.hinted
        self._handlers: dict[str, Callable[[int | str | None], object]] = {}
        page, seat = framed.page, framed.seat
        self.json: Json = {
            "language": language.current(),
            "words": {
                "away": _("Looking for the table… If Tablée was closed, open it and press Continue."),
                "close": _("Close"),
                "less": _("Less"),
                "more": _("More"),
            },
            "name": framed.name,
            "colour": GOLD if seat is None else seat_colour(seat),
            "emblem": pictures.number(sprite("common/icon" if seat is None else f"common/emblem-{seat}")),
            "backdrop": f"/sprites/{framed.backdrop}.svg",
            "choice": framed.choice,
            "awaited": framed.awaited,
            "status": page.status,
            "tools": [self._button(each) for each in framed.tools],
            "blocks": [self._block(each) for each in page.blocks if not isinstance(each, Row) or each.buttons],
            "actions": [self._button(each) for each in page.actions],
        }

    def tap(self, key: str, value: int | str | None) -> None:
        if handler := self._handlers.get(key):
            handler(value)

    def _block(self, block: Block) -> Json:
        match block:
            case Row(key, title, buttons, style):
                return {
                    "kind": "row",
                    "key": key,
                    "title": title,
                    "style": style,
                    "buttons": [*map(self._button, buttons)],
                }
            case Board(key, title, size, paint, buttons, least_width, centre):
                drawing = {
                    "size": size,
                    "shapes": self._pictures.paint(size, paint),
                    "least": least_width,
                    "centre": centre,
                }
                return {
                    "kind": "board",
                    "key": key,
                    "title": title,
                    **drawing,
                    "buttons": [*map(self._button, buttons)],
                }
            case Amount(key, label, value, most, change):
                self._handlers[key] = lambda given: isinstance(given, int) and change(min(max(given, 0), most))
                return {"kind": "amount", "key": key, "label": label, "value": value, "most": most}
            case TextField(key, label, button, most, submit):
                self._handlers[key] = lambda given: isinstance(given, str) and submit(clean(given, most).strip())
                return {"kind": "field", "key": key, "label": label, "button": button, "most": most}
            case Lines(key, lines):
                return {"kind": "lines", "key": key, "lines": [(clean(text), colour) for text, colour in lines]}

    def _button(self, button: Button) -> Json:
        if press := button.press:
            self._handlers[button.key] = lambda given: press()
        return {
            "key": button.key,
            "label": button.label,
            "live": press is not None,
            "picture": button.picture and (self._pictures.number(button.picture), *button.picture.size),
            "tip": button.tip,
            "chosen": button.chosen,
            "primary": button.primary,
            "hinted": button.key in self._hinted,
            "tag": button.tag,
            "box": button.box and [round(each, 1) for each in button.box],
        }
