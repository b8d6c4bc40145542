"""Playing each game as a person does: by pressing what glows."""

from collections import Counter

from tablee_client.components.results_dialog import ResultsDialog

_MOVES_TO_A_STEP = 300


def mu_move(user, rng):
    if "confirm" in user.spots:
        cards = rng.sample(user.live("card:"), 2)
        if user.live("confirm"):
            user.click("confirm")
        else:
            user.click(*cards[: 1 if len(user.live("card:")) == 2 else 2])
            # A card that was clicked as a rival's move came in counts a moment later, and Confirm does not wait.
            user.until(lambda: not user.table._early, seconds=0.01)
            user.click("confirm")
        return
    if cards := user.live("card:"):
        user.click(rng.choice(cards))
        return
    own = f"project:{user.table.scene.seat}:"
    user.click(rng.choice(user.live("slot:") + user.live(own) + user.live("marker:") + user.live("pass")))


def fondations_move(user, rng):
    """Mostly at random, but it builds and fights when it can, and does not dawdle."""
    actions = [key for verb in ("found", "upgrade", "attack", "siege", "slay") for key in user.live(f"{verb}:")]
    places = user.live("site:") + user.live("corner:")
    if "confirm" in user.spots:
        user.click("confirm")
    elif user.live("births") and rng.random() < 0.5:
        user.click("births")
    elif actions:
        user.click(rng.choice(actions))
    elif "end" in user.spots and (not places or rng.random() < 0.5):
        user.click("end")
    else:
        user.click(rng.choice(places))


def lotus_move(user, rng):
    if user.live("target:"):
        user.click(rng.choice(user.live("target:")), rng.choice(user.live("amount:")), "seal")
    elif choices := user.live("province:") + user.live("expel:") + user.live("rebel") + user.live("decline"):
        user.click(rng.choice(choices))


def plain_move(user, rng):
    """For a scene whose spots have the actions as their keys."""
    user.click(rng.choice(user.table.scene.turn.legal))


MOVES = {"mu": mu_move, "fondations": fondations_move, "lotus": lotus_move}


def has_move(user):
    return user.top is user.table and (user.table.scene.turn or {"unveil", "done"} & user.spots.keys())


def move(user, rng):
    if "unveil" in user.spots:
        user.click("unveil")
    elif "done" in user.spots:
        user.click("done")
    elif user.table.scene.turn:
        MOVES.get(user.table.feed.info["game"], plain_move)(user, rng)


def play_until(users, rng, done, watch=lambda user: None):
    first = users[0]
    first.others = users[1:]
    tries = Counter()
    while True:
        first.until(lambda: done() or any(map(has_move, users)), seconds=1)
        if done():
            return
        for user in filter(has_move, users):
            user.frame(0.01)
            tries[step := user.table.controller.update["step"]] += 1
            assert tries[step] < _MOVES_TO_A_STEP, f"no press gets past step {step}; it offers {user.live()}"
            watch(user)
            move(user, rng)


def play_to_the_result(users, rng, watch=lambda user: None):
    play_until(users, rng, lambda: all(isinstance(user.top, ResultsDialog) for user in users), watch)
    return users[0].table.controller.result
