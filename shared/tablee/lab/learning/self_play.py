"""Seeded self-play games, and the positions that are taken from them."""

from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import NamedTuple

from tablee import IllegalAction, InvalidRecord, InvalidSetup, Record, games
from tablee.bots.network import Features
from tablee.engine.json_types import View
from tablee.lab.bot_match import Match
from tablee.lab.learning.recipe import FeatureReader, LearningError, Recipe, recipe_of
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
        return self.sample_of(self.record(number), number, recipe_of(self.game).features)

    def record(self, number: int) -> Record:
        """A finished game, or LearningError."""
        try:
            record = self._read_or_play(number)
            if record.game != self.game:
                raise LearningError(f"it is a game of {record.game}")
            if record.replay().result() is None:
                raise LearningError("the game is not over")
        except (InvalidRecord, InvalidSetup, IllegalAction, LearningError, OSError) as error:
            raise LearningError(f"{self._path(number) or f'game {number}'}: {error}") from None
        return record

    def _read_or_play(self, number: int) -> Record:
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

    def sample_of(self, record: Record, number: int, read: FeatureReader) -> Sample:
        rng = Random(f"{self.seed} positions {number}")
        recipe, state, seats = recipe_of(self.game), record.start(), range(len(record.players))
        usable = [*_usable_steps(record, recipe)]
        steps = set(rng.sample(usable, min(recipe.positions, len(usable))))
        features, baseline = Rows(), Rows()
        for step, (seat, action) in enumerate(record.actions):
            if step in steps:
                view = state.view(rng.choice([None, *seats]))
                features.append([*read(view)])
                baseline.append(lead_and_progress(view, step))
            state.apply(seat, action)
        result = state.result()
        assert result is not None
        return Sample(features, baseline, [(seat in result.winners) / len(result.winners) for seat in seats])


def _usable_steps(record: Record, recipe: Recipe) -> Iterator[int]:
    state = record.start()
    for step, (seat, action) in enumerate(record.actions):
        if not recipe.learns_from or recipe.learns_from(state.view(None)):
            yield step
        state.apply(seat, action)


def lead_and_progress(view: View, step: int) -> list[Features]:
    """The features of the plain fit that an estimate is compared with."""
    progress = games.get(view["game"]).progress(view)
    share = progress["share"] if progress else step / (step + 100)
    scores = [player["score"] for player in view["players"]]
    leads = [score - max(scores[:seat] + scores[seat + 1 :]) for seat, score in enumerate(scores)]
    return [[lead, lead * share, lead * share**2] for lead in leads]
