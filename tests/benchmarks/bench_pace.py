"""The presses and the seconds of forced waiting in whole games against bots, with the usual settings.

The player makes the moves of a `normal` bot, with the fewest presses and no skipping.
The rivals take no time to think.
"""

from collections import deque

from tablee.games.lotus import actions as lotus
from tablee.games.mu import actions as mu
from tablee_client.storage.settings import Settings
from tests.benchmarks.client_helpers import window
from tests.benchmarks.ratios import Ratio
from tests.support.scenes import RecordFeed, show_table
from tests.support.seeded_games import random_record

PLAYERS = {"mu": 3, "lotus": 4}
SEEDS = (1, 2, 3)
FRAME = 0.05
# Presses and seconds for each seed, measured in the same way with the controls and the animations of 1.0.0.
BEFORE = {"mu": [(73, 77.9), (75, 73.6), (76, 73.8)], "lotus": [(136, 259.8), (121, 247.2), (108, 234.9)]}


class RivalsFeed(RecordFeed):
    """The other seats play their moves of the record as soon as they may."""

    def __init__(self, record):
        super().__init__(record, 0, [0])
        self.info["bots"] = [None] + ["normal"] * (len(record.players) - 1)
        self.moves = [deque(move for who, move in record.actions if who == seat) for seat in range(len(record.players))]
        self._asks = 0
        self._play_rivals()

    def update(self, seat, events):
        return super().update(seat, events) | {"ask": getattr(self, "_asks", 0)}

    def act(self, seat, ask, action, failed=None):
        assert action == self.moves[seat].popleft()
        self._asks += seat == 0
        super().act(seat, ask, action)
        self._play_rivals()

    def _play_rivals(self):
        if rivals := [seat for seat in self.state.to_act() if seat]:
            self.act(rivals[0], None, self.moves[rivals[0]][0])


def mu_keys(user, action):
    selection = user.table.scene.selection
    match mu.parse_action(action):
        case mu.Pick(play, keep):
            return [f"card:{play}", f"card:{keep}"][: len(user.live("card:")) - 1] + ["confirm"] * (
                "confirm" in user.spots
            )
        case mu.Token(symbol, project):
            press = selection.on_project(project)
            token = [key for key in user.live("token:") if key.endswith(symbol)][: not press or press.args != (action,)]
            return [*token, f"project:0:{project}"]
        case mu.Use(project):
            return [f"project:0:{project}"]
        case mu.Mend(line):
            return [f"marker:0:{line}"]
        case mu.Pass():
            return ["pass"]
        case other:
            return [f"slot:{other.slot}"]


def lotus_keys(user, action):
    selection = user.table.scene.selection
    match lotus.parse_action(action):
        case lotus.OrderAction(target, amount):
            aim = [f"target:{target}"] * (selection.target != target)
            if cells := [int(key.split(":")[1]) for key in user.live("amount:")]:
                near = max(cell for cell in cells if cell <= amount)
                return aim + [f"amount:{near}"] * bool(near) + ["more"] * (amount - near) + ["seal"]
            pushes = ["push:3"] * (amount // 3) + [f"push:{amount % 3}"] * bool(amount % 3)
            return [*aim, *(["all"] if 0 < amount == selection.most else pushes), "seal"]
        case lotus.ProvinceAction(province):
            return [f"province:{province}"]
        case lotus.Expel(seat):
            return [f"expel:{seat}"]
    return [action]


def play(game, seed):
    feed = RivalsFeed(random_record(game, PLAYERS[game], seed, levels=["normal"] * PLAYERS[game]))
    presses, waited = 0, 0.0
    with window((1024, 640)) as user:
        user.app.settings.wait_for_done = Settings().wait_for_done
        show_table(user, feed)
        table = user.table
        while not table.controller.result:
            if table.controller.awaits_done:
                presses += 1
                table.controller.done()
            elif table.scene.turn:
                user.frame(0.5)
                for key in {"mu": mu_keys, "lotus": lotus_keys}[game](user, feed.moves[0][0]):
                    presses += 1
                    table.pressed(user.spots[key])
                    user.frame(0.001)
            else:
                waited += FRAME
                table.update(FRAME)
    return presses, round(waited, 1)


def measure(runs):
    for game, before in BEFORE.items():
        now = [play(game, seed) for seed in SEEDS]
        for column, unit in enumerate(("presses", "seconds")):
            ours, theirs = (sum(each[column] for each in side) / len(SEEDS) for side in (now, before))
            worst = max(new[column] / old[column] for new, old in zip(now, before, strict=True))
            yield Ratio(f"{game}, beside 1.0.0 (worst game {worst:.2f}×)", ours, theirs, ours / theirs, unit, most=0.67)
