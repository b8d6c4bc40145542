"""Typing in a text field, and what it shows meanwhile."""

import pygame
import pytest


def shown(user, key, text):
    """The field's pixels, on the frame after the text is typed."""
    user.type(key, text)
    canvas = user.app.ui.canvas
    return canvas.surface.subsurface(canvas.pixels(user.spots[key].box)).copy()


def same(one, other):
    return pygame.image.tobytes(one, "RGB") == pygame.image.tobytes(other, "RGB")


@pytest.fixture
def hosting(user):
    user.click("host")
    user.frame(1)
    return user


@pytest.mark.parametrize(("one", "other"), ["李明", "민준", "ab"])
def test_borrowed_letters_are_not_boxes(hosting, one, other):
    first = shown(hosting, "name", one)
    assert same(first, shown(hosting, "name", one)) and not same(first, shown(hosting, "name", other))


def test_an_emoji_keeps_its_colours(hosting):
    if not pygame.font.match_font("notocoloremoji"):
        pytest.skip("no emoji font is installed")
    assert pygame.mask.from_threshold(shown(hosting, "name", "❤️"), "#f04030", "#303030").count() > 40


def test_a_password_shows_only_its_length(hosting):
    first = shown(hosting, "password", "李明é")
    assert same(first, shown(hosting, "password", "iii")) and not same(first, shown(hosting, "password", "ii"))


def test_the_end_of_a_long_line_is_in_sight(user):
    user.click("past", "open")
    user.frame(1)
    first = shown(user, "path", "long " * 30 + "1")
    assert same(first, shown(user, "path", "long " * 30 + "1"))
    assert not same(first, shown(user, "path", "long " * 30 + "2"))


def test_coming_back_to_a_field_goes_on_at_the_end_of_its_text(hosting):
    hosting.type("name", "Zo")
    field = hosting.app.ui.typing
    hosting.click("password", "name")
    hosting.post(pygame.TEXTINPUT, text="é")
    hosting.frame()
    assert field.text == "Zoé"


def test_a_drag_selects_up_to_the_pointer_even_if_it_ends_outside_the_field(hosting):
    hosting.type("name", "WWWWWWWW")
    hosting.frame(1)
    box = hosting.app.ui.canvas.pixels(hosting.spots["name"].box)
    hosting.post(pygame.MOUSEBUTTONDOWN, pos=(box.x + 36, box.centery), button=1)
    hosting.frame()
    hosting.post(pygame.MOUSEMOTION, pos=(box.right + 9, box.centery))
    hosting.frame()
    hosting.post(pygame.MOUSEBUTTONUP, pos=(box.right + 9, box.centery), button=1)
    hosting.post(pygame.TEXTINPUT, text="!")
    hosting.frame()
    assert hosting.app.ui.typing.text == "WW!"


def test_a_line_that_is_sent_does_not_come_back_with_the_next_event_of_its_frame(hosting):
    hosting.click("open")
    hosting.type("chat", "Qui joue ?")
    hosting.press(pygame.K_RETURN)
    assert hosting.app.ui.typing.text == ""
