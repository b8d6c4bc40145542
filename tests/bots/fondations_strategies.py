"""Bots with one idea each, which `hard` must beat, and `hard` with less time. See docs/bots/fondations.md."""

from tablee.bots.fondations.hard import HardBot
from tablee.bots.fondations.planner import Planner
from tablee.bots.fondations.plans import plans
from tablee.games.fondations import legal
from tablee.games.fondations.line import Line
from tablee.games.fondations.position import ROOM


class Hasty(HardBot):
    """A tenth of the thinking time."""

    def plan(self, state, rng, think_ms):
        return super().plan(state, rng, think_ms / 10)


class CapitalRush(Planner):
    """Builds as `hard` does, then sends every army straight at the enemy's tallest stack. It takes any win."""

    def target(self, position, enemy):
        return max(position.cities(enemy), key=position.tiers[enemy].__getitem__)

    def plan(self, state, rng, think_ms):
        seat = state.player
        if not state.position.war[seat]:
            return HardBot(rng).plan(state, rng, think_ms)
        if (win := plans(state, rng)[0]).state.ending:
            return win.actions
        site = self.target(state.position, 1 - seat)
        line, near = Line(state), state.position.board.approach[site]
        if state.opening and (musters := legal.musters(state.position, seat)):
            line.play(min(musters, key=lambda muster: near[last_corner(state, muster)]))
        line.bear_aside(())
        march(line, near, rng)
        return strike(line)


class FounderRush(CapitalRush):
    """The same, at the founder's site."""

    def target(self, position, enemy):
        return position.founders[enemy]


class Squatter(Planner):
    """Sends every unit to fill the corners of the enemy's tallest stack, the nearest corner first."""

    def plan(self, state, rng, think_ms):
        line, enemy = Line(state), 1 - state.player
        position = line.state.position
        board = position.board
        site = max(position.cities(enemy), key=position.tiers[enemy].__getitem__)
        home = board.nearest(tuple(position.cities(state.player)))
        square = sorted(board.corners_of[site], key=home.__getitem__)
        near = board.corner_steps[next((at for at in square if position.crowd[at] < ROOM), square[0])]
        while line.state.to_bear:
            births = legal.births(position, line.state.to_bear)
            line.play(min(births, key=lambda birth: near[last_corner(state, birth)]))
        march(line, near, rng, [board.corners[at] for at in square])
        return (*line.actions, "end")


def last_corner(state, action):
    return state.position.board.corner[action.split()[-1]]


def march(line, near, rng, held=()):
    """Armies before units, and the foremost first."""
    state = line.state
    while state.steps:
        forward = []
        for move in legal.moves(state.position, state.player):
            _, piece, start, _ = move.split()
            if piece != "founder" and start not in held:
                away = near[last_corner(state, move)]
                if away < near[state.position.board.corner[start]]:
                    forward.append((piece, away, rng.random(), move))
        if not forward:
            return
        line.play(min(forward)[-1])


def strike(line):
    """Every siege, and every attack that an army makes."""
    state = line.state
    position, seat = state.position, state.player
    while state.points and not state.ending:
        attacks = [each for each in legal.attacks(position, seat) if position.armies[seat][last_corner(state, each)]]
        if not (deeds := legal.slayings(position, seat) + legal.sieges(position, seat) + attacks):
            break
        line.play(deeds[0])
    return line.actions if state.ending else (*line.actions, "end")
