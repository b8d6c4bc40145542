"""The hosting page states the server's own commands and numbers."""

import argparse
import re
from pathlib import Path

from tablee.protocol import limits
from tablee_server.admin import cli as admin_cli

HOSTING = (Path(__file__).parents[2] / "docs/hosting.md").read_text(encoding="utf-8")


def test_every_admin_command_is_listed_with_its_arguments():
    parser = argparse.ArgumentParser()
    admin_cli.add_commands(parser)
    (commands,) = (action.choices for action in parser._actions if action.choices)
    usages = re.findall(r"^\| `([a-z][^`]*)`", HOSTING, flags=re.MULTILINE)
    assert [parser.parse_args(usage.replace("SEAT", "0").split()).command for usage in usages] == list(commands)


def test_the_stated_limits_are_the_servers():
    for words in (
        f"TCP {limits.DEFAULT_PORT}",
        limits.SERVICE_TYPE,
        f"{limits.CONNECTIONS_PER_ADDRESS} from one address, {limits.CONNECTIONS:,} in all",
        f"{limits.CONNECTIONS_WITH_SELECT} on Windows and macOS",
        f"{limits.LINE_BYTES // 2**20} MiB, nested {limits.NESTING} deep",
        "{:,} at once, then {:.0f} a second".format(*limits.MESSAGE_RATE),
        f"{limits.PASSWORD_RATE[0]} at once, then 1 every {1 / limits.PASSWORD_RATE[1]:.0f} seconds",
        f"{limits.TABLES_PER_PLAYER} for each player",
        f"{limits.RECORD_ACTIONS:,} actions and {limits.SETUP_BYTES // 2**10} KiB",
        f"unread | {limits.BACKLOG_BYTES // 2**20} MiB",
    ):
        assert words in HOSTING
