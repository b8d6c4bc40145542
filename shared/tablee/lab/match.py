"""Games between bots, on all cores."""

import importlib
import multiprocessing
import os
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import partial
from pathlib import Path
from random import Random
from typing import Any, NamedTuple, TypeVar

from rich.console import Console
from rich.progress import track

from tablee import IllegalAction, Record, State, bots, games
from tablee.engine.errors import quoted
from tablee.engine.game import Json
from tablee.protocol.limits import OFFERS_AT_ONCE
from tablee.records.record import FORMAT

T = TypeVar("T")
# Bots that only ever answer each other must still come to a move.
_REPLIES_AT_ONCE = 12


class BotError(Exception):
    """A bot cannot be found, or has failed."""


class Match(NamedTuple):
    game: str
    # One for each seat: a level, or `module:Class`.
    bots: Sequence[str]
    seed: int
    think_ms: int
    iterations: int | None
    options: Json

    def seating(self, number: int) -> list[int]:
        """For each seat of the nth game, which of the listed bots sits there."""
        return [(seat - number) % len(self.bots) for seat in range(len(self.bots))]

    def play(self, number: int) -> Record:
        game, names = games.get(self.game), [self.bots[bot] for bot in self.seating(number)]
        # Different bots play each deal once from every seat, so that the luck of the deal cancels out.
        deal = number // len(names) if len(set(names)) > 1 else number
        setup = game.deal(len(names), Random(f"{self.seed} deal {deal}").getrandbits(64), self.options)
        record = Record(FORMAT, self.game, names, setup, [], game.rules)
        state, offers = record.start(), list[Json]()
        players = [
            self._seat(name, Random(f"{self.seed} game {number} seat {seat}")) for seat, name in enumerate(names)
        ]
        while seats := state.to_act():
            seat = seats[0]
            try:
                _converse(players, seat, state, offers, len(record.actions))
                action = players[seat].choose(state.view(seat), state.legal(seat), self.think_ms)
                state.apply(seat, action)
            except IllegalAction as error:
                raise BotError(f"{names[seat]}, in game {number + 1}: {error}") from None
            except Exception as error:
                raise BotError(f"a bot failed at the move of {names[seat]}, in game {number + 1}: {error!r}") from None
            record.actions.append((seat, action))
        return record

    def _seat(self, name: str, rng: Random) -> Any:
        try:
            bot = bot_class(self.game, name)(rng)
        except TypeError as error:
            raise BotError(f"{name} cannot be made from a random.Random: {error}") from None
        if self.iterations is not None:
            bot.iterations = self.iterations
        return bot


def bot_class(game: str, name: str) -> Any:
    module, colon, attribute = name.rpartition(":")
    try:
        if not colon:
            return bots.get(game, name)
        # A console script does not look in the present folder by itself.
        if str(Path.cwd()) not in sys.path:
            sys.path.append(str(Path.cwd()))
        found = getattr(importlib.import_module(module.removesuffix(".py")), attribute)
    except LookupError as error:
        raise BotError(f"{error}, or name a class as module:Class") from None
    except Exception as error:
        raise BotError(f"cannot load {quoted(name)}: {error}") from None
    if not hasattr(found, "choose"):
        raise BotError(f"{quoted(name)} is not a bot: it has no choose(view, legal, think_ms)")
    return found


def play_all(match: Match, count: int, jobs: int, digest: Callable[[Record], T]) -> Iterator[T]:
    """What `digest` makes of each game, in order. May raise BotError or InvalidSetup."""
    games.get(match.game).deal(len(match.bots), 0, match.options)
    for name in match.bots:
        bot_class(match.game, name)
    console, work = Console(stderr=True), partial(_play, match, digest)
    shown = partial(
        track, total=count, description="Playing", console=console, transient=True, disable=not console.is_terminal
    )
    if min(jobs, count) == 1:
        yield from shown(map(work, range(count)))
        return
    pool = ProcessPoolExecutor(min(jobs, count, 61), multiprocessing.get_context("spawn"), _follow_parent)
    try:
        yield from shown(pool.map(work, range(count)))
    except BrokenProcessPool:
        raise BotError("a bot ended its process") from None
    finally:
        pool.shutdown(wait=False, cancel_futures=True)


def _play(match: Match, digest: Callable[[Record], T], number: int) -> T:
    return digest(match.play(number))


def _converse(players: list[Any], first: int, state: State, offers: list[Json], step: int) -> None:
    """As at a table: a bot may talk before it chooses, and whoever it addresses may answer."""
    speakers = [first]
    for _ in range(_REPLIES_AT_ONCE):
        if not speakers:
            return
        seat = speakers.pop(0)
        talk = getattr(players[seat], "talk", None)
        if talk is None or getattr(talk, "__func__", None) is bots.Bot.talk:
            continue
        heard = [offer for offer in offers if offer["to"] in (None, seat) or offer["seat"] == seat]
        for offer in talk(state.view(seat), heard)[:OFFERS_AT_ONCE]:
            to = offer.get("to")
            offers.append({"seat": seat, "to": to, "step": step, "kind": offer["kind"], "about": offer.get("about")})
            speakers += [
                other for other in range(len(players)) if other not in (seat, *speakers) and to in (None, other)
            ]


def _follow_parent() -> None:
    """A pool's workers would otherwise outlive a parent that is killed. What bots print must not spoil the report."""

    def wait() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
        os._exit(1)

    sys.stdout = sys.stderr
    threading.Thread(target=wait, daemon=True).start()
