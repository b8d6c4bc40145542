"""The way into a game's guided first game."""

from typing import TYPE_CHECKING

from tablee_client.games import DESCRIPTORS

if TYPE_CHECKING:
    from tablee_client.app import App


def learn(app: "App", game: str) -> None:
    """Raises LookupError if the game has no lesson."""
    # The lesson's screen extends the table, whose module is still loading when the menus import this one.
    from tablee_client.tutorial.screen import LessonScreen

    lesson = DESCRIPTORS[game].lesson
    if lesson is None:
        raise LookupError(f"{game} has no lesson")
    app.go(LessonScreen(app, game, lesson))
