"""Starts a designer off: a pack that plays, inside a Tiled project that needs nothing outside its folder."""

import os
import re
import secrets
from pathlib import Path

from game.errors import MazewickError
from game.folders import TILEMAPS
from game.launching import launcher
from game.levels.authoring.bundle import Bundle
from game.levels.authoring.project import project_files, session_file
from game.levels.authoring.templates import template_files
from game.levels.authoring.writing import write_files
from game.levels.packs.index import INDEX, encode_document, read_document
from game.levels.packs.pack import Pack
from game.levels.packs.reader import load_pack
from game.levels.titles import title_from_name

STARTER = TILEMAPS / "starter"


def new_project(folder: Path) -> Pack:
    """Fills a new or empty folder."""
    folder = Path(os.path.abspath(folder))
    if os.path.lexists(folder) and not (folder.is_dir() and all(p.name.startswith(".") for p in folder.iterdir())):
        raise MazewickError(f"{folder}: this is not an empty folder, and nothing is overwritten. Name a new folder.")
    starter = load_pack(STARTER)
    bundle = Bundle("tilesets", STARTER)
    maps = [*(entry.path for entry in starter.all_levels), *([starter.map] if starter.map else [])]
    for path in (*maps, *sorted(TILEMAPS.glob("tilesets/*.tsx"))):
        bundle.add(path)
    name = os.fsencode(folder.name).decode(errors="replace")
    # Progress is kept by a pack's id, and many designers will call their folder the same.
    pack_id = "-".join((*re.findall(r"\w+", name.lower()), secrets.token_hex(3)))
    index = read_document(starter.index) | {"id": pack_id, "title": title_from_name(Path(f"{name}.pack"))}
    project = project_files(folder.name, launcher()) | session_file(folder.name, starter.levels[0].file)
    write_files(folder, bundle.files | project | template_files(bundle.files) | {INDEX: encode_document(index)})
    return load_pack(folder)
