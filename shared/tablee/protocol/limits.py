"""The protocol's numbers. docs/protocol.md lists the limits."""

PROTOCOL = 1
DEFAULT_PORT = 7477
SERVICE_TYPE = "_tablee._tcp.local."

LINE_BYTES = 2**20
NESTING = 32
SILENCE_SECONDS = 60
HANDSHAKE_SECONDS = 10
# Unread output, for all the connections of one address together.
BACKLOG_BYTES = 32 * 2**20
# About what the tables that one address has in use may take in memory.
TABLE_MEMORY_BYTES = 48 * 2**20
CONNECTIONS_PER_ADDRESS = 200
CONNECTIONS = 4000
# Twisted uses select() on Windows and macOS, and on Windows that takes 512 sockets.
CONNECTIONS_WITH_SELECT = 480
TABLES_PER_PLAYER = 100
RECORD_ACTIONS = 10_000
# A view holds its set-up's cards, and must fit on a line with a wide margin.
SETUP_BYTES = 256 * 2**10
# How many legal actions a seat may come to have in an uploaded game, and how many could never fit on a line.
LEGAL_ACTIONS = 20_000
LEGAL_ACTIONS_ON_A_LINE = 70_000
PICTURE_BYTES = 64 * 2**10
# A server keeps the latest that it has been given.
PICTURES_KEPT = 4000
COLOURS = 6
LOBBY_CHAT_LINES = 200
NAME_LENGTH = 64
CHAT_LENGTH = 500
PASSWORD_LENGTH = 200
# How many offers a bot may make each time that it speaks.
OFFERS_AT_ONCE = 6

# Each as (a burst, then so many a second).
MESSAGE_RATE = (2000, 500.0)
CHAT_RATE = (30, 1.0)
NEWCOMER_CHAT_RATE = (60, 2.0)
PASSWORD_RATE = (5, 1 / 12)

AWAY_SECONDS = 60
TIMER_SECONDS = range(5, 3601)
