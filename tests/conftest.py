import os

import pytest
from hypothesis import settings

os.environ.update(TABLEE_LOOPBACK="1", SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", LANGUAGE="en")
# The commands' output is read as UTF-8, also where pipes default to a code page.
os.environ["PYTHONIOENCODING"] = "utf-8"
os.environ.pop("TABLEE_PASSWORD", None)
# Tests start hundreds of servers and workers, each of which would compile the project again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
pytest.register_assert_rewrite("tests.support")
settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=150)
settings.load_profile("seeded")


@pytest.fixture
def server(tmp_path):
    from tests.support.server_process import ServerProcess

    with ServerProcess(tmp_path / "store") as running:
        yield running


@pytest.fixture
def harness(tmp_path):
    from tests.support.server_harness import ServerHarness

    made = ServerHarness(tmp_path / "store")
    yield made
    made.stop()
