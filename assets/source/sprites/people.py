"""The story's people, as they stand on a map. `portraits.py` has their faces."""

from PIL import Image

from assets.source.canvas import blank, from_ascii, outline
from assets.source.foes import bosses
from assets.source.sprites import hero
from assets.source.sprites.atlas import Sprite, Sprites
from assets.source.sprites.drawing import edged, layered, several
from assets.source.sprites.figure import SIZE
from assets.source.sprites.tileset import Tile

_NAMED = ("butler", "foreman", "sergeant", "housekeeper", "snuffer")
TILES = (
    Tile("character", "person_stranger"),
    *(Tile("character", f"person_{who}", {"name": f"The {who.title()}", "portrait": who}) for who in _NAMED),
)

# X is an eye, which blinks. The last three rows are the legs, which stay still as the body breathes.
_BODIES = {
    "butler": """
        .....SSSS.....
        ....S77SSs....
        ...6SSSSSs6...
        ...655SS556...
        ...6SXSSXs6...
        ....SSSsSs....
        ....S5555s....
        .....SSSs.....
        ...337RR722...
        ..3337777222..
        ..3233773212..
        ..3233y32212..
        ..3233332212..
        ..7233y32217..
        ...33333222...
        ...32.44.21...
        ...3.4433.1...
        .....4.3......
        ....22.11.....
    """,
    "foreman": """
        ......77........
        ....ay77yaW.....
        ...aya66aaWW....
        ..aaaaaaaWWWW...
        ...sUUssUUsW....
        ...SSXSSXSss....
        ..oSSSPPSSsoR...
        ..ooooooooooR...
        .Rooao00oooRRr..
        RRRoooaooooRrrr.
        RRbBooooooRbnrr.
        SSbBBoooRbbbnss.
        SSbBBBoRbbbbnss.
        ..bBByBBybbbn...
        ...bBb..bbn.....
        ...bBb..bbn.....
        ..UwwU..UwwU....
    """,
    "housekeeper": """
        ......66......
        .....6775.....
        ....777766....
        ...7i7i7i66...
        ...66SSSS55...
        ...6iXiiXi5...
        ...6PSSSSP5...
        ....SSrrSs....
        ...BiBiBiBb...
        ..tBiBiBiBbf..
        .ttt7777Bittf.
        .ttt7777iBttf.
        .SSt77776Btss.
        ..tt777766tf..
        .ttt7y7766ttf.
        .ttt7a7766tff.
        .tttt7666ttff.
        ....UU..UU....
    """,
    "stranger": """
        .....GGGg.....
        ....GlGGGg....
        ...GlGGGGgg...
        ...GlssssGg...
        ...GsXSSXsg...
        ...GSSSSSsg...
        ...gGSPPsgg...
        ..GGGgyagggg..
        .GlGGwWwUGggg.
        .GlGGwWwUGggg.
        .SSGGUyUUGgss.
        ..GGGwWwUGgg..
        ..GGgwWwUggg..
        ....UU..UU....
        ....UU..UU....
        ...www..www...
    """,
}
# What each holds, in its two frames, and where.
_HELD = {
    "butler": (
        """
        .6... ..6..
        ..6.. .6...
        .777. .777.
        .7767 .7767
        65554 65554
        """,
        (16, 10),
    ),
    "foreman": (
        """
        .665. .665.
        65W54 65W54
        5.W.4 5.W.4
        ..W.. ..W..
        ..W.. ..W..
        ..w.. ..w..
        .SSs. .SSs.
        ..w.. ..w..
        """,
        (16, 10),
    ),
    "housekeeper": (
        """
        .i7. .7i.
        i77i 7i77
        77i7 i77i
        .7i. .i7.
        .W.. .W..
        .W.. .W..
        """,
        (16, 9),
    ),
}
_LEGS = 3
_BEATS = ((0, False), (1, False), (0, False), (1, False), (1, True))  # How far the body sinks, and whether it blinks.
_TIMING = (620, 480, 620, 360, 120)


def _frame(who: str, sink: int, blinks: bool) -> Image.Image:
    drawn = from_ascii(_BODIES[who], {"X": "sand" if blinks else "ink"})
    left, top, hips = (SIZE - drawn.width) // 2, SIZE - 1 - drawn.height, drawn.height - _LEGS
    legs, body = drawn.crop((0, hips, drawn.width, drawn.height)), drawn.crop((0, 0, drawn.width, hips))
    figure = outline(layered(blank(SIZE, SIZE), (legs, left, top + hips), (body, left, top + sink)))
    if who not in _HELD:
        return figure
    held, (x, y) = _HELD[who]
    return layered(figure, (edged(several(held)[sink]), x, y + sink))


def sprites() -> Sprites:
    return {
        **{f"person_{who}": Sprite([_frame(who, *beat) for beat in _BEATS], _TIMING) for who in _BODIES},
        "person_snuffer": bosses.states(bosses.snuffer)["idle"],
        "person_sergeant": bosses.states(bosses.sergeant)["idle"],
        "person_wick": hero.sprites()["hero_idle_down"],
    }
