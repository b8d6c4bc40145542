"""What can be wrong with a pack."""

from tablee.engine.errors import Problem


class NotAPack(Problem):
    message = sentence = "A pack is a folder, or a zip, that holds pack.toml."


class SeveralPacks(Problem):
    message = sentence = "It holds several packs. Add them one by one."


class BrokenZip(Problem):
    message = sentence = "The zip is damaged, or locked by a password."


class OutsideThePack(Problem):
    message = sentence = "This name leads outside the pack."


class TooManyFiles(Problem):
    message = sentence = "A pack has at most {most} files."
    most: int


class TooLarge(Problem):
    message = sentence = "It is over the limit of {most} MiB."
    most: int


class SameFileTwice(Problem):
    message = sentence = "This file and {other} stand for the same thing. Remove one."
    other: str


class UnknownFile(Problem):
    message = sentence = "This file is not read. Did you mean {nearest}?"
    nearest: str


class NotSavedAsCsv(Problem):
    message = sentence = "Save this sheet as CSV, under the name {name}."
    name: str


class BrokenToml(Problem):
    message = sentence = "This is not valid TOML. Text goes between straight double quotes, and each key comes once."


class NewerFormat(Problem):
    message = sentence = "Format {format} needs a newer Tablée."
    format: int


class BrokenQuotes(Problem):
    message = sentence = "A double quote is not closed, or is in the middle of a quoted cell."


class NoHeader(Problem):
    message = sentence = "No row names the columns: {columns}."
    columns: str


class MissingColumn(Problem):
    message = sentence = "This column is missing."


class UnknownColumn(Problem):
    message = sentence = "There is no column {value}. Did you mean {nearest}?"
    value: str
    nearest: str


class ColumnTwice(Problem):
    message = sentence = "This column comes twice."


class TooManyCells(Problem):
    message = sentence = (
        "This row has more cells than the header. A value that holds the separator needs double quotes."
    )


class TooManyRows(Problem):
    message = sentence = "A file has at most {most} rows."
    most: int


class MissingValue(Problem):
    message = sentence = "A value is missing."


class UnknownWord(Problem):
    message = sentence = "{value} is unknown. Did you mean {nearest}?"
    value: str
    nearest: str


class NotWhole(Problem):
    message = sentence = "{value} is not a whole number from {least} to {most}."
    value: str
    least: int
    most: int


class NotACoordinate(Problem):
    message = sentence = "{value} is not a number from −{most} to {most}."
    value: str
    most: int


class MayBeThousands(Problem):
    message = sentence = "{value} could be read in two ways. Write it with no decimals and no separator."
    value: str


class NameTooLong(Problem):
    message = sentence = "A name has at most {most} characters."
    most: int


class NotPlainText(Problem):
    message = sentence = "This holds a control character."


class NotAPicture(Problem):
    message = sentence = "This is not a JPEG, PNG, WebP, BMP or GIF picture, or it is damaged."


class TooManyPixels(Problem):
    message = sentence = "A picture has at most {most} million pixels."
    most: int


class TooManyPictures(Problem):
    message = sentence = "A pack uses at most {most} pictures."
    most: int


class WrongSideLength(Problem):
    message = sentence = "A board’s side has 3 symbols, not {found}."
    found: int


class WrongSlotCount(Problem):
    message = sentence = "A Project has 1 to {most} slots, not {found}."
    most: int
    found: int


class MarketWithoutToken(Problem):
    message = sentence = "A market needs a token."


class TokenWithoutMarket(Problem):
    message = sentence = "Only a market has a token."


class NotForThisEffect(Problem):
    message = sentence = "This effect has no use for this value."


class OnlyAtTheEnd(Problem):
    message = sentence = "This effect can only happen at the end."


class NeverAtTheEnd(Problem):
    message = sentence = "This effect cannot happen at the end."


class BuildingCount(Problem):
    message = sentence = "A deck has {least} to {most} Buildings, not {found}."
    least: int
    most: int
    found: int


class ProjectCount(Problem):
    message = sentence = "A deck has {least} to {most} Projects besides the starting ones, not {found}."
    least: int
    most: int
    found: int


class StartingProjectCount(Problem):
    message = sentence = "There are at most {most} starting Projects, not {found}."
    most: int
    found: int


class BoardCount(Problem):
    message = sentence = "There must be at least {least} boards, not {found}."
    least: int
    found: int


class GivenTwice(Problem):
    message = sentence = "{value} is given twice."
    value: str


class SlashInName(Problem):
    message = sentence = "A province’s name cannot hold a slash, which separates neighbours."


class SamePlace(Problem):
    message = sentence = "It is at the same place as {other}."
    other: str


class OwnNeighbour(Problem):
    message = sentence = "A province cannot be its own neighbour."


class NotMutual(Problem):
    message = sentence = "{other} does not list {name} as a neighbour."
    other: str
    name: str


class CutOff(Problem):
    message = sentence = "{name} is not joined to the rest of the map."
    name: str


class NoStart(Problem):
    message = sentence = "At least one province must start with a tile."


class ProvinceCount(Problem):
    message = sentence = "A map has {least} to {most} provinces, not {found}."
    least: int
    most: int
    found: int


class FewerTilesThanProvinces(Problem):
    message = sentence = "The map needs {needed} tiles, and there are {found}."
    needed: int
    found: int


class IncomeTooHigh(Problem):
    message = sentence = "With this map and these incomes, purses would grow too large to play."


class MapCount(Problem):
    message = sentence = "A pack has 1 to {most} maps, not {found}."
    most: int
    found: int


class NotAMap(Problem):
    message = sentence = "Each map is a table, such as [island], with a name and a drawing."


class BadMark(Problem):
    message = sentence = "A drawing has only # for a site and . for the sea, not {value}."
    value: str


class SiteCount(Problem):
    message = sentence = "A map has {needed} sites, not {found}."
    needed: int
    found: int


class NotForPlayers(Problem):
    message = sentence = "This pack is for {counts} players, not {players}."
    counts: str
    players: int


class OtherGame(Problem):
    message = sentence = "This pack is for {game}."
    game: str


class Unreadable(Problem):
    message = sentence = "It cannot be read: {cause}."
    cause: str
