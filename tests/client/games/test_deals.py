"""Deals in The White Lotus, through the real window and server."""

from random import Random
from types import SimpleNamespace

from tablee_client.games.lotus.deal_book import DealDraft
from tablee_client.screens.table.screen import TableScreen
from tests.support.host_and_join import join
from tests.support.playing_by_clicks import play_until
from tests.support.socket_phone import SocketPhone


def reach_a_conflict_of_three(user, server):
    """The window has seat 0. All three claim alike, so every conflict has them all."""
    bo, cy = server.join("Bo"), server.join("Cy")
    table = bo.ok("create", game="lotus", players=3)["table"]
    bo.ok("sit", table=table, seat=1)
    cy.ok("sit", table=table, seat=2)
    join(user, server.port)
    user.click(f"sit:{table}")
    user.until(lambda: user.live("ready"))
    bo.ok("start", table=table)
    screen = user.reach(TableScreen)
    while (view := bo.latest(table, 1)["view"])["phase"] != "strike":
        seat = view["to_act"][0]
        if seat:
            client = (bo, cy)[seat - 1]
            client.act(table, seat, min(client.latest(table, seat)["legal"]))
        else:
            user.click(f"province:{min(user.my_turn().legal).split()[1]}")
            user.until(lambda view=view: screen.controller.update["step"] > view["step"])
    user.my_turn()
    return table, bo, cy, view["conflict"]


def test_a_deal_is_built_on_the_table_countered_agreed_shown_and_judged(user, server):
    table, bo, cy, here = reach_a_conflict_of_three(user, server)
    scene = user.table.scene
    there = next(id for id, each in scene.view["provinces"].items() if each["markers"] and id != here)
    user.click("bargain")
    user.frame(1)
    user.click("deal:player:1", f"province:{there}", "deal:promised:strike", "deal:promised:less", "deal:send")
    user.until(lambda: scene.heard)
    assert bo.expect("said")["offer"] == {"kind": "deal", "about": f"strike {here} 2 3 for leave {there}"}
    bo.ok("say", table=table, to=0, offer={"kind": "deal", "about": f"strike {here} 2 5 for strike {here} 2 2"})
    user.click("deal:accept", "tab:chat")
    user.until(lambda: {"promise:0", "promise:1"} <= user.spots.keys())
    user.frame(1)
    drawer, stage = user.spots["drawer-close"].box, scene.vote_panel.box
    assert all(panel.right <= stage.left for panel in scene.layout.player_panels)
    assert stage.right <= drawer.right - scene.DRAWER_WIDTH + 14 and scene.layout.prompt.right <= stage.right + 10
    user.click("target:2", "amount:2", "seal")
    bo.act(table, 1, "strike 2 1")
    cy.act(table, 2, "strike 0 0")
    user.until(lambda: scene.deals.book.judged)
    assert [scene.deals.book.record(seat) for seat in range(3)] == [(1, 0), (0, 1), (0, 0)]
    assert "Bo broke a promise to Ana: put 5 against Cy" in user.until(lambda: user.spots.get("promises:1")).tip


def test_an_offer_that_comes_while_the_log_is_open_is_marked_and_shown_by_its_tab(user, server):
    table, bo, _cy, here = reach_a_conflict_of_three(user, server)
    user.click("drawer")
    bo.ok("say", table=table, to=0, offer={"kind": "deal", "about": f"strike {here} 2 5 for strike {here} 2 2"})
    user.until(lambda: user.table.scene.heard)
    user.frame(1)
    user.click("tab:chat", "tab:log")
    assert user.table.drawer._tabs_with_news() == ["deals"]
    user.click("tab:deals", "deal:refuse")
    user.until(lambda: not user.table.drawer._tabs_with_news())


def test_bots_seal_only_after_the_person_who_may_talk_to_them(user):
    table = user.start("game:lotus")
    play_until([user], Random(1), lambda: table.scene.turn and table.scene.turn.view["phase"] == "strike")
    asked = len(table.feed.chat)
    rival = table.scene.selection.targets[0]
    table.feed.say(0, rival, {"kind": "deal", "about": "nonsense"})
    user.until(lambda: any(line["seat"] == rival and line["to"] == 0 for line in table.feed.chat[asked:]))
    assert not any(player["sealed"] for player in table.controller.update["view"]["players"])
    step = table.controller.update["step"]
    user.click(f"target:{rival}", "seal")
    user.until(lambda: table.controller.update["view"]["revealed_at"] > step)


def test_two_phones_make_a_deal_that_the_big_screen_never_learns(user):
    user.click("play", "game:lotus", "phones")
    ana, bo = (SocketPhone(user).join(name) for name in ("Ana", "Bo"))
    user.click("start")
    ana.until(lambda: bo.read() or ana.page["awaited"] or bo.page["awaited"])
    for _ in range(10):
        user.frame(1)
    for key in ("bargain", "deal:with:1", "deal:asked:leave", "deal:send"):
        ana.tap(key)
    accept = bo.until(lambda: [key for key in bo.live() if key.endswith("accept")])[0]
    assert "Will you" in str(bo.page) and "Will you" not in bo.notice
    bo.tap(accept)
    ana.until(lambda: "Bo has promised Ana to leave" in str(ana.page["blocks"]))
    assert all(offer["to"] is None for offer in user.table.scene.heard) and not user.table.scene.deals.book.open


def test_a_deal_can_be_open_while_the_last_seat_declines_to_lead():
    view = {"phase": "offer", "queue": [], "emperor": 2}
    draft = SimpleNamespace(_scene=SimpleNamespace(view=view), seat=lambda side: 0)
    assert DealDraft.kinds(draft, "promised") == ["rebel", "defend"]
