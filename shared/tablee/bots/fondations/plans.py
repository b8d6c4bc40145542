"""Whole turns worth a look, for a search to choose among."""

from collections.abc import Iterable, Iterator
from random import Random

from tablee.bots.fondations.evaluation import evaluate, standing
from tablee.bots.fondations.tactics import merged, reopened, tactics
from tablee.games.fondations import legal
from tablee.games.fondations.board import Piece
from tablee.games.fondations.line import Line
from tablee.games.fondations.position import ROOM, Position
from tablee.games.fondations.state import FondationsState

# How many of the tactics are completed with the steps that they leave.
POLISHED = 4
# Less than any real difference: it only settles ties.
JITTER = 0.05


def plans(state: FondationsState, rng: Random) -> list[Line]:
    """Ways to play the rest of the turn, short of `end`. Never empty; a win that is found comes alone."""
    seat, deeds = state.player, []
    for line in tactics(state):
        if line.state.ending:
            return [line]
        deeds.append(line)
    deeds.sort(key=lambda line: -evaluate(line.state, seat))
    found = deeds[: 2 * POLISHED] + [_polish(state, line, rng) for line in deeds[:POLISHED]]
    for start in supplies(state, rng):
        found += [_spend_points(start), _spend_points(_advance(start, rng))]
    return distinct(found)


def precautions(state: FondationsState, line: Line, rng: Random) -> list[Line]:
    """Variants for when the best plan, `line`, meets a strong reply: the founder flees, or corners are manned."""
    position, seat, founder = state.position, state.player, state.position.founders[state.player]
    assert founder is not None
    found = []
    starts = list(supplies(state, rng))
    for walk in position.routes(seat, "founder", founder, state.steps).values():
        found.append(
            merged(state, line, tuple(walk)) or _spend_points(_advance(starts[0].then(*walk), rng, {"founder"}))
        )
    for site in position.cities(seat):
        found += [_spend_points(manned) for start in _garrisons(state, site) for manned in _man(start, site)]
    return distinct(found)


def distinct(lines: Iterable[Line]) -> list[Line]:
    return list({line.state.position.key(0): line for line in lines}.values())


def supplies(state: FondationsState, rng: Random) -> Iterator[Line]:
    """The best-looking muster, if there is one, and the best-looking births."""
    line = Line(state)
    if state.opening and (musters := legal.musters(state.position, state.player)):
        yield _best(line, musters, rng)[1]
    while line.state.to_bear:
        line = _best(line, legal.births(line.state.position, line.state.to_bear[:1]), rng)[1]
    yield line


def _best(line: Line, actions: list[str], rng: Random) -> tuple[float, Line]:
    """The birth, muster or move that does most for the player's own standing."""
    seat = line.state.player
    tried = ((standing(after.state.position, seat) + JITTER * rng.random(), after) for after in map(line.then, actions))
    return max(tried, key=lambda pair: pair[0])


def _advance(line: Line, rng: Random, still: Iterable[str] = ()) -> Line:
    """Take the best step while one helps. `still` names what stays: a kind of piece, or one with its place."""
    seat, barred = line.state.player, tuple(f"move {words} " for words in still)
    while line.state.steps:
        moves = [move for move in legal.moves(line.state.position, seat) if not move.startswith(barred)]
        if line.state.position.war[seat]:
            moves = _shortlist(line.state.position, seat, moves, rng)
        if not moves:
            break
        value, after = _best(line, moves, rng)
        if value <= standing(line.state.position, seat) + JITTER:
            break
        line = after
    return line


def _shortlist(position: Position, seat: int, moves: list[str], rng: Random) -> list[str]:
    """At war a step only brings a piece nearer the enemy, or not: one such step will do, beside the founder's."""
    near, corner = position.board.nearest(tuple(position.cities(1 - seat))), position.board.corner
    found: dict[str, list[str]] = {"founder": [], "army": [], "unit": []}
    for move in moves:
        _, piece, start, to = move.split()
        if piece == "founder" or near[corner[to]] < near[corner[start]]:
            found[piece].append(move)
    forward = found["army"] or found["unit"]
    return found["founder"] + ([rng.choice(forward)] if forward else [])


def _spend_points(line: Line) -> Line:
    """Do the best deed while one helps."""
    seat = line.state.player
    while not line.state.ending and (deeds := legal.actions(line.state.position, seat, line.state.points)):
        after = max(map(line.then, deeds), key=lambda each: evaluate(each.state, seat))
        if evaluate(after.state, seat) <= evaluate(line.state, seat):
            break
        line = after
    return line


def _polish(state: FondationsState, line: Line, rng: Random) -> Line:
    """A tactic, with its spare steps and points put to use."""
    still = []
    for verb, *words in map(str.split, line.actions):
        if verb == "found":
            still.append("founder")
        elif verb == "attack":
            still += [f"unit {words[0]}", f"army {words[0]}"]
    extra = _advance(Line(reopened(state, line)), rng, still)
    return _spend_points(merged(state, line, extra.actions) or line)


def _garrisons(state: FondationsState, site: int) -> Iterator[Line]:
    """Each muster, and the births, as near the site as can be."""
    position = state.position
    near = position.board.approach[site]
    if state.opening:
        for muster in legal.musters(position, state.player):
            if near[position.board.corner[muster.split()[2]]] == 0:
                yield Line(state).then(muster)
    line = Line(state)
    while line.state.to_bear:
        crowd = line.state.position.crowd
        ways = [way for way in position.board.births[line.state.to_bear[0]] if crowd[way[0]] < ROOM]
        line.play(min(ways, key=lambda way: (near[way[0]], -crowd[way[0]]))[1])
    yield line


def _man(start: Line, site: int) -> Iterator[Line]:
    """The line as it is, then with the nearest pieces drawn onto the site's corner that faces the enemy."""
    yield start
    line, seat = start.then(), start.state.player
    position = line.state.position
    board, front = position.board, position.board.nearest(tuple(position.cities(1 - seat)))
    gate = min(board.corners_of[site], key=front.__getitem__)
    troops: dict[Piece, bytearray] = {"army": position.armies[seat], "unit": position.units[seat]}
    while line.state.steps:
        routes = [
            route
            for piece, counts in troops.items()
            for at, count in enumerate(counts)
            if count and 0 < board.corner_steps[gate][at] <= line.state.steps
            if (route := position.routes(seat, piece, at, line.state.steps).get(gate))
        ]
        if not routes:
            break
        line.play(*min(routes, key=len))
    yield line
