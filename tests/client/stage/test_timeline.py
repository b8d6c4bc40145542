import pytest

from tablee_client.stage.timeline import Timeline, Tween


class Show:
    def __init__(self):
        self.done, self.heard = [], []
        self.timeline = Timeline(self.heard.append)

    def add(self, name, seconds=1, **how):
        def animation():
            yield Tween(seconds, sound=name)
            self.done.append(name)

        self.timeline.add(animation(), **how)


@pytest.mark.parametrize("frames", [1, 7, 250])
def test_scripts_play_in_order_on_elapsed_time_whatever_the_frame_rate(frames):
    show = Show()
    for name in "abc":
        show.add(name)
    for _ in range(frames):
        show.timeline.advance(2.5 / frames)
    assert (show.done, show.heard) == (["a", "b"], ["a", "b", "c"])


def test_lanes_play_side_by_side_and_a_script_with_no_lane_waits_for_them_all():
    show = Show()
    show.add("slow", 2, lane=0)
    show.add("quick", lane=1)
    show.add("everyone")
    show.add("after", lane=1)
    show.timeline.advance(1.1)
    assert (show.done, show.heard) == (["quick"], ["slow", "quick"])
    show.timeline.advance(1)
    assert (show.done, show.heard[2:]) == (["quick", "slow"], ["everyone"])


def test_a_backlog_speeds_up_but_never_a_combat():
    show = Show()
    show.add("combat", 2, major=True)
    for number in range(40):
        show.add(number, 0.4)
    show.timeline.advance(1.9)
    assert show.done == []
    show.timeline.advance(6)
    assert len(show.done) == 41


def test_skipping_makes_every_change_in_silence():
    show = Show()
    show.add("a")
    show.add("b", lane=3)
    show.timeline.skip()
    assert (show.done, show.heard, show.timeline.busy) == (["a", "b"], [], False)
