"""Whole games on phones in Chromium, through the real window and server."""

from contextlib import closing
from random import Random

import pytest

from tablee_client.screens.table.screen import TableScreen
from tests.support.browser_phones import CHROMIUM, LAN_NAME, Browser, BrowserPhone

pytestmark = [pytest.mark.slow, pytest.mark.skipif(not CHROMIUM, reason="Chromium is not installed")]


@pytest.fixture
def browser(user):
    with closing(Browser(user)) as opened:
        yield opened
    assert not opened.errors


def play_to_the_rematch(user, phones):
    rng, taps, first = Random(1), 0, user.reach(TableScreen)
    while not first.controller.result:
        for phone in phones:
            if phone.play_one_tap(rng):
                taps += 1
                if taps % 61 == 7:
                    phone.run(phone.page.reload)
                elif taps % 61 == 30:
                    for each in user.app.phones.connected:
                        each.socket._abort()
        assert taps < 3000
    for phone in phones:
        phone.wait_for("rematch")
    phones[0].tap("rematch")
    phones[0].wait_for("rematch-yes")
    assert user.table is first
    phones[0].tap("rematch-yes")
    user.until(lambda: user.table is not first)
    user.until(lambda: any(phone.state()["awaited"] for phone in phones))
    return first.feed.finished_record


def test_three_phones_play_a_whole_mu_where_the_context_is_not_secure(user, browser):
    user.click("play", "phones")
    url, shapes = user.app.phones.url.replace("127.0.0.1", LAN_NAME), [(320, 568), (667, 340), (390, 700)]
    phones = [BrowserPhone(browser, url, size).join(f"P{seat}") for seat, size in enumerate(shapes)]
    assert browser.run(lambda: phones[0].page.evaluate("isSecureContext")) is False
    user.click("start")
    record = play_to_the_rematch(user, phones)
    assert record.players == ["P0", "P1", "P2"] and record.replay().result()


def test_four_phones_play_a_whole_white_lotus(user, browser):
    user.click("play", "game:lotus", "phones")
    shapes = [(320, 568), (667, 340), (390, 700), (412, 780)]
    phones = [BrowserPhone(browser, size=size, language="fr-FR").join(f"P{seat}") for seat, size in enumerate(shapes)]
    user.click("start")
    verbs = {action.split()[0] for _seat, action in play_to_the_rematch(user, phones).actions}
    assert {"claim", "strike", "lay"} <= verbs


def test_a_name_stays_text_a_long_press_explains_and_a_reload_keeps_the_choice(user, browser):
    user.click("play", "phones")
    phone = BrowserPhone(browser, language="fr-FR").join("<img src=x>")
    assert phone.text("#name") == "<img src=x>" and "Vous avez une place" in phone.text("#status")
    user.click("start")
    card = user.until(lambda: [key for key in phone.state()["live"] if key.startswith("card:")])[0]
    phone.wait_for(card)
    phone.hold(card)
    assert "point" in phone.text("#tip p") and not phone.state()["live"][card]
    browser.run(lambda: phone.page.tap("#tip button"))
    phone.tap(card)
    user.until(lambda: phone.state()["live"][card])
    browser.run(phone.page.reload)
    user.until(lambda: phone.state()["live"].get(card))
