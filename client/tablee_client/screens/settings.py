"""The settings. Each applies at once."""

from collections.abc import Sequence
from functools import partial

from tablee_client import language
from tablee_client.language import _
from tablee_client.shell.screen import Screen
from tablee_client.stage.canvas import LEFT
from tablee_client.stage.ui import Ui


class SettingsDialog(Screen):
    def draw(self, ui: Ui) -> None:
        switch = [(False, _("Off")), (True, _("On"))]
        volumes = [(0.0, _("Off")), *((share / 100, _("{n}%", n=share)) for share in (25, 50, 75, 100))]
        rows: list[tuple[str, str, Sequence[tuple[object, str]]]] = [
            ("language", _("Language"), list(language.LANGUAGES.items())),
            ("full_screen", _("Full screen"), switch),
            ("text_scale", _("Text size"), [(1.0, _("Normal")), (1.15, _("Large")), (1.3, _("Largest"))]),
            ("speed", _("Animations"), [(0.7, _("Slow")), (1.0, _("Normal")), (1.6, _("Fast")), (3.0, _("Fastest"))]),
            ("reduced_motion", _("Reduced motion"), switch),
            ("wait_for_done", _("Confirm every move"), switch),
            ("sounds", _("Sounds"), volumes),
            ("music", _("Music"), volumes),
        ]
        bounds = self.dialog(ui, 860, 180 + 56 * len(rows), _("Settings"))
        for number, (setting, words, options) in enumerate(rows):
            y = bounds.y + 56 * number
            value = language.current() if setting == "language" else getattr(self.app.settings, setting)
            ui.canvas.text(words, (bounds.x, y, 270, 46), 18, align=LEFT)
            ui.choice(
                setting, (bounds.x + 280, y, bounds.w - 280, 46), options, value, partial(self.app.change, setting)
            )
        self.close_button(ui, bounds)
