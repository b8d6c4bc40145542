import gzip
import json
from pathlib import Path

import pytest

from tablee import bots, games
from tests.support.seeded_games import random_record


@pytest.mark.parametrize("name", games.names())
def test_every_bot_plays_legal_actions_from_its_view_alone(name):
    for level in bots.levels(name):
        players = games.get(name).players[0]
        assert random_record(name, players, 1, levels=[level] + ["random"] * (players - 1)).replay().result()


def test_an_unknown_bot_is_a_lookup_error_that_lists_the_bots():
    with pytest.raises(LookupError, match="normal"):
        bots.get("mu", "genius")


def test_the_normal_mu_bot_completes_projects_wins_clashes_and_feeds_its_city():
    completed = 0
    # Stored deals, so that tuning a card does not change the games that judge the bot.
    deals = json.loads(gzip.decompress(Path(__file__).with_name("mu_deals.json.gz").read_bytes()))
    for seed, deal in enumerate(deals):
        state = random_record("mu", 2, seed, levels=["normal", "random"], setup=deal).replay()
        bot, rival = state.view(None)["players"]
        assert state.result().winners == [0]
        assert len(bot["sources"]) > len(rival["sources"])
        completed += sum(None not in project["tokens"] for project in bot["projects"])
        assert bot["victories"] >= 2
        assert bot["harvest"]["food"] >= bot["harvest"]["need"]
    assert completed >= 3 * 4
