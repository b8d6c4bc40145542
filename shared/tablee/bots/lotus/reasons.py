"""Why a move of The White Lotus was worse than another."""

from tablee.bots.judging import Reason

# The fields that hold a province.
PROVINCE_FIELDS = ("province", "better", "later")


class PoorerProvince(Reason, frozen=True):
    sentence = "{better} was worth more than {province}: {points} against {fewer} in the score."
    province: str
    better: str
    points: int
    fewer: int


class PalacePassedOver(Reason, frozen=True):
    sentence = "{better} had a palace, and the most palaces takes the throne."
    better: str


class GroupNotExtended(Reason, frozen=True):
    sentence = "{better} bordered your largest group, and {province} did not."
    province: str
    better: str


class MarkerLeftAlone(Reason, frozen=True):
    sentence = "This left {rival} alone in {better}, where a lone marker wins for free."
    better: str
    rival: int


class UnclaimedPassedOver(Reason, frozen=True):
    sentence = "This joined a conflict in {province}, while nobody had claimed {better}."
    province: str
    better: str


class RicherContender(Reason, frozen=True):
    sentence = "{rival} had claimed {province} too, and held more influence than you."
    province: str
    rival: int


class LeaderNotSeizedFrom(Reason, frozen=True):
    sentence = "{better} belonged to {rival}, who had the best score."
    better: str
    rival: int


class DragonLaidOpen(Reason, frozen=True):
    sentence = "This opened the Dragon province {province} while {rival} held more influence than you."
    province: str
    rival: int


class OtherProvince(Reason, frozen=True):
    sentence = "{better} gave you a better chance to win than {province}."
    province: str
    better: str


class LeaderLeftIn(Reason, frozen=True):
    sentence = "{rival} had the best score, and was the one to put out of {province}."
    province: str
    rival: int


class RicherRivalLeftIn(Reason, frozen=True):
    sentence = "{rival} held more influence than the rival you chose, and was the one to put out of {province}."
    province: str
    rival: int


class OtherRivalOut(Reason, frozen=True):
    sentence = "Your chances were better with {rival} out of {province}."
    province: str
    rival: int


class PutSelfOut(Reason, frozen=True):
    sentence = "As Emperor you could have stayed in {province}, and you put yourself out."
    province: str


class InfluenceKeptAtTheEnd(Reason, frozen=True):
    sentence = "{province} was the last conflict of the game, and influence that is kept scores nothing."
    province: str


class TooLittleInfluence(Reason, frozen=True):
    sentence = "{amount} influence was too little for {province}, which was worth playing {enough}."
    province: str
    amount: int
    enough: int


class MoreThanRivalHeld(Reason, frozen=True):
    sentence = "{rival} held only {held} influence, so {amount} was more than you needed."
    rival: int
    held: int
    amount: int


class NothingForNextVote(Reason, frozen=True):
    sentence = "Even if it worked, this left you {left} influence for the next vote in {province}."
    province: str
    left: int


class SpentBeforeConflict(Reason, frozen=True):
    sentence = "You played {amount} influence here, with your conflict in {later} still to come."
    amount: int
    later: str


class TooMuchInfluence(Reason, frozen=True):
    sentence = "{amount} influence was too much for {province}: what you do not spend, you keep."
    province: str
    amount: int


class SidedWithLeader(Reason, frozen=True):
    sentence = "This put you on the side of {rival}, who had the best score."
    rival: int


class WeakerSide(Reason, frozen=True):
    sentence = "You joined the weaker head, who had {own} against {other} in combat and bonus."
    own: int
    other: int


class OtherSide(Reason, frozen=True):
    sentence = "Your chances were better on the side of {rival}."
    rival: int


class TooLittleCombat(Reason, frozen=True):
    sentence = "{amount} combat was too little, with provinces at stake: this rebellion was worth {enough}."
    amount: int
    enough: int


class TooMuchCombat(Reason, frozen=True):
    sentence = "{amount} combat was more than this rebellion was worth: you could have kept some for the next."
    amount: int


class StrongRebellionDeclined(Reason, frozen=True):
    sentence = "You declined with {own} against the Emperor’s {other}, in combat and bonus."
    own: int
    other: int


class RebellionDeclined(Reason, frozen=True):
    sentence = "Leading the rebellion gave you a better chance to win than declining."


class WeakRebellionLed(Reason, frozen=True):
    sentence = "You rebelled with {own} against the Emperor’s {other}, in combat and bonus."
    own: int
    other: int


class RebellionLed(Reason, frozen=True):
    sentence = "This rebellion risked more of your land and combat than it was likely to win."
