"""The window's files and child server under the ways of Windows, as far as they can be imitated."""

from pathlib import Path

import pytest

from tablee.protocol import server_info
from tablee.system import files
from tablee_client.network.server_locators import COUCH
from tablee_client.storage.error_texts import cause_of
from tablee_client.storage.file_browsing import typed_path
from tablee_client.storage.json_file import JsonFile
from tablee_client.storage.settings import Settings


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
