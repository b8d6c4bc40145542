"""The registry of the games that this client can show."""

from tablee_client.games.fondations.descriptor import DESCRIPTOR as _FONDATIONS
from tablee_client.games.lotus.descriptor import DESCRIPTOR as _LOTUS
from tablee_client.games.mu.descriptor import DESCRIPTOR as _MU
from tablee_client.table.game_descriptor import GameDescriptor

DESCRIPTORS: dict[str, GameDescriptor] = {"mu": _MU, "fondations": _FONDATIONS, "lotus": _LOTUS}
