"""A loopback proxy that records all traffic, and cuts, delays or splits a chunk of it when told to."""

import queue
import socket
import threading
import time
from collections import Counter
from contextlib import suppress
from random import Random


def _spawn(work, *arguments):
    threading.Thread(target=work, args=arguments, daemon=True).start()


class Proxy:
    def __init__(self, target):
        # The server's port, or None while it is down.
        self.target = target
        self.done = Counter()
        self.recorded = []
        self._faults = queue.SimpleQueue()
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.port = self._listener.getsockname()[1]
        _spawn(self._accept)

    def arm(self, kind, seed):
        """The next chunk, in either direction, gets this fault."""
        self._faults.put((kind, Random(seed)))

    def close(self):
        self.target = None
        with suppress(OSError):
            self._listener.shutdown(socket.SHUT_RDWR)
        self._listener.close()

    def _accept(self):
        with suppress(OSError):
            while True:
                _spawn(self._relay, self._listener.accept()[0])

    def _relay(self, client):
        with client, suppress(OSError):
            if port := self.target:
                with socket.create_connection(("127.0.0.1", port)) as server:
                    for end in (client, server):
                        end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                    _spawn(self._pump, client, server)
                    self._pump(server, client)

    def _pump(self, source, sink):
        with suppress(OSError):
            while (chunk := source.recv(2**16)) and self._forward(chunk, sink):
                pass
        for end in (source, sink):
            with suppress(OSError):
                end.shutdown(socket.SHUT_RDWR)

    def _forward(self, chunk, sink):
        """False if the connection is to be cut."""
        self.recorded.append(chunk)
        try:
            kind, rng = self._faults.get_nowait()
        except queue.Empty:
            sink.sendall(chunk)
            return True
        self.done[kind] += 1
        if kind == "cut":
            sink.sendall(chunk[: rng.choice([0, rng.randrange(len(chunk)), len(chunk)])])
            return False
        if kind == "delay":
            time.sleep(rng.uniform(0.02, 0.3))
        cuts = sorted(rng.randrange(len(chunk)) for _ in range(8)) if kind == "split" else []
        for start, end in zip([0, *cuts], [*cuts, len(chunk)], strict=True):
            sink.sendall(chunk[start:end])
            time.sleep(0.002)
        return True
