"""Two chevrons in the floor, which light up in turn along the way that they point."""

from assets.source.canvas import from_ascii
from assets.source.sprites.atlas import Sprite, Sprites
from assets.source.sprites.drawing import turned
from assets.source.sprites.tileset import facing_tiles

TILES = facing_tiles("one_way", "one_way")

_POINTING_RIGHT = """
    1111111111111111
    1444444444444441
    1533333333333331
    153AA033BB033331
    1533AA033BB03331
    15333AA033BB0331
    153333AA033BB031
    1533333AA033BB01
    1533333AA033BB01
    153333AA033BB031
    15333AA033BB0331
    1533AA033BB03331
    153AA033BB033331
    1533333333333331
    1444444444444441
    1111111111111111
"""
_BEATS = ({"A": "lime", "B": "leaf"}, {"A": "leaf", "B": "lime"}, {"A": "leaf", "B": "leaf"})


def sprites() -> Sprites:
    frames = [from_ascii(_POINTING_RIGHT, beat) for beat in _BEATS]
    return {f"one_way_{way}": Sprite(shown, 240) for way, shown in turned(frames).items()}
