"""The arguments of the `tablee-server` command."""

import argparse
from collections.abc import Sequence

from platformdirs import user_data_path

from tablee.protocol import limits, server_info
from tablee.system.command_line import command, fail, user_path, whole_number
from tablee_server.admin import cli as admin_cli
from tablee_server.admin.sender import AdminError
from tablee_server.network import tcp
from tablee_server.startup import NAME, serve
from tablee_server.storage.errors import StoreDamaged, StoreError, StoreInUse


def main(arguments: Sequence[str] | None = None) -> int:
    parser = command(NAME, "The Tablée lobby server. For passwords, set TABLEE_PASSWORD and TABLEE_ADMIN_PASSWORD.")
    parser.add_argument("--host", default=tcp.ALL_ADDRESSES, help="the address to listen on (default: all)")
    parser.add_argument(
        "--port", type=whole_number(0, 65535), default=limits.DEFAULT_PORT, help="0 picks one (default: %(default)s)"
    )
    folder = user_data_path("tablee", appauthor=False) / "server"
    parser.add_argument("--data", type=user_path, default=folder, metavar="DIR", help="the store's folder")
    parser.add_argument("--name", default="", help="the name that the LAN sees (default: the machine's)")
    parser.add_argument("--require-tls", action="store_true", help="refuse players who do not encrypt, as 1.0.0")
    parser.add_argument("--kept", action="store_true", help=argparse.SUPPRESS)
    parser.add_argument("--salvage", action="store_true", help=argparse.SUPPRESS)
    subcommands = parser.add_subparsers(dest="subcommand", metavar="")
    admin_cli.add_commands(subcommands.add_parser("admin", help="manage a store, also while its server runs"))
    given = parser.parse_args(arguments)
    try:
        if given.subcommand:
            admin_cli.run(given)
            return 0
        return serve(given)
    except StoreInUse as error:
        fail(NAME, error)
        return server_info.STORE_IN_USE
    except StoreDamaged as error:
        fail(NAME, error)
        return server_info.STORE_DAMAGED
    except (StoreError, AdminError) as error:
        return fail(NAME, error)
