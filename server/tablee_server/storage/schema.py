"""The store's file and its SQL tables."""

FILE = "tablee.sqlite"
# Entry n takes a store from version n to n + 1. A released entry never changes.
MIGRATIONS = [
    """
    CREATE TABLE meta (key TEXT PRIMARY KEY, value TEXT NOT NULL);
    CREATE TABLE players (id INTEGER PRIMARY KEY AUTOINCREMENT, token BLOB NOT NULL UNIQUE, name TEXT NOT NULL,
        address TEXT NOT NULL, admitted INTEGER NOT NULL DEFAULT 1, banned INTEGER NOT NULL DEFAULT 0);
    CREATE INDEX banned_addresses ON players (address) WHERE banned;
    CREATE TABLE tables (id TEXT PRIMARY KEY, finished INTEGER NOT NULL, changed REAL NOT NULL,
        header TEXT NOT NULL, setup TEXT NOT NULL);
    CREATE INDEX open_tables ON tables (finished, changed);
    CREATE TABLE members (player INTEGER, table_id TEXT, finished INTEGER NOT NULL, changed REAL NOT NULL,
        PRIMARY KEY (table_id, player)) WITHOUT ROWID;
    CREATE INDEX tables_of_player ON members (player, finished, changed);
    CREATE TABLE actions (table_id TEXT, step INTEGER, seat INTEGER NOT NULL, action TEXT NOT NULL,
        PRIMARY KEY (table_id, step)) WITHOUT ROWID;
    CREATE TABLE talk (id INTEGER PRIMARY KEY, table_id TEXT NOT NULL, line TEXT NOT NULL);
    CREATE INDEX talk_of_table ON talk (table_id);
    """,
]
