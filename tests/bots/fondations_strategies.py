"""Bots with one idea each, which `hard` must beat, and `hard` with less time. See docs/bots/fondations.md."""

from tablee.bots.fondations.candidate_turns import candidate_turns
from tablee.bots.fondations.hard import HardBot, rush
from tablee.bots.fondations.turn_planner import TurnPlanner
from tablee.games.fondations import legal
from tablee.games.fondations.actions import parse_action, parse_step, place_of
from tablee.games.fondations.state_data import CORNER_CAPACITY
from tablee.games.fondations.turn_plan import TurnPlan


class Hasty(HardBot):
    """A tenth of the thinking time."""

    def plan(self, state, rng, think_ms):
        return super().plan(state, rng, think_ms / 10)


class CapitalRush(TurnPlanner):
    """Races to its capital, then sends every army straight at the enemy's tallest stack. It takes any win."""

    def target(self, position, enemy):
        return max(position.cities(enemy), key=position.tiers[enemy].__getitem__)

    def plan(self, state, rng, think_ms):
        seat = state.player
        if not state.position.war[seat]:
            return rush(state, rng)
        if (win := candidate_turns(state, rng)[0]).state.ending:
            return win.actions
        site = self.target(state.position, 1 - seat)
        plan, near = TurnPlan(state), state.position.board.steps_to_site[site]
        if state.opening and (musters := legal.musters(state.position, seat)):
            plan.play(min(musters, key=lambda muster: near[last_corner(state, muster)]))
        plan.bear_remaining(())
        march(plan, near, rng)
        return strike(plan)


class FounderRush(CapitalRush):
    """The same, at the founder's site."""

    def target(self, position, enemy):
        return position.founders[enemy]


class Squatter(TurnPlanner):
    """Sends every unit to fill the corners of the enemy's tallest stack, the nearest corner first."""

    def plan(self, state, rng, think_ms):
        plan, enemy = TurnPlan(state), 1 - state.player
        position = plan.state.position
        board = position.board
        site = max(position.cities(enemy), key=position.tiers[enemy].__getitem__)
        home = board.nearest(tuple(position.cities(state.player)))
        square = sorted(board.corners_of[site], key=home.__getitem__)
        near = board.corner_steps[next((at for at in square if position.occupancy[at] < CORNER_CAPACITY), square[0])]
        while plan.state.to_bear:
            births = legal.births(position, plan.state.to_bear)
            plan.play(min(births, key=lambda birth: near[last_corner(state, birth)]))
        march(plan, near, rng, [board.corners[at] for at in square])
        return plan.whole_turn()


def last_corner(state, action):
    return state.position.board.corner[place_of(parse_action(action))]


def march(plan, near, rng, held=()):
    """Armies before units, and the foremost first."""
    state = plan.state
    while state.steps:
        forward = []
        for move in legal.steps(state.position, state.player):
            step = parse_step(move)
            piece, start = step.piece, step.start
            if piece != "founder" and start not in held:
                away = near[last_corner(state, move)]
                if away < near[state.position.board.corner[start]]:
                    forward.append((piece, away, rng.random(), move))
        if not forward:
            return
        plan.play(min(forward)[-1])


def strike(plan):
    """Every siege, and every attack that an army makes."""
    state = plan.state
    position, seat = state.position, state.player
    while state.points and not state.ending:
        attacks = [each for each in legal.attacks(position, seat) if position.armies[seat][last_corner(state, each)]]
        if not (actions := legal.slayings(position, seat) + legal.sieges(position, seat) + attacks):
            break
        plan.play(actions[0])
    return plan.whole_turn()
