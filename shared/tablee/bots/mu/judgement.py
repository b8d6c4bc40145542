"""What a city is likely to score, part of the way through a game."""

from math import exp, hypot, sqrt
from typing import NamedTuple

from tablee.games.mu.board import LINES, NEIGHBOURS, RIM
from tablee.games.mu.cards import SYMBOLS, Effect
from tablee.games.mu.harvest import VICTORY_POINTS, count_per, harvest
from tablee.games.mu.player import Player
from tablee.games.mu.project import OwnedProject
from tablee.games.mu.schedule import CLASH_ROUND, FACE_DOWN
from tablee.games.mu.state import MuState

# Averages of a well-played Building.
TOKENS_PER_BUILDING = 2.1
FOOD_PER_BUILDING = 1.8
FORCE_PER_BUILDING = 1.2
# What a `score` effect will count by the end, in an average city.
USUAL_COUNT = {"type": 4.0, "victory": 1.6, "ruin": 0.4, "project": 3.5, "line": 0.4}
USUAL_SOURCES = 5.6
USUAL_OF_TYPE = 2.2
RUIN_COST = 2.2


class _Clash(NamedTuple):
    """A line that may still be fought over, and the Buildings that everyone will have placed by then."""

    line: str
    odds: float
    is_next: bool
    built: int
    rivals: list[tuple[float, float]]


class Judge:
    """Values one seat's position against its rivals', as they stand in a state."""

    def __init__(self, state: MuState, seat: int) -> None:
        fought = len(state.fought)
        hidden = [clash for clash in FACE_DOWN if clash > fought or (clash == fought and state.phase != "window")]
        shown = [line for clash, line in enumerate(state.clashes) if clash not in hidden]
        unknown = [line for line in LINES if line not in shown]
        rivals = [player for player in state.players if player.seat != seat]
        self._clashes: list[_Clash] = []
        for clash in range(fought, len(state.clashes)):
            lines = unknown if clash in hidden else [state.clashes[clash]]
            is_next, built = clash == fought, 3 * CLASH_ROUND[clash]
            for line in lines:
                expected = [_expect(rival, line, is_next, built) for rival in rivals]
                self._clashes.append(_Clash(line, 1 / len(lines), is_next, built, expected))

    def worth(self, player: Player) -> float:
        to_build = player.city.slots.count(None)
        reaped = harvest(player)
        food = reaped.food + FOOD_PER_BUILDING * to_build
        spare = food - reaped.need - to_build
        # Food is worth 1 below the need and 2 above it; the corner is rounded while Buildings are still to come.
        doubt = 0.5 * sqrt(to_build)
        points = food + (spare + hypot(spare, doubt)) / 2
        points += reaped.faith + reaped.projects + reaped.victories
        return points + self._projects(player, to_build) + self._open_sides(player) + self._fights(player)

    def _projects(self, player: Player, to_build: int) -> float:
        """Unused effects, and the Projects that the tokens still to come may complete, the best bargains first."""
        total = 0.0
        open_projects = []
        for project in player.projects.values():
            effect = project.card.effect
            if missing := project.tokens.count(None):
                prize = project.card.points + (self._effect(effect, player, to_build) if effect else 0)
                open_projects.append((prize / missing, missing, prize, project))
            elif effect and effect.when == "anytime" and not project.used:
                total += 0.9 * self._effect(effect, player, to_build)
            elif effect and effect.per:
                total += (effect.amount or 0) * _usual(effect.per) * to_build / 9
        tokens = TOKENS_PER_BUILDING * to_build
        spent = 0.0
        wanted: dict[str, int] = dict.fromkeys(SYMBOLS, 0)
        for _, missing, prize, project in sorted(open_projects, key=lambda each: -each[0]) if to_build else ():
            spent += missing
            total += prize * _chance(tokens - spent + 0.5, 0.5 + 0.12 * tokens) * _mix(project, wanted, tokens)
        return total

    def _effect(self, effect: Effect, player: Player, to_build: int) -> float:
        amount = effect.amount or 0
        if effect.per:
            return amount * (count_per(effect.per, player, player.city.standing()) + _usual(effect.per) * to_build / 9)
        match effect.verb:
            case "victory":
                return VICTORY_POINTS
            case "food":
                return 1.8 * amount
            case "token":
                return 2.0 if to_build else 0.0
            case "rally":
                return 0.6 * amount if self._clashes else 0.0
        return 0.8 if self._clashes else 0.0

    def _open_sides(self, player: Player) -> float:
        """Each side of an empty slot that already faces a half-Source is a chance of a whole one."""
        slots = player.city.slots
        sides = sum(
            other == RIM or slots[other] is not None
            for slot in range(9)
            if slots[slot] is None
            for other in NEIGHBOURS[slot]
        )
        between_empty = sum(slots[a] is None and slots[b] is None for a, b in _INNER_SIDES)
        return 1.3 * (sides + between_empty) - 1.3 * 24 / 9 * slots.count(None)

    def _fights(self, player: Player) -> float:
        markers = player.city.markers
        total = -0.35 * RUIN_COST * len(markers) if self._clashes else 0.0
        for line, odds, is_next, built, rivals in self._clashes:
            force, doubt = _expect(player, line, is_next, built)
            win = lose = odds
            for rival_force, rival_doubt in rivals:
                spread = 0.15 + 0.55 * sqrt(doubt + rival_doubt)
                win *= _chance(force - rival_force + 0.5, spread)
                lose *= _chance(rival_force - force + 0.5, spread)
            crosses = any(marker.isdigit() != line.isdigit() for marker in markers)
            total += (VICTORY_POINTS + 1 / len(rivals)) * win - RUIN_COST * (0.65 if crosses else 0.35) * lose
        return total


_INNER_SIDES = [(slot, other) for slot in range(9) for other in NEIGHBOURS[slot] if other > slot]


def _expect(player: Player, line: str, is_next: bool, built: int) -> tuple[float, float]:
    """A line's Force once that many Buildings are placed, and how many of its slots will have filled."""
    slots = player.city.slots
    empty = slots.count(None)
    share = max(0, built - (9 - empty)) / empty if empty else 0.0
    filling = share * sum(slots[slot] is None for slot in LINES[line])
    return player.city.force(line) + player.rally * is_next + FORCE_PER_BUILDING * filling, filling


def _mix(project: OwnedProject, wanted: dict[str, int], tokens: float) -> float:
    """The chance that the right symbols come, when better Projects have taken theirs."""
    chance = 1.0
    missing = [slot for slot, token in zip(project.card.slots, project.tokens, strict=True) if token is None]
    for symbol in SYMBOLS:
        if symbol in missing:
            wanted[symbol] += missing.count(symbol)
            chance *= _chance(0.45 * tokens - wanted[symbol] + 1, 0.6)
    return chance


def _usual(per: str) -> float:
    return USUAL_COUNT.get(per, USUAL_SOURCES if per.endswith("_source") else USUAL_OF_TYPE)


def _chance(lead: float, spread: float) -> float:
    return 1 / (1 + exp(min(50.0, -lead / spread)))
