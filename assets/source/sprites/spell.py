"""A scroll for each power, which floats and glitters."""

from assets.source.canvas import from_ascii
from assets.source.sprites.atlas import Sprite, Sprites
from assets.source.sprites.drawing import layered, named, standing
from assets.source.sprites.tileset import Tile

_SCROLL = """
    .S777777777Ss.
    aSSSSSSSSSSssa
    .WWWWWWWWWWWW.
    ..S77777777S..
    ..S77777777S..
    ..S77777777S..
    ..S77777777S..
    ..S77777777S..
    ..S77777777S..
    ..SS777777SS..
    .S777777777Ss.
    aSSSSSSSSSSssa
    .WWWWWWWWWWWW.
"""
_EMBLEMS = {
    "bombs fire cloak": """
        .....wo. ...R.... ...vv...
        ..11w... ..RR..R. ..vVVv..
        .13111.. ..RoRRR. .vV00Vv.
        136311.. .RoaooR. .vV00Vv.
        133111.. .RayyaR. .vvVVvv.
        .11111.. .Ray7aR. vvpvvpvv
        ..111... ..RooR.. vp.pp.pv
    """
}
_GLINTS = ((0, 9), (14, 6), (15, 12), (1, 4))
TILES = tuple(Tile("spell", f"spell_{power}", {"grants": power}) for power in named(_EMBLEMS))


def sprites() -> Sprites:
    scrolls = {power: layered(from_ascii(_SCROLL), (emblem, 3, 3)) for power, emblem in named(_EMBLEMS).items()}
    return {
        f"spell_{power}": Sprite(
            [
                layered(standing(scroll, rise, height=20), (from_ascii("i"), *glint))
                for rise, glint in zip((2, 3, 2, 1), _GLINTS, strict=True)
            ],
            (140, 300, 140, 300),
        )
        for power, scroll in scrolls.items()
    }
