"""Each seat's states and their transitions, with a real engine and no window."""

import subprocess
import sys

import pytest

from tablee import games
from tablee.protocol.update_builder import build_update
from tablee_client.network.table_feed import LocalFeed
from tablee_client.table.local_seats import LocalSeats
from tablee_client.table.seat_state_machine import SeatState


class SlowTable(LocalFeed):
    """A server that answers a request only when the test says so."""

    def __init__(self, game, players, yours, blind=False):
        super().__init__(game, [f"P{seat}" for seat in range(players)], None, yours)
        self.game, self.blind = games.get(game), blind
        self.setup, self.actions, self.requests, self.asks = self.game.deal(players, 1), [], [], [0] * players
        self.seats = LocalSeats(self)
        self._publish()

    def act(self, seat, ask, action, failed):
        self.requests.append((seat, action, failed))

    def undo(self, seat, ask, failed):
        self.requests.append((seat, None, failed))

    def accept(self):
        self.play(*self.requests.pop(0)[:2])

    def refuse(self):
        self.requests.pop(0)[2]()

    def play(self, seat, action):
        if action is None:
            del self.actions[max(index for index, (actor, _) in enumerate(self.actions) if actor == seat)]
        else:
            self.actions.append((seat, action))
        self.asks[seat] += 1
        self._publish()

    def first(self, seat):
        return self.state.legal(seat)[0]

    def states(self):
        return [control.state.name for control in self.seats]

    def _publish(self):
        self.state = self.game.start(len(self.asks), self.setup)
        for move in self.actions:
            self.state.apply(*move)
        for seat in (*self.info["yours"], None):
            ask = None if seat is None else self.asks[seat]
            self.deliver(build_update(self.game, self.state, seat, step=len(self.actions), result=None, ask=ask))
        while self.inbox:
            self.seats.receive(self.inbox.popleft().by_seat)
        self.seats.follow_table(self.blind)
        self.seats.pass_screen(lambda seat: 0)


def pick_behind_the_curtain(table):
    holder = table.seats.holder
    holder.open_curtain()
    table.seats.note_move(holder.seat)
    holder.send([table.first(holder.seat)])
    table.accept()


def test_seats_need_no_pygame():
    check = "import sys, tablee_client.table.local_seats; sys.exit('pygame' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check], timeout=60).returncode == 0


def test_one_person_chooses_with_no_curtain_and_a_move_is_sent_once():
    table = SlowTable("mu", 2, [0])
    assert table.states() == ["CHOOSING"]
    for _ in range(2):
        table.seats.holder.send([table.first(0)])
    assert table.states() == ["SENT"] and len(table.requests) == 1
    table.play(1, table.first(1))
    assert table.states() == ["SENT"]
    table.accept()
    assert table.seats.holder.pending is None


def test_a_refused_move_can_be_chosen_again():
    table = SlowTable("mu", 2, [0])
    table.seats.holder.send([table.first(0)])
    table.refuse()
    assert table.states() == ["CHOOSING"]


def test_a_gestures_actions_go_one_by_one_until_one_is_not_legal():
    table = SlowTable("fondations", 2, [0])
    for seat in (0, 1):
        table.play(seat, table.first(seat))
    table.seats.holder.send([table.first(0), "end", "end"])
    table.accept()
    assert table.states() == ["SENT"] and [action for _, action, _ in table.requests] == ["end"]
    table.accept()
    assert table.states() == ["WAITING"] and not table.requests


def test_a_held_move_waits_for_done_and_is_held_again_if_it_is_lost():
    table = SlowTable("mu", 2, [0])
    control = table.seats.holder
    control.hold(table.first(0))
    assert table.states() == ["HELD"] and not table.requests
    control.done()
    assert table.states() == ["SENT"] and table.seats.undoer is None
    table.refuse()
    assert table.states() == ["HELD"]
    table.seats.undo()
    assert table.states() == ["CHOOSING"] and not table.requests


def test_a_held_move_is_dropped_when_the_timer_has_moved_for_the_seat():
    table = SlowTable("mu", 2, [0])
    table.seats.holder.hold(table.first(0))
    table.play(0, table.first(0))
    assert table.states() == ["WAITING"] and not table.requests


def test_a_secret_choice_is_made_only_behind_its_curtain_and_the_screen_then_goes_on():
    table = SlowTable("mu", 3, [0, 1])
    assert table.states() == ["BEHIND_CURTAIN", "BEHIND_CURTAIN"]
    table.seats.holder.send([table.first(0)])
    assert not table.requests
    table.seats.holder.open_curtain()
    assert table.states() == ["CHOOSING", "BEHIND_CURTAIN"]
    pick_behind_the_curtain(table)
    assert table.states() == ["WAITING", "BEHIND_CURTAIN"] and table.seats.viewer == 1
    assert not any(control.curtain_open for control in table.seats)


@pytest.mark.parametrize("cancelled", [False, True])
def test_a_secret_move_is_taken_back_only_behind_its_owners_curtain(cancelled):
    table = SlowTable("mu", 3, [0, 1])
    pick_behind_the_curtain(table)
    table.seats.holder.open_curtain()
    table.seats.undo()
    assert table.states() == ["UNDO_BEHIND_CURTAIN", "BEHIND_CURTAIN"]
    assert table.seats.viewer == 0 and not table.requests
    if cancelled:
        assert table.seats.holder.cancel_undo()
        assert table.states() == ["WAITING", "BEHIND_CURTAIN"]
    else:
        table.seats.holder.open_curtain()
        table.accept()
        assert table.states() == ["CHOOSING", "BEHIND_CURTAIN"]


def test_several_seats_have_moves_on_their_way_at_once():
    table = SlowTable("mu", 4, [0, 1, 2], blind=True)
    assert table.states() == ["CHOOSING_BLIND"] * 3
    for seat in (2, 0):
        table.seats.get(seat).send([table.first(seat)])
    assert table.states() == ["SENT", "CHOOSING_BLIND", "SENT"]
    table.accept()
    table.refuse()
    assert table.states() == ["CHOOSING_BLIND", "CHOOSING_BLIND", "WAITING"]


def test_a_blind_seat_can_use_the_curtain_for_one_choice():
    table = SlowTable("mu", 3, [0, 1], blind=True)
    table.seats.holder.request_curtain()
    assert table.states() == ["BEHIND_CURTAIN", "CHOOSING_BLIND"]
    pick_behind_the_curtain(table)
    table.play(0, None)
    assert table.seats.get(0).state is SeatState.CHOOSING_BLIND


def test_a_seat_that_is_given_up_is_forgotten_with_its_move():
    table = SlowTable("mu", 3, [0, 1], blind=True)
    table.seats.holder.send([table.first(0)])
    table.info["yours"] = [1]
    table.play(2, table.first(2))
    assert table.states() == ["CHOOSING"] and table.seats.viewer == 1
