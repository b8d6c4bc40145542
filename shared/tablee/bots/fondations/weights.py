"""What each feature of a position is worth to the search. A lead of 100 makes the odds of winning e times greater."""

from typing import NamedTuple


class Weights(NamedTuple):
    # Cities. A base is a citadel or the capital, and "before war" means that both clans are at peace.
    city: float = 0
    second_city: float = 0
    third_city: float = 0
    city_at_peace: float = 0
    city_before_war: float = 0
    city_without_base: float = 0
    base: float = 0
    base_at_peace: float = 0
    second_base_at_peace: float = 0
    capital: float = 0
    last_tier: float = 0
    # For each step that gathers a newborn unit from every city, and each enemy city in a turn's reach of a base.
    spread: float = 0
    city_in_reach: float = 0
    # Being at war: barred by a declaration, with a base to muster on, and with one in reach of the enemy.
    war: float = 0
    barred: float = 0
    muster_site: float = 0
    muster_in_reach: float = 0
    # For each turn that a clan at peace needs to raise its capital.
    delay: float = 0
    delay_under_attack: float = 0
    # Pieces. `march` is for each step nearer the enemy.
    army: float = 0
    army_at_peace: float = 0
    army_before_war: float = 0
    march: float = 0
    army_in_reach: float = 0
    army_in_reach_of_base: float = 0
    unit: float = 0
    unit_at_peace: float = 0
    # For the clan that would win a blocked game.
    lead: float = 0
    # Having the turn at war: with any siege to make, for each, and if they would take the enemy's last base.
    turn_at_war: float = 0
    initiative: float = 0
    siege: float = 0
    disarm: float = 0
    # Having the turn at peace: with the units to build, and able to answer a war with a capital.
    turn_at_peace: float = 0
    may_build: float = 0
    may_answer: float = 0
    # Before war, when only one clan is about to raise its capital.
    unready: float = 0
    enemy_unready: float = 0


# The balanced ones are fitted by `python -m tests.bots.fit_fondations`. Classic games vary too little for a fit.
BY_VARIANT = {
    "classic": Weights(
        city=80,
        base=70,
        capital=90,
        muster_site=200,
        lead=15,
        army=36,
        march=2.5,
        army_in_reach=5,
        initiative=25,
        unit=3,
        war=100,
        delay_under_attack=-40,
    ),
    "balanced": Weights(
        city=114.8,
        second_city=82.5,
        third_city=-11.2,
        city_at_peace=14.5,
        city_before_war=14.9,
        city_without_base=24.8,
        base=166.2,
        base_at_peace=-45.7,
        second_base_at_peace=24.3,
        capital=220.1,
        last_tier=72.4,
        spread=-39.8,
        city_in_reach=-12.1,
        war=-406.0,
        barred=-54.1,
        muster_site=213.8,
        muster_in_reach=102.7,
        delay=-29.1,
        delay_under_attack=-89.2,
        army=100.7,
        army_at_peace=-11.2,
        army_before_war=-79.6,
        march=13.9,
        army_in_reach=-17.0,
        army_in_reach_of_base=26.3,
        unit=9.6,
        unit_at_peace=6.2,
        lead=-9.9,
        turn_at_war=56.0,
        initiative=36.9,
        siege=-15.3,
        disarm=32.2,
        turn_at_peace=18.2,
        may_build=27.5,
        may_answer=55.5,
        unready=-44.3,
        enemy_unready=74.6,
    ),
}
