"""Why a turn of Fondations was worse than another."""

from tablee.bots.judging import Reason


class WinMissed(Reason, frozen=True):
    sentence = "You could have won in this very turn."


class FounderExposed(Reason, frozen=True):
    sentence = "This left your founder where {rival} could slay it in the next turn."
    rival: int


class LastCityExposed(Reason, frozen=True):
    sentence = "This let {rival} raze all that you had left in the next turn."
    rival: int


class WarTooSoon(Reason, frozen=True):
    sentence = "You raised your capital too soon: a clan at war can build no more."


class WarDelayed(Reason, frozen=True):
    sentence = "It was time to raise your capital, and go to war."


class SiegeMissed(Reason, frozen=True):
    sentence = "You could have besieged a city of {rival}."
    rival: int


class CityExposed(Reason, frozen=True):
    sentence = "This left one more of your cities open to a siege in the next turn."


class FoundingMissed(Reason, frozen=True):
    sentence = "You could have founded a city, and each city bears a unit every turn."


class UpgradeMissed(Reason, frozen=True):
    sentence = "You could have upgraded a city in this turn."


class AttackMissed(Reason, frozen=True):
    sentence = "You could have destroyed more of the troops of {rival}."
    rival: int


class ArmyMissed(Reason, frozen=True):
    sentence = "You could have ended this turn with one more army."


class BirthsGivenUp(Reason, frozen=True):
    sentence = "The births that you gave up for this army were worth more than it."


class BuildersMisplaced(Reason, frozen=True):
    sentence = "This left your units and your founder worse placed for your next building."


class TroopsMisplaced(Reason, frozen=True):
    sentence = "This left your troops worse placed for the next sieges, yours and those of {rival}."
    rival: int


class GoodSiteGiven(Reason, frozen=True):
    sentence = "Another site would have given {rival} a harder start."
    rival: int
