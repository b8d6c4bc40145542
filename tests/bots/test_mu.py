from random import Random

import pytest

from tablee import bots
from tablee.bots.mu.city_counts import FORCE, city_counts
from tablee.bots.mu.evaluator import Evaluator
from tablee.games.mu.actions import Place, parse_action
from tablee.games.mu.cards import Project
from tablee.games.mu.city_geometry import LINES, SLOTS
from tablee.games.mu.harvest import harvest
from tablee.games.mu.project import new_project
from tablee.lab.balance.mu import observe
from tablee.lab.bot_match import Match
from tablee.lab.win_rates import win_shares
from tests.support.seeded_games import random_record


def match(*names, iterations=20):
    return Match("mu", names, 1, 0, iterations, {})


def positions(players, seed):
    record = random_record("mu", players, seed)
    state = record.start()
    for seat, action in record.actions:
        yield state, seat, action
        state.apply(seat, action)


def choice(level, state, seat, iterations=None):
    bot = bots.get("mu", level)(Random(1))
    bot.iterations = iterations
    return bot.choose(state.view(seat), state.legal(seat), 0)


@pytest.mark.parametrize("seed", range(12))
def test_the_evaluator_counts_a_finished_city_as_the_harvest_does(seed):
    state = random_record("mu", 5, seed).replay()
    for player in state.players:
        # An unused Victory token still counts for the evaluator.
        player.projects = {id: project.with_effect_used() for id, project in player.projects.items()}
        assert Evaluator(state, player.seat).current().value == pytest.approx(harvest(player).score)
        assert city_counts(player.city)[FORCE : FORCE + 6] == tuple(map(player.city.force, LINES))


def test_a_summarised_placement_is_the_one_that_the_rules_make():
    placements = 0
    for state, seat, text in positions(3, 2):
        if isinstance(action := parse_action(text), Place):
            evaluator, after = Evaluator(state, seat), state.players[seat].copy()
            options = evaluator.options(evaluator.current(), after.building.id)
            summary = next(each for each in options if SLOTS[each.slot] == action.slot)
            after.act(action, [])
            real = Evaluator(state, seat, after).current()
            assert (summary.open_sides, summary.empty, summary.projects) == (real.open_sides, real.empty, real.projects)
            assert summary.counts == pytest.approx(real.counts)
            placements += 1
    assert placements == 27


def test_normal_plans_its_last_tokens_together():
    state = random_record("mu", 2, 1).replay()
    player = state.players[0]
    for card in (Project("big", ("force",) * 4, 20), Project("small", ("force",) * 3, 4)):
        state.cards.projects[card.id] = card
    player.projects = {id: new_project(state.cards.projects[id]) for id in ("big", "small")}
    player.tokens = ("force",) * 3
    state.refresh_legal()
    assert choice("normal", state, 0) == "token force small"


@pytest.mark.parametrize("players", [2, 5])
def test_hard_has_a_legal_answer_to_every_kind_of_decision(players):
    for state, seat, _ in positions(players, 3):
        assert choice("hard", state, seat, iterations=3) in state.legal(seat)


def test_hard_with_no_time_plays_as_normal_does():
    for state, seat, _ in positions(2, 4):
        assert choice("hard", state, seat) == choice("normal", state, seat)


def test_hard_repeats_a_game_exactly_and_its_search_changes_it():
    searching = match("hard", "normal", iterations=60)
    first = searching.play(0)
    assert match("hard", "normal", iterations=1).play(0).actions != first.actions
    assert searching.play(0).actions == first.actions


@pytest.mark.parametrize(("better", "worse"), [("easy", "random"), ("normal", "easy")])
def test_each_level_beats_the_one_below(better, worse):
    games_played = [match(better, worse).play(number) for number in range(6)]
    assert sum(win_shares(record)[record.players.index(better)] for record in games_played) >= 4


def test_normal_completes_most_of_its_projects_and_mostly_feeds_its_city():
    cities = [player for seed in range(2) for player in match(*["normal"] * 4).play(seed).replay().players]
    assert sum(project.complete for player in cities for project in player.projects.values()) >= 3 * len(cities)
    assert sum(harvest(player).food >= harvest(player).need for player in cities) > len(cities) / 2


def test_all_faith_builds_more_faith_than_normal():
    state = match("tests.bots.mu_strategies:AllFaith", "normal").play(0).replay()
    assert harvest(state.players[0]).faith > harvest(state.players[1]).faith


def test_the_balance_report_credits_the_winner_with_its_seat_face_and_projects():
    record = random_record("mu", 4, 1)
    state = record.replay()
    (winner,) = state.result().winners
    seen = list(observe(record))

    def scored(group):
        return [each.name for each in seen if each.group == group and each.value]

    assert scored("Wins by seat") == [f"seat {winner}"]
    assert len(scored("Wins by board face")) == 1
    drafted = [project.card.name["en"] for project in state.players[winner].projects.values()][2:]
    assert scored("Wins by Project held") == drafted
    assert len(scored("Project picked, when dealt")) == 12
    assert sum(each.value for each in seen if each.group == "Parts of the score") == pytest.approx(4)
