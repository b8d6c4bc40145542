"""The creator's choice of whether spectators may talk to the players."""

from functools import partial

from pygame import FRect

from tablee.protocol import requests
from tablee_client.language import _
from tablee_client.network.remote_table import RemoteTable
from tablee_client.stage.ui import Ui


def draw_spectators_switch(ui: Ui, box: FRect, remote: RemoteTable) -> None:
    if (apart := remote.info.get("spectators_apart")) is not None:
        switch = partial(remote.channel.request, requests.Arrange(remote.id, spectators_apart=not apart))
        tip = _("When this is on, spectators can talk only among themselves.")
        ui.button("apart", box, _("Spectators talk apart"), switch, "muted", chosen=apart, tip=tip, size=15)
