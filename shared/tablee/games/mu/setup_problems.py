"""What can be wrong with a set-up or a card of Mū."""

from tablee.engine.errors import Problem


class WrongRimCount(Problem):
    message = "{players} players need {players} rims, not {found}"
    sentence = "There must be {players} boards, one for each player."
    players: int
    found: int


class TooFewProjects(Problem):
    message = "{players} players need {least} Projects, not {found}"
    sentence = "There must be at least {least} Projects."
    players: int
    least: int
    found: int


class TooFewBuildings(Problem):
    message = "{players} players need {least} Buildings, not {found}"
    sentence = "There must be at least {least} Buildings."
    players: int
    least: int
    found: int


class WrongClashCount(Problem):
    message = "a game has {needed} Clashes, not {found}"
    sentence = "There must be {needed} Clashes."
    needed: int
    found: int


class WrongMarketToken(Problem):
    message = "every market, and only a market, has a token"
    sentence = "Every market, and only a market, has a token."


class MistimedEffect(Problem):
    message = "a {verb} effect cannot happen at '{when}'"
    sentence = "A Project’s effect comes at the wrong time: “{verb}” cannot happen at “{when}”."
    verb: str
    when: str


class EffectWithoutAmount(Problem):
    message = "a {verb} effect needs an amount"
    sentence = "A Project’s effect, “{verb}”, lacks the field “amount”."
    verb: str


class EffectWithoutSymbol(Problem):
    message = "a token effect needs a symbol"
    sentence = "A Project’s effect, “token”, lacks the field “symbol”."


class UnknownScoring(Problem):
    message = "a score effect is per one of {choices}"
    sentence = "In a Project’s effect that scores, the field “per” is one of: {choices}."
    choices: str
