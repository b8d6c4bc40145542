"""Six phones at The White Lotus and five at Mū, on loopback: a tap's answer, the first load, and the table's frames.

The window runs at 60 frames a second and 1920×1080. The same moves are then shown with no
phone. A frame's time includes all that the window's loop did since the last.
"""

import json
import re
import time
from concurrent.futures import ThreadPoolExecutor
from random import Random
from urllib.request import ProxyHandler, Request, build_opener

from twisted.internet import reactor

from tablee_client.network.table_feed import LocalFeed
from tablee_client.screens.table.screen import TableScreen
from tablee_client.shell.frame_presenter import FRAME_SECONDS
from tests.benchmarks.client_helpers import MOST_PLAYERS, after_the_title, milliseconds, p99
from tests.benchmarks.ratios import Ratio, compare
from tests.support.socket_phone import SocketPhone, next_key

SECONDS = 20
BETWEEN_TAPS = 0.3


def first_load(user, phone):
    """The bytes of the page, its first messages, and every sprite that those name."""
    messages = json.dumps(phone.received, separators=(",", ":"))
    paths = {"/", "/page.js", "/drawing.js", "/page.css", *re.findall(r'/sprites/[^"]+', messages)}

    def fetch(path):
        request = Request(f"http://{phone.url.netloc}{path}", headers={"accept-encoding": "gzip"})
        with build_opener(ProxyHandler({})).open(request) as answer:
            return len(answer.read())

    with ThreadPoolExecutor(1) as thread:
        total = thread.submit(lambda: sum(map(fetch, paths)))
        user.until(total.done)
    return len(messages) + total.result()


def run_frames(user, between):
    """The time of each frame. `between` is called often, and its time is not counted."""
    times, due = [], time.monotonic()
    for _ in range(round(SECONDS / FRAME_SECONDS)):
        took, due = milliseconds(reactor.iterate, 0) + milliseconds(user.frames.run, FRAME_SECONDS), due + FRAME_SECONDS
        between()
        while time.monotonic() < due:
            took += milliseconds(reactor.iterate, 0.004)
            between()
        times.append(took)
    return times


def with_phones(game, seed):
    with after_the_title() as user:
        user.click("play", f"game:{game}", "phones")
        phones = [SocketPhone(user).join(f"P{seat}") for seat in range(MOST_PLAYERS[game])]
        user.click("start")
        table = user.reach(TableScreen)
        phones[0].until(lambda: phones[0].page["blocks"])
        load = first_load(user, phones[0])
        rng, sent, last, answers, moves, start = Random(seed), {}, dict.fromkeys(phones, 0), [], [], time.monotonic()
        first, deliver = table.feed.latest[None], table.feed.deliver
        table.feed.deliver = lambda update: (moves.append((time.monotonic() - start, update)), deliver(update))

        def tap():
            for phone in phones:
                phone.received.clear()
                live, now = phone.live(), time.monotonic()
                answers.extend(
                    1000 * (now - sent.pop(each["answers"])) for each in phone.received if each.get("answers")
                )
                if phone.page["awaited"] and now - last[phone] > BETWEEN_TAPS and (key := next_key(live, rng)):
                    phone.send(message := phone.tap_message(key))
                    last[phone] = sent[message["id"]] = now
                elif now - last[phone] > 3:
                    phone.send({"type": "ping"})
                    last[phone] = now - BETWEEN_TAPS

        return run_frames(user, tap), answers, load, (table.feed.info, first, moves)


def without_phones(info, first, moves):
    with after_the_title() as user:
        feed = LocalFeed(info["game"], info["seats"], None)
        feed.deliver(first)
        user.nav.go(TableScreen(user.nav, feed))
        user.frame(1)
        start, moves = time.monotonic(), [move for move in moves if move[1]["seat"] is None]

        def deliver():
            while moves and moves[0][0] < time.monotonic() - start:
                feed.deliver(moves.pop(0)[1])

        return run_frames(user, deliver)


def measure(runs):
    for game in ("mu", "lotus"):
        pairs, answers, loads = [], [], []
        for seed in range(runs):
            frames, taps, load, played = with_phones(game, seed)
            pairs.append((p99(frames), p99(without_phones(*played))))
            answers += taps
            loads.append(load / 1000)
        p95 = sorted(answers)[len(answers) * 95 // 100]
        what = f"{game}: p95 of {len(answers)} taps, the longest {max(answers):.0f} ms, beside the limit"
        yield Ratio(what, p95, 100, p95 / 100, "ms", most=1)
        yield Ratio(f"{game}: first load, beside the limit", max(loads), 500, max(loads) / 500, "KB", most=1)
        yield compare(f"{game}: p99 frame with {MOST_PLAYERS[game]} phones, beside none", pairs, "ms", most=1.25)
