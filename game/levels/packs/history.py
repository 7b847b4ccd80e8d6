"""What this computer knows of a pack's earlier versions. It is a file beside the index, written by each update."""

import contextlib
from collections.abc import Mapping
from pathlib import Path

import msgspec

from game.errors import MazewickError
from game.levels.packs.index import MAX_INDEX_BYTES
from game.levels.text import read_text

HISTORY = "pack.history"


class History(msgspec.Struct, frozen=True):
    version: int
    # The pack as it first came. A save of release 1.0 does not say which levels were open, but they follow from these.
    first_levels: tuple[str, ...]
    first_free_levels: int
    renamed: tuple[tuple[str, str], ...] = ()


def read_history(folder: Path) -> History | None:
    with contextlib.suppress(OSError, MazewickError, msgspec.DecodeError):
        history = msgspec.json.decode(read_text(folder / HISTORY, MAX_INDEX_BYTES), type=History)
        return history if history.version == 1 else None
    return None


def write_history(folder: Path, history: History | None) -> None:
    """None also removes one that came in a zip, which says nothing of this computer."""
    if history:
        (folder / HISTORY).write_bytes(msgspec.json.format(msgspec.json.encode(history), indent=1) + b"\n")
    else:
        (folder / HISTORY).unlink(missing_ok=True)


def matched(vanished: Mapping[str, str], appeared: Mapping[str, str]) -> list[tuple[str, str]]:
    """Pairs old ids with new ones that have the same fingerprint. Twins pair off in order."""
    waiting: dict[str, list[str]] = {}
    for old, fingerprint in vanished.items():
        waiting.setdefault(fingerprint, []).append(old)
    return [(waiting[fingerprint].pop(0), new) for new, fingerprint in appeared.items() if waiting.get(fingerprint)]
