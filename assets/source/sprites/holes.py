"""Floor that gives way, and the hole that it leaves. Both let the floor of any place show."""

import numpy as np
from PIL import Image

from assets.source.canvas import blank, from_ascii
from assets.source.palette import color
from assets.source.sprites.atlas import Sprite, Sprites, still
from assets.source.sprites.drawing import layered, named, shifted
from assets.source.sprites.tileset import Tile
from assets.source.tiles.paint import X, Y, glaze, moved

TILES = (Tile("crumble", "crumble_0"),)

# Cracks run from a hole to the edges, and never along them: a frame would make a block of the cell.
_CRACKS = {
    "0 1 2": """
        ....1........... ...........1.... .......1........
        ....1........... ..........1..... ........1.......
        .....1.......1.. .1........1..... ........1.....1.
        .....1.....11... ..11.....11..... ...00..1.....1..
        ......1...1..... ....1...1..11... ..00001.....1...
        ......1001...... .....1001....1.. 11.000.1...1....
        11...00000...... .....0000....... ....1...1001....
        ..11100000...... ....1.00011..... ....1...00000...
        ......00001..... ...1...1...1..11 ...1....0000011.
        ......1...11.... 111....1...0011. ...1.....000...1
        .....1......1111 ........1.0000.. ..1.....1..1....
        ....1.......1... ........11000... .......1...1....
        ..00.......1.... .......1....1... .....11.....1...
        .1001......1.... .....11......1.. ....1.......1...
        .....1.......... ....1........1.. ....1........1..
        ................ ................ ................
    """
}
_DUST = """
    .S............s.
    ................
    s..............S
"""


def _cracked(cracks: Image.Image) -> Image.Image:
    lines = np.asarray(cracks.getchannel("A")) > 0
    tile = blank()
    glaze(tile, X >= 0, "ink", 0.14)
    glaze(tile, moved(lines, 0, 1) & (Y > 0), "white", 0.4)
    glaze(tile, lines, "night", 0.62)
    glaze(tile, np.asarray(cracks.getchannel("R")) == color("ink")[0], "ink")
    return tile


def _hole(brinks: int) -> Image.Image:
    """`brinks` has a bit for each side where the floor still holds: right, down, left and up."""
    sides = ((15 - X, Y), (15 - Y, X), (X, Y), (Y, X))
    ragged = [depth - (along * 5 % 16 % 7 < 3) for bit, (depth, along) in enumerate(sides) if brinks >> bit & 1]
    inside = np.min([X * 0 + 16, *ragged], axis=0)
    tile = blank()
    glaze(tile, inside == 0, "white", 0.25)
    glaze(tile, inside > 0, "ink")
    if brinks & 8:
        for depth in (4, 6, 8):
            glaze(tile, (inside > 0) & (depth > Y + X * 3 % 5 // 3), "slate", 0.3)
    return tile


def sprites() -> Sprites:
    drawn = {f"hole_{brinks}": still(_hole(brinks)) for brinks in range(16)}
    for variant, cracks in named(_CRACKS).items():
        floor = _cracked(cracks)
        shaking = [layered(shifted(floor, x), (from_ascii(_DUST), 0, 6 + x * 4)) for x in (-1, 0, 1, 0)]
        drawn |= {f"crumble_{variant}": still(floor), f"crumble_{variant}_shaking": Sprite(shaking, 50)}
    return drawn
