"""A whole turn as one sentence of the log."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby

from tablee.games.fondations.json_types import Besieged, FondationsView, Piece
from tablee.games.fondations.state_data import CAPITAL
from tablee_client.games.fondations import texts
from tablee_client.games.fondations.place_names import site_name, site_of_corner
from tablee_client.games.fondations.turn_history import PastEvent, PlayedTurn, journeys
from tablee_client.language import _, _n, listed


def turn_sentence(turn: PlayedTurn, names: Sequence[str]) -> str:
    """Births are told only in a turn that has nothing else."""
    name = names[turn.seat]
    if not turn.past:
        return _("{name} takes the turn.", name=name)
    clauses = list(_Clauses(turn, names)) or [_n("gains {n} unit", "gains {n} units", len(turn.past))]
    return f"{name} {listed(clauses)}."


class _Clauses:
    def __init__(self, turn: PlayedTurn, names: Sequence[str]) -> None:
        self._turn = turn
        self._names = names
        # The site that the last clause named, so that the next can say "it" or "there".
        self._last_site: str | None = None
        stops = [each.places[-1] for each in journeys(turn.events) if each.piece == "founder"]
        self._founder = stops[-1] if stops else turn.past[0].before["players"][turn.seat]["founder"]

    def __iter__(self) -> Iterator[str]:
        for _kind, run in groupby(self._turn.past, _run_key):
            past = list(run)
            view, event = past[0]
            if event["type"] == "moved":
                yield from self._journeys(view, past)
            elif event["type"] == "besieged":
                yield self._sieges(view, [each.event for each in past if each.event["type"] == "besieged"])
            else:
                yield from filter(None, map(self._other, past))

    def _journeys(self, view: FondationsView, past: list[PastEvent]) -> Iterator[str]:
        arrivals: Counter[tuple[Piece, str]] = Counter()
        for piece, places in journeys(each.event for each in past):
            arrivals[piece, places[-1] if piece == "founder" else site_of_corner(view, places[-1], self._founder)] += 1
        for (piece, site), count in arrivals.items():
            where = _("there") if site == self._last_site else _("to {place}", place=self._name(view, site))
            if piece == "founder":
                yield _("leads the founder {where}", where=where)
            elif piece == "army":
                yield _n("marches an army {where}", "marches {n} armies {where}", count, where=where)
            else:
                yield _n("sends a unit {where}", "sends {n} units {where}", count, where=where)

    def _sieges(self, view: FondationsView, sieges: list[Besieged]) -> str:
        site, razed = sieges[0]["site"], not sieges[-1]["tier"]
        if site == self._last_site:
            return _("razes it") if razed else _n("besieges it", "besieges it {n} times", len(sieges))
        place = self._name(view, site)
        if razed:
            return _("razes {place}", place=place)
        return _n("besieges {place}", "besieges {place} {n} times", len(sieges), place=place)

    def _other(self, past: PastEvent) -> str | None:
        view, event = past
        match event["type"]:
            case "born" if event["piece"] == "army":
                return _("musters an army {where}", where=self._where(view, event["site"]))
            case "founded":
                return _("founds a city {where}", where=self._where(view, event["site"]))
            case "upgraded" if event["tier"] == CAPITAL:
                return _("makes {place} the capital", place=self._name(view, event["site"]))
            case "upgraded":
                return _("makes {place} a citadel", place=self._name(view, event["site"]))
            case "war":
                return _("declares war") if event.get("declared") else _("goes to war")
            case "recruited":
                site = site_of_corner(view, event["corner"], self._founder)
                return _("recruits an army {where}", where=self._where(view, site))
            case "attacked":
                where, seat = self._where(view, site_of_corner(view, event["corner"], None)), event["seat"]
                own, theirs = (texts.losses(event["before"], event["after"], side) for side in (seat, 1 - seat))
                return _("attacks {where} (destroys {theirs}, loses {own})", where=where, own=own, theirs=theirs)
            case "slain":
                return _("slays the enemy founder {where}", where=self._where(view, event["site"]))
            case _:
                return None

    def _name(self, view: FondationsView, site: str) -> str:
        self._last_site = site
        return site_name(view, site, self._names)

    def _where(self, view: FondationsView, site: str) -> str:
        if site == self._last_site:
            return _("on the spot")
        place = self._name(view, site)
        return _("at {place}", place=place) if site in view["cities"] else _("in {place}", place=place)


def _run_key(past: PastEvent) -> tuple[str, str]:
    """Steps in a row are told together, and so are sieges of one city."""
    event = past.event
    return event["type"], event["site"] if event["type"] == "besieged" else ""
