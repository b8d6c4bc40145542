"""A seat's turning points, in the player's words."""

from typing import NamedTuple

from tablee import games
from tablee.engine.json_types import View
from tablee.review.review import BLUNDER, MISTAKE, JudgedMove, Review
from tablee_client.games import DESCRIPTORS
from tablee_client.language import _
from tablee_client.stage.palette import GLOW, GOLD, ROSE
from tablee_client.storage.seekable_record import SeekableRecord


class TurningPoint(NamedTuple):
    move: JudgedMove
    # What its player knew.
    view: View
    names: list[str]

    @property
    def kind(self) -> str:
        loss = self.move.loss
        return _("Blunder") if loss >= BLUNDER else _("Mistake") if loss >= MISTAKE else _("Small slip")

    @property
    def colour(self) -> str:
        return ROSE if self.move.loss >= BLUNDER else GOLD if self.move.loss >= MISTAKE else GLOW

    @property
    def cost(self) -> str:
        return _("−{n}%", n=round(100 * self.move.loss))

    @property
    def when(self) -> str:
        progress = games.get(self.view["game"]).progress(self.view)
        return DESCRIPTORS[self.view["game"]].round_name(progress["round"]) if progress else ""

    @property
    def reason(self) -> str:
        reason, term = self.move.reason, DESCRIPTORS[self.view["game"]].reason_term
        if not reason:
            return ""
        terms = {
            field: self.names[int(value)] if field == "rival" else term(self.view, field, value)
            for field, value in reason.fields.items()
        }
        return _(reason.sentence, **terms)


def turning_points(review: Review, seekable: SeekableRecord, seat: int, names: list[str]) -> list[TurningPoint]:
    return [TurningPoint(move, seekable.state_at(move.step).view(seat), names) for move in review.turning_points(seat)]
