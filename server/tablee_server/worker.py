"""A process in which bots think: one job a line on stdin, one answer a line on stdout."""

import os
import queue
import sys
import threading
from random import Random

import msgspec

from tablee import bots
from tablee.engine.game import Json


def think(job: Json) -> Json:
    bot = bots.get(job["game"], job["level"])(Random())
    answer: Json = {"offers": [], "action": None}
    if job["offers"] is not None:
        answer["offers"] = bot.talk(job["view"], job["offers"])
    if job["legal"]:
        answer["action"] = bot.choose(job["view"], job["legal"], job["think_ms"])
    return answer


def _read(jobs: "queue.SimpleQueue[bytes]") -> None:
    for line in sys.stdin.buffer:
        jobs.put(line)
    # The pipe closes when the server ends, however it ends. A bot may be in the middle of a search.
    os._exit(0)


def main() -> None:
    jobs: queue.SimpleQueue[bytes] = queue.SimpleQueue()
    threading.Thread(target=_read, args=(jobs,), daemon=True).start()
    try:
        while True:
            sys.stdout.buffer.write(msgspec.json.encode(think(msgspec.json.decode(jobs.get()))) + b"\n")
            sys.stdout.buffer.flush()
    except (KeyboardInterrupt, BrokenPipeError):
        os._exit(0)


if __name__ == "__main__":
    main()
