"""Things that stand in a room: to push, break, read, see by or step through."""

import math
from collections.abc import Sequence

from PIL import Image

from assets.source.canvas import TILE, blank, from_ascii, outline
from assets.source.palette import color
from assets.source.sprites.atlas import Sprite, Sprites, still
from assets.source.sprites.colors import MARKS, badge
from assets.source.sprites.drawing import edged, layered, named, several, standing
from assets.source.sprites.tileset import plain_tiles

TILES = plain_tiles("crate", "boulder", "sign", "torch", "portal")

_DRAWINGS = {
    "crate boulder sign": """
        SSSSSSSSSSSSSs ....666655.... ......Ww......
        SssssWssssWssW ..6677666555.. .SSSSSSSSSSSs.
        SssssWssssWssW .667766665554. .SssssssssssW.
        WWWWWWWWWWWWWw .676666555454. .SsUUUsUUUUsW.
        6WWWWWWWWWWWW5 66666655545544 .SssssssssssW.
        WwUUUUUUUUsWwU 66665655545444 ..sUUUUsUUssW.
        WwUwwUwwsWWUwU 66555455554444 .SssssssssssW.
        WwUwwUsWWUwUwU 65555544544443 .WWWWWWWWWWWw.
        WwUwsWWUUwwUwU 55555555444443 ......UU......
        WwsWWUwwUwwUwU 55455544444333 ......Ww......
        WwWUUUUUUUUUwU .444444434333. ......Ww......
        6WWWWWWWWWWWW5 .344444333333. ......Ww......
        4wwwwwwwwwwww4 ..3333333334.. ....G.Ww.G....
        UUUUUUUUUUUUUU ....333344.... ....gGwUGg....
    """
}
_BRAZIER = """
    65555544
    .544433.
    ..4332..
    ...Ww...
    ...Ww...
    ...wU...
    ..5443..
"""
_FLAMES = """
    ...o.... ....o... .....o.. ..o.....
    ...oo... ....o... ........ ....o...
    ..ooo... ...ooo.. ...oo... ...oo...
    ..oaoo.. ..ooao.. ..ooao.. ..oaoo..
    .ooaao.. ..oaaoo. .ooaaoo. .ooaaoo.
    .oayyao. .oayyao. .oaayao. .oayaao.
    .ay77ya. .ay77ya. .ayy7ya. .ay7yya.
    .ay77ya. .ay77ya. .ay77ya. .ay77ya.
"""
_CHARRED = """
    ..3...
    .232.3
    232232
"""
_SWIRL = ("white", "ice", "sky", "violet", "plum", "violet")


def _portal(frame: int, swirl: Sequence[str] = _SWIRL, rim: str = "lilac") -> Image.Image:
    """A pool with two arms that wind inwards."""
    image = blank()
    for x in range(TILE):
        for y in range(TILE):
            radius, angle = math.hypot(x - 7.5, y - 7.5), math.atan2(y - 7.5, x - 7.5)
            band = math.floor(angle / math.pi * len(_SWIRL) + radius * 1.1 + frame + 0.01) % len(_SWIRL)
            if radius < 7.2:
                image.putpixel((x, y), color("white" if radius < 1 else rim if radius > 6.1 else swirl[band]))
    return outline(image)


def _marked_portal(mark: str) -> Sprite:
    light, middle, dark = MARKS[mark].values()
    pools = (_portal(frame, (light, middle, dark, "plum", "night", "plum"), middle) for frame in range(len(_SWIRL)))
    eye = from_ascii("..00000.. .0000000. " + "000000000 " * 5 + ".0000000. ..00000..")
    return Sprite([layered(pool, (eye, 4, 4), (badge(mark), 5, 5)) for pool in pools], 100)


def sprites() -> Sprites:
    stand = standing(from_ascii(_BRAZIER))
    flames = [edged(flame, "wine").crop((0, 0, 10, 9)) for flame in several(_FLAMES)]
    return {
        **{name: still(standing(image)) for name, image in named(_DRAWINGS).items()},
        "torch": Sprite([layered(stand, (flame, 3, -1)) for flame in flames], 120),
        "torch_cold": still(layered(stand, (edged(from_ascii(_CHARRED)), 4, 4))),
        **{f"portal_{mark}": _marked_portal(mark) for mark in MARKS},
        "portal": Sprite([_portal(frame) for frame in range(len(_SWIRL))], 100),
    }
