"""The texts of The White Lotus: tiles, the log, prompts and offers."""

from collections.abc import Callable, Container, Sequence

from tablee.engine.json_types import ignore_unknown
from tablee.games.lotus import rebellion
from tablee.games.lotus.deals import Promise, Term, Terms, Verdict, terms_of
from tablee.games.lotus.imagine import public_position
from tablee.games.lotus.json_types import Income, LotusEvent, LotusView, SideTotals, Vote
from tablee.games.lotus.tiles import Kind
from tablee_client.games.lotus.animation_state import CounterName
from tablee_client.games.lotus.scene_types import LotusTurn
from tablee_client.language import N_, _, _n, listed
from tablee_client.table.scene import Offer

TILES: dict[Kind, str] = {
    "palace": N_("Palace"),
    "temple": N_("Temple"),
    "fortress": N_("Fortress"),
    "paddy": N_("Paddy"),
    "village": N_("Village"),
}
POWERS: dict[Kind, str] = {
    "palace": N_("The most palaces takes the throne. +2 for the Emperor in a rebellion."),
    "temple": N_("One more tile to lay each year."),
    "fortress": N_("Arms you for rebellions."),
    "paddy": N_("One more claim marker, two at most."),
    "village": N_("Lets you lead a rebellion, and adds 1 to it."),
}


def tile(kind: Kind) -> str:
    return _(TILES[kind])


def worth(view: LotusView, province: str, kind: Kind) -> str:
    """What a province with a tile brings its owner."""
    aid = view["aid"][kind]
    gains = [_n("{n} point", "{n} points", aid["points"])]
    gains += [_("2 more as a Dragon province")] * (province in view["dragons"])
    gains += [_("+{n} influence a year", n=aid["influence"])] * bool(aid["influence"])
    gains += [_("+{n} combat a year", n=aid["combat"])] * bool(aid["combat"])
    return _("{name}: {words}", name=tile(kind), words=", ".join(gains)) + f". {_(POWERS[kind])}"


def log_text(event: LotusEvent, names: Sequence[str], place: Callable[[str], str]) -> str | None:
    match event["type"]:
        case "year":
            return _("Year {n} begins.", n=event["year"])
        case "claimed":
            return _("{name} claims {province}.", name=names[event["seat"]], province=place(event["province"]))
        case "gained":
            return _("{name} gains {province}.", name=names[event["seat"]], province=place(event["province"]))
        case "conflict":
            contenders = listed([names[seat] for seat in event["contenders"]])
            return _("Conflict in {province}, between {names}.", province=place(event["province"]), names=contenders)
        case "struck":
            return _orders(event, names)
        case "expelled":
            return _(
                "{name} is out of {province}, and gets {n} back.",
                name=names[event["seat"]],
                province=place(event["province"]),
                n=event["refund"],
            )
        case "crowned":
            return _("{name} takes the throne.", name=names[event["seat"]])
        case "privilege":
            return _("{name} takes the Emperor’s Victory token.", name=names[event["seat"]])
        case "rebelled":
            return _("{name} raises the White Lotus!", name=names[event["seat"]])
        case "declined":
            return _("{name} declines to rebel.", name=names[event["seat"]])
        case "fought":
            return f"{_orders(event, names)} {outcome(event, names)}"
        case "seized":
            return _(
                "{name} seizes {province} from {other}.",
                name=names[event["seat"]],
                province=place(event["province"]),
                other=names[event["from"]],
            )
        case "income":
            return _("Everyone takes their income.")
        case "laid":
            return _(
                "{name} lays a tile in {province}: {tile}.",
                name=names[event["seat"]],
                province=place(event["province"]),
                tile=tile(event["tile"]),
            )
        case "ended":
            return _("Every province has an owner.")
        case "sealed" | "drawn":
            pass
        case _:
            ignore_unknown(event)
    return None


def outcome(vote: Vote, names: Sequence[str]) -> str:
    if vote["type"] == "fought":
        totals = vote["totals"]
        if vote["won_by"] == "rebels":
            return _("The rebels win, {won} to {lost}.", won=totals["rebels"], lost=totals["loyalists"])
        return _("The loyalists win, {won} to {lost}.", won=totals["loyalists"], lost=totals["rebels"])
    out = vote.get("out")
    if out is None and len(vote["tied"]) > 1:
        return _("A tie: the Emperor decides.")
    return _("{name} is out.", name=names[vote["tied"][0] if out is None else out])


def _orders(vote: Vote, names: Sequence[str]) -> str:
    orders = (
        _("{name}: {n} against {other}", name=names[order["seat"]], n=order["amount"], other=names[order["target"]])
        for order in vote["orders"]
    )
    return ". ".join(orders) + "."


def prompt(turn: LotusTurn, has_target: bool) -> str:
    drawn = turn.view["drawn"]
    match turn.view["phase"]:
        case "claim":
            return _("Put a claim marker on an open province.")
        case "resolve":
            return _("As Emperor, choose the next conflict.")
        case "expel":
            return _("A tie: as Emperor, choose who is out.")
        case "seize":
            return _("Seize a province from the losing side.")
        case "lay" if drawn:
            return _("Lay your tile on an empty province: {tile}.", tile=tile(drawn))
        case "strike" | "fight" if not has_target:
            return _("Choose a Dragon card: whom do you strike?")
        case "strike" | "fight":
            return _("Choose how much to play, then seal your order.")
    return _("Will you lead a rebellion against the Emperor?")


def why_not(turn: LotusTurn, id: str, has_target: bool) -> str:
    """Why a province cannot be chosen."""
    province = turn.view["provinces"][id]
    match turn.view["phase"]:
        case "claim" if province["owner"] is not None:
            return _("That province already has an owner.")
        case "claim" if province["tile"]:
            return _("You already have a marker there.")
        case "claim":
            return _("That province has no tile yet.")
        case "resolve":
            return _("That province is not contested.")
        case "seize":
            return _("It must border your land, and belong to a loser who has not yet lost one.")
        case "lay" if province["tile"]:
            return _("That province already has a tile.")
        case "lay":
            return _("A new tile must border a province that someone owns.")
    return prompt(turn, has_target)


def offer_text(offer: Offer, view: LotusView, names: Sequence[str], place: Callable[[str], str]) -> str | None:
    """None for an offer that is not this game's own."""
    match offer:
        case ("deal", about) if terms := terms_of("deal", about, view):
            return deal_text(terms, names, place)
        case ("betrayed", int(seat)) if seat < len(names):
            return _("{name} broke a promise to me!", name=names[seat])
        case ("strike", int(seat)) if seat < len(names):
            return _("Strike {name} with me", name=names[seat])
        case ("leave", str(id)) if id in view["provinces"]:
            return _("Leave me {province}", province=place(id))
        case ("leave", _about):
            return _("Leave me this province")
        case ("rebel", _about):
            return _("Join the rebels")
        case ("defend", _about):
            return _("Stand by the Emperor")
    return None


def target_name(view: LotusView, names: Sequence[str], target: int) -> str:
    """What a Dragon card is called: in a rebellion, the side that it puts its player on."""
    if view["phase"] != "fight":
        return names[target]
    return _("Be a rebel") if target == view["emperor"] else _("Be loyal")


def stakes(view: LotusView, place: Callable[[str], str]) -> tuple[str, str, str]:
    """The icon and the title of the vote that is under way, and what it is for."""
    if view["bonuses"]:
        words = _(
            "Loyalists add {loyalists}, and win a tie. Rebels add {rebels}. Each winner seizes a province.",
            **view["bonuses"],
        )
        return "lotus/rebellion", _("Rebellion!"), words
    id = view["conflict"]
    assert id is not None
    kind = view["provinces"][id]["tile"]
    assert kind is not None
    return f"lotus/tile-{kind}", _("Conflict in {province}", province=place(id)), worth(view, id, kind)


def odds(bonuses: SideTotals) -> str:
    return _("Your villages would add {rebels}, and the Emperor’s palaces {loyalists}.", **bonuses)


def counters(income: Income) -> tuple[tuple[CounterName, str, str], ...]:
    """What a player holds, each with its icon and its tip."""
    return (
        ("influence", "lotus/influence", _("Influence, spent in conflicts. Next income: {n}.", n=income["influence"])),
        ("combat", "lotus/combat", _("Combat, spent in rebellions. Next income: {n}.", n=income["combat"])),
        ("markers", "lotus/marker", _("Claim markers still to place this year")),
        ("victories", "lotus/victory", _("Victory tokens: 1 point each")),
    )


def deal_text(terms: Terms, names: Sequence[str], place: Callable[[str], str]) -> str:
    """In its proposer's words."""
    promised, asked = (term_text(term, names, place) if term else "" for term in terms)
    if promised and asked:
        return _("If you will {asked}, I will {promised}.", asked=asked, promised=promised)
    return _("I will {promised}.", promised=promised) if promised else _("Will you {asked}?", asked=asked)


def term_text(term: Term, names: Sequence[str], place: Callable[[str], str]) -> str:
    """As a verb in the infinitive."""
    if term.kind == "leave":
        return _("leave {province}", province=place(term.province or ""))
    if term.target is None:
        if not term.amount:
            return _("join the rebels") if term.kind == "rebel" else _("stand by the Emperor")
        if term.kind == "rebel":
            return _("put {n} with the rebels", n=term.amount)
        return _("put {n} with the Emperor", n=term.amount)
    if term.province is None:
        return _("strike {name}", name=names[term.target])
    return _(
        "put {n} against {name} in {province}", n=term.amount, name=names[term.target], province=place(term.province)
    )


def promise_text(promise: Promise, judged: Verdict | None, names: Sequence[str], place: Callable[[str], str]) -> str:
    fields = {"name": names[promise.seat], "other": names[promise.to], "deed": term_text(promise.term, names, place)}
    if judged is None:
        return _("{name} has promised {other} to {deed}.", **fields)
    if judged.kept:
        return _("{name} kept a promise to {other}: {deed}.", **fields)
    return _("{name} broke a promise to {other}: {deed}.", **fields)


def prospects(view: LotusView, seat: int, place: Callable[[str], str]) -> str:
    """What a seat could seize, if it led a rebellion and won."""
    bordering = seizable(view, seat, range(len(view["players"])))
    if sure := [place(id) for id in bordering if view["provinces"][id]["owner"] == view["emperor"]]:
        return _("If you win, you can seize one of these from the Emperor: {provinces}.", provinces=", ".join(sure))
    if bordering:
        return _("You do not border the Emperor. You could seize only from a neighbour who stays loyal.")
    return _("You border nobody, so you would seize nothing even if you won.")


def seizable(view: LotusView, seat: int, losers: Container[int]) -> list[str]:
    position = public_position(view)
    position.exposed = tuple(other for other in position.seats if other in losers and other != seat)
    found = rebellion.seizable(position, seat)
    return [id for id in view["provinces"] if found & position.board.bit[id]]
