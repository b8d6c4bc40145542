"""An evening run from the window, with other people played over the wire."""

import csv
from contextlib import closing
from random import Random

import pygame
import pytest

from tablee import games
from tablee.system.spreadsheet import to_csv, unescaped
from tablee_client.components.dialogs import Message, PasswordPrompt
from tablee_client.components.results_dialog import ResultsDialog
from tablee_client.screens.lobby.screen import LobbyScreen
from tablee_client.screens.table.screen import TableScreen
from tablee_client.screens.waiting_room.screen import WaitingRoomScreen
from tests.support.host_and_join import join
from tests.support.protocol_client import SocketClient, start_table
from tests.support.proxy import Proxy
from tests.support.server_process import ServerProcess

pytestmark = pytest.mark.slow


@pytest.fixture
def guest():
    """Connects someone to a port."""
    clients = []

    def connect(port, name, **fields):
        clients.append(SocketClient(port))
        return clients[-1].hello(name, **fields) if name else clients[-1]

    yield connect
    for client in clients:
        client.close()


def host(user, password=None):
    user.click("host")
    if password:
        user.type("password", password)
    user.click("open")
    link = user.reach(LobbyScreen).link
    user.until(lambda: link.organising and link.listing)
    return link


def is_locked(guest, port):
    return guest(port, None).ask("hello", protocol=1, name="Eve").get("code") == "password_needed"


def sit_with(user, server, rival, game="mu"):
    """The rival has the first seat."""
    table = rival.ok("create", game=game, players=2)["table"]
    rival.ok("sit", table=table, seat=0)
    join(user, server.port)
    user.click(f"sit:{table}")
    user.reach(WaitingRoomScreen)
    return table


def test_the_organiser_seats_everyone_announces_moderates_and_exports_the_standings(open_window, guest, tmp_path):
    ola, cy = open_window("Ola"), open_window("Cy")
    ola.others, cy.others, link = [cy], [ola], host(ola)
    eve = guest(link.locator.port, "=cmd|x")
    join(cy, link.locator.port)
    ola.click("organise", "prepare", "game:fondations")
    ola.type("table-name", "Final")
    ola.click("go", "me")
    ola.until(lambda: ola.live("seat") and len(link.listing["people"]) == 3)
    ola.click("seat")
    room = cy.reach(WaitingRoomScreen).remote
    assert room.info["name"] == "Final" and eve.expect("seated")["table"] == room.id
    ola.click(f"manage:{room.id}")
    ola.until(lambda: ola.live("start"))
    ola.click("start", "close", "organise")
    cy.reach(TableScreen)
    ola.type("announcement", "Last round!")
    ola.press(pygame.K_RETURN)
    cy.until(lambda: cy.app.ui.announcement == "Ola: Last round!")
    ola.click("close", f"manage:{room.id}", f"stand-in:{room.info['yours'][0]}", "close")
    cy.click("take-back")
    cy.until(lambda: not any(room.info["bots"]))
    cy.click("menu", "resign", "answer:1")
    ola.click("tab:standings")
    ola.until(lambda: ola.live("export"))
    ola.click("export")
    ola.type("path", str(tmp_path / "evening"))
    ola.click("choose", "answer:0")
    rows = list(csv.reader((tmp_path / "evening.csv").read_text(encoding="utf-8-sig").splitlines()))
    assert [row[:4] for row in rows] == [
        ["Rank", "Name", "Wins", "Games"],
        ["1", "'=cmd|x", "1", "1"],
        ["2", "Cy", "0", "1"],
    ]
    ola.click(f"person:{cy.table.link.person}", "ban")
    assert "banned" in cy.reach(Message).words


@pytest.mark.parametrize("name", ["=1+1", "+x", "-x", "@x", " =x", "\t=x", "a;=1", 'a,"=1', "'=x", "Jean-Luc", "l'été"])
def test_no_cell_starts_a_formula_and_the_text_comes_back(name):
    text = to_csv([[name]]).decode("utf-8-sig")
    for separator in ",;":
        assert not any(cell.lstrip(' \t"')[:1] in tuple("=+-@") for cell in text.split(separator))
    assert unescaped(next(csv.reader([text]))[0]) == name


def test_the_admin_password_opens_the_controls_of_a_clubs_server(user, tmp_path):
    with ServerProcess(tmp_path / "club", TABLEE_ADMIN_PASSWORD="boss") as server:
        link = join(user, server.port).link
        user.click("organise")
        user.reach(PasswordPrompt)
        user.type("text", "boss")
        user.click("enter")
        user.type("notice", "Pizza at nine")
        user.click("pin")
        user.until(lambda: link.listing["notice"] == "Pizza at nine")
        server.kill()
        server.start()
        user.until(lambda: not link.open)
        user.until(lambda: link.open)
        user.click("unpin")
        user.until(lambda: link.listing["notice"] is None)


def test_a_lobby_left_running_shows_on_the_title_and_takes_a_new_password(open_window, guest):
    ana = open_window()
    link = host(ana)
    guest(port := link.locator.port, "Bo")
    ana.until(lambda: len(link.listing["people"]) == 2)
    ana.post(pygame.QUIT)
    ana.click("answer:2")
    ana.until(lambda: not ana.app.running)
    (server,) = ana.close()
    again = open_window()
    again.until(lambda: again.app.servers.people_in_own_lobby() == 1)
    host(again, "secret")
    again.until(lambda: again.app.profile.lobby_password)
    assert is_locked(guest, port)
    again.close()
    server.wait(20)


def test_a_network_seat_leaves_the_lobby_locked(open_window, guest):
    ana = open_window()
    host(ana, "secret")
    ana.close()[-1].wait(20)
    again = open_window()
    again.click("play", "kind:1:open", "start")
    assert is_locked(guest, again.reach(WaitingRoomScreen).link.locator.port)


def test_sixty_people_and_twenty_tables_can_all_be_reached_and_no_row_moves_under_the_pointer(user, server):
    people = [server.join("Bo" if number < 2 else f"Guest {number}") for number in range(59)]
    tables = [each.ok("create", game="mu", players=3)["table"] for each in people[:19]]
    link = join(user, server.port).link
    user.until(lambda: f"sit:{tables[2]}" in user.spots)
    user.hover(f"sit:{tables[2]}")
    people[0].ok("close", table=tables[0])
    tables[0] = people[20].ok("create", game="mu", players=3)["table"]
    user.until(lambda: tables[0] in str(link.listing))
    user.frame()
    assert user.app.ui.focus.key == f"sit:{tables[2]}"
    seen = {}
    for _ in range(8):
        seen |= {key: spot.tip for key, spot in user.spots.items()}
        user.click("tables:down", "people:down")
    assert {f"sit:{table}" for table in tables} | {f"person:{each.person}" for each in people} <= seen.keys()
    assert [seen[f"person:{each.person}"].split(",")[0] for each in people[:2]] == ["Bo #1", "Bo #2"]


def test_the_chat_holds_still_while_it_is_read_back(user, server):
    bo = server.join("Bo")
    for number in range(28):
        bo.ok("say", text=f"line {number}")
    lobby = join(user, server.port)
    user.click("lines:up")
    user.frame(1)

    def picture():
        box = user.app.ui.canvas.pixels(lobby.chat.view.box.inflate(-80, 0))
        return pygame.image.tobytes(user.app.ui.canvas.surface.subsurface(box), "RGB")

    before = picture()
    bo.ok("say", text="one more")
    user.until(lambda: len(lobby.chat.lines()) == 29)
    user.frame()
    assert picture() == before
    user.click("lines:latest")
    assert picture() != before


def test_a_line_typed_while_the_server_is_lost_is_sent_once_on_its_return(user, server):
    bo = server.join("Bo")
    bo.ok("list", follow=True)
    with closing(Proxy(server.port)) as proxy:
        lobby = join(user, proxy.port)
        user.type("chat", "still there?")
        proxy.target = None
        proxy.arm("cut", 1)
        user.until(lambda: not lobby.link.open)
        user.press(pygame.K_RETURN)
        assert lobby.chat.lines()[-1].text == "Not sent yet: still there?"
        proxy.target = server.port
        user.until(lambda: [line.text for line in lobby.chat.lines()] == ["Ana: still there?"])
    assert [line["text"] for line in bo.drain() if line["type"] == "said"] == ["still there?"]


def test_a_line_survives_the_start_and_the_end_of_the_game_and_enter_presses_no_rematch(user, server):
    bo = server.join("Bo")
    table = sit_with(user, server, bo)
    user.type("chat", "good ")
    user.post(pygame.WINDOWFOCUSLOST)
    bo.ok("start", table=table)
    screen = user.reach(TableScreen)
    user.frame()
    assert "Tablée" in user.window.title != "Tablée" and "turn" in user.heard
    user.post(pygame.TEXTINPUT, text="luck")
    bo.ok("resign", table=table, seat=0)
    user.until(lambda: screen.controller.result)
    user.frame(3)
    user.press(pygame.K_RETURN)
    user.until(lambda: screen.feed.chat)
    assert bo.expect("said")["text"] == "good luck"
    user.until(lambda: isinstance(user.top, ResultsDialog))
    user.post(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0, unicode="")
    user.frame()
    assert isinstance(user.top, ResultsDialog)


def test_the_results_tell_of_a_rematch_and_of_a_rival_who_has_left(user, server):
    bo = server.join("Bo")
    table = sit_with(user, server, bo)
    bo.ok("start", table=table)
    bo.ok("resign", table=table, seat=0)
    results = user.reach(ResultsDialog)
    rematch = bo.ok("rematch", table=table)["table"]
    bo.ok("leave", table=table)
    user.until(lambda: results.news() == "Bo wants a rematch.")
    bo.ok("leave", table=rematch)
    user.until(lambda: results.news() == "Bo has left.")
    assert not user.live("rematch")
    bo.ok("rematch", table=table)
    user.until(lambda: user.live("rematch"))
    user.click("leave")
    user.reach(LobbyScreen)
    user.frame(1)
    assert bo.expect("table", invited=[{"seat": 0, "name": "Ana", "declined": True}])


def test_the_waiting_room_knows_who_is_ready_tells_namesakes_apart_and_warns_before_a_seat_is_given_up(open_window):
    ana, twin = open_window("Bo", "one"), open_window("Bo", "two")
    ana.others, twin.others = [twin], [ana]
    ana.click("host", "open", "new", "start")
    room = ana.reach(WaitingRoomScreen)
    join(twin, room.link.locator.port)
    twin.click(f"watch:{room.remote.id}")
    assert twin.reach(WaitingRoomScreen).status() == "Press Sit here to play, or stay to watch."
    twin.click("sit:1")
    ana.click("bot:2", "level:2")
    ana.until(lambda: room.remote.info["bots"][2] == "hard" and room.status() == "Bo #2 is not ready yet.")
    twin.click("ready")
    ana.click("fewer")
    ana.until(lambda: room.status() == "Everyone is ready!" and room.remote.info["players"] == 2)
    ana.click("up:1")
    twin.until(lambda: twin.top.remote.names == ["Bo #2", "Bo #1"])
    twin.click("back")
    assert "give up your seat" in twin.reach(Message).words


@pytest.mark.parametrize("game", games.names())
def test_a_late_spectator_gets_the_log_of_one_who_was_there_all_along(open_window, server, game):
    early, late, rng = open_window("Cy"), open_window("Di"), Random(2)
    seats = [server.join(f"P{seat}") for seat in range(games.get(game).players[0])]
    table = start_table(seats, game)
    join(early, server.port)
    early.click(f"watch:{table}")
    watched = early.reach(TableScreen).controller
    for _ in range(40):
        seat = next(seat for seat, client in enumerate(seats) if client.latest(table, seat)["legal"])
        seats[seat].act(table, seat, rng.choice(seats[seat].updates[table, seat]["legal"]))
    early.until(lambda: watched.skip() or watched.playback.step == 40)
    join(late, server.port)
    late.click(f"watch:{table}")
    log = late.reach(TableScreen).controller.playback.log
    late.until(lambda: log)
    assert len(log) > 5 and log == watched.playback.log
