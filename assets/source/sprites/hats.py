"""The hero in each hat that medals earn."""

from assets.source.canvas import from_ascii
from assets.source.sprites import hero
from assets.source.sprites.atlas import Sprite, Sprites
from assets.source.sprites.drawing import centred, edged

# Each takes the place of the top seven rows of his body. The candle stands in the middle of the first two.
_HATS = {
    "nightcap": """
        ......7S......
        .....R7SR77...
        ....77777RRr..
        ...RRRRRRr.76.
        ...7777776.RR.
        ..RRRRRRRRr.77
        ..7777777766y7
    """,
    "topper": """
        ......7S......
        ...4437S332...
        ...43372221...
        ...43322221...
        ...43322221...
        .3.RRRRRRrr.2.
        .443333322222.
    """,
    "helmet": """
        ......7S......
        ......7S......
        ....yy7Saa....
        ...y7yyaaaW...
        ..yyya66aaWW..
        ..yya6776aWW..
        yyaaaa55aaWWWw
    """,
    "toadstool": """
        ......7S......
        ....RR7SRR....
        ..RP7RRRR77r..
        .RR77RRRRRRrr.
        RRRRRR77RRRr7r
        77RRRR77RRrr6r
        .rSSSSSSSsssr.
    """,
    "tricorn": """
        ......7S...7R.
        ......7S..7RR.
        y...bb7Snn7R.a
        byy.bbnnnn.aan
        bbbyybnnnaannn
        .bbbbyyaannnn.
        ..bbbbnannnn..
    """,
    "horns": """
        7.....7S.....S
        7.....7S.....S
        7S...67S5...Ss
        7SS.676554.SSs
        .SSs676554sSs.
        ...66655544...
        ..WsWWsWWswsw.
    """,
    "crown": """
        ......7S......
        ......7S......
        ..7..R7Sr..y..
        ..yyRyyaaraa..
        ..yyyyyaaaaW..
        ..yByyRRaGaW..
        .776776776766.
    """,
}
_ICON = """
    ......o.... .....oya... .....ay.... .....7S.... ....B7Sb...
    ...BB7Bbb.. ...BBBBbb.. ..yyyaaaaW. BiiBBBBBBbbb BBbbbbbbbbbb
"""


def sprites() -> Sprites:
    poses = {f"{hat}_{name}": sprite for hat, drawn in _HATS.items() for name, sprite in hero.wearing(drawn).items()}
    return poses | {"icon_hat": Sprite([centred(edged(from_ascii(_ICON)))])}
