"""`keep` and `admin`: the requests that need the key from the store's folder."""

import hmac

from tablee.protocol.framing import Refusal
from tablee.protocol.requests import Admin, Keep
from tablee_server.clients.connected_client import Client
from tablee_server.clients.owner_leases import OwnerLeases
from tablee_server.handlers.admin import run_command
from tablee_server.live.context import Context


class OwnerRequests:
    def __init__(self, context: Context, key: str, leases: OwnerLeases) -> None:
        self._context = context
        self._key = key
        self._leases = leases

    def take_lease(self, client: Client, request: Keep) -> None:
        self._check_key(request.key)
        client.has_key = True
        self._leases.add(client, request.linger)
        self._context.send(client, {"type": "kept"})

    def admin(self, client: Client, request: Admin) -> None:
        self._check_key(request.key)
        self._context.send(client, run_command(self._context, request))

    def _check_key(self, key: str) -> None:
        if not hmac.compare_digest(key.encode(), self._key.encode()):
            raise Refusal("wrong_key", "that is not this server's key")
