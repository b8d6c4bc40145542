"""The games that take packs."""

from tablee.packs.fondations import FondationsPack
from tablee.packs.lotus import LotusPack
from tablee.packs.mu import MuPack

AnyPack = MuPack | FondationsPack | LotusPack
PACKS: dict[str, type[AnyPack]] = {"mu": MuPack, "fondations": FondationsPack, "lotus": LotusPack}
