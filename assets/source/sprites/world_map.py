"""What the game draws on any world map: the dots of roads, a place's badges and the pointer."""

import numpy as np
from PIL import Image

from assets.source.canvas import blank, from_ascii
from assets.source.sprites.atlas import Sprite, Sprites, still
from assets.source.sprites.drawing import edged, named, several, shifted
from assets.source.tiles.paint import glaze

# The medals differ in shape as well as in colour.
_BADGES = {
    "par coins unhurt unseen no_medal won": """
        iiiiii ..yy.. RP.RRR ...... ..44.. .....l
        .BiiB. .y7ya. P7RRRr .VVVV. .4113. ....lG
        ..BB.. yyayao RRRRRr V7007V 411113 l..lG.
        ..BB.. yyayao .RRRr. V7007v 411113 GllG..
        .BiiB. .yaao. ..Rr.. .vvvv. .3113. .GG...
        bbbbbb ..oo.. ...... ...... ..33.. ......
    """,
}
_STAR = "...y... ..y7y.. yyy7yyy .yyyya. ..yaa.. .ya.aa. .a...o."
_QUESTION = ".VPPV. PV..PP ...PP. ..PV.. ...... ..PP.."
_LOCK = "..5554.. .5....4. .5....4. sssssssW sWW00WWw sWW00WWw sWWW0WWw Wwwwwwww"
_POINTER = "7777777 .yyyyy. ..yya.. ...a..."
_DOTS = """
    .S. .7. .y. .7. .4.
    SSs 77S yya 77y 443
    .s. .S. .a. .y. .3.
"""
_GLOW = 72


def _glow() -> Image.Image:
    image = blank(_GLOW, _GLOW)
    down, across = np.indices((_GLOW, _GLOW))
    reach = np.hypot(across - _GLOW / 2 + 0.5, down - _GLOW / 2 + 0.5) + (across + down) % 2 * 2
    for ring, fill in ((35, "orange"), (28, "amber"), (21, "amber"), (15, "yellow")):
        glaze(image, reach < ring, fill, 0.07)
    return image


def sprites() -> Sprites:
    dot, bright, gold, gleam, dim = map(edged, several(_DOTS))
    pointer, question = (edged(from_ascii(f"{art} . .")) for art in (_POINTER, _QUESTION))
    return {f"world_{name}": still(edged(badge)) for name, badge in named(_BADGES).items()} | {
        "world_star": still(edged(from_ascii(_STAR))),
        "world_secret": Sprite([shifted(question, 0, 1), question], (700, 300)),
        "world_lock": still(edged(from_ascii(_LOCK))),
        "world_pointer": Sprite([shifted(pointer, 0, down) for down in (0, 1, 2, 1)], 130),
        "world_dot": Sprite([dot, bright], (1700, 200)),
        "world_dot_gilded": Sprite([gold, gleam], (700, 200)),
        "world_dot_dim": still(dim),
        "world_glow": still(_glow()),
    }
