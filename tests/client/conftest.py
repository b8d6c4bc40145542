import pytest

from tablee_client import language
from tablee_client.stage.canvas import Canvas
from tests.support.simulated_user import User, stop_reactor


@pytest.fixture(scope="session", autouse=True)
def _reactor():
    yield
    stop_reactor()


@pytest.fixture(autouse=True)
def _english():
    language.use("en")


@pytest.fixture
def open_window(tmp_path):
    """Opens windows. Afterwards no server of theirs may be left running, and no text may have overflowed."""
    users = []

    def open_window(name="Ana", data=None, kind=User, **options):
        users.append(kind(tmp_path / (data or name), name, **options))
        return users[-1]

    Canvas.overflows.clear()
    yield open_window
    for process in [process for user in users for process in user.close()]:
        process.wait(20)
    assert not Canvas.overflows


@pytest.fixture
def user(open_window):
    return open_window()
