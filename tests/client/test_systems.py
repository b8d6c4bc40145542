"""The window's files and child server under the ways of Windows, as far as they can be imitated."""

import ctypes
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import ifaddr
import pygame
import pytest
import zeroconf

from tablee.protocol import local_addresses, server_info
from tablee.system import files
from tablee_client.network import lan_discovery
from tablee_client.network.server_locators import COUCH
from tablee_client.screens.title import early_pictures
from tablee_client.stage import window
from tablee_client.stage.background_rasteriser import RASTERISER
from tablee_client.storage.error_texts import cause_of
from tablee_client.storage.file_browsing import entries, typed_path
from tablee_client.storage.json_file import JsonFile
from tablee_client.storage.settings import Settings
from tablee_server.network import lan_announcer
from tests.support.polling import wait_until


@pytest.fixture
def hold(monkeypatch):
    """As on Windows, and with a way to have a Path's method denied some times."""
    monkeypatch.setattr(files, "_WINDOWS", True)
    monkeypatch.setattr(files, "_PAUSES", (0, 0, 0))

    def hold(method, times):
        real, denials = getattr(Path, method), [PermissionError(13, "in use")] * times

        def held(*arguments, **options):
            if denials:
                raise denials.pop()
            return real(*arguments, **options)

        monkeypatch.setattr(Path, method, held)

    return hold


def test_a_file_that_is_briefly_held_is_still_saved_read_and_removed(hold, tmp_path):
    server_info.write(tmp_path, server_info.ServerInfo("127.0.0.1", 1, "key"))
    for method in ("unlink", "replace", "read_bytes"):
        hold(method, 3)
    server_info.remove(tmp_path)
    file = JsonFile(tmp_path / "settings.json", Settings)
    file.value.port = 1234
    file.save()
    assert (file.problem, JsonFile(file.path, Settings).value.port) == ("", 1234)
    assert list(tmp_path.iterdir()) == [file.path]


def test_a_file_that_stays_held_is_reported_and_left_whole(hold, tmp_path):
    (tmp_path / "kept").write_bytes(b"old")
    hold("replace", 99)
    with pytest.raises(PermissionError):
        files.write_whole(tmp_path / "kept", b"new")
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"old"]


@pytest.mark.parametrize("write", [files.write_new, files.write_whole])
def test_a_name_that_windows_would_not_make_a_file_of_is_refused(hold, tmp_path, write):
    for name in ("at 12:30.json", "NUL", "con.json", "Com1 .old.json", "who?.json"):
        with pytest.raises(OSError) as refusal:
            write(tmp_path / name, b"{}")
        assert cause_of(refusal.value) == "The system does not allow that name."
    write(tmp_path / "conquest.json", b"{}")
    assert [path.name for path in tmp_path.iterdir()] == ["conquest.json"]


@pytest.mark.parametrize(
    ("url", "path"),
    [
        ("file://nas/games/a%20b.json", "//nas/games/a b.json"),
        ("file:///C:/games/%C3%A9.json", "C:/games/é.json"),
        ("file://localhost/games/#2.json", "/games/#2.json"),
        ("file://[/a.json", "//[/a.json"),
    ],
)
def test_a_url_keeps_its_share_its_drive_and_its_whole_name(url, path, tmp_path, monkeypatch):
    # No share is asked whether it has the file.
    monkeypatch.setattr("os.path.lexists", lambda path: False)
    assert typed_path(url, tmp_path) == tmp_path / path


def test_why_a_server_cannot_start_keeps_its_accents_whatever_the_code_page(open_window, tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    (tmp_path / "Zoé" / COUCH / "tablee.sqlite").mkdir(parents=True)
    user = open_window("Zoé")
    link = user.app.servers.link(COUCH)
    user.until(lambda: link.failure)
    assert str(Path("Zoé", COUCH)) in str(link.failure)


def test_with_no_audio_output_none_is_opened(monkeypatch):
    opened = []
    monkeypatch.setattr(pygame.mixer, "init", lambda: opened.append(True))
    monkeypatch.setattr(pygame.mixer, "set_num_channels", lambda count: None)
    window.open_with_sound((1024, 640)).close()
    monkeypatch.setattr(window._sdl2, "get_audio_device_names", lambda capture: [])
    window.open_with_sound((1024, 640)).close()
    assert opened == [True]


@pytest.mark.parametrize("key", [pygame.K_c, pygame.K_x, pygame.K_v])
def test_a_clipboard_that_another_program_holds_loses_nothing(user, monkeypatch, key):
    def held(*text):
        raise pygame.error("Couldn't open clipboard")

    user.click("play", "name:0")
    user.press(pygame.K_a, mod=pygame.KMOD_LCTRL)
    monkeypatch.setattr(pygame.scrap, "put_text", held)
    monkeypatch.setattr(pygame.scrap, "get_text", held)
    user.press(key, mod=pygame.KMOD_LCTRL)
    assert user.app.ui.typing.text == "Ana" and "clipboard" in user.app.ui.notice


def test_an_input_method_composes_in_a_field_and_is_off_elsewhere(user, monkeypatch):
    calls = []
    for name in ("start_text_input", "stop_text_input", "set_text_input_rect"):
        monkeypatch.setattr(pygame.key, name, lambda *box, name=name: calls.append((name, *box)))
    user.click("play", "name:0")
    (_, box), started = calls
    assert pygame.Rect(box).collidepoint(user.place_of("name:0")) and started == ("start_text_input",)
    field, before = user.app.ui.typing, user.picture()
    user.post(pygame.TEXTEDITING, text="あそび", start=0, length=3)
    user.press(pygame.K_RETURN)
    assert user.app.ui.typing is field and user.app.ui.composing == "あそび" and user.picture() != before
    user.post(pygame.TEXTINPUT, text="遊び")
    user.press(pygame.K_RETURN)
    assert field.text == "Ana遊び" and calls[-1] == ("stop_text_input",)


@pytest.mark.parametrize(
    ("routed", "first"),
    [("10.0.0.7", "10.0.0.7"), ("172.20.0.2", "172.20.0.2"), ("192.168.9.2", "192.168.1.5"), (None, "192.168.1.5")],
)
def test_the_default_routes_address_comes_first_unless_it_is_a_vpns(monkeypatch, routed, first):
    names = {
        "192.168.0.2": "TAP-Windows Adapter V9",
        "192.168.9.2": "WireGuard Tunnel",
        "192.168.1.5": "Realtek PCIe GbE Family Controller",
        "10.0.0.7": "Intel(R) Wi-Fi 6 AX201",
        "172.20.0.2": "Hyper-V Virtual Ethernet Adapter",
    }
    adapters = [ifaddr.Adapter(name, name, [ifaddr.IP(host, 24, name)]) for host, name in names.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    monkeypatch.setattr(local_addresses, "_default_address", lambda: routed)
    assert local_addresses.own_addresses()[0] == first


def test_no_folder_is_made_private_on_windows(hold, monkeypatch, tmp_path):
    modes = []
    monkeypatch.setattr(Path, "mkdir", lambda path, mode, **options: modes.append(mode))
    files.make_private_folder(tmp_path)
    monkeypatch.setattr(files, "_WINDOWS", False)
    files.make_private_folder(tmp_path)
    assert modes == [0o777, 0o700]


@pytest.mark.skipif(sys.platform != "win32", reason="it needs Windows")
def test_the_file_chooser_leaves_out_what_windows_hides(tmp_path):
    for name, attributes in (("$Recycle.Bin", 6), ("AppData", 2), ("Games", 0)):
        (tmp_path / name).mkdir()
        ctypes.windll.kernel32.SetFileAttributesW(str(tmp_path / name), attributes)
    assert [entry.path.name for entry in entries(tmp_path, [".json"])] == ["Games"]


class FakeZeroconf:
    """It sends nothing. The first one cannot announce, and none closes cleanly."""

    def __init__(self, made):
        self.first, self.closed, self.announced = not made, False, None
        made.append(self)

    def register_service(self, info, **options):
        if self.first:
            raise zeroconf.EventLoopBlocked
        self.announced = info

    def close(self):
        self.closed = True
        raise zeroconf.EventLoopBlocked


def test_a_failed_announcement_is_tried_again_and_leaves_nothing_open(monkeypatch):
    made = []
    monkeypatch.setattr(zeroconf, "Zeroconf", lambda: FakeZeroconf(made))
    monkeypatch.setattr(lan_announcer, "_RECHECK_SECONDS", 0.01)
    announcer = lan_announcer.LanAnnouncer("id", "Club", "127.0.0.1", 7477, False)
    wait_until(lambda: made and made[-1].announced)
    announcer.stop()
    assert [each.closed for each in made] == [True, True]


def test_a_browse_ends_its_browser(monkeypatch):
    made, browsers = [], []

    @contextmanager
    def browser(*arguments, **options):
        browsers.append("open")
        yield
        browsers.append("ended")

    monkeypatch.setattr(zeroconf, "Zeroconf", lambda: FakeZeroconf(made))
    monkeypatch.setattr(zeroconf, "ServiceBrowser", browser)
    monkeypatch.setattr(lan_discovery, "loopback_only", lambda: False)
    discovery = lan_discovery.LanDiscovery()
    discovery.start()
    wait_until(lambda: browsers)
    discovery.stop()
    wait_until(lambda: made[0].closed)
    assert browsers == ["open", "ended"]


def test_a_reserved_port_gets_the_offer_of_another(tmp_path):
    # On Windows, the reactor binds a port of its own.
    refuse = (
        "import socket\nusual = socket.socket.bind\ndef bind(self, address):\n"
        "    if address[1]: raise OSError(10013, 'forbidden')\n    usual(self, address)\nsocket.socket.bind = bind\n"
    )
    code = refuse + "from tablee_server.cli import main; raise SystemExit(main())"
    done = subprocess.run([sys.executable, "-c", code, "--data", tmp_path], capture_output=True, text=True, timeout=60)
    assert done.returncode == server_info.PORT_IN_USE and "7477 is reserved by the system" in done.stderr


@pytest.mark.parametrize("size", [(1024, 640), (1366, 768), (1920, 1080), (2560, 1600)], ids=str)
def test_the_title_uses_every_picture_that_was_begun_for_it(open_window, size):
    window.Window(size)
    early_pictures.begin(size)
    assert len(RASTERISER._early) == 4
    open_window(size=size)
    assert not RASTERISER._early
