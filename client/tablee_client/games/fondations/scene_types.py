"""The table's generic types, as Fondations fills them in."""

from tablee.games.fondations.json_types import FondationsEvent, FondationsSetup, FondationsView
from tablee_client.table.scene import Scene, Turn

# The scene's parts hold it by this type, since `scene.py` imports them.
BaseScene = Scene[FondationsView, FondationsEvent, FondationsSetup]
FondationsTurn = Turn[FondationsView]
