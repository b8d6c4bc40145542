"""The server under the conditions of Windows and macOS, as far as they can be imitated."""

import os
import socket
import sys
from contextlib import ExitStack

import pytest

from tablee.protocol import limits
from tests.support.protocol_client import start_table
from tests.support.server_process import ServerProcess

WINDOWS_SELECT = """
from twisted.internet import selectreactor
from tablee.protocol import limits

def select(reads, *others, real=selectreactor._select):
    if len(reads) > 512:
        raise ValueError("too many file descriptors in select()")
    return real(reads, *others)

selectreactor._select = select
selectreactor.install()
limits.CONNECTIONS_PER_ADDRESS = limits.CONNECTIONS
"""
CLOCK_SET_BACK = """
import itertools, time
readings, now = itertools.count(), time.time
time.time = lambda: now() - 3600 * next(readings)
"""


def server_with(script, folder):
    (folder / "sitecustomize.py").write_text(script)
    paths = filter(None, [str(folder), os.environ.get("PYTHONPATH")])
    return ServerProcess(folder / "store", PYTHONPATH=os.pathsep.join(paths))


@pytest.mark.skipif(sys.platform != "linux", reason="it opens more files than macOS allows by default")
def test_a_crowd_that_select_could_not_watch_is_refused_and_play_goes_on(tmp_path):
    with server_with(WINDOWS_SELECT, tmp_path) as server, ExitStack() as crowd:

        def come(count):
            for _ in range(count):
                crowd.enter_context(socket.create_connection(("127.0.0.1", server.port), 10)).recv(1)

        ana = server.join("Ana")
        table = start_table([ana, ana])
        come(limits.CONNECTIONS_WITH_SELECT - 1)
        assert server.connect().expect("error")["code"] == "too_many_connections"
        come(60)
        assert ana.act(table, 0)["step"] == 1


def test_play_goes_on_while_the_clock_is_set_back(tmp_path):
    with server_with(CLOCK_SET_BACK, tmp_path) as server:
        ana = server.join("Ana")
        assert ana.act(start_table([ana, ana]), 0)["step"] == 1


def test_the_store_asks_the_drive_to_empty_its_cache(harness):
    assert harness.store._db.execute("PRAGMA fullfsync").fetchone() == (1,)
