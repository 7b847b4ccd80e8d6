"""Icons of the menus: files, actions and states."""

from PIL import Image

from assets.source.canvas import blank, from_ascii
from assets.source.sprites.drawing import edged, layered, named

_DRAWINGS = {
    "folder file map home quit": """
        ............. 777776... SSSS.....ssss .....RR..... WWWWWWW......
        .WWWW........ 7777766.. SSSSssSSSssss ....RooR.... W11111W......
        WWWWWWWWWWWW. 77777666. SGGSsssSRsRss ...RooRRr... W1111........
        W7777777777W. 744477777 SGGSsssSSRsss ..RooRRRRr.. W1111....7...
        Wyyyyyyyyyyya 777777777 SSSSsssSRsRss .RooRRRRRRr. W1111....77..
        WyaaaaaaaaaaW 744444447 SSSSswsSSSsss RRRrrrrrrrrr W111.7777777.
        WyaaaaaaaaaaW 777777777 SSSwsssSSSsss ..SSSSSSSs.. W111.66666776
        yaaaaaaaaaaW. 744444447 SwSSsssSBBBss ..SwwSSiBs.. W1111....766.
        yaaaaaaaaaaW. 777777777 SSSSsssSBBBBs ..SwwSSBBs.. W1111....66..
        yaaaaaaaaaaW. 744447776 SSSSsssSSSsss ..SwWSSSSs.. W11111W..6...
        .WWWWWWWWWW.. 666666666 ....sssSS.... ..swwsssss.. wwwwwww......
    """,
    "drive": """
        ..77777776..
        .7666666665.
        .7666666665.
        766666666665
        555555555554
        544444444443
        54222444l443
        433333333333
    """,
    "sound": """
        .....7...i..
        ....77....i.
        ...777..i..i
        777767...i.i
        766667...i.i
        666656...B.B
        555556...B.B
        ...555..B..B
        ....55....B.
        .....4...B..
    """,
    "tick cross play pause fast": """
        ..........ll .P......R. 77....... 7776..7776 7.....7.....
        .........llG PRR....RRR 7777..... 7776..7776 77....77....
        ........llG. .RRR..RRRr 777777... 7776..7776 777...777...
        .......llG.. ..RRRRRRr. 77777777. 7776..7776 7777..7777..
        ll....llG... ...RRRRr.. 777777776 7776..7776 77776.77776.
        Gll..llG.... ...RRRRr.. 777777665 7776..7776 77765.77765.
        .GllllG..... ..RRRRRRr. 77776655. 7776..7776 7765..7765..
        ..GllG...... .RRRr.RRRr 776655... 7776..7776 765...765...
        ...GG....... RRRr...RRr 6655..... 7776..7776 65....65....
        ............ .rr.....r. 55....... 6665..6665 5.....5.....
    """,
    "retry gear player warning": """
        ...77777...7 .....66..... ......y..... .....yy.....
        ..7777777.77 .66.6765.65. ......7..... .....ya.....
        .776...67777 .6766766655. .....Bb..... ....yyaa....
        776.....7777 ..66655554.. ....BBbb.... ....y00a....
        77.....66666 .6665..5554. ...BBBbbb... ...yy00aa...
        77.......... 6765....6554 ...yyaaaW... ...ya00aa...
        77.......... 6655....6544 BBBBBBBbbbbb ..yya00aaa..
        777......77. .5555..6554. ..ssssssss.. ..yaa00aaa..
        .677....776. ..55566554.. ..SS0SS0SS.. .yyaaaaaaaa.
        ..67777776.. .5554554444. ..7S0SS0S7.. .yaaa00aaaa.
        ...666666... .54.4544.44. ..777SS776.. yaaaa00aaaaa
        ............ .....44..... ....7776.... WWWWWWWWWWWW
    """,
}
_ARROW = """
    .....7.....
    ....777....
    ...77777...
    ..7777777..
    .777777777.
    66667776666
    ....777....
    ....777....
    ....777....
    ....666....
"""
_CLOUD = """
    .....HHH......
    ....HHHHH.....
    ..HHHHHHHHHH..
    .HHHHHHHHHHHM.
    HHHHHHHHHHHHMM
    HHHHHHHHHHHMMM
    MHHHHHHHHHMMMM
    .MMMMMMMMMMMM.
"""
_SYNC_MARKS = {
    "ok busy offline error": """
        ......l .B..... 6...6.. ..RR...
        .....ll BBB..B. .6.6... ..RR...
        l...ll. .B...B. ..6.... ..RR...
        ll.ll.. .B..BBB .6.6... .......
        .lll... .....B. 6...6.. ..RR...
    """
}


def drawings() -> dict[str, Image.Image]:
    """Outlined, and of any size up to a tile."""
    arrows = {
        f"arrow_{way}": from_ascii(_ARROW).rotate(90 * turns, expand=True)
        for turns, way in enumerate(("up", "left", "down", "right"))
    }
    icons = {name: edged(image) for name, image in (named(_DRAWINGS) | arrows).items()}
    for state, mark in named(_SYNC_MARKS).items():
        tones = {"H": "stone", "M": "slate"} if state == "offline" else {"H": "white", "M": "mist"}
        icons[f"sync_{state}"] = layered(blank(), (edged(from_ascii(_CLOUD, tones)), 0, 0), (edged(mark), 4, 6))
    return icons
