"""What lies on the shore. Those with states are figures: tiles that share a `figure` property."""

from PIL import Image

from assets.source.canvas import blank
from assets.source.low_tide import creatures
from assets.source.low_tide.tileset import Tile
from assets.source.sprites.drawing import named, several, standing

_DRAWINGS = {
    "pearl shell boots urchin": """
        ....777.... ........... ........... ..p..p..p..
        ...77777... ....PPP.... .yya..yya.. ...p.v.p...
        ..777777i.. ..P7P7PPP.. .yya..yya.. p..vvvvv..p
        ..77777ii.. .P7PP7PPRP. .yya..yya.. .pvVVvvvpp.
        ..i777iiB.. .P7PP7PPRP. .yya..yya.. ..vV0v0vp..
        V..iiiiB..V ..PPP7PRP.. .yyaa.yyaa. ppvvvvvvppp
        VVV.BBB.VVV ...PPPRP... .yyyyayyyya ..pvvvvpp..
        .vVVVVVVVv. ...RRRRR... .UUUUUUUUUU .p.ppppp.p.
    """,
    "moored sailing palm castle": """
        ......U....... ......URR..... ...GGl..lGG... ......URR.....
        ......U....... ......U7...... .GlllGllGlllG. ......UR......
        .....7U....... .....7U77..... GlG.GllllG.GlG ......U.......
        .....6U....... ....77U777.... G..GlgUUglG..G ....S.SS.s....
        .....wU....... ...RRRURRRR... ..GlG.WU.GlG.. ....SSSSss....
        .....6U....... ..7777U77776.. ..GG..Ww..GG.. S.S.SSSSss.S.s
        .....7U....... .66666U666666. ..G...wW...G.. SSs.SSUUss.SSs
        ......U....... ......U....... ......Ww...... SSsSSSSSsssSSs
        sssssssssssssW sssssssssssssW .....wW....... SSsSSSSSsssSSs
        WRRRRRRRRRRRRw WRRRRRRRRRRRRw .....Ww....... SSsSSSUUsssSSs
        .WWWWWWWWWWww. .WWWWWWWWWWww. .....wWw...... SSsSSUUUUssSSs
        ..wwwwwwwwUU.. ..wwwwwwwwUU.. ....WWwwU..... ssWssUUUUWWssW
    """,
}
_CORAL = """
    R..o....R..o.. R..o....R..o..
    R.oo..R.R.oo.. .R.o..R..R.o..
    RRo...RRRRo... RRoo..RRRRoo..
    .Rr....rRr.... .Rr....rRr....
    .............. ..............
    ..o..R....o..R ..o..R....o..R
    ..oo.R..R.oo.R ..o.R...R.o.R.
    ...oRR..RRooRR ..ooRR..RRooRR
    ...rR....rRRr. ...rR....rRRr.
"""


def drawings() -> dict[str, Image.Image]:
    return {name: standing(image, 1) for name, image in named(_DRAWINGS).items()}


def tiles() -> dict[str, Tile]:
    plain, drawn = named(_DRAWINGS), drawings()
    bobbing = {name: [standing(plain[name], rise) for rise in (1, 2)] for name in plain}
    pearl = {"name": "Pearls", "gives": "pearl", "signals": "sea"}
    coral = {"name": "fire coral", "hurts": "hero", "unless": "boots"}
    return {
        "start": Tile([blank()], "start"),
        "pearl": Tile(bobbing["pearl"], "custom", pearl, 450),
        "shell": Tile(bobbing["shell"], "coin", milliseconds=380),
        "boots": Tile(bobbing["boots"], "custom", {"name": "Eight boots", "gives": "boots"}),
        "urchin": Tile(bobbing["urchin"], "trap", milliseconds=600),
        "coral": Tile([standing(frame, 2) for frame in several(_CORAL)], "custom", coral, 500),
        "moored": Tile([drawn["moored"]], "exit", {"figure": "boat", "state": "closed"}),
        "sailing": Tile(bobbing["sailing"], "", {"figure": "boat", "state": "open"}, 500),
        "castle": Tile([drawn["castle"]], "secret_exit", {"opens": "always"}),
        "palm": Tile([drawn["palm"]], "wall"),
        "jelly": Tile([standing(frame, 2) for frame in several(creatures.JELLY)], "monster", {"speed": 1.5}),
        "turtle": Tile(creatures.turtle(), "character", {"name": "Old Barnacle"}, 400),
    }
