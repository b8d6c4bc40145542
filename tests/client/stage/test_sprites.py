import pygame
import pytest

from tablee_client.stage import sprites

# A faint shape hangs over every edge of a dark ground.
GROUND = """<svg xmlns="http://www.w3.org/2000/svg" width="1600" height="900" viewBox="0 0 1600 900">
<rect width="1600" height="900" fill="#102030"/>
<rect x="-50" y="-50" width="1700" height="1000" fill="#ffffff" opacity="0.05"/></svg>"""


@pytest.mark.parametrize("size", [(1920, 1080), (1366, 768), (1024, 640), (1500, 700), (1100, 830)], ids=str)
def test_a_backdrop_has_no_specks_along_its_edges(user, monkeypatch, size):
    monkeypatch.setattr(sprites, "source", lambda name: GROUND)
    picture = sprites.backdrop("ground", size)
    like_the_middle = pygame.mask.from_threshold(picture, picture.get_at(picture.get_rect().center), (4, 4, 4))
    assert like_the_middle.count() == size[0] * size[1]
