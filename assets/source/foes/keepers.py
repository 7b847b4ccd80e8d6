"""The Ice House's clockwork penguin and the Tower's librarian."""

from PIL import Image

from assets.source.canvas import blank, outline
from assets.source.sprites.atlas import Sprite, Sprites
from assets.source.sprites.drawing import edged, layered, several
from assets.source.sprites.figure import SIZE, VIEWS, Figure, facing_all_ways, fighter

_PENGUIN = """
    ....bBBbbn.... ....bBBbbn.... ....bBBbb.....
    ...bBbbbbbn... ...bBbbbbbn... ...bBbbbbbn...
    ..yb77bb77na.. ..ybBbbbbbna.. ..yyybb777n...
    .yybE0770Enaa. .yybbbbbbnnaa. ...bbb77E07...
    ...b77aa77n... ...bbbbbbnn... ...bbb7777aaay
    ...b7aaoo6n... ...nbbbbnnn... ...bbbb777oo..
    ..bb777o76nn.. ..bbbbbbbbnn.. ...bbbb7777...
    .bBb777776bnn. .bBbbbbbbbnnn. ..bbBBbb7776..
    bBb77WaaW66bnn bBbb6bbbb6nnnn ..bbBbbn7776..
    bb.77a07a66.nn bb.bbbbbbbn.nn ..bbBbbn77a6..
    b..77a00a66..n b..bbbbbbnn..n ..bbbbn777a6..
    ...77WaaW66... ...b6bbbn6n... .nbbbn777766..
    ....777666.... ....bbbnnn.... nnnnnn66666...
"""
# The key in its back turns: broad, then edge on. First from behind, then from the side.
_KEYS = """
    ya..aa ..ya.. yya.. .....
    y0aa0W ..ya.. y.a.. .....
    aa..WW ..aW.. .aaaW yyaaW
    ...... ...... a.W.. .....
    ...... ...... aWW.. .....
"""
_FEET = "aao"

_LIBRARIAN = """
    .....6776..... .....6776..... ..6776........
    ..a..6665..... .....6665..a.. .a6665........
    ...a776655.... ....776655a... ..6a776655....
    ...77666655... ...77666655... ...77666655...
    ..766SSSS655.. ..7666666555.. ..7666665SS...
    ..6uuuSSuuu5.. ..6665665555.. ..66655SSuuu..
    ..u7i0uu0i7u.. ..u66566555u.. ..665uuuu7i0..
    ...uuuSSuuu... ...56655554... ...55SSSSuuSS.
    ...SSSssSSs... ....sSSSss.... ....sSSSSSs...
    ....SSrrSs.... ....777766.... .....sSSrs....
    ...t77RR77t... ..BtttttttG... ....t777R.....
    ..ttt7776ttg.. ..tttttttttg.. ...ttttt76....
    .Btttt76tttgg. .Bttttttttggg. ...tBtttg7....
    .tt.ttytttg.g. .tt.tttttgg.g. ...tBtttgy....
    .SS.tttttgg.s. .SS.ttttggg.s. ...ttSSttg....
    ...nbbbbbnn... ...nbbbbbnn... ...nbbbbbn....
    ..nbbnbbnbnn.. ..nbbnbbnbnn.. ..nbbnbbbnn...
"""
_BOOK = """
    RRRRr7
    RyyRr7
    RRRRr7
    RyaRr7
    RRRRr6
    rrrrr.
    .SSs..
"""


def _penguin(view: str) -> Sprites:
    def pose(turn: int, sway: int = 0, sink: int = 0, eyes: str = "R") -> Image.Image:
        body = several(_PENGUIN, {"E": eyes})[VIEWS.index(view)]
        (foot,), key = several(_FEET), edged(several(_KEYS)[2 * (view == "right") + turn])
        places = (10 - sway, 13 + sway) if view == "right" else (8, 13)
        feet = [(foot, x, SIZE - 2 - (sway == side)) for x, side in zip(places, (1, -1), strict=True)]
        whole = outline(layered(blank(SIZE, SIZE), (body, 5 + sway, 9 + sink), *feet))
        if view == "down":
            return layered(blank(SIZE, SIZE), (key, 8 + sway, 5 + sink), (whole, 0, 0))
        return layered(whole, (key, (1 if view == "right" else 8) + sway, 13 + sink))

    return {
        "idle": Sprite([pose(0), pose(1)], 320),
        "walk": Sprite([pose(0, -1), pose(1, 0, 1), pose(0, 1), pose(1, 0, 1)], 120),
        "wind_up": Sprite([pose(0, 0, 1, "y"), pose(1, 0, 1, "R")], 50),
    }


def penguin() -> Sprites:
    return facing_all_ways("penguin", _penguin)


def librarian() -> Sprites:
    return fighter("librarian", Figure(_LIBRARIAN, "nUu"), _BOOK)
