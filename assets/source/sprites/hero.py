"""A small wizard with a candle on his hat."""

from functools import partial

from PIL import Image

from assets.source.canvas import blank, from_ascii, outline, silhouette
from assets.source.sprites.atlas import Sprite, Sprites
from assets.source.sprites.drawing import edged, layered, several, shifted
from assets.source.sprites.figure import AHEAD, SIZE, VIEWS, Figure, facing_all_ways

_BODIES = """
    ......7S...... ......7S...... .....7S.......
    ......7S...... ......7S...... .....7S.......
    .....B7Sb..... .....B7Sb..... ....B7Sb......
    ....BB7Bbb.... ....BiBSbb.... ...BB7BBbb....
    ...yyyaaaaW... ...yaaaaaWW... ...yyaaaayW...
    .BiiBBBBBBBbb. .BiiBBBBBBBbb. .BiiBBBBBBBBb.
    BBbbbbbbbbbbbb BBBBBBBBBBbbbb BBbbbbbbbbbbbb
    ...ssssssss... .bbbbbbbbbbbb. ...666sssss...
    ..7SS0SS0SS6.. ..6666666665.. ..7776SSS0S...
    ..7SS0SS0SS6.. ..7777777766.. ..777sSSS0SSP.
    ..777SPPS776.. ...77677676... ...7677S777s..
    ..B77777776b.. ..BB6B66b6bb.. ...BBB777776..
    .BBB777776bbb. .BBBBBBBbbbbb. ...BiBb77776..
    .SBbB7776bnbs. .SBbBBBBbbnbs. ...BBBSb776...
    ...BBB76bbb... ...BBBBBbbb... ..BBbbSbb6b...
    ..yyaaaaaaWW.. ..yyaaaaaaWW.. ..yyaaaaaWW...
"""
_LEGS = "nwU"
FLAMES = """
    .o.. ..o. .... ..o.
    .ao. .oa. .oo. .ao.
    oyao oayo oaao oyao
    ayya ayya ayya ayya
    .ao. .oa. .ao. .oa.
"""
_HAT_TOP = 5
_GLOWS = """
    ....... ...o... .o...o.
    ....... .oayao. ...a...
    ...a... .a777a. ..aya..
    ..a7a.. oy777yo .ay7ya.
    ...a... .a777a. ..aya..
    ....... .oayao. ...a...
    ....... ...o... .o...o.
"""
_CASTING_HAND = {"down": (5, 16), "up": (15, 8), "right": (16, 13)}
# Laid over the face: eyes screwed shut, seen from the front, from behind and from the side.
_WINCES = """
    S00SS00S ........ ....S00S
    SSSSSSSS ........ ....SSSS
    77SrrS77 ........ ........
    ..7rr7.. ........ ......r.
"""
_SMILE = """
    S00SS00S
    PSSSSSSP
    77rrrr77
    ..7RR7..
"""
_RAISED_ARMS = """
    SS............SS
    SS............Ss
    BB............bb
    .BB..........bb.
    ..BB........bb..
"""
_FALLING = """
    .....ya..... ............ ............
    .....7S..... ............ ............
    ....BBbb.... .....ya..... ............
    ...yyaaaW... .....7S..... ............
    .BBBBBBBbbb. ....BBbb.... .....y......
    S..S0SS0S..s ..BBBBbbbb.. .....b......
    .B.77rr76.b. ....s00s.... ....bbn.....
    ..BB7776bb.. ...b6666n... .....4......
    ...BBB6bb... ....bbnn.... ............
    ...w....w... ............ ............
"""


def _lit(body: Image.Image, view: str, flicker: int, x: int = 0, y: int = 0) -> Image.Image:
    """Outlined, and then lit: a flame has no dark edge."""
    flame = several(FLAMES)[flicker % 4]
    return layered(outline(body), (flame, (9 if view == "right" else 10) + x, _HAT_TOP - 5 + y))


def _pose(figure: Figure, view: str, flicker: int, stride: int = 0, x: int = 0, y: int = 0) -> Image.Image:
    return _lit(figure.pose(view, stride, x, y), view, flicker, x, y)


def _wincing(figure: Figure, view: str) -> Image.Image:
    return layered(figure.pose(view), (several(_WINCES)[VIEWS.index(view)], 8, _HAT_TOP + 8))


def _actions(figure: Figure, view: str) -> Sprites:
    ahead = AHEAD[view][0]
    cast = [
        layered(_pose(figure, view, index, stride, ahead * lean, sink), (glow, *_CASTING_HAND[view]))
        for index, (glow, (stride, lean, sink)) in enumerate(
            zip(several(_GLOWS), ((0, -1, 0), (1, 1, 1), (1, 0, 1)), strict=True)
        )
    ]
    hurt = _wincing(figure, view)
    return {
        "idle": Sprite([_pose(figure, view, frame, y=frame // 4) for frame in range(8)], 140),
        "walk": Sprite(
            [_pose(figure, view, frame, stride, y=0 if stride else 1) for frame, stride in enumerate((1, 0, 2, 0))], 105
        ),
        "cast": Sprite(cast, (50, 110, 90), loops=False),
        "hurt": Sprite(
            [outline(silhouette(hurt, "white")), *(shifted(_lit(hurt, view, 2), x) for x in (-1, 1, 0))],
            (70, 70, 70, 140),
            loops=False,
        ),
    }


def _arms_up(figure: Figure, face: Image.Image, flicker: int, stride: int = 0) -> Image.Image:
    body = layered(figure.pose("down", stride), (face, 8, _HAT_TOP + 8))
    body.paste((0, 0, 0, 0), (5, 17, 8, 19))  # The arms that hang at his sides.
    body.paste((0, 0, 0, 0), (16, 17, 19, 19))
    return _lit(layered(body, (from_ascii(_RAISED_ARMS), 4, 13)), "down", flicker)


def _poses(figure: Figure) -> Sprites:
    smile, wince = from_ascii(_SMILE), several(_WINCES)[0]
    flailing = [_arms_up(figure, wince, stride, stride) for stride in (1, 2)]
    dwindling = [layered(blank(SIZE, SIZE), (edged(small), 5, 11)) for small in several(_FALLING)]
    cheering = [
        _pose(figure, "down", 0, y=1),
        _arms_up(figure, smile, 1, 1),
        _arms_up(figure, smile, 2),
        _arms_up(figure, smile, 3, 2),
    ]
    return facing_all_ways("hero", partial(_actions, figure)) | {
        "hero_fall": Sprite([*flailing, *dwindling, blank(SIZE, SIZE)], 100, loops=False),
        "hero_cheer": Sprite(cheering, 160),
    }


def wearing(hat: str) -> Sprites:
    """The hat is drawn from the front. It is turned round for his back, and tilts back in profile."""
    brim = len(rows := hat.split())
    turned = [f"{row} {row[::-1]} {row[1:] + '.' if at < 2 else row}" for at, row in enumerate(rows)]
    body = "\n".join(_BODIES.strip().splitlines()[brim:]).replace(".bbbbbbbbbbbb. ...666", "..5555555555.. ...666")
    return _poses(Figure("\n".join([*turned, body]), _LEGS))


def sprites() -> Sprites:
    return _poses(Figure(_BODIES, _LEGS))
