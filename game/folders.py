"""Where the shipped files and the player's own files are."""

import os
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).resolve().parent
# A wheel holds the data inside the package; a checkout holds it beside the package.
_DATA = _PACKAGE if (_PACKAGE / "tilemaps").is_dir() else _PACKAGE.parent

ASSETS = _DATA / "assets"
TILEMAPS = _DATA / "tilemaps"
STORY = TILEMAPS / "story"
BLAST_TRIAL = TILEMAPS / "blast_trial"


def home() -> Path:
    """The per-user data folder. It may not exist yet."""
    chosen = os.environ.get("MAZEWICK_HOME")
    return Path(chosen).expanduser().absolute() if chosen else platformdirs.user_data_path("Mazewick", appauthor=False)
