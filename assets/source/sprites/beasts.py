"""A rat that charges, with the marks of a charge, and a bat that flies."""

import math

from PIL import Image

from assets.source.canvas import blank, from_ascii, mirror
from assets.source.sprites.atlas import Sprite, Sprites
from assets.source.sprites.drawing import centred, edged, layered, several, shifted, standing
from assets.source.sprites.figure import AHEAD, SIZE, VIEWS, facing_all_ways
from assets.source.sprites.tileset import Tile

TILES = [
    Tile("monster", "charge_idle_down", {"mind": "charge"}),
    Tile("monster", "flier_idle_down", {"flies": True}),
]

# E is the eye, and K the brow.
_RAT = """
    .......PP..... .............. ....................
    ......P....... ......sW...... PP..................
    .....sWWw..... ..ss.sWWw.ww.. P.........ss........
    ..sssWWWWwww.. .sWWsWWWWwWww. .P.......sPPs.......
    .sPPsWWWwwPPw. .sWWwWWWWwwww. .P...ssssWPPW.......
    .sPPWssWWWPPw. ..wwsssWWWww.. P..ssWWWWwWWWss.....
    ..ssWWWWWWww.. ..sWWWWWWWWw.. P.sWWWWWWWWWWKKW....
    ..WKKWWWWKKw.. .sWWWWwWWWWww. P.WWWWWWWWWWWE0WWs..
    ..WWE0WW0Eww.. .WWWWWWwWWWww. .PWWWWWWWWWWWWWWSSPP
    66wWWsSSsWww66 .wWWWWwWWWwww. ..wWWwWWWWwWWSSSSSP.
    ..UwSSPPSSwU.. ..wwWWPPWwwU.. ..wwWWwwwwwwwSS077..
    ....wS77Sw.... ...UwwwPwUU... ...UwwwUUUww....77..
    ......77...... ......PP...... ....................
"""
_RAT_FEET = {"down": ((2, 10), (3, 10), (2, 9)), "right": ((5, 11), (3, 13), (6, 9))}
_CALM, _ANGRY, _DAZED = {"E": "R", "K": "U"}, {"E": "y", "K": "R"}, {"E": "7", "K": "7"}

# The left wing: up, level and down.
_WINGS = """
    VV...... ........ ........
    VvVV.... ........ ........
    VvvvV... ...VVV.. ........
    vvpvvV.. .VVvvvV. ......V.
    .vpvpvV. Vvvpvpvv ....VVvv
    .v.pvpvv Vvpvvpvv ...Vvvpv
    ....vpvv vv.vv.vv ..Vvvpvv
    ......vv v...v... ..Vvpvv.
    ........ ........ ..Vv.v..
    ........ ........ ..v.....
"""
_BAT = """
    V......V V......V .V...V..
    VP....PV VV....vv .VP..VV.
    VPVVVVPv VVVVVVvv .VPVVVV.
    VVVVVVVv VVVVVvvv VVVVVVVV
    VE0VV0Ev VVVVVvvv VVVE0VE0
    VEEVVEEv VVVVvvvv VVVEEVEE
    .V0000v. .VVvvvv. .VVV0000
    .v7vv7v. .vvvvvp. .vvv7v7.
    ..vvvp.. ..vvpp.. .vvvp...
    ..P..P.. ..P..P.. .P.P....
"""
_DASH_MARK = """
    yy...
    .yy..
    ..yy.
    ...yy
    ..aa.
    .aa..
    aa...
"""
_STAR = ".y. y7y .y."


def _stars(turn: int) -> Image.Image:
    """Three go round a dazed head."""
    angles = (math.tau * (star + turn / 4) / 3 for star in range(3))
    places = [(8 + round(7 * math.cos(angle)), 3 + round(2 * math.sin(angle))) for angle in angles]
    return layered(blank(22, 10), *((edged(from_ascii(_STAR)), *place) for place in places))


def _rat(view: str) -> Sprites:
    ahead_x, ahead_y = AHEAD[view]

    def pose(stride: int, sink: int = 0, mood: dict[str, str] = _CALM, lean: int = 0) -> Image.Image:
        body, foot = several(_RAT, mood)[VIEWS.index(view)], from_ascii("PP")
        feet = [
            (foot, x, 12 - (view != "right" and stride == side + 1))
            for side, x in enumerate(_RAT_FEET.get(view, _RAT_FEET["down"])[stride])
        ]
        whole = layered(blank(body.width, 14), *((part, x, y + 1) for part, x, y in feet), (body, 0, 1 + min(sink, 0)))
        if sink > 0:
            whole = layered(blank(body.width, 14), (whole, 0, sink))
        return shifted(standing(whole, 0, SIZE, SIZE), lean * ahead_x, -abs(lean) * (lean * ahead_y < 0))

    return {
        "idle": Sprite([pose(0), pose(0, -1), pose(0), pose(0, -1)], (520, 110, 110, 110)),
        "walk": Sprite([pose(1, -1), pose(0), pose(2, -1), pose(0)], 90),
        "wind_up": Sprite([pose(1, 1, _ANGRY, -1), pose(2, 0, _ANGRY, -1)], 80),
        "dash": Sprite([pose(1, -1, _ANGRY, 1), pose(2, 0, _ANGRY)], 50),
        "dazed": Sprite([shifted(pose(1, 1, _DAZED), sway) for sway in (-1, 0, 1, 0)], 160),
    }


def _bat(view: str) -> Sprites:
    def pose(beat: int, rise: int, eyes: str = "y") -> Image.Image:
        wing, body = several(_WINGS)[beat], several(_BAT, {"E": eyes})[VIEWS.index(view)]
        return standing(layered(blank(22, 11), (wing, 0, 0), (mirror(wing), 14, 0), (body, 7, 1)), rise, SIZE, SIZE)

    flap = [pose(0, 5), pose(1, 6), pose(2, 7), pose(1, 6)]
    return {
        "idle": Sprite(flap, 130),
        "walk": Sprite(flap, 80),
        "wind_up": Sprite([pose(0, 9, "R"), pose(1, 9, "R")], 60),
    }


def sprites() -> Sprites:
    marks = {
        "dash_mark": Sprite([centred(edged(from_ascii(_DASH_MARK), "wine"))], stands=False),
        "dazed": Sprite([_stars(turn) for turn in range(4)], 80, stands=False),
    }
    return facing_all_ways("charge", _rat) | facing_all_ways("flier", _bat) | marks
