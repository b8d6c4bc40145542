"""A process in which bots think: one request a line on stdin, one answer a line on stdout."""

import os
import queue
import sys
import threading
from random import Random

import msgspec

from tablee import bots
from tablee_server.bots.worker_messages import BotAnswer, BotRequest


def think(request: BotRequest) -> BotAnswer:
    bot = bots.get(request["game"], request["level"])(Random())
    answer: BotAnswer = {"offers": [], "action": None}
    if request["offers"] is not None:
        answer["offers"] = bot.talk(request["view"], request["offers"])
    if request.get("whole_turn"):
        answer["plan"] = list(bot.choose_turn(request["view"], request["legal"], request["think_ms"]))
        answer["action"] = answer["plan"][0]
    elif request["legal"]:
        answer["action"] = bot.choose(request["view"], request["legal"], request["think_ms"])
    return answer


def _read(requests: "queue.SimpleQueue[bytes]") -> None:
    for line in sys.stdin.buffer:
        requests.put(line)
    # The pipe closes when the server ends, however it ends. A bot may be in the middle of a search.
    os._exit(0)


def main() -> None:
    requests: queue.SimpleQueue[bytes] = queue.SimpleQueue()
    threading.Thread(target=_read, args=(requests,), daemon=True).start()
    try:
        while True:
            # Decoding by type would drop each game's own fields from the view.
            request: BotRequest = msgspec.json.decode(requests.get())
            sys.stdout.buffer.write(msgspec.json.encode(think(request)) + b"\n")
            sys.stdout.buffer.flush()
    except (KeyboardInterrupt, BrokenPipeError):
        os._exit(0)


if __name__ == "__main__":
    main()
