"""What can be wrong with a set-up or a map of Fondations."""

from tablee.engine.errors import Problem


class MapTooWide(Problem):
    message = "the sites must fit in {span} by {span}"
    sentence = "A map must fit in {span} by {span} sites."
    span: int


class MapNotConnected(Problem):
    message = "the sites must be joined by their sides"
    sentence = "The map is in several pieces."


class UnknownHouseRule(Problem):
    message = "the house rule {name} is unknown: this version has {known}"
    sentence = "The house rule {name} is unknown. It may need a newer Tablée."
    name: str
    known: str


class UntranslatedMap(Problem):
    message = "a map has a name in English and in French"
    sentence = "A map needs a name in English and in French."


class WrongSiteCount(Problem):
    message = "a map has {needed} sites, not {found}"
    sentence = "There must be {needed} sites."
    needed: int
    found: int
