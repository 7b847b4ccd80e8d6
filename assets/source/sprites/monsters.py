"""A silhouette for each mind: a low slime that wanders, a horned maw that chases, a cunning masked wraith."""

from PIL import Image

from assets.source.canvas import blank, outline
from assets.source.sprites.atlas import Sprite, Sprites
from assets.source.sprites.drawing import layered, several, shifted, standing
from assets.source.sprites.figure import AHEAD, ATTACK_TIMING, SIZE, VIEWS, Figure, facing_all_ways, walk_cycle
from assets.source.sprites.tileset import Tile

TILES = [Tile("monster", f"{mind}_idle_down", {"mind": mind}) for mind in ("wander", "chase", "cunning")]

# At rest, squashed and stretched.
_SLIME = """
    .............. .............. ......ll......
    .............. .............. .....llll.....
    ......ll...... .............. ....llllll....
    ....llllll.... .............. ...l77llllG...
    ...l77lllll... .....llll..... ...l7lllllG...
    ..l77lllllGG.. ...l77lllll... ..lllllllllG..
    ..l7llllllGG.. .ll77lllllllG. ..lllllllllG..
    .lllllllllllG. ll7lllllllllGG ..lllllllllG..
    .llllllllllGG. lllllllllllllG ..llllllllGG..
    .GllllllllGGG. GlllllllllllGG ..GllllllGGG..
    .GGGllllGGGGg. GGGGllllllGGGg ...GGGGGGGg...
    ..gGGGGGGGgg.. .ggGGGGGGGGgg. ....gGGGgg....
"""
_SLIME_FACES = """
    .70..70. ........ ...70.70
    .00..00. ....GG.. ...00.00
    ...gg... ..G..... .....g..
"""
_SLIME_FACE_ROWS = (6, 7, 5)

_CHASER = """
    7............7 7............7 ......7.....7.
    7S..........S7 7S..........S7 .....7S....S7.
    .SS..oooR..SS. .SS..oooR..SS. .....SSooRRS..
    .sSoooRRRRRSs. .sSoooarRRRSs. ..a.osSoRRRR..
    ..ooRRRRRRRR.. ..ooRRRRRRRR.. ..aoooRRRRRRR.
    .oo00RRRR00Rr. .ooRRRarRRRRr. a.ooRRRR00RRRR
    .oRyy0RR0yyRr. .oRRRRRRRRRRr. aooRRRRRyy0RRR
    .RRRRRRRRRRRr. .RRRRRarRRRrr. .RRRRRRRRRRRRr
    oR0707007070rr oRRRRRRRRRRrrr aRRRRR07070707
    RR0000000000rr RRRRRRarRRrrrr .RRRRRr00000..
    ..R07PPPP70r.. ..RRRRRorrrr.. ..RRRRr0PP707.
    ...rrRRRRrr... ...rrrrorrr... ...rrrrRRRRr..
"""

_WRAITH = """
    ..V........v.. ..V........v.. ...V...v......
    ..VV......vv.. ..VV......vv.. ...VV..vv.....
    ..VPV....vPv.. ..VVV....vvv.. ...VPV.vvv....
    ..VPVVVVVvPv.. ..VVVVVVVvvv.. ...VPVVVVvv...
    ..VVVVVVVVvv.. ..VVVVVVVVvv.. ..VVVVVVVVvv..
    .VV77VVVV77vv. .VVPVVVVVVvvv. ..VVVVV7777v..
    .V7007777006v. .VVVVVVVVVvvv. ..VVVV770077..
    .V77i0770i76v. .VVVVVVVVvvvv. ..VVVV777i0770
    ..V67777776v.. ..vVVVVVvvvv.. ..vVVVv6777766
    ...vv6006vv... ...pvVVvvvp... ...vvvvv666...
    ..VVvv66vvvv.. ..VVppvvppvv.. ...VVVvvvv....
    7VVVVVyavvvvv6 7VVVVVVVvvvvv6 ..VVVVVVVvv77.
    7.VVVVVvvvvv.6 7.VVVVVvvvvv.6 ..VVVVvvvvv.6.
"""
_WRAITH_TAILS = """
    VVvVVvvpvv VVvVVvvpvv VVvVVvvpvv
    Vv.Vvv.vvp .VvvVvp.vp Vv.vVvvvp.
    v...vp..p. .v..vv...p ..v..vp.p.
    ....p..... .....p.... ......p...
"""
_WRAITH_COLORS = {"V": "pink", "v": "lilac", "p": "violet", "P": "wine"}  # Lighter than any floor, the Tower's too.


def _lunge(view: str, crouch: Image.Image, spring: Image.Image) -> Sprite:
    x, y = AHEAD[view]
    return Sprite([shifted(crouch, -x), shifted(spring, x * 3, min(y, 0) * 3), shifted(crouch, x)], ATTACK_TIMING)


def _slime(view: str) -> Sprites:
    face = several(_SLIME_FACES)[VIEWS.index(view)]

    def pose(shape: int, rise: int = 0) -> Image.Image:
        body = layered(several(_SLIME)[shape], (face, 3, _SLIME_FACE_ROWS[shape]))
        return standing(body, rise, SIZE, SIZE)

    return {
        "idle": Sprite([pose(0), pose(1)], (520, 300)),
        "walk": Sprite([pose(1), pose(2, 1), pose(0, 3), pose(0)], (150, 110, 130, 110)),
        "attack": _lunge(view, pose(1), pose(2, 1)),
    }


def _chaser(view: str) -> Sprites:
    figure = Figure(_CHASER, "rSs")

    def pose(stride: int, sink: int) -> Image.Image:
        return outline(figure.pose(view, stride, y=sink - 1))

    return {
        "idle": Sprite([pose(0, 1), pose(0, 2)], 220),
        "walk": walk_cycle(pose, 90),
        "attack": _lunge(view, pose(0, 2), pose(1, 0)),
    }


def _wraith(view: str) -> Sprites:
    body = several(_WRAITH, _WRAITH_COLORS)[VIEWS.index(view)]

    def pose(flutter: int, rise: int, trail: int = 0) -> Image.Image:
        tail = several(_WRAITH_TAILS, _WRAITH_COLORS)[flutter]
        whole = layered(blank(body.width, body.height + tail.height), (tail, 2 - trail, body.height), (body, 0, 0))
        return standing(whole, rise, SIZE, SIZE)

    hover = tuple(enumerate((1, 1, 2, 3, 3, 2)))
    return {
        "idle": Sprite([pose(frame % 3, rise) for frame, rise in hover], 190),
        "walk": Sprite([pose(frame % 3, rise, AHEAD[view][0]) for frame, rise in hover], 100),
        "attack": _lunge(view, pose(0, 3), pose(1, 0)),
    }


def sprites() -> Sprites:
    return facing_all_ways("wander", _slime) | facing_all_ways("chase", _chaser) | facing_all_ways("cunning", _wraith)
