"""The generic types of the table, with the JSON of The White Lotus filled in."""

from tablee.games.lotus.json_types import LotusEvent, LotusSetup, LotusView
from tablee_client.table.scene import Scene, Turn

SceneBase = Scene[LotusView, LotusEvent, LotusSetup]
LotusTurn = Turn[LotusView]
