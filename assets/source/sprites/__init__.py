"""Actors, things and effects. Each file here that has `sprites()` is found by itself, and gets a sheet of its name.

Its `TILES` join the Tiled tileset of things.
"""

import runpy

from assets.source.canvas import save
from assets.source.finding import files_with
from assets.source.sprites import tileset
from assets.source.sprites.atlas import Sprites, write


def subjects() -> dict[str, Sprites]:
    return {subject: draw() for subject, draw in files_with("sprites", __name__).items()}


def tiles() -> dict[int, tileset.Tile]:
    return tileset.numbered([tile for some in files_with("TILES", __name__).values() for tile in some])


def build() -> None:
    drawn, numbered = subjects(), tiles()
    write("sprites", drawn)
    save(tileset.picture(numbered, drawn), tileset.PNG)
    tileset.TSX.write_text(tileset.document(numbered), encoding="utf-8", newline="\n")
    runpy.run_module("game.levels.authoring")  # The templates point at these tiles.
