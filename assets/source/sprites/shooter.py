"""A hooded orc with a crossbow, and the dart that he and every turret fire."""

from PIL import Image

from assets.source.canvas import blank, from_ascii, outline
from assets.source.sprites.atlas import Sprite, Sprites
from assets.source.sprites.drawing import centred, edged, layered, several
from assets.source.sprites.figure import AHEAD, SIZE, VIEWS, Figure, facing_all_ways, walk_cycle
from assets.source.sprites.tileset import Tile

TILES = [Tile("monster", "shoot_idle_down", {"mind": "shoot"})]

_ORC = """
    .......oR..7.. ..7..oR....... .7.oR.........
    ......oRRr76.. ..67oRRr...... .76oRRR.......
    .....oRRRR6... ...6oRRRr..... ..6oRRRRR.....
    ....oRRRRRr... ...oRRRRRrr... ...oRRRRRRR...
    ...oRRRRRRrr.. ..oRRRRRRRrr.. ...RRRRRRRRRr.
    l..RrrrrrrrR.G l.RRRRRRRRrr.G .l.RRRrrrrr...
    llRrlGllllGrGG llRRRRRRRrrrGG .llRRrlllGG...
    .lRly0ll0ylrG. .lRRRRRRRrrrG. ..llRlllly0l..
    ..RlllGGlllr.. ..rRRRRRrrrr.. ...RRllllllll.
    ..Rl7l00l7Gr.. ...rrRRrr7.7.. ...rRGll7l0G..
    ...RrGGGGrr... ...wwrrrwWWw.. ..7rrRrGGG....
    ..wWwRRRrwwU.. ..wWwwwwWWwU.. ..WwWwwwU.....
    ..wWwwwwwwUU.. ..lWwwwWWwUG.. ..WwWwwwU.....
    ...uuuyauuu... ...uuuWWwuu... ..wuuuuuya....
    ...wwwwwwUU... ...wwwwwwUU... ....wwwwU.....
"""
# In each view: at ease, then drawn. T is the dart's tip.
_BOWS = """
    ....lWWl.... .....TT..... ....s.....
    6...lWWl...5 ...ss77WW... ...6.s....
    s66666666555 .ssW.WW.WWw. ..6...W...
    .ssW.77.WWw. s66666666555 llWW777WTT
    ...ss77WW... ............ llww..w...
    .....TT..... ............ ...5.w....
    ............ ............ ....w.....
"""
_BOW_PLACES = {"down": (5, 15), "up": (5, 4), "right": (11, 12)}
_DART = """
    Ro......7..
    .RoSSSSS777
    Ro......7..
"""


def _orc(view: str) -> Sprites:
    figure, (ahead_x, ahead_y), (left, top) = Figure(_ORC, "Glg"), AHEAD[view], _BOW_PLACES[view]

    def pose(stride: int, sink: int, tip: str = "6", raised: int = 0, kick: int = 0) -> Image.Image:
        body = (outline(figure.pose(view, stride, -ahead_x * kick, sink)), 0, 0)
        bow = edged(several(_BOWS, {"T": tip})[VIEWS.index(view)])
        held = (bow, left - ahead_x * kick * 2, top + sink - raised - ahead_y * kick)
        return layered(blank(SIZE, SIZE), *([held, body] if view == "up" else [body, held]))

    return {
        "idle": Sprite([pose(0, 0), pose(0, 1)], (620, 380)),
        "walk": walk_cycle(pose, 130),
        "wind_up": Sprite([pose(1, 1, "y", 3), pose(1, 1, "R", 3)], 90),
        "attack": Sprite([pose(1, 0, ".", 3, kick=1), pose(0, 1, ".", 1)], (150, 200)),
    }


def sprites() -> Sprites:
    marks = {
        "dart": edged(from_ascii(_DART)),
        "aim_mark": edged(from_ascii("RR RR"), "wine"),
        "aim_mark_hot": edged(from_ascii("7y yy"), "red"),
    }
    return facing_all_ways("shoot", _orc) | {name: Sprite([centred(one)], stands=False) for name, one in marks.items()}
