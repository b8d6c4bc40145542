"""What went wrong with a server, in the player's language and with what to try."""

from tablee.protocol.server_messages import Error
from tablee_client.language import N_, _

_TEXTS = {
    # The client's own.
    "unknown_host": N_("No machine is called {address}. Check the spelling, or use the numbers on the host’s screen."),
    "refused": N_("No game is hosted at {address}. Ask the host to press Host, and check the address."),
    "no_answer": N_("Nobody answers at {address}. A firewall on the host, or guest Wi-Fi, may be in the way."),
    "not_tablee": N_("What answers at {address} is not a Tablée server. Check the port."),
    "loopback_only": N_("TABLEE_LOOPBACK is set, so only this machine can be joined."),
    "port_in_use": N_(
        "Port {address} is in use, or reserved by the system. Close the other program, or host on another port."
    ),
    "cannot_start": N_("The game’s server could not start: {address}"),
    "store_damaged": N_(
        "The file of saved games in {address} is damaged. Tablée can keep a copy, and rebuild it from what can be read."
    ),
    "other_server": N_("Another server now answers at {address}. Nothing was sent to it."),
    "certificate_changed": N_(
        "The server at {address} does not have the certificate that it had last time. Nothing was sent to it."
    ),
    "no_longer_encrypted": N_(
        "The server at {address} used to encrypt, and no longer does. It may be an impostor, so nothing was sent to it. Ask the host to check the address, and to update Tablée."
    ),
    "lost": N_("The connection was lost."),
    "not_kept": N_("This game could not be kept here, and stays on its server. {address}"),
    # The server's.
    "protocol": N_("That server runs another version of Tablée. Update both to the latest."),
    "password_needed": N_("A password is needed."),
    "wrong_password": N_("Wrong password. Ask the host for it, and mind the capitals."),
    "too_many_attempts": N_("Too many wrong passwords. Wait a minute."),
    "banned": N_("You are banned from this server."),
    "removed": N_("The organiser has removed you from the lobby."),
    "muted": N_("The organiser has muted you."),
    "not_organiser": N_("Only its host can organise this lobby, since it has no admin password."),
    "unknown_type": N_("That server runs an older Tablée, which cannot do that."),
    "replaced": N_("You have connected again from another window."),
    "too_many_connections": N_("The server is full. Try again later."),
    "too_many_tables": N_("You have too many unfinished games. Finish or delete some."),
    "too_fast": N_("Too fast. Wait a moment."),
    "too_much_talk": N_("This table’s chat is full."),
    "storage": N_("The server cannot save: its disk may be full. Nothing was lost; try again."),
    "internal": N_("The server met an unexpected error. Nothing was lost; try again."),
    "no_such_table": N_("That table no longer exists."),
    "unreadable_table": N_("That game is damaged in the server’s store."),
    "not_at_table": N_("You no longer have a seat at that table."),
    "not_your_seat": N_("That seat is not yours."),
    "not_creator": N_("Only the table’s creator may do that."),
    "seat_taken": N_("Someone has just taken that seat."),
    "seats_empty": N_("Every seat must be filled first."),
    "already_started": N_("That game has already started."),
    "not_started": N_("The game has not started."),
    "not_finished": N_("The game is not over."),
    "game_over": N_("The game is over."),
    "illegal_action": N_("That move is not allowed now."),
    "cannot_undo": N_("That can no longer be taken back."),
    "no_hints": N_("This table plays without hints."),
    "not_gone": N_("That player is still here."),
    "not_a_newcomer": N_("A seat goes to a spectator who has had none in this game."),
    "others_seated": N_("Other players have seats in this game."),
    "unknown_game": N_("That server does not have this game. Update both to the latest."),
    "unknown_bot": N_("That server does not have this bot. Update both to the latest."),
    "bad_setup": N_("That server lacks these rules or this map. Update it, or choose Classic on a long map."),
    "record_secret": N_("The record holds other players’ secrets until the game is over."),
    "too_large": N_("That game is too large to be played over a connection: its incomes or its cards are too big."),
    "tls_needed": N_("That server takes only encrypted connections."),
    "bad_pack": N_("The server refuses that pack: it is too large, or for another version."),
    "record_too_large": N_("That record is too large for the server."),
}


class NetworkError(Exception):
    def __init__(self, code: str, about: object = "") -> None:
        super().__init__(code)
        self.code = code
        self._about = str(about)

    @classmethod
    def sent(cls, error: Error) -> "NetworkError":
        return cls(str(error.get("code")), error.get("message", ""))

    def __str__(self) -> str:
        if self.code in _TEXTS:
            return _(_TEXTS[self.code], address=self._about)
        return _("The server refused: {reason}", reason=self._about)
