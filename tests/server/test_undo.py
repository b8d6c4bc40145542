from tests.support.protocol_client import start_table


def undo(client, table, seat):
    return client.ask("undo", table=table, seat=seat, ask=client.latest(table, seat)["ask"])


def test_a_pick_is_taken_back_although_another_has_picked_since_and_that_survives_a_restart(server):
    ana, bo, cy = seats = [server.join(name) for name in ("Ana", "Bo", "Cy")]
    table = start_table(seats)
    first = ana.latest(table, 0)
    ana.act(table, 0)
    picked = bo.act(table, 1)
    asked = ana.latest(table, 0)["ask"]
    back = undo(ana, table, 0)
    assert (back["step"], back["reset"], back["legal"]) == (1, True, first["legal"])
    assert back["ask"] not in (first["ask"], asked)
    assert cy.latest(table, 2)["reset"] and bo.latest(table, 1)["ask"] == picked["ask"]
    server.kill()
    server.start()
    again = server.join("Ana", ana.token).latest(table, 0)
    assert (again["step"], again["ask"], again["view"]) == (1, back["ask"], back["view"])
    assert undo(server.join("Bo", bo.token), table, 1)["step"] == 0


def test_nothing_is_taken_back_once_the_cards_are_revealed(server):
    ana, bo = seats = [server.join("Ana"), server.join("Bo")]
    table = start_table(seats)
    ana.act(table, 0)
    assert bo.act(table, 1)["can_undo"] is False
    assert [undo(client, table, seat)["code"] for seat, client in enumerate(seats)] == ["cannot_undo"] * 2


def test_a_fondations_turn_is_taken_back_until_it_is_ended(server):
    ana, bo = seats = [server.join("Ana"), server.join("Bo")]
    table = start_table(seats, "fondations")
    ana.act(table, 0)
    bo.act(table, 1)
    ana.act(table, 0)
    ana.act(table, 0)
    assert [undo(ana, table, 0)["step"] for _ in range(2)] == [3, 2]
    ana.act(table, 0)
    ana.act(table, 0, "end")
    assert undo(ana, table, 0)["code"] == "cannot_undo"
