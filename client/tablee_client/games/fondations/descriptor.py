"""Fondations as the arcade presents it, with its maps and its rules in brief."""

from tablee.games.fondations.maps import maps
from tablee_client.games.fondations.land.drawing import land_picture
from tablee_client.games.fondations.lesson import LESSON
from tablee_client.games.fondations.scene import FondationsScene
from tablee_client.language import N_, _, named
from tablee_client.table.game_descriptor import GameDescriptor, MapChoice, RulePage

_RULES = (
    RulePage(
        N_("The aim"),
        ("lay", "settle"),
        (
            (
                "fondations/siege",
                N_(
                    "Destroy the enemy’s last city, or slay its founder. Nothing is hidden, and nothing is left to chance."
                ),
            ),
            (
                "fondations/land/island",
                N_(
                    "The board is 18 sites. Cities and founders stand on sites. Units and armies stand on their corners, four at most on each."
                ),
            ),
            (
                "fondations/icon-city-0",
                N_("Each player chooses where the other’s first city stands. Its founder starts there."),
            ),
            ("fondations/birth", N_("A turn is births, then up to four steps, then up to four points of actions.")),
        ),
    ),
    RulePage(
        N_("Births and steps"),
        ("births", "movement"),
        (
            (
                "fondations/unit-0",
                N_("Each of your cities bears one unit, on one of its corners that has room, while your stock lasts."),
            ),
            ("fondations/army-0", N_("At war, you may instead muster one army at a citadel or at your capital.")),
            (
                "fondations/step",
                N_(
                    "Share four steps among your pieces. Units and armies go from corner to corner. Enemies can share a corner without fighting."
                ),
            ),
            (
                "fondations/founder-0",
                N_("The founder goes from site to site, but never onto an enemy city or the enemy founder."),
            ),
        ),
    ),
    RulePage(
        N_("Building"),
        ("actions",),
        (
            (
                "fondations/found",
                N_(
                    "Found, for 4 points: with your founder on a free site and a unit on each of its corners, those units become a city."
                ),
            ),
            (
                "fondations/upgrade",
                N_(
                    "Upgrade, for 4 points: a unit from each corner turns your city into a citadel, or your citadel into the capital."
                ),
            ),
            ("fondations/recruit", N_("Recruit, for 4 points: four units on one corner become an army.")),
            (
                "fondations/war",
                N_("Your capital puts you at war for good. You can then fight, but never found or upgrade again."),
            ),
        ),
    ),
    RulePage(
        N_("War"),
        (),
        (
            (
                "fondations/attack",
                N_(
                    "Attack, for 1 point: all on a corner fight. Armies remove each other. An army that is left removes every enemy unit; otherwise units fall one for one."
                ),
            ),
            (
                "fondations/siege",
                N_(
                    "Besiege, for 1 point: an army or four units, on an enemy city’s corners that hold no enemy, are removed with its top tier."
                ),
            ),
            (
                "fondations/slay",
                N_(
                    "Slay, for 1 point: if the enemy founder is on a site with no city, and you hold a corner of it with no enemy there, you win."
                ),
            ),
        ),
    ),
    RulePage(
        N_("A blocked game"),
        ("over",),
        (
            (
                "fondations/blocked",
                N_(
                    "The game is blocked when a position stands for the third time, after 50 turns with no tier built or destroyed, or after 300 turns."
                ),
            ),
            (
                "fondations/icon-capital-0",
                N_("The most tiers then wins: 1 for a city, 2 for a citadel and 3 for the capital."),
            ),
            (
                "fondations/unit-1",
                N_("On a tie, the most units and armies on the board wins. Otherwise the win is shared."),
            ),
        ),
    ),
)


def _maps(players: int, couch: bool) -> list[MapChoice]:
    notes = {None: _("Nearly even"), 0: _("Favours the first seat"), 1: _("Favours the second seat")}
    ready = []
    # Most people are no experts, and get the liveliest even game on such a map.
    for key, each in sorted(maps().items(), key=lambda item: not item[1].experts_only):
        # These are races under the classic rules.
        if each.compact and key != "field":
            continue
        note = _("Even, but not for experts") if each.experts_only else notes[each.favours]
        ready.append(MapChoice(key, named(each.name, key), note, land_picture(each.sites)))
    return [
        *ready,
        MapChoice("own", _("Lay your own"), _("Take turns to lay 18 sites"), land_picture(("0,0", "1,0", "1,1"))),
    ]


DESCRIPTOR = GameDescriptor(
    title=N_("Fondations"),
    blurb=N_("Two clans found cities, raise a capital and go to war. No chance, and no secrets."),
    credit=N_("This edition is unofficial, with its own maps and art."),
    usual_players=2,
    scene=FondationsScene,
    rules=_RULES,
    lesson=LESSON,
    minutes=lambda players, options: 25 if options.get("map") == "own" else 20,
    maps=_maps,
)
