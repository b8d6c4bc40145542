"""Each seat's chance to win, from every city's forecast."""

from collections.abc import Sequence
from math import sqrt
from pathlib import Path
from random import Random

from tablee.bots.mu.clash_forecast import LINE_NUMBERS, force_of
from tablee.bots.mu.forecast import Forecast, Outlook
from tablee.bots.network import Features, Network, load_network
from tablee.games.mu.city_geometry import LINES, LINES_THROUGH
from tablee.games.mu.harvest import final_result
from tablee.games.mu.imagine import imagine
from tablee.games.mu.json_types import MuView
from tablee.games.mu.schedule import clash_outcome

WEIGHTS = Path(__file__).with_name("estimate.json")
NAMES = (
    "forecast",
    "forecast, later",
    "forecast, at the end",
    "Clashes",
    "Clashes, later",
    "forecast, with more rivals",
)


def network() -> Network:
    """Its `parts` are the weights of the forecast."""
    return load_network(WEIGHTS, NAMES)


def estimate(view: MuView) -> list[float]:
    if view["phase"] != "over":
        return network().chances(view_features(network().parts, view))
    players = imagine(view, Random(0)).players
    winners = final_result(players).winners
    return [(player.seat in winners) / len(winners) for player in players]


def view_features(stages: Sequence[Network], view: MuView) -> list[Features]:
    """Only what everyone can see is read. A revealed Building is taken to go on its best slot."""
    forecast = Forecast(imagine(view, Random(0)), stages)
    players = forecast.state.players
    now = [*map(forecast.outlook, players)]
    placed = [
        best_option(forecast, forecast.options(outlook, player.building.id), now, player.seat)
        if player.building
        else outlook
        for player, outlook in zip(players, now, strict=True)
    ]
    return features(forecast, placed)


def best_option(forecast: Forecast, options: Sequence[Outlook], table: Sequence[Outlook], seat: int) -> Outlook:
    values = option_values(forecast, options, table, seat)
    return options[values.index(max(values))]


def option_values(forecast: Forecast, options: Sequence[Outlook], table: Sequence[Outlook], seat: int) -> list[float]:
    """In points, for positions that one seat's Buildings lead to, against the other cities as they stand."""
    advantage = forecast.clash_forecast(table[seat]).advantage
    rivals = [*zip(*[other.lines for index, other in enumerate(table) if index != seat], strict=True)]
    return [option.value + sum(map(advantage, LINE_NUMBERS, option.lines, rivals)) for option in options]


def features(forecast: Forecast, table: Sequence[Outlook]) -> list[Features]:
    """As in NAMES. A point counts for more as less is left to play."""
    stage, crowd = stage_of(table), len(table) - 2
    if stage:
        clashes = [forecast.clash_points(own, [each for each in table if each is not own]) for own in table]
    else:
        clashes = _last_clashes(forecast, table)
    scale, later = 1 / sqrt(stage + 0.5), 1 / (stage + 0.5)
    return [
        (total * scale, total * later, total * (not stage), points * scale, points * later, total * scale * crowd)
        for own, points in zip(table, clashes, strict=True)
        for total in [own.value + points]
    ]


def stage_of(table: Sequence[Outlook]) -> int:
    return max([each.stage for each in table])


def total_points(row: Features, stage: int) -> float:
    """A seat's forecast with its Clashes, back from its features."""
    return row[0] * sqrt(stage + 0.5)


def _last_clashes(forecast: Forecast, table: Sequence[Outlook]) -> list[float]:
    """With the cities full, the Clashes are fought out, ruins and all, for each line that a hidden one may have."""
    first = [clash for clash in forecast.clashes if clash.is_next]
    last = [clash for clash in forecast.clashes if not clash.is_next]
    orders = [[one, other] for one in first for other in last] or [[one] for one in first]
    points = [0.0] * len(table)
    for order in orders:
        cities, markers = [*table], [[*own.holdings.player.city.markers] for own in table]
        for clash in order:
            forces = [force_of(city.lines[clash.line_number], clash.is_next) for city in cities]
            winners, losers = clash_outcome(forces)
            for seat in winners:
                points[seat] += forecast.clash_forecast(table[seat]).victory_points
            for seat in losers:
                crossed = [slot for slot in LINES[clash.line] if any(m in LINES_THROUGH[slot] for m in markers[seat])]
                markers[seat].append(clash.line)
                if crossed:
                    ruins = {slot: forecast.ruined(cities[seat], slot) for slot in crossed}
                    slot = max(ruins, key=lambda slot: ruins[slot].value)
                    points[seat] += ruins[slot].value - cities[seat].value
                    cities[seat] = ruins[slot]
                    markers[seat] = [line for line in markers[seat] if line not in LINES_THROUGH[slot]]
    return [each / max(1, len(orders)) for each in points]
