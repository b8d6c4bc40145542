"""Why a move of Mū was worse than another."""

from tablee.bots.judging import Reason

# The fields that hold a card.
CARD_FIELDS = ("card", "better")


class CardMadeFewerSources(Reason, frozen=True):
    sentence = "{better} could complete more Sources than {card}: {more} against {fewer}."
    better: str
    card: str
    more: int
    fewer: int


class SlotMadeFewerSources(Reason, frozen=True):
    sentence = "Another slot let {card} complete more Sources: {more} against {fewer}."
    card: str
    more: int
    fewer: int


class LineLeftWeak(Reason, frozen=True):
    sentence = "This left {line} weak for its Clash, with {fewer} Force where you could have had {more}."
    line: str
    fewer: int
    more: int


class ForcePassedOver(Reason, frozen=True):
    sentence = "{better} had more Force than {card}, and {line} needed it for its Clash."
    better: str
    card: str
    line: str


class FoodPassedOver(Reason, frozen=True):
    sentence = "{better} gave more Food than {card}, and Food scores up to 2 each at the Harvest."
    better: str
    card: str


class FaithPassedOver(Reason, frozen=True):
    sentence = "{better} gave more Faith than {card}: {more} against {fewer}."
    better: str
    card: str
    more: int
    fewer: int


class TokensPassedOver(Reason, frozen=True):
    sentence = "{better} gave the tokens that your Projects needed."
    better: str


class ProjectPassedOver(Reason, frozen=True):
    sentence = "{better} was likely to score more for your city than {card}."
    better: str
    card: str


class BetterCardPassed(Reason, frozen=True):
    sentence = "{better} suited your city more than {card}, and you passed it to {rival}."
    better: str
    card: str
    rival: int


class WrongCardKept(Reason, frozen=True):
    sentence = "{better} was the card to keep, and you passed it to {rival}."
    better: str
    rival: int


class WrongOrder(Reason, frozen=True):
    sentence = "{better} was the card to play first: {card} could wait for the next pick."
    better: str
    card: str


class SidesWasted(Reason, frozen=True):
    sentence = "Another slot kept more half-Sources open for the Buildings to come."


class OtherSlot(Reason, frozen=True):
    sentence = "On another slot, {card} did more for your Projects and the Clashes to come."
    card: str


class ProjectNotCompleted(Reason, frozen=True):
    sentence = "This token could have completed {better}."
    better: str


class TokenOnWrongProject(Reason, frozen=True):
    sentence = "{better} needed this token more than {card} did."
    better: str
    card: str


class EffectKept(Reason, frozen=True):
    sentence = "It was time to use {better}."
    better: str


class EffectSpent(Reason, frozen=True):
    sentence = "{card} was worth more if kept for later."
    card: str


class CostlierRuin(Reason, frozen=True):
    sentence = "Another slot would have cost you less as a ruin."


class PoorerRepair(Reason, frozen=True):
    sentence = "Another ruin was worth more to repair."


class WrongMarkerMended(Reason, frozen=True):
    sentence = "The Damage marker on {line} was the likelier to make a ruin."
    line: str
