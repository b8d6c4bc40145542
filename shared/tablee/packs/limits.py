"""A pack's limits. docs/packs.md lists them."""

from tablee.protocol import limits as protocol_limits

PACK_BYTES = 400 * 2**20
FILES = 2000
TEXT_BYTES = 2**20
ROWS = 300
NAME_LENGTH = 60
PICTURE_BYTES = 30 * 2**20
PICTURE_PIXELS = 64 * 10**6
# A picture is kept as a JPEG within these.
KEPT_SIDE = 384
KEPT_BYTES = protocol_limits.PICTURE_BYTES
PICTURES = 200

BUILDINGS = 300
PROJECTS = 200
STARTING_PROJECTS = 4
SLOTS = 12
SYMBOLS = 99
POINTS = 999
PROVINCES = 80
TILES_OF_A_KIND = 200
INCOME = 100
COORDINATE = 10**6
MAPS = 100
