"""File names made from ids. An id is any text, so it is never used as a path."""

import hashlib
import re
import unicodedata
from collections.abc import Iterable

from game.levels.packs.archive import is_device_name

PROOFS = "proofs"
_PLAIN = re.compile(r"[a-z0-9][a-z0-9_.-]{0,62}[a-z0-9]|[a-z0-9]")


def file_stem(identifier: str) -> str:
    """The id itself if it is a plain lower-case name; else its letters and a digest, so that no two ids meet."""
    if _PLAIN.fullmatch(identifier) and not is_device_name(identifier):
        return identifier
    letters = unicodedata.normalize("NFKD", identifier).encode("ascii", "ignore").decode().lower()
    words = "-".join(re.findall(r"[a-z0-9]+", letters))[:48]
    digest = hashlib.sha256(identifier.encode("utf-8", "surrogatepass")).hexdigest()[:10]
    return f"{words or 'id'}+{digest}"


def proof_names(level_id: str, exits: Iterable[tuple[str, int, int]]) -> list[str]:
    """A file name for each (class, x, y). A class's first exit leaves its cell out, so that it can be moved."""
    names, seen = [], set()
    for kind, x, y in exits:
        names.append(f"{file_stem(level_id)}.{kind}{f'@{x},{y}' if kind in seen else ''}.replay")
        seen.add(kind)
    return names
