"""Things of the class `custom`, to use or to copy from. Maps store their numbers, so a new one goes last."""

import numpy as np
from PIL import Image

from assets.source.canvas import blank
from assets.source.samples.sheets import Sample
from assets.source.sprites.drawing import named, standing
from assets.source.tiles.paint import X, Y, clouds, glaze, moved

_DRAWINGS = {
    "flippers boots pearl": """
        ..ya.....ya.. ..SSSs..SSSs. ....PPPPP....
        .y00a...y00a. ..RRRr..RRRr. ..PPVPVPVPV..
        .y00a...y00a. ..RPRr..RPRr. .PVPV777VPVv.
        .lllG...lllG. ..RPRr..RPRr. .PVV77777VVv.
        .lGlG...lGlG. ..RyRr..RyRr. .VVv777i6vVv.
        llGlGg.llGlGg .RRRRr.RRRRr. ..vv77ii6vv..
        lGGlGg.lGGlGg RPRRRrRPRRRr. PPPPv666vPPPV
        lGGlGg.lGGlGg RRRRrrRRRRrr. .PPPPPPPPPVV.
        lG.l.g.lG.l.g 6655.46655.4. ..VVVVVVVvv..
    """,
    "mousetrap cheese": """
        .sssssssssssW. ......yyy.....
        .s777777776Ww. ....yyyyyyy...
        .s7WWWWWWW6Ww. ..yyyyayyyyyy.
        .s7WWyyyWW6Ww. yyyayyyyyyayyy
        .s7WyyyyaW6Ww. yyyyyyyyyyyyyy
        .s7WaoaaaW6Ww. aaaaaaaaaaaaaW
        .s6WWWWWWW5Ww. aaooaaaaaaoaaW
        .s656565656Ww. aaoWaaaaaaaaaW
        .s434343434Ww. aaaaaaooaaaaaW
        .sWWRWWWRWWWw. aaaaaaoWaaaooW
        .sWWWRRRWWWWw. aoaaaaaaaaaoWW
        .wwwwwwwwwwwU. WWWWWWWWWWWWWw
    """,
    "stone": """
        ....PRRRRRr...
        ....Rr........
        ....RRRRRr....
        ..66RRRRRr55..
        .6766rrrr5554.
        67666666555544
        66666555555444
        33333333333332
        55555554444433
        .555444444333.
        ..4443333332..
    """,
    "block": """
        .777777777777.
        77iiii77iiiii7
        7iii77iiiiiiiB
        7iiiiiiiiiiiiB
        i777777777777B
        iBBBB7iBBBBBBb
        iBBB7iBB7BBBBb
        iBB7iBB7BBBBBb
        iB7iBB7BBBBBbb
        iBiBBBBBBBBibb
        iBBBBBBBBBibbb
        BBBBBBBBbbbbbb
        Bbbbbbbbbbbbbn
        .nnnnnnnnnnnn.
    """,
}
_SWAYS = (0, 1, 2, 1)


def _water(frame: int) -> Image.Image:
    tile = blank(fill="blue")
    glaze(tile, np.roll(clouds("deep"), _SWAYS[frame], 1) < 0.45, "navy", 0.25)
    glaze(tile, X >= 0, "teal", 0.3)
    glaze(tile, X >= 0, "navy", 0.25)
    for turn, (x, y) in enumerate(((4, 3), (12, 8), (6, 13))):
        width = 1 + _SWAYS[(frame + turn) % 4]
        crest = (y == Y) & (abs(X - x) < width)
        glaze(tile, crest | moved(crest, 2, 1), "sky", 0.85)
        glaze(tile, crest & (width == 3), "ice", 0.8)
    return tile


def _lava(frame: int) -> Image.Image:
    heat = np.roll(clouds("lava", radius=2), _SWAYS[frame], 1)
    tile = blank(fill="orange")
    for where, fill in ((heat < 0.3, "red"), (heat < 0.06, "wine"), (heat > 0.7, "amber")):
        glaze(tile, where, fill)
    glaze(tile, heat > 0.95 - 0.03 * _SWAYS[frame], "yellow")
    return tile


def samples() -> list[Sample]:
    drawn = named(_DRAWINGS)

    def item(name: str, **more: str) -> Sample:
        return Sample("custom", {"name": name, "gives": name, **more}, [standing(drawn[name], 2 + s) for s in _SWAYS])

    water, lava = ([paint(frame) for frame in range(4)] for paint in (_water, _lava))
    return [
        Sample("custom", {"name": "deep water", "stops": "feet", "unless": "flippers"}, water, 280),
        item("flippers"),
        Sample("custom", {"name": "lava", "hurts": "hero", "unless": "boots"}, lava, 320),
        item("boots"),
        Sample("custom", {"name": "ice block", "stops": "feet", "pushed": "slide"}, [standing(drawn["block"])]),
        item("pearl", signals="sea"),
        Sample("custom", {"name": "mousetrap", "hurts": "hero,monsters"}, [standing(drawn["mousetrap"], 1)]),
        Sample("custom", {"name": "cheese", "stops": "feet,fire"}, [standing(drawn["cheese"])]),
        Sample("custom", {"name": "stone", "pushed": "slide", "hurts": "monsters"}, [standing(drawn["stone"], 1)]),
    ]
