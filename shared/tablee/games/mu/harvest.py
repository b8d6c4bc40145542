"""The Harvest and the score."""

from typing import NamedTuple

from tablee.engine.game import Result
from tablee.games.mu.cards import Building, Symbol
from tablee.games.mu.city_geometry import LINES
from tablee.games.mu.player import Player

LEFTOVER_POINTS = 2
VICTORY_POINTS = 3


class Harvest(NamedTuple):
    """Food against need, then the five parts of the score, in points."""

    food: int
    need: int
    fed: int
    leftover: int
    faith: int
    projects: int
    victories: int

    @property
    def score(self) -> int:
        return self.fed + self.leftover + self.faith + self.projects + self.victories


def harvest(player: Player) -> Harvest:
    """What the player would score if the game ended now."""
    standing = player.city.standing()
    symbols: list[Symbol | None] = [source.symbol for source in player.city.sources]
    food = faith = points = 0
    for building in standing.values():
        food += building.symbols.get("food", 0)
        faith += building.symbols.get("faith", 0)
    for project in player.projects.values():
        card, tokens = project.card, project.tokens
        symbols += tokens
        if None in tokens:
            continue
        points += card.points
        if (effect := card.effect) and effect.amount:
            if effect.verb == "food":
                food += effect.amount
            elif effect.verb == "score" and effect.per:
                points += effect.amount * count_per(effect.per, player, standing)
    food += symbols.count("food")
    faith += symbols.count("faith")
    fed = min(food, len(standing))
    leftover = LEFTOVER_POINTS * (food - fed)
    return Harvest(food, len(standing), fed, leftover, faith, points, VICTORY_POINTS * player.victories)


def count_per(per: str, player: Player, standing: dict[int, Building]) -> int:
    """How many times a `score` effect pays."""
    match per:
        case "type":
            return len({building.type for building in standing.values()})
        case "victory":
            return player.victories
        case "ruin":
            return len(player.city.damaged)
        case "project":
            return sum(project.complete for project in player.projects.values())
        case "line":
            full = (line for line in LINES.values() if all(slot in standing for slot in line))
            return sum(len({standing[slot].type for slot in line}) == 1 for line in full)
        case "force_source" | "faith_source" | "food_source":
            return sum(per == f"{source.symbol}_source" for source in player.city.sources)
    return sum(building.type == per for building in standing.values())


def final_result(players: list[Player]) -> Result:
    """Most points wins; then most Victory tokens; then the win is shared."""
    ranks = [(harvest(player).score, player.victories) for player in players]
    best = max(ranks)
    winners = [seat for seat, rank in enumerate(ranks) if rank == best]
    scores = [score for score, _ in ranks]
    return Result(scores, winners, "victory_tokens" if scores.count(best[0]) > len(winners) else "points")
