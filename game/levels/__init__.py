"""Files to levels: Tiled maps, mazes and packs, each with its picture as plain data."""

from game.levels.loading import load_level
from game.levels.mazes.dialects import Dialect
from game.levels.opening import can_open, open_path
from game.levels.packs.index import Chapter, Ending
from game.levels.packs.installed import install_pack, installed_packs, practice_pack
from game.levels.packs.lint import lint_pack
from game.levels.packs.pack import Pack, PackLevel
from game.levels.packs.proofs import proof_names
from game.levels.packs.reader import is_pack, load_pack
from game.levels.packs.releases import compare_releases
from game.levels.picture import LoadedLevel

__all__ = [
    "Chapter",
    "Dialect",
    "Ending",
    "LoadedLevel",
    "Pack",
    "PackLevel",
    "can_open",
    "compare_releases",
    "install_pack",
    "installed_packs",
    "is_pack",
    "lint_pack",
    "load_level",
    "load_pack",
    "open_path",
    "practice_pack",
    "proof_names",
]
