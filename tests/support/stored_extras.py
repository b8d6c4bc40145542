"""What a data folder holds beside its games and settings."""

from tablee_client.storage.solved_puzzles import SolvedPuzzles


def extras_of(app):
    return {
        "packs": {file.pack.name: [*file.players, len(file.faults)] for file in app.packs.all()},
        "ratings": [rating.points for rating in app.profile.careers.career("Zoé", "fondations").ratings],
        "puzzles": sorted(SolvedPuzzles(app.data).unaided),
    }
