"""Each seat's chance to win, by the weights that `tablee-lab learn lotus` writes."""

from pathlib import Path

from tablee.bots.lotus.features import NAMES, FeatureMaker
from tablee.bots.lotus.outlook import Outlook
from tablee.bots.lotus.score_forecast import ScoreForecast
from tablee.bots.network import Network, load_network
from tablee.games.lotus import conflict, score
from tablee.games.lotus.imagine import public_position
from tablee.games.lotus.json_types import LotusView

WEIGHTS = Path(__file__).with_name("weights.json")


def network() -> Network:
    return load_network(WEIGHTS, NAMES)


def estimate(view: LotusView) -> list[float]:
    if view["phase"] == "over":
        winners = score.final_result(public_position(view)).winners
        return [(seat in winners) / len(winners) for seat in range(len(view["players"]))]
    return network().chances(view_features(view))


def view_features(view: LotusView) -> list[list[float]]:
    """A vote that has been revealed is first played out."""
    position = public_position(view)
    if position.phase == "seize":
        position.lands = ScoreForecast(position).seizures(position.lands, position.queue, position.exposed)[0]
    elif position.phase == "expel":
        assert position.last_vote is not None and position.last_vote["type"] == "struck"
        rivals = [seat for seat in position.last_vote["tied"] if seat != position.emperor]
        out = max(rivals, key=lambda seat: view["players"][seat]["score"])
        conflict.expel(position, out, conflict.refund_of(position, out))
    return FeatureMaker(Outlook(position)).present()
