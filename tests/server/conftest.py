import pytest


@pytest.fixture(autouse=True)
def hasty_bots(monkeypatch):
    monkeypatch.setattr("tablee_server.botseats.THINK_MS", 10)
