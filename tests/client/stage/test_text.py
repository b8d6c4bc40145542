import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tablee_client.stage import draw_calculations, fonts, text

pygame.font.init()


@given(st.text(st.characters(exclude_categories=()), max_size=300), st.integers(30, 300), st.integers(18, 90))
def test_any_text_is_drawn_within_its_box(words, width, height):
    block = text.fit(words, width, height, 16, 12, False)
    assert len(block.lines) * block.size * text.LEADING <= height + 3
    assert all(len(line) <= 2 or fonts.face(block.size, False).width(line) <= width + 2 for line in block.lines)
    assert text.render(block, False, "#ffffff", 0).height > 0


def test_text_shrinks_before_it_is_cut():
    assert text.fit("Affrontements", 100, 22, 18, 12, False)[::2] == (("Affrontements",), False)
    cut = text.fit("Affrontements", 50, 16, 18, 12, False)
    assert cut.cut and cut.lines[0].endswith("…") and cut.size == 12


@pytest.mark.parametrize("words", ["Guangzhou", "Everything", "Immédiatement", "Se rebeller"])
def test_what_fits_at_the_design_size_fits_in_every_window(words):
    width = fonts.face(14, True).width(words) + 6
    for scale in [window / 1280 for window in range(1024, 3841, 32)]:
        assert not draw_calculations.fit(words, round(width * scale), round(20 * scale), 14, True, scale, 1).cut


def look(words):
    return pygame.image.tobytes(fonts.face(30, False).render(words, "#ffffff"), "RGBA")


@pytest.mark.parametrize("letters", ["李明", "さく", "민준", "ნი", "★→", "😀🎲"])
def test_letters_that_our_typeface_lacks_are_not_all_the_same_box(letters):
    if "😀" in letters and not pygame.font.match_font("notocoloremoji"):
        pytest.skip("no emoji font is installed")
    assert len({*map(look, letters), look("ש")}) == 3
    assert look("ש") == look("ל")


def test_what_no_font_can_take_is_left_out():
    assert text.clean("a\x00b\ud800\u202ec\nd e\u0301") == "abc d é"
