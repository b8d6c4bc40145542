"""`tablee-lab replay`: check a record, and print its moves or its trace."""

import json

from tablee.engine.game import Result, State
from tablee.records.record import Record
from tablee.system.command_line import printable


def print_moves(record: Record) -> None:
    state = record.start()
    names = [printable(name) for name in record.players]
    print(f"{record.game}: {', '.join(names)}")
    for number, _ in enumerate(record.play(state), 1):
        seat, action = record.actions[number - 1]
        print(f"{number:4}. {names[seat]}: {printable(action)}")
    result = record.result(state)
    if result is None:
        print(f"Unfinished. To act: {', '.join(names[seat] for seat in state.to_act())}")
        return
    print("Scores: " + ", ".join(f"{name} {score}" for name, score in zip(names, result.scores, strict=True)))
    winners = " and ".join(names[seat] for seat in result.winners) or "nobody"
    print(f"Won by {winners} ({result.reason.replace('_', ' ')})")


def print_trace(record: Record) -> None:
    state = record.start()
    last = len(record.actions)
    print(_trace_line(state, record.result(state) if last == 0 else state.result()))
    for number, _ in enumerate(record.play(state), 1):
        print(_trace_line(state, record.result(state) if number == last else state.result()))


def _trace_line(state: State, result: Result | None) -> str:
    if result:
        return json.dumps({"legal": {}, "result": {"scores": result.scores, "winners": result.winners}})
    return json.dumps({"legal": {seat: list(state.legal(seat)) for seat in state.to_act()}, "result": None})
