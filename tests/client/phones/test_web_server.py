"""What the window's web server refuses."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest

from tests.support.socket_phone import SocketPhone


@pytest.fixture
def hub(user):
    user.click("play", "phones")
    return user.app.phones


def status_of(user, path, **headers):
    def get():
        connection = HTTPConnection(urlsplit(user.app.phones.url).netloc)
        connection.request("GET", path, headers=headers)
        return connection.getresponse().status

    with ThreadPoolExecutor(1) as thread:
        future = thread.submit(get)
        user.until(future.done)
    return future.result()


def test_only_the_page_and_its_sprites_can_be_fetched(user, hub):
    served = [
        "/",
        f"/{hub.code}",
        "/wrong",
        "/page.js",
        "/sprites/mu/island.svg",
        "/sprites/common/pad.svg?tint=00ff00",
    ]
    others = ["/../theme.json", "/theme.json", "/sprites/../theme.json", "/sprites/%2e%2e/x.svg", "/sprites/none.svg"]
    others += ["/sprites/common/pad.svg?tint=%22%3E", "/phone/page.js"]
    assert [status_of(user, path) for path in served + others] == [200] * len(served) + [404] * len(others)


def test_another_sites_page_cannot_connect(user, hub):
    assert not SocketPhone(user, origin="http://example.com").accepted
    assert status_of(user, "/", Host="example.com") == 403


def test_a_wrong_code_gives_no_page_and_guessing_is_slowed_but_not_for_those_who_have_joined(user, hub):
    joined = SocketPhone(user, hub.url.upper().replace("HTTP", "http")).join("Bo")
    for _ in range(5):
        guess = SocketPhone(user, hub.url[:-6] + "aaaaaa", token="made up")
        assert guess.page is None and "not the code" in guess.stopped
    assert "Too many" in SocketPhone(user).stopped
    joined.close()
    joined.connect()
    assert joined.page["name"] == "Bo"


@pytest.mark.parametrize(
    "messages",
    [
        [{"type": "tap", "id": "1", "choice": "name", "key": "name", "value": "x" * 5000}],
        [{"type": "tap", "id": "1", "choice": "name", "key": "name", "value": "x" * 200_000}],
        [{"type": "ping"}] * 400,
        [{"type": "tap", "id": 1}],
        [[]],
    ],
)
def test_a_message_that_is_too_large_too_frequent_or_malformed_ends_its_connection_alone(user, hub, messages):
    other, phone = SocketPhone(user), SocketPhone(user)
    for message in messages:
        phone.send(message)
    phone.until(lambda: phone.closed)
    assert other.join("Bo").page["name"] == "Bo"


def test_two_phones_cannot_have_one_name_and_a_second_tab_takes_over(user, hub):
    first, second = SocketPhone(user).join("Bo"), SocketPhone(user).join(" bo ")
    assert "Another phone has that name" in second.notice
    tab = SocketPhone(user, token=first.token)
    first.until(lambda: first.closed)
    assert "another tab" in first.stopped and tab.page["name"] == "Bo"


def test_the_command_prints_the_address(tmp_path):
    command = [sys.executable, "-m", "tablee_client", "--phones", "--data", str(tmp_path)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as window:
        line = window.stdout.readline()
        window.terminate()
    assert line.startswith("phones at http://127.0.0.1:")
