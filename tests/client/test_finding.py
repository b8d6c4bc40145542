"""Announcing and browsing, between two network namespaces of the test's own."""

import os
import secrets
import subprocess
import sys
from pathlib import Path

import pytest

from tablee_client.network.lan_discovery import LanDiscovery, nearest_first
from tests.support.commands import command_path

OLD, NEW = "10.77.0.1", "10.77.0.9"


def ip(command):
    subprocess.run(["ip", *command.split()], check=True, capture_output=True)


@pytest.fixture
def lan():
    """The names of a host's and a guest's namespaces, joined by a cable and to nothing else."""
    host, guest = names = [f"tablee-{role}-{secrets.token_hex(3)}" for role in ("host", "guest")]
    made = []
    try:
        try:
            for name in names:
                ip(f"netns add {name}")
                made.append(name)
            ip(f"link add eth0 netns {host} type veth peer name eth0 netns {guest}")
        except (OSError, subprocess.CalledProcessError):
            pytest.skip("network namespaces need Linux, root and iproute2")
        for name, address in ((host, OLD), (guest, "10.77.0.2")):
            for command in (f"address add {address}/24 dev eth0", "link set eth0 up", "link set lo up"):
                ip(f"-n {name} {command}")
        yield names
    finally:
        for name in made:
            ip(f"netns delete {name}")


def inside(namespace, *command, **options):
    environment = {name: value for name, value in os.environ.items() if name != "TABLEE_LOOPBACK"}
    return subprocess.Popen(["ip", "netns", "exec", namespace, *command], env=environment, text=True, **options)


@pytest.mark.slow
def test_join_lists_a_host_and_follows_it_through_a_pulled_cable_to_a_new_address(lan, tmp_path):
    host, guest = lan
    pipe = subprocess.PIPE
    serving = [command_path("tablee-server"), "--data", tmp_path / "store", "--name", "Chez Zoé"]
    joining = [sys.executable, "-m", "tests.support.lan_guest", tmp_path / "guest"]
    with inside(host, *serving, stdout=pipe) as server:
        try:
            assert server.stdout.readline() == "listening on 0.0.0.0:7477\n"
            with inside(guest, *joining, stdout=pipe, cwd=Path(__file__).parents[2]) as window:
                try:
                    told = (line.strip() for line in window.stdout if not line.startswith("pygame"))
                    assert next(told) == f"listed Chez Zoé at {OLD}:7477"
                    assert next(told) == "playing"
                    ip(f"-n {host} address del {OLD}/24 dev eth0")
                    assert next(told) == "reconnecting"
                    ip(f"-n {host} address add {NEW}/24 dev eth0")
                    assert next(told) == f"back at {NEW}:7477"
                    assert next(told) == "moved"
                finally:
                    window.kill()
        finally:
            server.kill()


def test_nothing_is_browsed_when_loopback_is_asked_for():
    discovery = LanDiscovery()
    discovery.start()
    assert not discovery.active


def test_the_address_on_our_own_network_is_tried_first():
    assert nearest_first(["fd00::5", "192.168.56.1", "10.0.0.5"], ["10.0.0.7"]) == [
        "10.0.0.5",
        "192.168.56.1",
        "fd00::5",
    ]
