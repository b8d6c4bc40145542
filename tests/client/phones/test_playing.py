"""Seats on phones, over real sockets."""

from random import Random

import pytest

from tablee import Record, games
from tablee_client.screens.table.phones_dialog import PhoneRequest
from tablee_client.screens.table.screen import TableScreen
from tablee_client.screens.waiting_room.screen import WaitingRoomScreen
from tests.support.host_and_join import join
from tests.support.socket_phone import SocketPhone, buttons_of


def start(user, names, *clicks):
    user.click("play", *clicks, "phones")
    phones = [SocketPhone(user).join(name) for name in names]
    user.click("start")
    user.reach(TableScreen)
    return phones


def settle(user, phones):
    user.until(lambda: not user.table.busy and not any(control.pending for control in user.table.controller.seats))
    for _ in range(len(phones) + 3):
        user.frame(1)
    for phone in phones:
        phone.read()


def cards(phone):
    return [key for key in buttons_of(phone.page) if key.startswith("card:")]


def test_a_tap_that_is_sent_twice_or_late_counts_once(user):
    (ana,) = start(user, ["Ana"])
    ana.until(lambda: ana.page["awaited"])
    first, second = cards(ana)[:2]
    tap = ana.tap_message(first)
    ana.send(tap)
    ana.until(lambda: ana.live()[first])
    ana.close()
    ana.connect()
    ana.send(tap)
    ana.tap(second)
    assert ana.live()[first] and ana.live()[second]
    late = ana.tap_message(second)
    ana.tap("confirm")
    ana.until(lambda: ana.page["awaited"] and second in ana.live())
    ana.send(late)
    ana.until(lambda: ana.received[-1].get("answers") == late["id"])
    assert not any(ana.live().values())


def test_everyone_has_a_hint_at_once_and_a_pick_can_be_undone(user):
    phones = start(user, ["Ana", "Bo", "Cy"])
    settle(user, phones)
    before = user.table.sentence()
    for phone in phones:
        phone.tap("hint")
    for phone in phones:
        phone.until(lambda phone=phone: phone.page["status"].startswith("Hint: "))
        assert sum(each["hinted"] for each in buttons_of(phone.page).values()) == 2
    assert user.table.sentence() == before == "Waiting for Ana, Bo and Cy…"
    phones[0].choose(Random(1))
    phones[0].until(lambda: phones[0].page["status"] == "Waiting for Bo and Cy…")
    assert not user.live("undo")
    phones[0].tap("undo")
    phones[0].until(lambda: phones[0].page["awaited"])


def test_a_whisper_reaches_one_phone_and_leaves_no_trace_elsewhere(user):
    ana, bo, cy = phones = start(user, ["Ana", "Bo", "Cy"], "game:lotus")
    settle(user, phones)
    user.heard.clear()
    seen = len(cy.received)
    for key, value in (("chat", None), ("to:1", None), ("say", "psst"), ("offer:agreed:None", None)):
        ana.tap(key, value)
    bo.until(lambda: bo.notice == "Ana to Bo: Agreed")
    bo.tap("chat")
    assert [words for words, _colour in bo.page["blocks"][0]["lines"]] == ["Ana to Bo: psst", "Ana to Bo: Agreed"]
    settle(user, phones)
    chat = user.table.drawer.chat
    assert not cy.received[seen:] and not chat.lines() and not chat.unread and "chat" not in user.heard


@pytest.mark.parametrize("game", ["mu", "lotus"])
def test_a_phone_and_the_big_screen_get_the_same_whatever_another_seats_secrets_are(open_window, game):
    def trace(other):
        record = Record(1, game, ["Ana", "Bo", "Cy"], games.get(game).deal(3, 1), [])
        state, rng = record.start(), Random(0)
        if game == "mu" and other:
            # Bo's hand is another.
            dealt = record.setup["projects"]
            dealt[4:8], dealt[8:12] = dealt[8:12], dealt[4:8]
        while game == "lotus" and not (state.secret(0) and state.secret(1)):
            seat = state.to_act()[0]
            record.actions.append((seat, rng.choice(state.legal(seat))))
            state.apply(*record.actions[-1])
        user = open_window(data=f"window {other}")
        user.app.change("reduced_motion", True)
        user.nav.resume_record(record, 0)
        user.click("kind:1:here", "kind:2:here", "phones")
        ana, bo, _cy = phones = [SocketPhone(user).join(name) for name in record.players]
        user.click("start")
        user.reach(TableScreen)
        settle(user, phones)
        if game == "lotus":
            bo.tap("amount", other)
        bo.tap("hint")
        bo.choose(Random(other))
        settle(user, phones)
        ana.close()
        ana.connect()
        settle(user, phones)
        user.frame(30)
        first = next(message for message in reversed(ana.received) if "token" in message)
        sent = str(ana.received[ana.received.index(first, 1) + 1 :]).replace(user.table.feed.id, "")
        seen = sent, user.picture(), user.table.feed.latest[1]["view"]["own"]
        user.close()
        return seen

    (sent, drawn, own), (sent_again, drawn_again, other_own) = trace(0), trace(1)
    assert own != other_own and len(sent) > 2000
    assert sent == sent_again
    assert drawn == drawn_again


def test_a_seat_whose_phone_is_away_uses_the_curtain_and_then_goes_back(user):
    ana, bo = start(user, ["Ana", "Bo"])
    ana.choose(Random(1))
    bo.close()
    user.click("use-curtain", "unveil")
    assert user.my_turn().seat == 1 and user.live("card:")
    bo.connect()
    bo.tap("take-back")
    bo.until(lambda: bo.page["awaited"])
    user.frame()
    assert not user.live("card:") and user.table.scene.private_view is None


def test_a_phone_joins_in_mid_game_and_another_needs_a_yes_to_replace_it(user):
    user.start()
    user.my_turn()
    user.click("menu", "phones")
    first, second = SocketPhone(user), SocketPhone(user)
    first.tap("seat:0")
    first.until(lambda: cards(first))
    assert user.table.scene.view["own"] is None
    for answer in ("no", "yes"):
        second.tap("seat:0")
        user.reach(PhoneRequest)
        assert not cards(second)
        user.click(answer)
    second.until(lambda: cards(second))
    first.until(lambda: not cards(first))


def test_continue_takes_the_same_phones_back_after_a_restart_and_a_new_table_does_too(open_window):
    user = open_window()
    ana, bo = start(user, ["Ana", "Bo"])
    ana.choose(Random(1))
    settle(user, [ana, bo])
    hand = cards(bo)
    user.close()[0].wait(20)
    again = ana.user = bo.user = open_window()
    assert not again.app.phones.is_open
    again.click("continue")
    again.reach(TableScreen)
    for phone in (ana, bo):
        phone.connect()
    assert cards(bo) == hand
    # The bot may still have its pick to make.
    ana.until(lambda: ana.page["status"] == "Waiting for Bo…")
    again.click("menu", "leave", "cover:lotus")
    bo.until(lambda: "leave" in bo.live())
    again.click("start")
    bo.until(lambda: "influence" in buttons_of(bo.page))


def test_a_phone_the_curtain_a_bot_and_a_lan_guest_share_a_table(user, server):
    guest = server.join("Di")
    join(user, server.port)
    user.click("new", "add", "kind:1:here", "kind:2:bot", "phones")
    user.type("name:1", "Bo")
    ana = SocketPhone(user).join("Ana")
    user.click("start")
    table = user.reach(WaitingRoomScreen).remote.id
    guest.ok("sit", table=table, seat=3)
    user.until(lambda: user.live("start"))
    user.click("start", "unveil")
    assert user.my_turn().seat == 1
    ana.choose(Random(1))
    user.until(lambda: user.table.controller.to_act == [1, 3])


def test_the_window_stops_listening_when_no_phone_is_in_use(user):
    user.click("play", "phones")
    phone = SocketPhone(user).join("Bo")
    user.click("back")
    user.frame(100)
    assert user.app.phones.is_open
    phone.close()
    user.until(lambda: not user.app.phones.is_open, seconds=10)
    user.frame()
    with pytest.raises(ConnectionRefusedError):
        phone.connect()
