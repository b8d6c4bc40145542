"""A table of Fondations at a position that a test describes."""

from tablee import Record
from tests.support.scenes import sit_down

FIELD = [f"{x},{y}" for x in range(6) for y in range(3)]
# The largest board there can be: nine sites by nine.
CROSS = [f"{n},4" for n in range(9)] + [f"4,{n}" for n in range(9) if n != 4] + ["5,5"]


def position(user, corners, sites=FIELD, war=(False, False), founders=("0,1", "5,1"), tiers=(1, 1), **changes):
    """Seat 0 is to move. Each corner holds letters: u and a for seat 0's units and armies, U and A for seat 1's."""
    homes = ("0,1", "5,1") if sites is FIELD else ("0,4", "8,4")
    record = Record(
        1, "fondations", ["Ana", "Bo"], {"sites": sites}, [(0, f"settle {homes[1]}"), (1, f"settle {homes[0]}")]
    )
    players = record.replay().view(None)["players"]
    changes = {
        "phase": "movement",
        "to_bear": [],
        "opening": False,
        "corners": {
            name: [[held.count(kind) for kind in clan] for clan in ("ua", "UA")] for name, held in corners.items()
        },
        "cities": {home: {"seat": seat, "tier": tiers[seat]} for seat, home in enumerate(homes)},
        "players": [player | {"war": war[seat], "founder": founders[seat]} for seat, player in enumerate(players)],
    } | changes
    return sit_down(user, record, 0, changes=changes)
