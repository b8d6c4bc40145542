import pytest


@pytest.fixture(autouse=True)
def fast_bots(monkeypatch):
    monkeypatch.setattr("tablee_server.bots.bot_seats.THINK_MS", 10)
