"""Seeded self-play games, and the positions that are taken from them."""

from pathlib import Path
from random import Random
from typing import NamedTuple

from tablee import IllegalAction, InvalidRecord, InvalidSetup, Record, games
from tablee.bots.network import Features
from tablee.engine.json_types import View
from tablee.lab.bot_match import Match
from tablee.lab.learning.recipe import LearningError, recipe_of
from tablee.records.record import read_record, write_record

# For each position, a row for each seat.
Rows = list[list[Features]]


class Sample(NamedTuple):
    """Some positions of one game, in order, and each seat's share of the win."""

    features: Rows
    baseline: Rows
    wins: list[float]


class SelfPlay(NamedTuple):
    game: str
    seed: int
    # Game n is kept there as SEED-n.json, and is not played again.
    folder: Path | None

    def sample(self, number: int) -> Sample:
        try:
            return self._sample(self.record(number), Random(f"{self.seed} positions {number}"))
        except (InvalidRecord, InvalidSetup, IllegalAction, LearningError, OSError) as error:
            raise LearningError(f"{self._path(number) or f'game {number}'}: {error}") from None

    def record(self, number: int) -> Record:
        path = self._path(number)
        if path and path.exists():
            return read_record(path)
        lineups = recipe_of(self.game).lineups
        turn, index = divmod(number, len(lineups))
        bots, iterations, options, explore = lineups[index]
        # Each game has a deal of its own, so that no held-out deal is learned from.
        seed = Random(f"{self.seed} self-play {number}").getrandbits(64)
        record = Match(self.game, bots, seed, 0, iterations, options or {}, explore).play(turn)
        if path:
            path.parent.mkdir(parents=True, exist_ok=True)
            write_record(record, path)
        return record

    def _path(self, number: int) -> Path | None:
        return self.folder / f"{self.seed}-{number}.json" if self.folder else None

    def _sample(self, record: Record, rng: Random) -> Sample:
        if record.game != self.game:
            raise LearningError(f"it is a game of {record.game}")
        recipe, state, seats = recipe_of(self.game), record.start(), range(len(record.players))
        steps = set(rng.sample(range(len(record.actions)), min(recipe.positions, len(record.actions))))
        features, baseline = Rows(), Rows()
        for step, (seat, action) in enumerate(record.actions):
            if step in steps:
                view = state.view(rng.choice([None, *seats]))
                features.append([*recipe.features(view)])
                baseline.append(_lead_and_progress(view, step))
            state.apply(seat, action)
        if (result := state.result()) is None:
            raise LearningError("the game is not over")
        return Sample(features, baseline, [(seat in result.winners) / len(result.winners) for seat in seats])


def _lead_and_progress(view: View, step: int) -> list[Features]:
    """The features of the plain fit that an estimate is compared with."""
    progress = games.get(view["game"]).progress(view)
    share = progress["share"] if progress else step / (step + 100)
    scores = [player["score"] for player in view["players"]]
    leads = [score - max(scores[:seat] + scores[seat + 1 :]) for seat, score in enumerate(scores)]
    return [[lead, lead * share, lead * share**2] for lead in leads]
