"""The keep's master: a crowned shade in a great cloak, who carries cold fire in both hands."""

from PIL import Image

from assets.source.canvas import blank, mirror, outline
from assets.source.sprites.atlas import Sprite, Sprites
from assets.source.sprites.drawing import edged, layered, several
from assets.source.sprites.figure import AHEAD, ATTACK_TIMING, VIEWS, facing_all_ways
from assets.source.sprites.tileset import Tile

TILES = [Tile("monster", "master_idle_down", {"mind": "chase", "health": 12})]

_SIZE = 40
_HEADS = """
    y.....yy.....a y.....yy.....a .y....y....a..
    ya...y7ya...aW ya...yyaa...aW .ya..y7a..aa..
    yya.yyRRaa.aaW yya.yyaaaa.aaW .yyayyyaaaaR..
    .yyyyaRraaaaW. .yyyyaaaaaaaW. .yyyaaaaaaar..
    .aaaaaaaWWWWW. .aaaaaaaWWWWW. .aaaaWWWWWWW..
    .p6666666655p. .vvvvvvvvpppp. .vvvp6666666..
    .p7777777766p. .vVVvvvvvvppp. vVvvp77777776.
    .p0007777000p. .vVvvvvvvvppp. vVvvp77000776.
    .p0Ro0770oR0p. .vVvvvvvvvppp. vvvvp770Ro076.
    .p7000770006p. .vvvvvvvvpppp. vvvvp677000770
    .p6777007765p. .vvvvvvvvpppp. .vvvpp67777766
    ..p56777765p.. ..vvvvvvpppp.. .vvppp5677776.
    ...p707070p... ...vvvvpppp... ..pppp.607070.
    ....666655.... .....vppp..... .......56665..
"""
# The left half of the cloak, from the front and from behind.
_CLOAKS = """
    ...R.......... ...V..........
    ...RR......... ...VV.........
    ....RRr....... ....VVv.......
    ....RRrr...... ....VVvv......
    6....RRrr..... 6....VVvv.....
    66...RRrrr.... 66...VVvvv....
    .6655.Rrrrrrrr .6655.Vvvvvvvv
    .676554rrppppp .676554ppppppp
    56655443ayp111 56655443VVvvvv
    55544433Vaya11 55544433VVvvva
    .3333VVVVvayaR .3333VVVVvvvay
    ..VVVVVvVvvaRR ..VVVVVvVvvay7
    ..VVVVvvVvvyar ..VVVVvvVvvvay
    .VVVVvpVVvvy1a .VVVVvpVVvvvva
    .VVVvvpVvvvy11 .VVVvvpVvvvpvv
    ..VvvpVVvvya12 ..VvvpVVvvvpvv
    ...ppVVvvvya12 ...ppVVvvvpVvv
    ....VVVvvvya12 ....VVVvvvpVvv
    ...VVVvvpvya12 ...VVVvvpvpVvv
"""
_HEMS = """
    ...VVvvvpvya12 ..VVVvvvpvya12 ...VVvvpvvya12
    ..VVvvvpvvya11 ..Vvv.vvpvya11 ...Vvvvpvvya11
    ..Vv.vvp.vya.1 .Vv...vp..ya1. ...vv.vvp.ya.1
    ..v...p...a... ......p....a.. ....v..p..a...
"""
_CLOSED_AT_THE_BACK = str.maketrans("ya12", "pVvv")
_SHADED = {"V": "violet", "v": "plum", "p": "night", "6": "ash", "7": "mist", "y": "amber", "a": "ochre"}
_HANDS = """
    ..t... ...t.. .t....
    ..Bt.. ..tB.. .tB.t.
    .tiBt. .tBit. .tiBt.
    tBi7Bt tB7iBt tBi7Bt
    tB77Bt tB77Bt tB77Bt
    7tiit6 7tiit6 7tiit6
    767765 767765 767765
    .6665. .6665. .6665.
"""


def _cloak(view: str, flutter: int) -> Image.Image:
    hems = _HEMS.translate(_CLOSED_AT_THE_BACK) if view == "up" else _HEMS

    def half(swap: dict[str, str] | None) -> Image.Image:
        top, hem = several(_CLOAKS, swap)[view == "up"], several(hems, swap)[flutter]
        return layered(blank(top.width, top.height + hem.height), (top, 0, 0), (hem, 0, top.height))

    left, right = half(None), mirror(half(_SHADED))
    cloak = blank(left.width * 2, left.height)
    if view == "right":  # Turned away, the far side is partly behind the near one.
        return layered(cloak, (right, left.width - 2, 0), (left, 2, 0))
    return layered(cloak, (right, left.width, 0), (left, 0, 0))


def _actions(view: str) -> Sprites:
    head = edged(several(_HEADS)[VIEWS.index(view)])
    ahead = AHEAD[view][0]

    def pose(frame: int, rise: int, hands: int = 0, reach: int = 0) -> Image.Image:
        """`hands` lifts them; `reach` brings them together in front."""
        body = outline(layered(blank(_SIZE, _SIZE), (_cloak(view, frame % 3), 6, 16 - rise)))
        body = layered(body, (head, 12 + ahead * 2, 8 - rise))
        hand, top = edged(several(_HANDS)[frame % 3]), 24 - rise - hands
        places = (12 + reach * 3, 27 + reach) if view == "right" else (3 + reach * 2, 29 - reach * 2)
        held = [(hand, x, top) for x in places]
        return layered(blank(_SIZE, _SIZE), *([*held, (body, 0, 0)] if view == "up" else [(body, 0, 0), *held]))

    hover = [
        pose(frame, rise, hands)
        for frame, (rise, hands) in enumerate(zip((0, 0, 1, 2, 2, 1), (1, 0, 0, 0, 1, 2), strict=True))
    ]
    return {
        "idle": Sprite(hover, 200),
        "walk": Sprite(hover, 110),
        "attack": Sprite([pose(0, 3, hands=11), pose(1, 0, hands=-2, reach=4), pose(2, 1, reach=2)], ATTACK_TIMING),
    }


def sprites() -> Sprites:
    return facing_all_ways("master", _actions)
