"""A brass gun on a block of stone. It heats from breech to muzzle before it fires."""

from PIL import Image

from assets.source.canvas import from_ascii, outline, stamp
from assets.source.sprites.atlas import Sprite, Sprites
from assets.source.sprites.drawing import shifted, turned
from assets.source.sprites.tileset import facing_tiles

TILES = facing_tiles("turret", "turret_ready")

_BLOCK = """
    0000000000000000
    0555555555555540
    0563333333333630
    0533333333333320
    0533333333333320
    0533333333333320
    0533333333333320
    0533333333333320
    0533333333333320
    0533333333333320
    0533333333333320
    0563333333333620
    0444444444444420
    0222212222122210
    0111111111111110
    0000000000000000
"""
_GUN = """
    ................
    ................
    ................
    ....HHHH........
    ...HHMMMM....HH.
    ..HHM00MMDHHDHMF
    ..HM0EE0MDBBDMFF
    ..HM0EE0MDBBDMFF
    ..MMM00MDDMMDMFF
    ..MMMMMMDDDDDMDF
    ...MMMDDD....DD.
    ....DDDD........
    ................
    ................
    ................
    ................
"""
_BRASS = {"H": "cream", "M": "sand", "D": "wood"}
_STATES = {
    "ready": [_BRASS | {"E": "red", "B": "sand", "F": "ink"}],
    "warning": [
        {"H": "yellow", "M": "orange", "D": "red", "E": "white", "B": "amber", "F": "yellow"},
        {"H": "yellow", "M": "amber", "D": "red", "E": "white", "B": "yellow", "F": "white"},
    ],
    "firing": [_BRASS | {"E": "yellow", "B": "orange", "F": "white"}],
    "off": [{"H": "ash", "M": "stone", "D": "dusk", "E": "night", "B": "stone", "F": "ink"}],
}


def _gun(state: str, ramp: dict[str, str]) -> Image.Image:
    return outline(shifted(from_ascii(_GUN, ramp), -1 if state == "firing" else 0, 0))


def sprites() -> Sprites:
    return {
        f"turret_{state}_{way}": Sprite([stamp(from_ascii(_BLOCK), gun) for gun in guns], 90)
        for state, ramps in _STATES.items()
        for way, guns in turned([_gun(state, ramp) for ramp in ramps]).items()
    }
