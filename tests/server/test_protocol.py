"""The fixed wire protocol, against a real server process."""

import json
import subprocess
import sys
from random import Random

import pytest
from msgspec import to_builtins

from tablee.records.record import parse_record
from tests.support.commands import assert_one_line_error, run
from tests.support.protocol_client import play_out, start_table
from tests.support.seeded_games import random_record


def test_the_server_speaks_first_and_takes_only_ping_before_hello(server):
    assert server.first_output == f"listening on 127.0.0.1:{server.port}"
    client = server.connect()
    assert client.first_message["type"] == "server" and client.first_message["id"]
    assert client.ask("ping") == {"type": "pong", "id": 1}
    assert client.refused("create", game="mu", players=2) == "hello_first"
    assert client.refused("hello", protocol=2, name="Ana") == "protocol"
    assert client.ok("hello", protocol=1, name="Ana", token="unknown", later="field")["token"] != "unknown"


def test_two_clients_play_a_whole_game_and_its_record_replays(server):
    seats = [server.join("Ana"), server.join("Bo")]
    table = start_table(seats)
    assert seats[0].refused("record", table=table) == "record_secret"
    result = play_out(table, seats, Random(1))
    record = parse_record(server.join("Cy").ok("record", table=table)["record"])
    assert record.players == ["Ana", "Bo"]
    assert to_builtins(record.replay().result()) == result


def test_the_server_runs_the_bots_seats(server):
    seats = ["random", server.join("Ana"), "normal"]
    table = start_table(seats)
    assert seats[1].ok("record", table=table)["record"]["players"] == ["Random bot 1", "Ana", "Normal bot 3"]
    assert len(play_out(table, seats, Random(1))["scores"]) == 3


def test_after_kill_9_everyone_returns_to_the_same_step(server):
    seats = [server.join("Ana"), server.join("Bo")]
    table, rng = start_table(seats), Random(2)
    for _ in range(3):
        for _ in range(9):
            seat = rng.choice(seats[0].latest(table, 0)["view"]["to_act"])
            acknowledged = seats[seat].act(table, seat)
        seats[1 - seat].expect("update", step=acknowledged["step"])
        server.kill()
        before = [client.updates[table, number] | {"events": [], "id": None} for number, client in enumerate(seats)]
        server.start()
        returned = [server.join(name, client.token) for name, client in zip(("Ana", "Bo"), seats, strict=True)]
        for number, client in enumerate(returned):
            assert (client.token, client.first_message) == (seats[number].token, seats[number].first_message)
            assert client.expect("table")["yours"] == [number]
            assert client.expect("update") | {"id": None} == before[number]
        seats = returned
    assert play_out(table, seats, rng)


def test_simultaneous_moves_never_collide_and_a_move_sent_twice_counts_once(server):
    ana, bo = server.join("Ana"), server.join("Bo")
    table = start_table([ana, bo])
    first, second = ana.latest(table, 0), bo.latest(table, 1)
    move = {"table": table, "seat": 0, "ask": first["ask"], "action": first["legal"][0]}
    assert ana.ok("act", **move)["ask"] != first["ask"]
    assert ana.refused("act", **move) == "stale_ask"
    assert ana.read()["step"] == 1
    assert bo.ok("act", table=table, seat=1, ask=second["ask"], action=second["legal"][0])["step"] == 2


def test_each_connection_is_sent_only_what_its_seat_may_know(server):
    ana, bo, cy = server.join("Ana"), server.join("Bo"), server.join("Cy")
    table = start_table([ana, bo])
    assert cy.ok("watch", table=table)["seats"] == ["Ana", "Bo"]
    assert set(ana.act(table, 0)["events"][0]) == {"type", "seat", "play", "keep"}
    watched = cy.latest(table, None)
    assert (watched["ask"], watched["legal"], watched["view"]["own"]) == (None, [], None)
    assert watched["events"] == bo.latest(table, 1)["events"] == [{"type": "picked", "seat": 0}]
    assert set(bo.updates) == {(table, 1)}


def test_a_couch_holds_several_seats_and_watches_too(server):
    couch = server.join("Ana")
    table = couch.ok("create", game="mu", players=2)["table"]
    couch.ok("sit", table=table, seat=0)
    described = couch.ok("sit", table=table, seat=1, name="Bo")
    assert (described["seats"], described["yours"], described["started"]) == (["Ana", "Bo"], [0, 1], False)
    couch.ok("watch", table=table)
    couch.ok("start", table=table)
    assert [message["seat"] for message in couch.drain()] == [0, 1, None]


def test_returning_replaces_the_older_connection(server):
    older = server.join("Ana")
    server.join("Ana", older.token)
    assert older.read()["code"] == "replaced"
    with pytest.raises(EOFError):
        older.read()


def test_a_table_goes_on_from_a_record_and_says_so(server):
    ana, record = server.join("Ana"), random_record("mu", 2, 4, most=21)
    table = start_table([ana, ana], record=to_builtins(record))
    assert server.join("Bo").ok("watch", table=table)["from_record"]
    update = ana.latest(table, 0)
    assert (update["step"], update["view"]) == (21, record.replay().view(0))


def test_anything_wrong_gets_its_error_and_changes_nothing(server):
    ana, bo = server.join("Ana"), server.join("Bo")
    waiting, playing = ana.ok("create", game="mu", players=2)["table"], start_table([ana, bo])
    ana.ok("sit", table=waiting, seat=0)
    ask = ana.latest(playing, 0)["ask"]
    illegal = to_builtins(random_record("mu", 2, 1, most=0)) | {"actions": [[0, "pass"]]}
    for client, kind, fields, code in [
        (ana, "dance", {}, "unknown_type"),
        (ana, "hello", {"protocol": 1, "name": "Ana"}, "already_greeted"),
        (ana, "create", {"game": "go", "players": 2}, "unknown_game"),
        (ana, "create", {"game": "mu", "players": 6}, "bad_setup"),
        (ana, "create", {"game": "mu", "players": 10**12}, "bad_setup"),
        (ana, "create", {"game": "mu", "players": "2"}, "bad_message"),
        (ana, "create", {"game": "mu", "players": 2, "options": {"turbo": 1}}, "bad_setup"),
        (ana, "create", {"record": illegal}, "bad_record"),
        (ana, "sit", {"table": "none", "seat": 0}, "no_such_table"),
        (ana, "sit", {"table": waiting, "seat": -1}, "no_such_seat"),
        (ana, "sit", {"table": waiting, "seat": 1, "bot": "genius"}, "unknown_bot"),
        (bo, "sit", {"table": waiting, "seat": 0}, "seat_taken"),
        (bo, "sit", {"table": waiting, "seat": 1, "bot": "normal"}, "not_creator"),
        (bo, "sit", {"table": playing, "seat": 0}, "already_started"),
        (bo, "start", {"table": waiting}, "not_creator"),
        (ana, "start", {"table": waiting}, "seats_empty"),
        (ana, "record", {"table": waiting}, "not_started"),
        (ana, "close", {"table": playing}, "others_seated"),
        (bo, "act", {"table": playing, "seat": 0, "ask": ask, "action": "pass"}, "not_your_seat"),
        (ana, "act", {"table": playing, "seat": 0, "ask": ask, "action": "pass"}, "illegal_action"),
    ]:
        assert client.refused(kind, **fields) == code
    assert ana.ok("watch", table=waiting)["seats"] == ["Ana", None]
    assert ana.act(playing, 0)["step"] == 1


def test_replies_keep_their_order_however_the_lines_are_cut(server):
    client = server.connect()
    lines = [
        b'{"type":"hello","protocol":1,"name":"Zo\xc3\xa9","id":"a"}\r',
        b"\xff{",
        b"",
        b'{"type":"ping","id":[3]}',
    ]
    for byte in b"\n".join([*lines, b""]):
        client.socket.sendall(bytes([byte]))
    replies = [client.read() for _ in range(3)]
    assert [(reply["type"], reply.get("id")) for reply in replies] == [("welcome", "a"), ("error", None), ("pong", [3])]


def test_a_line_of_one_mebibyte_is_taken_and_a_longer_one_refused(server):
    client = server.connect()
    line = json.dumps({"type": "ping"}).encode().ljust(2**20)
    client.socket.sendall(line + b"\n" + line + b" \n")
    assert client.read() == {"type": "pong"}
    assert client.read()["code"] == "line_too_long"


def test_a_rematch_deals_afresh_moves_everyone_up_and_keeps_the_tally(server):
    seats = [server.join("Ana"), server.join("Bo")]
    table = start_table(seats)
    first_view = seats[0].latest(table, 0)["view"]
    winners = play_out(table, seats, Random(1))["winners"]
    again = seats[0].ok("rematch", table=table)
    assert (again["seats"], again["started"]) == ([None, "Ana"], False)
    assert seats[1].expect("table", table=table, rematch=again["table"])
    joined = seats[1].ok("rematch", table=table)
    assert (joined["seats"], joined["tally"]) == (["Bo", "Ana"], [1 in winners, 0 in winners])
    assert seats[1].latest(again["table"], 0)["view"] != first_view


def test_mistakes_at_the_command_line_end_in_one_line(server, tmp_path):
    (tmp_path / "file").touch()
    other = tmp_path / "other"
    assert_one_line_error(run("tablee-server", "--port", "x"), "--port")
    assert_one_line_error(run("tablee-server", "--port", server.port, "--data", other), "in use")
    assert_one_line_error(run("tablee-server", "--port", 0, "--data", server.folder), "another server")
    assert_one_line_error(run("tablee-server", "--port", 0, "--data", tmp_path / "file"), "cannot open the store")


def test_the_server_never_imports_pygame():
    check = "import sys, tablee_server.cli, tablee_server.bots.worker; sys.exit('pygame' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check], check=False).returncode == 0


def test_a_client_that_awaits_each_reply_is_never_refused_for_speed(server):
    client = server.connect()
    assert all(client.ask("ping")["type"] == "pong" for _ in range(6000))


def test_six_clients_play_a_whole_game_of_the_white_lotus(server):
    seats = [server.join(f"P{number}") for number in range(6)]
    table = start_table(seats, "lotus")
    result = play_out(table, seats, Random(1))
    assert [client.latest(table, seat)["result"] for seat, client in enumerate(seats)] == [result] * 6
    assert seats[0].latest(table, 0)["view"]["map"] == "china-6"
