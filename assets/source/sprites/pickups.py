"""What the hero collects, and his bomb. The interface shows the same drawings as icons."""

from PIL import Image

from assets.source.canvas import from_ascii, stamp
from assets.source.sprites.atlas import Sprite, Sprites
from assets.source.sprites.colors import RAMPS
from assets.source.sprites.drawing import named, several, standing
from assets.source.sprites.tileset import colored_tiles, plain_tiles

TILES = (*colored_tiles("key", "key"), *plain_tiles("coin", "clock", "heart", "giant", "egg"))

HEART = """
    .RRR...RRR.
    RPPRR.RRRRr
    RP7RRRRRRRr
    RPRRRRRRRRr
    RRRRRRRRRRr
    .RRRRRRRRr.
    ..RRRRRRr..
    ...RRRRr...
    ....RRr....
    .....r.....
"""
_COIN = """
    ..yyya.. ..yya... ...ya... ...yya..
    .y7aaaa. .y7aaW.. ...7a... ..Wyaaa.
    y7ayWaaW .yayaW.. ...7a... ..WyaWa.
    yaayWaaW .yayaW.. ...ya... ..WyaWa.
    yaayWaaW .yayaW.. ...ya... ..WyaWa.
    yaayWaaW .yayaW.. ...yW... ..WyaWa.
    .aaaaaW. .aaaaW.. ...aW... ..WaaaW.
    ..WWWW.. ..WWW... ...aW... ...WWW..
"""
CLOCK = """
    ....yaa....
    .....W.....
    ...BBBBB...
    ..Bi777iB..
    .B7771777b.
    Bi7771777ib
    B77771777ib
    B7777R117ib
    B7777777iib
    .Bi7777iib.
    ..biiiiib..
    ...bbbbb...
"""
# A potion with an arrow that points up.
GIANT = """
    ....sWw....
    ....WWw....
    ...i777i...
    ....i5m....
    ...iVVVm...
    ..iVV7VVm..
    .iPV777VVm.
    iPV77777Vvm
    iVVVV7VVVvm
    iVVVV7VVvvm
    .mvVVVVvvm.
    ..mmmmmmm..
"""
EGG = """
    ...777S...
    ..77777S..
    .77tt777S.
    .77tt77SS.
    7777777ttS
    777777Sttt
    t777777SSs
    tt77ttSSSs
    SS7SttSSss
    .SSSSSSss.
    ..ssssss..
"""
_KEYS = {
    "gold red green blue": """
        ..HHHHM.. HHHHHHHHM .HHHHHHM. ....H....
        .H7MMMMM. H7MMMMMMD .H7MMMMD. ...H7M...
        HMM...MMD .HM...MD. .HM...MD. ..HH.MM..
        HMD...HMD .HM...MD. .HM...MD. .HH...MD.
        HMM...HMD ..HM.MD.. .HM...MD. ..MM.MD..
        .MMMHHMD. ...HMD... .HMHHHMD. ...MMD...
        ..DMMDD.. ...HM.... .MDMMDDD. ....M....
        ...HM.... ...HM.... ...HM.... ...HM....
        ...HM.... ...HM.... ...HMMM.. ...HMMM..
        ...HMMM.. ...HMM... ...HM.... ...HM....
        ...HM.... ...HMMM.. ...HMMM.. ...HMMM..
        ...MDDD.. ...MDDDD. ...MDDD.. ...MD....
    """
}
_BOMB = """
    ......ss....
    .....s......
    ....5654....
    ...MMMMMM...
    ..MHHMMMMD..
    .MH7HMMMMMD.
    .MHHMMMMMMD.
    .MMMMMMMMDD.
    .MMMMMMMMDD.
    .DMMMMMMDDM.
    ..DDMMDDDM..
    ...DDDMMM...
"""
_SPARKS = """
    .y. o.y .a.
    a7y .7. y7.
    .o. y.a ..o
"""
_IRON = {"H": "ice", "M": "slate", "D": "night"}
_RED_HOT = {"H": "yellow", "M": "orange", "D": "red"}
_WHITE_HOT = {"H": "white", "M": "white", "D": "yellow"}


def key(color: str) -> Image.Image:
    return named(_KEYS, RAMPS[color])[color]


def bomb(spark: int = 0, ramp: dict[str, str] = _IRON) -> Image.Image:
    return stamp(standing(from_ascii(_BOMB, ramp)), several(_SPARKS)[spark], 9, 1)


def _bobbing(image: Image.Image) -> Sprite:
    return Sprite([standing(image, rise) for rise in (1, 2, 1, 0)], (140, 300, 140, 300))


def _egg() -> Sprite:
    upright = standing(from_ascii(EGG), 1)
    frames = []
    for lean in (0, -1, 0, 1):
        frame = upright.copy()
        frame.paste(upright.crop((-lean, 0, 16 - lean, 8)))
        frames.append(frame)
    return Sprite(frames, (900, 110, 80, 110))


def sprites() -> Sprites:
    return {f"key_{color}": _bobbing(key(color)) for color in RAMPS} | {
        "coin": Sprite([standing(frame, 3) for frame in several(_COIN)], (420, 90, 90, 90)),
        "clock": _bobbing(from_ascii(CLOCK)),
        "heart": _bobbing(from_ascii(HEART)),
        "giant": _bobbing(from_ascii(GIANT)),
        "egg": _egg(),
        "bomb": Sprite([bomb(spark) for spark in range(3)], 70),
        "bomb_flash": Sprite([bomb(0, _RED_HOT), bomb(1, _WHITE_HOT)], 90),
    }
