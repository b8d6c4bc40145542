"""What the window sends, and to whom."""

import sqlite3
from contextlib import closing

import pygame
import pytest

from tablee_client.components.dialogs import Message, PasswordPrompt
from tablee_client.components.fingerprint import CertificateWarning
from tablee_client.screens.lobby.screen import LobbyScreen
from tablee_client.screens.table.screen import TableScreen
from tablee_server.storage.schema import FILE
from tablee_server.storage.store import Store
from tests.support.clear_server import ClearServer
from tests.support.host_and_join import join
from tests.support.proxy import Proxy
from tests.support.server_process import ServerProcess


def try_to_join(user, port):
    user.nav.show_title()
    user.click("join")
    user.type("address", f"127.0.0.1:{port}")
    user.click("connect")


def players_of(server):
    with closing(sqlite3.connect(server.folder / FILE)) as db:
        return db.execute("SELECT count(*) FROM players").fetchone()[0]


@pytest.fixture
def impostor(server, tmp_path):
    """A server with the first one's id."""
    with closing(Store(tmp_path / "impostor")) as store:
        store.set_setting("id", server.connect().first_message["id"])
        store.commit()
    with ServerProcess(tmp_path / "impostor") as running:
        yield running


def test_no_name_token_password_card_or_chat_crosses_in_the_clear(open_window, tmp_path):
    user = open_window("Anastasia")
    with (
        ServerProcess(tmp_path / "club", TABLEE_PASSWORD="open sesame") as server,
        closing(Proxy(server.port)) as proxy,
    ):
        try_to_join(user, proxy.port)
        user.reach(PasswordPrompt)
        user.type("text", "open sesame")
        user.click("enter")
        link = user.reach(LobbyScreen).link
        user.type("chat", "meet me at dawn")
        user.press(pygame.K_RETURN)
        user.until(lambda: link.conversation.lines)
        user.click("new", "game:mu", "kind:1:bot", "kind:2:bot", "start")
        cards = user.reach(TableScreen).scene.view["cards"]["buildings"]
        seen = b"".join(proxy.recorded)
    assert link.server.encode() in seen and len(seen) > 20_000
    names = [card["name"]["en"] for card in cards.values() if len(card["name"]["en"]) > 8]
    for secret in ("Anastasia", "open sesame", "meet me at dawn", user.app.profile.token(link.server), *names):
        assert secret.encode() not in seen


def test_an_impostor_gets_nothing_until_the_player_says_that_the_pictures_agree(user, server, impostor):
    real = join(user, server.port).link
    try_to_join(user, impostor.port)
    assert "certificate" in user.reach(CertificateWarning).words
    user.press(pygame.K_RETURN)
    assert not isinstance(user.top, CertificateWarning) and players_of(impostor) == 0
    assert user.app.profile.certificate(real.server) == real.certificate
    user.click("connect", "trust")
    assert user.reach(LobbyScreen).link.certificate not in (None, real.certificate)


def test_an_impostor_that_takes_the_servers_place_in_mid_evening_gets_nothing(user, server, impostor):
    with closing(Proxy(server.port)) as proxy:
        join(user, proxy.port)
        proxy.target = impostor.port
        server.kill()
        assert "Nothing was sent" in user.reach(Message).words
    assert players_of(impostor) == 0


def test_a_known_server_is_never_spoken_to_in_the_clear(user, server):
    with closing(ClearServer(join(user, server.port).link.server)) as clear:
        try_to_join(user, clear.port)
        assert "no longer does" in user.reach(Message).words
        assert clear.heard == []


def test_a_server_that_never_encrypted_is_joined_and_the_lobby_says_so(user):
    with closing(ClearServer("an older one")) as clear:
        assert join(user, clear.port).link.certificate is None
        assert "could read" in user.spots["fingerprint"].tip


def test_a_password_goes_only_to_the_server_that_asked_for_it(user, tmp_path):
    with (
        ServerProcess(tmp_path / "club", TABLEE_PASSWORD="open sesame") as server,
        closing(Proxy(server.port)) as proxy,
        closing(ClearServer("a stranger")) as clear,
    ):
        try_to_join(user, proxy.port)
        user.reach(PasswordPrompt)
        proxy.target = clear.port
        user.type("text", "open sesame")
        user.click("enter")
        user.until(lambda: clear.heard)
        assert "sesame" not in str(clear.heard)
