"""Doors, gates, and the switches that work them."""

from PIL import Image

from assets.source.canvas import blank, from_ascii, stamp
from assets.source.sprites.atlas import Sprite, Sprites, still
from assets.source.sprites.colors import MARKS, RAMPS, badge
from assets.source.sprites.drawing import layered, named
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


# The middle of a stretched door or gate. Its ends are cut from the whole one.
_PLANKS = "MMMDMMMDMMMDMMMD " * 10 + "6766666766667666 5555555555555555 DDDDDDDDDDDDDDDD " + "MMMDMMMDMMMDMMMD " * 3
_SPANS = {
    "gate_closed gate_open gate_closed_side gate_open_side": """
        ..0....0....0... ................ ...0007000700... ................
        .070..070..070.. ................ ...0767656760... .......00.......
        0065000650006500 ................ ...0065404650... .......44.......
        6666666666666666 ................ ....04000040.... ................
        4465444654446544 ................ ...0007000700... ................
        0065000650006500 ................ ...0767656760... .......00.......
        .0650.0650.0650. ................ ...0065404650... .......44.......
        .0650.0650.0650. ................ ....04000040.... ................
        0065000650006500 ................ ...0007000700... ................
        6666666666666666 ................ ...0767656760... .......00.......
        4465444654446544 ................ ...0065404650... .......44.......
        0065000650006500 2222222222222222 ....04000040.... ................
        .0540.0540.0540. 3300333003330033 ...0007000700... ................
        .0540.0540.0540. 3355333553335533 ...0767656760... .......00.......
        .0430.0430.0430. 2222222222222222 ...0065404650... .......44.......
        ..00...00...00.. ................ ....04000040.... ................
    """
}
Box = tuple[int, int, int, int]
_POSTS = {False: ((0, 0, 3, 16), (13, 0, 16, 16)), True: ((0, 0, 16, 4), (0, 12, 16, 16))}  # By whether it is side on.


def _with_ends(middle: Image.Image, whole: Image.Image, ends: list[Box]) -> Image.Image:
    image = middle.copy()
    for box in ends:
        image.paste(whole.crop(box), box[:2])
    return image


def _door_part(ramp: dict[str, str], edges: int) -> Image.Image:
    """`edges` has a bit for each side where the door ends: right, down, left and up."""
    rims = (
        (from_ascii("MD0 " * 16, ramp), 13, 0),
        (from_ascii("D" * 16 + " " + "0" * 16, ramp), 0, 14),
        (from_ascii("0HM " * 16, ramp), 0, 0),
        (from_ascii("0" * 16 + " " + "H" * 16, ramp), 0, 0),
    )
    return layered(from_ascii(_PLANKS, ramp), *(rim for bit, rim in enumerate(rims) if edges >> bit & 1))


def sprites() -> Sprites:
    images = named(_DRAWINGS, _PLAIN)
    for name, middle in named(_SPANS).items():
        first, last = _POSTS[name.endswith("side")]
        for ends, posts in (("00", []), ("10", [first]), ("01", [last])):
            images[f"{name}_span_{ends}"] = _with_ends(middle, images[name], posts)
    for color, ramp in RAMPS.items():
        images[f"keyhole_{color}"] = stamp(blank(), badge(color, _WHITE), 5, 4)
        images[f"door_{color}"] = stamp(from_ascii(_DOOR, ramp), images[f"keyhole_{color}"])
        images |= {f"door_{color}_{edges}": _door_part(ramp, edges) for edges in range(15)}
    for mark, ramp in MARKS.items():
        for name, image in named(_DRAWINGS, ramp).items():
            images[f"{name}_{mark}"] = stamp(image, badge(mark), *_BADGE_PLACES[name])
    badges = {f"badge_{mark}": Sprite([badge(mark)], stands=False) for mark in MARKS}
    return {name: still(image) for name, image in images.items()} | badges
