"""Settings and profiles on disk."""

import json

import pytest

from tablee_client.storage.json_file import JsonFile
from tablee_client.storage.settings import Settings


def test_a_setting_applies_at_once_and_lasts(open_window):
    user = open_window()
    user.click("settings", "language:fr", "speed:1.6", "close", "continue")
    assert user.app.ui.notice == "Il n’y a pas de partie en cours."
    user.close()
    settings = open_window().app.settings
    assert (settings.language, settings.speed) == ("fr", 1.6)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_settings_open_as_editors_save_them_and_keep_what_a_later_version_wrote(tmp_path, encoding):
    path = tmp_path / "réglages.json"
    path.write_bytes('\r\n{\r\n"speed": 3,\r\n"later": "é"}\r\n\r\n'.encode(encoding))
    file = JsonFile(path, Settings)
    assert (file.value.speed, file.problem) == (3, "")
    file.save()
    assert json.loads(path.read_bytes())["later"] == "é"


@pytest.mark.parametrize(
    ("content", "cause"),
    [('{"speed": 1,,}', "line 1 column 13"), ('{"speed": 99}', "speed"), ('{"format": 2}', "format 2")],
)
def test_settings_that_cannot_be_read_are_reported_and_never_overwritten(open_window, tmp_path, content, cause):
    path = tmp_path / "Ana" / "settings.json"
    path.parent.mkdir()
    path.write_text(content)
    user = open_window()
    assert cause in user.app.ui.notice and str(path) in user.app.ui.notice
    user.click("settings", "speed:1.6")
    assert (user.app.settings.speed, path.read_text()) == (1.6, content)
