"""Fondations as the arcade presents it, with its maps and its rules in brief."""

from functools import cache
from pkgutil import resolve_name

from tablee.games.fondations.continent import continent
from tablee.games.fondations.house_rules import BALANCED, BALANCED_VARIANT, CLASSIC_VARIANT
from tablee.games.fondations.maps import OWN, RANDOM, maps
from tablee_client.games.fondations.land.drawing import land_picture
from tablee_client.games.fondations.texts import HOUSE_RULES
from tablee_client.language import N_, _, named
from tablee_client.stage.canvas import Picture
from tablee_client.table.game_descriptor import GameDescriptor, MapChoice, RulePage, VariantChoice

_HOUSE_RULE_PICTURES = {
    "declaration_of_war": "fondations/war",
    "army_rests": "fondations/army-0",
    "late_start": "fondations/blocked",
}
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
        N_("The balanced rules"),
        (),
        (
            (
                "fondations/peace",
                N_("These house rules are ours, and give both seats a fair chance. A classic game has none of them."),
            ),
            *((_HOUSE_RULE_PICTURES[key], HOUSE_RULES[key]) for key in BALANCED),
            (
                "fondations/found",
                N_(
                    "So the first capital is no longer a sure win: it can pay to found more cities, and let the enemy declare war."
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
    notes = {
        None: _("Nearly even with the classic rules"),
        0: _("Favours the first seat with the classic rules"),
        1: _("Favours the second seat with the classic rules"),
    }
    ready = []
    for key, each in maps().items():
        note = _("Even with the classic rules, but not for experts") if each.experts_only else notes[each.favours]
        name, picture = named(each.name, key), land_picture(each.sites)
        ready.append(MapChoice(key, name, "" if each.compact else note, picture, apart=not each.compact))
    return [
        MapChoice(RANDOM, _("A new continent"), _("Another land for each game"), _sample_continent()),
        *ready,
        MapChoice(OWN, _("Lay your own"), _("Take turns to lay 18 sites"), land_picture(("0,0", "1,0", "1,1"))),
    ]


@cache
def _sample_continent() -> Picture:
    return land_picture(continent(1))


def _variants() -> list[VariantChoice]:
    balanced = _(
        "Our own variant: the first seat builds a turn later, new armies rest, and the first clan at war misses one muster."
    )
    classic = _("The rulebook exactly. On open land, the first seat nearly always wins.")
    return [
        VariantChoice(BALANCED_VARIANT, _("Balanced"), balanced),
        VariantChoice(CLASSIC_VARIANT, _("Classic"), classic),
    ]


DESCRIPTOR = GameDescriptor(
    title=N_("Fondations"),
    blurb=N_("Two clans found cities, raise a capital and go to war. No chance, and no secrets."),
    credit=N_("This edition is unofficial, with its own maps and art."),
    usual_players=2,
    load_scene=lambda: resolve_name("tablee_client.games.fondations.scene:FondationsScene"),
    rules=_RULES,
    load_lesson=lambda: resolve_name("tablee_client.games.fondations.lesson:LESSON"),
    round_name=lambda turn: _("Turn {n}", n=turn),
    minutes=lambda players, options: 25 if options.get("map") == OWN else 20,
    maps=_maps,
    other_maps=N_("Long, narrow maps…"),
    variants=_variants,
)
