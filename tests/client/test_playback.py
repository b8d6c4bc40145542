"""Updates that come twice, or after a gap, as when seats change hands."""

import pytest

from tests.support.scenes import RecordFeed, show_table
from tests.support.seeded_games import random_record


@pytest.mark.parametrize("times", [lambda number: 2, lambda number: number % 3 > 0], ids=["twice", "gaps"])
def test_events_that_do_not_follow_from_the_view_are_not_played(user, times):
    show_table(user, feed := RecordFeed(random_record("mu", 3, 1), None))
    controller = user.table.controller
    for number, update in enumerate(feed.updates):
        for _ in range(times(number)):
            feed.deliver(update)
            controller.take_updates()
            controller.skip()
            assert controller.scene.view == update["view"]
