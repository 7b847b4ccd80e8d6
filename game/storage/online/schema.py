"""What lives where on the server, and the rules that the server itself enforces."""

from game.rules.progress.model import LARGEST_NUMBER
from game.storage.boards import MAX_BOARD_LENGTH, MAX_SHARED_REPLAY
from game.storage.migrations import SECRET_RESULT

BOARDS_DATABASE = "mazewick-boards"
BOARDS_DESIGN = f"{BOARDS_DATABASE}/_design/boards"
ROW_VERSION = 1
MAX_DOCUMENT_BYTES = 4_000_000

# Section, key and value, for every node.
NODE_SETTINGS = (
    ("couchdb", "users_db_security_editable", "true"),
    ("couchdb", "max_document_size", str(MAX_DOCUMENT_BYTES)),
    ("couchdb", "max_attachment_size", "0"),
    ("chttpd", "max_http_request_size", str(2 * MAX_DOCUMENT_BYTES)),
    ("couch_peruser", "enable", "true"),
)
# No members means open to all; each database's validation function then decides who may write what.
OPEN_SECURITY = {"admins": {"names": [], "roles": ["_admin"]}, "members": {"names": [], "roles": []}}

# ES5, which every JavaScript engine that CouchDB 3 is built with understands.
_VALIDATE_ROW = """function (row, old, user) {
  function demand(fact, why) { if (!fact) throw({forbidden: why}); }
  if (user.roles.indexOf('_admin') >= 0) return;
  if (!user.name) throw({unauthorized: 'Sign in to write a row.'});
  demand(row._id.indexOf(user.name + ':') === 0, 'This row belongs to another player.');
  var fields = ['_id', '_rev', '_revisions', '_deleted'];
  if (!row._deleted) {
    fields.push('version', 'board', 'player', 'value', 'rewound', 'replay');
    demand(row.player === user.name, 'A row must name its writer.');
    demand(typeof row.board === 'string' && row.board.length <= MAX_BOARD_UNITS, 'Bad board.');
    demand(row._id === row.player + ':' + row.board, 'A player has one row on each board.');
    demand(row.version === ROW_VERSION, 'This server does not know that version.');
    demand(row.value === Math.floor(row.value) && row.value >= 0 && row.value <= LARGEST_NUMBER, 'Bad value.');
    demand(typeof row.rewound === 'boolean' && typeof row.replay === 'string', 'Bad run.');
    demand(encodeURI(row.replay).replace(/%../g, '.').length <= MAX_SHARED_REPLAY, 'The replay is too long.');
  }
  for (var field in row) demand(fields.indexOf(field) >= 0, 'Unknown field.');
}"""

# Best first: a time is better when lower, and anything else when higher. The board is `Row.own_board`.
_RANKED = """function (row) {
  var timed = row.board.indexOf('time:') === 0;
  var misfiled = timed && row.board.indexOf('/') < 0 && /SECRET_RESULT/m.test(row.replay);
  emit([row.board + (misfiled ? '/secret_exit' : ''), timed ? row.value : -row.value, row.rewound], null);
}"""

DESIGN = {
    "language": "javascript",
    "validate_doc_update": _VALIDATE_ROW.replace("ROW_VERSION", str(ROW_VERSION))
    .replace("LARGEST_NUMBER", str(LARGEST_NUMBER))
    .replace("MAX_BOARD_UNITS", str(2 * MAX_BOARD_LENGTH))  # JavaScript counts some characters twice.
    .replace("MAX_SHARED_REPLAY", str(MAX_SHARED_REPLAY)),
    "views": {
        "ranked": {"map": _RANKED.replace("SECRET_RESULT", SECRET_RESULT)},
        "by_player": {"map": "function (row) { emit(row.player, [row._rev, row.value, row.rewound]); }"},
    },
}


def save_database(user: str) -> str:
    """The name that CouchDB gives to a user's private database."""
    return "userdb-" + user.encode().hex()


def row_id(user: str, board: str) -> str:
    """Unambiguous, because CouchDB allows no colon in a user's name."""
    return f"{user}:{board}"
