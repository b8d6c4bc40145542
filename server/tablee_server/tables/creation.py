"""New tables: dealt afresh, taken from a record, or as a rematch."""

import secrets
import time

import msgspec

from tablee import IllegalAction, InvalidRecord, InvalidSetup, games
from tablee.engine.errors import quoted
from tablee.engine.json_types import Options, Setup
from tablee.packs.pack import Pack
from tablee.packs.registry import AnyPack
from tablee.protocol import limits
from tablee.protocol.framing import Refusal
from tablee.protocol.requests import Create
from tablee.records.record import parse_record
from tablee_server.hashing import hash_password
from tablee_server.tables.metadata import HINTS_OPTION, TIMER_OPTION, Seat, TableMetadata
from tablee_server.tables.slices import Sliced
from tablee_server.tables.table import Table


def new_table(creator: int, request: Create) -> Sliced[tuple[Table, Pack | None]]:
    options = request.options or {}
    _check_table_options(options)
    pack = None if request.pack is None else (yield from _checked_pack(request))
    try:
        if request.record is not None:
            table = yield from _from_record(creator, request, options)
        elif request.game is None or request.players is None:
            raise Refusal("bad_message", "create needs a game and players, or a record")
        else:
            table = _deal(creator, request.game, request.players, options, pack)
    except LookupError as error:
        raise Refusal("unknown_game", str(error)) from None
    except InvalidSetup as error:
        raise Refusal("bad_setup", str(error)) from None
    table.meta.password = hash_password(request.password) if request.password else None
    table.meta.name, table.meta.prepared = request.name and request.name.strip(), request.prepared
    return table, pack


def rematch_of(old: Table, creator: int, pack: Pack | None, same_board: bool) -> Table:
    """The same game, dealt afresh. Everyone moves up one seat, and keeps their tally, their colour and their talk."""
    meta, result, count = old.meta, old.result(), len(old.meta.seats)
    own_content, setup = meta.from_record or meta.own_content, None
    if own_content or same_board or (meta.pack and not pack):
        setup = old.game.deal_again(old.setup, old.state.view(None), secrets.randbits(256))
    table = _deal(creator, meta.game, count, meta.options, pack, setup)
    table.meta.own_content, table.meta.pack = own_content, meta.pack
    table.meta.password, table.meta.name, table.meta.rematch_of = meta.password, meta.name, meta.id
    table.meta.spectators_apart = meta.spectators_apart
    for number, (seat, colour) in enumerate(zip(meta.seats, meta.colours(), strict=True)):
        new = Seat(invited=seat.player, invited_name=seat.name) if seat.player else Seat(name=seat.name, bot=seat.bot)
        new.wins, new.colour = (
            seat.wins + (result is not None and number in result.winners and not seat.resigned),
            colour,
        )
        table.meta.seats[(number + 1) % count] = new
    for line in old.chat_for(range(count)):
        # An offer was about the game that is over.
        if "text" in line:
            speaker, to = (None if end is None else (end + 1) % count for end in (line["seat"], line["to"]))
            table.chat.add({**line, "seat": speaker, "to": to, "step": 0})
    return table


def dealt_again(old: Table, players: int, pack: Pack | None) -> Table:
    """A table that has not started, for another number of players. An option that no longer fits is dropped."""
    meta, game = old.meta, old.game
    has_its_content = not (meta.from_record or meta.own_content or (meta.pack and not pack))
    if not has_its_content or players not in (pack.players() if pack else game.players):
        raise Refusal("bad_setup", f"this table cannot have {quoted(players)} seats")
    offered, seats = (pack or game).options(players), meta.seats[:]
    options = {name: value for name, value in meta.options.items() if value in offered.get(name, [value])}
    while len(seats) > players:
        # Free seats go first, then bots, each from the end.
        spare = [(seat.name is None, number) for number, seat in enumerate(seats) if seat.player is None]
        if not spare:
            raise Refusal("seat_taken", "every seat has a player: free one first")
        del seats[max(spare)[1]]
    seats += [Seat() for _ in range(players - len(seats))]
    setup = (pack or game).deal(players, secrets.randbits(256), _game_options(options))
    return Table(msgspec.structs.replace(meta, seats=seats, options=options), setup, old.chat)


def _deal(
    creator: int, name: str, players: int, options: Options, pack: Pack | None, setup: Setup | None = None
) -> Table:
    game = games.get(name)
    setup = setup or (pack or game).deal(players, secrets.randbits(256), _game_options(options))
    seats = [Seat() for _ in range(players)]
    meta = TableMetadata(_new_id(), name, game.rules, creator, seats, options, created=time.time())
    meta.pack = pack.name if pack else None
    return Table(meta, setup)


def _checked_pack(request: Create) -> Sliced[Pack]:
    if len(msgspec.json.encode(request.pack)) > limits.SETUP_BYTES:
        raise Refusal("bad_pack", f"a pack holds at most {limits.SETUP_BYTES // 2**10} KiB, without its pictures")
    try:
        pack: Pack = msgspec.convert(request.pack, AnyPack)
    except msgspec.ValidationError as error:
        raise Refusal("bad_pack", str(error)) from None
    if request.record is not None or pack.game != request.game or not pack.name.strip():
        raise Refusal("bad_pack", "a pack has a name, is for the table's game, and does not go with a record")
    yield
    if fault := next(pack.faults(), None):
        raise Refusal("bad_pack", str(fault))
    yield
    return pack


def _from_record(creator: int, request: Create, options: Options) -> Sliced[Table]:
    if extra := _game_options(options):
        raise Refusal("bad_setup", f"a record has its own set-up, and takes no option {quoted(next(iter(extra)))}")
    try:
        record = parse_record(request.record)
        if request.game not in (None, record.game) or request.players not in (None, len(record.players)):
            raise InvalidRecord(f"the record is a game of {record.game} for {len(record.players)} players")
        if len(record.actions) > limits.RECORD_ACTIONS or len(msgspec.json.encode(record.setup)) > limits.SETUP_BYTES:
            size = f"{limits.RECORD_ACTIONS} actions and {limits.SETUP_BYTES // 2**10} KiB of set-up"
            raise Refusal("record_too_large", f"a record holds at most {size}")
        seats = [Seat() for _ in record.players]
        meta = TableMetadata(_new_id(), record.game, record.rules, creator, seats, options, ended=record.ended)
        meta.from_record, meta.created = True, time.time()
        yield
        table = Table(meta, record.setup)
        yield from table.replay(record)
    except (InvalidRecord, InvalidSetup, IllegalAction) as error:
        raise Refusal("bad_record", str(error)) from None
    if not record.ended and (most := table.game.most_legal(table.state, to_the_end=True)) > limits.LEGAL_ACTIONS:
        cause = f"a player would come to have about {most} legal actions, and {limits.LEGAL_ACTIONS} can be sent"
        raise Refusal("too_large", f"this game's incomes are too large for it to be played: {cause}")
    return table


def _check_table_options(options: Options) -> None:
    timer = options.get(TIMER_OPTION)
    if timer is not None and (type(timer) is not int or timer not in limits.TIMER_SECONDS):
        seconds = limits.TIMER_SECONDS
        raise Refusal("bad_setup", f"timer is {seconds[0]} to {seconds[-1]} seconds, not {quoted(timer)}")
    if not isinstance(options.get(HINTS_OPTION, True), bool):
        raise Refusal("bad_setup", "hints is true or false")


def _game_options(options: Options) -> Options:
    return {name: value for name, value in options.items() if name not in (TIMER_OPTION, HINTS_OPTION)}


def _new_id() -> str:
    return secrets.token_hex(6)
