"""A server with no encryption and an empty lobby, which notes what it is sent."""

import json
import socketserver
import threading
from contextlib import suppress

REPLIES = {
    "hello": {"type": "welcome", "token": "token", "person": 1},
    "ping": {"type": "pong"},
    "list": {"type": "tables", "tables": [], "people": []},
}


class _Handler(socketserver.StreamRequestHandler):
    def handle(self):
        with suppress(OSError):
            self.send({"type": "server", "id": self.server.id, "protocol": 1})
            for request in map(json.loads, self.rfile):
                self.server.heard.append(request)
                self.send(REPLIES[request["type"]] | {"id": request.get("id")})

    def send(self, message):
        self.wfile.write(json.dumps(message).encode() + b"\n")


class ClearServer(socketserver.ThreadingTCPServer):
    daemon_threads = True

    def __init__(self, id):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.id, self.heard, self.port = id, [], self.server_address[1]
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def close(self):
        self.shutdown()
        self.server_close()
