"""Reading a pack from a folder or a zip."""

from pathlib import Path

from tablee.engine.errors import CodedError
from tablee.packs import cells, problems
from tablee.packs.cells import Words
from tablee.packs.faults import Fault, InvalidPack
from tablee.packs.files import MANIFEST, PackFiles, open_files
from tablee.packs.registry import PACKS, AnyPack
from tablee.packs.toml_file import read_toml, value_of

FORMAT = 1
_GAME = Words(
    {
        "mu": "mu",
        "fondations": "fondations",
        "lotus": "lotus, The White Lotus, White Lotus, Le Lotus blanc, Lotus blanc",
    }
)


def read_pack(path: Path, unfinished: bool = False) -> AnyPack:
    """An `unfinished` one need only be readable. May raise InvalidPack, with every fault, or OSError."""
    with open_files(path) as files:
        game, name = _read_manifest(files)
        pack = PACKS[game].read(name, files)
    faults = files.faults
    for fault in () if unfinished else pack.faults():
        if placed := files.origins[fault.file].placed(fault) if fault.file in files.origins else fault:
            faults.append(placed)
    if faults:
        raise InvalidPack(sorted(faults, key=lambda fault: (fault.file, fault.row or float("inf"))))
    return pack


def load_pack(path: Path, game: str | None = None) -> AnyPack:
    """For the commands: every failure is an InvalidPack."""
    try:
        pack = read_pack(path)
    except OSError as error:
        raise InvalidPack([Fault(problems.Unreadable(str(error.strerror)), str(error.filename or path))]) from None
    if game not in (None, pack.game):
        raise InvalidPack([Fault(problems.OtherGame(pack.game), MANIFEST, 0, "game")])
    return pack


def _read_manifest(files: PackFiles) -> tuple[str, str]:
    """The game and the name. Raises InvalidPack if the rest cannot be read."""
    if (file := read_toml(files, files.find(MANIFEST) or MANIFEST)) is None:
        raise InvalidPack(files.faults)
    values: dict[str, object] = {}
    for key, french, read in (
        ("format", "", cells.whole(999)),
        ("game", "jeu", _GAME.one),
        ("name", "nom", cells.name),
    ):
        try:
            value = value_of(file.values, key, french or key)
            values[key] = read(cells.trimmed("" if value is None else str(value)))
            if not values[key]:
                raise CodedError(problems.MissingValue())
        except CodedError as error:
            files.faults.append(Fault(error.as_problem(), file.name, file.line_of(key), key))
    if isinstance(format := values.get("format"), int) and format > FORMAT:
        raise InvalidPack([Fault(problems.NewerFormat(format), file.name, file.line_of("format"), "format")])
    if not values.get("game"):
        raise InvalidPack(files.faults)
    return str(values["game"]), str(values.get("name", ""))
