"""All three games, through cuts, delays, splits and kills. TABLEE_FAULTS sets how many.

The seed fixes the faults' order and the players' random choices. Deals and timing differ from run to run.
"""

import json
import os
import ssl
import threading
import time
from collections import Counter
from contextlib import closing, suppress
from random import Random

from tablee.records.record import parse_record
from tests.support.polling import wait_until
from tests.support.protocol_client import SocketClient, start_table
from tests.support.proxy import Proxy

FAULTS = int(os.environ.get("TABLEE_FAULTS", "25"))
# For each game, its people and its bots.
TABLES = {"mu": (3, []), "fondations": (2, []), "lotus": (2, ["random"])}


class Player(threading.Thread):
    """Plays at random, comes back after any loss, and sends again a move that had no answer.

    Even seats encrypt, and odd ones do not.
    """

    def __init__(self, port, token, table, seat, rng):
        super().__init__(daemon=True)
        self.port, self.token, self.table, self.seat, self.rng = port, token, table, seat, rng
        self.update = self.unanswered = self.failure = None
        self.moves, self.acknowledged, self.counts = {}, {}, Counter()

    def run(self):
        try:
            while not (self.update and self.update["result"]):
                with suppress(ConnectionError, EOFError, ssl.SSLError, json.JSONDecodeError, UnicodeDecodeError):
                    self.play()
                time.sleep(0.02)
        except Exception as error:
            self.failure = error

    def play(self):
        with closing(SocketClient(self.port, tls=self.seat % 2 == 0)) as client:
            assert client.hello("Ana", self.token).token == self.token
            if self.unanswered:
                self.counts["sent again"] += 1
                client.send(self.unanswered)
            while self.handle(client.read()):
                if self.update and self.update["legal"] and not self.unanswered:
                    ask, action = self.update["ask"], self.rng.choice(self.update["legal"])
                    move = {"table": self.table, "seat": self.seat, "ask": ask, "action": action}
                    self.moves[ask], self.unanswered = action, {"type": "act", "id": "move", **move}
                    client.send(self.unanswered)

    def handle(self, message):
        if message["type"] == "error":
            assert message["code"] == "stale_ask", message
            self.counts["already stored"] += 1
        elif message["type"] == "update":
            assert message["step"] >= (self.update or message)["step"], "the game went back"
            self.update = message
        if message.get("id") == "move":
            if message["type"] == "update":
                self.acknowledged[message["step"] - 1] = [self.seat, self.unanswered["action"]]
            self.unanswered = None
        return not (self.update and self.update["result"])


def deal(server, proxy, game, rng):
    people, bots = TABLES[game]
    clients = [SocketClient(server.port).hello("Ana") for _ in range(people)]
    table = start_table([*clients, *bots], game)
    players = [
        Player(proxy.port, client.token, table, seat, Random(rng.random())) for seat, client in enumerate(clients)
    ]
    for client, player in zip(clients, players, strict=True):
        client.close()
        player.start()
    return players


def has_ended(players):
    for player in players:
        if player.failure:
            raise player.failure
    return not any(player.is_alive() for player in players)


def audit(auditor, players):
    record = auditor.ok("record", table=players[0].table)["record"]
    actions, result = record["actions"], parse_record(record).replay().result()
    counts = Counter({f"games of {record['game']}": 1, "actions": len(actions)})
    for player in players:
        assert {step: actions[step] for step in player.acknowledged} == player.acknowledged
        assert [action for seat, action in actions if seat == player.seat] == list(player.moves.values())
        assert player.update["result"]["scores"] == list(result.scores)
        counts += player.counts + Counter(acknowledged=len(player.acknowledged))
    return counts


def test_no_acknowledged_action_is_lost_or_counted_twice_and_every_game_ends(server):
    rng, kills = Random(1), 0
    faults = (["kill", "cut", "cut", "delay", "split"] * FAULTS)[:FAULTS]
    rng.shuffle(faults)
    with closing(Proxy(server.port)) as proxy:
        dealt = {game: [deal(server, proxy, game, Random(game))] for game in TABLES}

        def faults_done(count):
            for game, tables in dealt.items():
                if has_ended(tables[-1]):
                    tables.append(deal(server, proxy, game, Random(f"{game} {len(tables)}")))
            return proxy.done.total() + kills == count

        for count, fault in enumerate(faults, 1):
            time.sleep(rng.uniform(0, 0.1))
            if fault == "kill":
                server.kill()
                proxy.target, server.port = None, 0
                server.start()
                proxy.target, kills = server.port, kills + 1
            else:
                proxy.arm(fault, rng.random())
            wait_until(lambda count=count: faults_done(count))
        played = [players for tables in dealt.values() for players in tables]
        wait_until(lambda: all(map(has_ended, played)), seconds=120)
    server.kill()
    server.start()
    auditor = server.join("Referee")
    counts = sum((audit(auditor, players) for players in played), proxy.done + Counter(kill=kills))
    print(dict(counts))
    assert counts["acknowledged"] > FAULTS
    assert "ERROR" not in (server.folder / "server.log").read_text(encoding="utf-8")
