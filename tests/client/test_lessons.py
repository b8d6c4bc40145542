import pygame
import pytest

from tablee_client.games import DESCRIPTORS
from tablee_client.screens.setup.screen import SetupScreen
from tablee_client.screens.title.screen import TitleScreen
from tablee_client.table.lesson import Do
from tablee_client.tutorial.screen import LessonResults

# Each main rule, as the fields of an event that shows it.
RULES = {
    "mu": [
        {"type": "picked", "seat": 0},
        {"type": "passed"},
        {"type": "discarded"},
        {"type": "built", "seat": 0},
        {"type": "market", "seat": 0},
        {"type": "token", "seat": 0},
        {"type": "source", "seat": 0},
        {"type": "completed", "seat": 0},
        {"type": "effect", "seat": 0, "verb": "victory"},
        {"type": "effect", "seat": 0, "verb": "rally"},
        {"type": "clash", "line": "1", "forces": [4, 0]},
        {"type": "clash", "losers": [0]},
        {"type": "turned_up"},
        {"type": "damaged", "seat": 0, "slot": "c3"},
        {"type": "harvest"},
    ],
    "fondations": [
        {"type": "settled", "seat": 0},
        {"type": "born", "seat": 0, "piece": "unit"},
        {"type": "born", "seat": 0, "piece": "army"},
        *({"type": "moved", "seat": 0, "piece": piece} for piece in ("unit", "army", "founder")),
        *({"type": kind, "seat": 0} for kind in ("founded", "upgraded", "war", "recruited", "attacked", "besieged")),
        {"type": "ended", "reason": "founder"},
    ],
    "lotus": [
        *({"type": kind, "seat": 0} for kind in ("claimed", "sealed", "crowned", "seized", "laid")),
        {"type": "struck"},
        {"type": "crowned", "seat": 1},
        {"type": "privilege"},
        {"type": "fought", "leader": 0, "won_by": "rebels"},
        {"type": "income"},
        {"type": "ended"},
    ],
}


def begin(user, game):
    """The lesson's screen, and a list that grows with the events that it is sent."""
    user.nav.show_lesson(game)
    table, events = user.table, []
    deliver = table.feed.deliver
    table.feed.deliver = lambda update: (events.extend(update["events"]), deliver(update))
    return table, events


def wait_for_coach(user):
    """The key of the spot that the coach asks for, or None once the lesson is over."""
    table = user.table
    user.until(lambda: user.top is not table or table.coach.wanted in user.live(), seconds=5, patience=20)
    return table.coach.wanted


def check_nothing_is_hidden(user, wanted):
    table = user.table
    spoken_of = table.feed.step.look.replace("+", " ").split()
    assert {wanted, *spoken_of} <= user.spots.keys(), table.coach.words
    assert user.app.ui.canvas.box.contains(table.coach_area)


def press_something_else(user, wanted):
    table, said = user.table, user.table.coach.words
    before = table.feed.latest[0]
    other = {"mu": "step:4", "fondations": "site:0,0", "lotus": "step:5"}[table.game]
    user.click(other)
    assert table.coach.words != said
    assert table.feed.latest[0] is before
    assert table.coach.wanted == wanted


@pytest.mark.parametrize("game", [game for game, descriptor in DESCRIPTORS.items() if descriptor.load_lesson])
@pytest.mark.parametrize(("lang", "by_keys"), [("en", True), ("fr", False)])
def test_a_lesson_is_played_to_a_win_and_shows_every_main_rule(open_window, game, lang, by_keys):
    user = open_window(lang=lang)
    table, events = begin(user, game)
    refused = None
    if by_keys:
        user.press(pygame.K_DOWN)
    while wanted := wait_for_coach(user):
        check_nothing_is_hidden(user, wanted)
        if by_keys:
            assert user.app.ui.focus.key == wanted
            user.press(pygame.K_RETURN)
            continue
        if isinstance(table.feed.step, Do) and refused is not table.feed.step:
            refused = table.feed.step
            press_something_else(user, wanted)
        user.click(wanted)
    assert isinstance(user.top, LessonResults)
    assert table.controller.result["winners"] == [0]
    assert [rule for rule in RULES[game] if not any(rule.items() <= event.items() for event in events)] == []
    user.frame(5)
    if by_keys:
        user.press(pygame.K_RETURN)
    else:
        user.click("leave")
    assert isinstance(user.top, SetupScreen if by_keys else TitleScreen)


def reach_first_move(user):
    while (wanted := wait_for_coach(user)) == "next":
        user.click(wanted)
    return wanted


def test_a_wrong_card_can_be_neither_pressed_nor_dragged_and_the_keys_return_to_the_right_one(user):
    table, _ = begin(user, "mu")
    assert reach_first_move(user) == "card:arch"
    user.drag("card:bridge", "slot:b2")
    user.press(pygame.K_RIGHT, pygame.K_RIGHT)
    assert user.app.ui.focus.key == "card:drum"
    user.press(pygame.K_RETURN)
    assert table.scene.selection.play is None
    assert table.coach.words == table.feed.step.why
    assert user.app.ui.focus.key == "card:arch"


def test_a_piece_can_be_dragged_where_the_coach_points(user):
    _, events = begin(user, "fondations")
    for _ in range(2):
        user.click(reach_first_move(user))
    user.drag(reach_first_move(user), "corner:3,1")
    assert wait_for_coach(user) == "site:1,1"
    assert events[-1] == {"type": "moved", "seat": 0, "piece": "unit", "from": "2,1", "to": "3,1"}


def test_a_lesson_can_be_started_again_or_left_at_any_point(user):
    table, _ = begin(user, "fondations")
    user.click(reach_first_move(user))
    user.press(pygame.K_ESCAPE)
    user.click("answer:1")
    assert user.table is not table
    assert wait_for_coach(user) == "next"
    user.click("menu", "answer:2")
    assert isinstance(user.top, TitleScreen)
