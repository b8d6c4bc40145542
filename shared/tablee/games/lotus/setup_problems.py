"""What can be wrong with a set-up or a map of Lotus."""

from tablee.engine.errors import Problem


class TooFewTiles(Problem):
    message = "{provinces} provinces need as many tiles, not {found}"
    sentence = "There must be at least {provinces} tiles."
    provinces: int
    found: int


class NotInAid(Problem):
    message = "the aid has no entry for {kind}"
    sentence = "The aid has no entry for “{kind}”."
    kind: str


class NoEmperorSeat(Problem):
    message = "the Emperor is a seat from 0 to {last}"
    sentence = "The Emperor’s seat does not exist."
    last: int


class NotOnMap(Problem):
    message = "province {province} is not on the map"
    sentence = "Province {province} is not on the map."
    province: str


class BordersItself(Problem):
    message = "{province} borders itself"
    sentence = "Province {province} borders itself."
    province: str


class OneWayBorder(Problem):
    message = "{province} borders {other}, but not the other way round"
    sentence = "The borders of province {province} do not agree with those of {other}."
    province: str
    other: str


class NoStartingTile(Problem):
    message = "no province starts with a tile"
    sentence = "No province starts with a tile."


class MapNotConnected(Problem):
    message = "the map is not connected"
    sentence = "The map is in several pieces."


class UntranslatedMap(Problem):
    message = "a map and its provinces have names in English and in French"
    sentence = "A map and its provinces need names in English and in French."


class WrongStartCount(Problem):
    message = "a map starts with a palace, a temple, a fortress and a paddy, and villages if it has room"
    sentence = "Too many or too few provinces start with a tile."


class TooManyProvinces(Problem):
    message = "a map has no more provinces than there are tiles"
    sentence = "The map has more provinces than there are tiles."
