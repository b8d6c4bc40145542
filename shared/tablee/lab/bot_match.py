"""A series of seeded games between bots, with the seats rotating."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from tablee import IllegalAction, Record, State, games
from tablee.bots import Bot
from tablee.engine.json_types import HeardOffer, Options, Setup
from tablee.lab.bot_loader import BotError, BotLike, TalkingBot, bot_class
from tablee.packs.pack import Pack
from tablee.protocol.limits import OFFERS_AT_ONCE
from tablee.records.record import FORMAT

# Bots that keep answering each other must still come to a move.
_MAX_TALK_TURNS = 12


class Match(NamedTuple):
    game: str
    # One for each seat: a level, or `module:Class`.
    bots: Sequence[str]
    seed: int
    think_ms: int
    iterations: int | None
    options: Options
    # The share of actions that are made at random instead.
    explore: float = 0.0
    pack: Pack | None = None

    def deal(self, players: int, seed: int) -> Setup:
        """May raise InvalidSetup."""
        return (self.pack or games.get(self.game)).deal(players, seed, self.options)

    def seating(self, number: int) -> list[int]:
        """For each seat of the nth game, which of the listed bots sits there."""
        return [(seat - number) % len(self.bots) for seat in range(len(self.bots))]

    def play(self, number: int) -> Record:
        game, names = games.get(self.game), [self.bots[bot] for bot in self.seating(number)]
        # Different bots play each deal once from every seat, so that the luck of the deal cancels out.
        deal = number // len(names) if len(set(names)) > 1 else number
        setup = self.deal(len(names), Random(f"{self.seed} deal {deal}").getrandbits(64))
        record = Record(FORMAT, self.game, names, setup, [], game.rules)
        state, offers = record.start(), list[HeardOffer]()
        players = [
            self._make_bot(name, Random(f"{self.seed} game {number} seat {seat}")) for seat, name in enumerate(names)
        ]
        talkers = [_as_talker(bot) for bot in players]
        chance = Random(f"{self.seed} game {number} exploring")
        while seats := state.to_act():
            seat = seats[0]
            try:
                _exchange_offers(talkers, seat, state, offers, len(record.actions))
                if chance.random() < self.explore:
                    action = chance.choice(state.legal(seat))
                else:
                    action = players[seat].choose(state.view(seat), state.legal(seat), self.think_ms)
                state.apply(seat, action)
            except IllegalAction as error:
                raise BotError(f"{names[seat]}, in game {number + 1}: {error}") from None
            except Exception as error:
                raise BotError(f"a bot failed at the move of {names[seat]}, in game {number + 1}: {error!r}") from None
            record.actions.append((seat, action))
        return record

    def _make_bot(self, name: str, rng: Random) -> BotLike:
        try:
            bot = bot_class(self.game, name)(rng)
        except TypeError as error:
            raise BotError(f"{name} cannot be made from a random.Random: {error}") from None
        if self.iterations is not None:
            bot.iterations = self.iterations
        return bot


def _as_talker(bot: BotLike) -> TalkingBot | None:
    """None for a bot that never talks, which saves building a view for it."""
    if isinstance(bot, TalkingBot) and callable(bot.talk) and getattr(bot.talk, "__func__", None) is not Bot.talk:
        return bot
    return None


def _exchange_offers(
    talkers: Sequence[TalkingBot | None], first: int, state: State, offers: list[HeardOffer], step: int
) -> None:
    """As at a table: a bot may talk before it chooses, and whoever it addresses may answer. Adds to `offers`."""
    speakers = [first]
    for _ in range(_MAX_TALK_TURNS):
        if not speakers:
            return
        seat = speakers.pop(0)
        talker = talkers[seat]
        if talker is None:
            continue
        heard = [offer for offer in offers if offer["to"] in (None, seat) or offer["seat"] == seat]
        for offer in talker.talk(state.view(seat), heard)[:OFFERS_AT_ONCE]:
            to = offer.get("to")
            offers.append({"seat": seat, "to": to, "step": step, "kind": offer["kind"], "about": offer.get("about")})
            speakers += [
                other for other in range(len(talkers)) if other not in (seat, *speakers) and to in (None, other)
            ]
