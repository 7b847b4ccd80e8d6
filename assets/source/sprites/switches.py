"""Doors, gates, and the switches that work them."""

from PIL import Image

from assets.source.canvas import from_ascii, stamp
from assets.source.sprites.atlas import Sprites, still
from assets.source.sprites.colors import RAMPS, badge
from assets.source.sprites.drawing import named
from assets.source.sprites.tileset import Tile, colored_tiles

TILES = (
    *colored_tiles("door", "door"),
    Tile("plate", "plate_off"),
    Tile("lever", "lever_off"),
    Tile("gate", "gate_closed"),
    *colored_tiles("plate", "plate_off"),
    *colored_tiles("lever", "lever_off"),
    *colored_tiles("gate", "gate_closed"),
)

# As thick as a wall, so that it reads in a corridor that runs either way.
_DOOR = """
    0000000000000000
    0666500000006650
    05500HHHHHHM0030
    040HHMMMMMMMMD00
    00HMMMMMMMMMMMD0
    0HMDMMMMMMMMDMD0
    0665MMMMMMMMDMD0
    0HMDMMMMMMMMDMD0
    0HMDMMMMMMMMDMD0
    0HMDMMMMMMMMDMD0
    0HMDMMMMMMMMDMD0
    0666666666555540
    0HMDMMDMMDMMDMD0
    0HMDMMDMMDMMDMD0
    0DDDDDDDDDDDDDD0
    0000000000000000
"""
_DRAWINGS = {
    "plate_off plate_on lever_off lever_on": """
        ................ ................ ................ ................
        ................ ................ ..000........... ...........000..
        .00000000000000. .00000000000000. .0HHM0.......... ..........0HHM0.
        .07666666666650. .0yyyyyyyyyyyy0. .0HMD0.......... ..........0HMD0.
        .06555555555540. .0y1111111111a0. .0MDD0.......... ..........0MDD0.
        .06555555555540. .0y1444444444a0. ..00s0.......... ..........0s00..
        .06555555555540. .0y1444444444a0. ...0Ws0......... .........0sW0...
        .06555555555540. .0y1444444444a0. ....0Ws0........ ........0sW0....
        .06555555555540. .0y1444444444a0. ....00Ws0000.... ....0000sW00....
        .06555555555540. .0y1444444444a0. ...06660W6650... ...0666W06650...
        .06555555555540. .0y1444444444a0. ..065111111540.. ..065yyyyyy540..
        .05444444444440. .0y1444444444a0. ..065555555540.. ..065555555540..
        .03333333333330. .0y1444444444a0. ..054444444430.. ..054444444430..
        .02222222222220. .0aaaaaaaaaaaa0. ..043333333330.. ..043333333330..
        .00000000000000. .00000000000000. ..000000000000.. ..000000000000..
        ................ ................ ................ ................
    """,
    "gate_closed gate_open gate_closed_side gate_open_side": """
        000..0....0..000 000..........000 ....00000000.... ....00000000....
        0H0.070..070.0H0 0H0..........0H0 ....0HHHHHM0.... ....0HHHHHM0....
        0M000650065000M0 0M0..........0M0 ....0MDDDDD0.... ....0MDDDDD0....
        0M666666666665M0 0M0..........0M0 ...0007000700... ....00000000....
        0D444654465444D0 0D0..........0D0 ...0767656760... ................
        0500065006500050 050..........050 ...0065404650... .......00.......
        050.06500650.050 050..........050 ...0007000700... .......44.......
        050.06500650.050 050..........050 ...0767656760... ................
        0500065006500050 050..........050 ...0065404650... .......00.......
        0566666666666550 050..........050 ...0007000700... .......44.......
        0444465446544440 040..........040 ...0767656760... ................
        0400065006500040 0402222222222040 ...0065404650... ................
        040.05400540.040 0403300330033040 ....00000000.... ....00000000....
        030.05400540.030 0303355335533030 ....0HHHHHM0.... ....0HHHHHM0....
        030.04300430.030 0302222222222030 ....0MDDDDD0.... ....0MDDDDD0....
        000..00..00..000 000..........000 ....00000000.... ....00000000....
    """,
}
_WHITE = {"H": "white", "M": "white", "D": "mist"}
_PLAIN = {"H": "white", "M": "mist", "D": "stone"}
_BADGE_PLACES = {
    "plate_off": (4, 4),
    "plate_on": (4, 5),
    "lever_off": (4, 9),
    "lever_on": (4, 9),
    "gate_closed": (4, 5),
    "gate_open": (0, 0),
    "gate_closed_side": (4, 0),
    "gate_open_side": (4, 0),
}


def _door(color: str) -> Image.Image:
    return stamp(from_ascii(_DOOR, RAMPS[color]), badge(color, _WHITE), 5, 4)


def sprites() -> Sprites:
    images = named(_DRAWINGS, _PLAIN)
    for color, ramp in RAMPS.items():
        images[f"door_{color}"] = _door(color)
        images[f"badge_{color}"] = badge(color)
        for name, image in named(_DRAWINGS, ramp).items():
            images[f"{name}_{color}"] = stamp(image, badge(color), *_BADGE_PLACES[name])
    return {name: still(image) for name, image in images.items()}
