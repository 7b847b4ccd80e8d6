"""Icons of things in the game: what the hero holds, can do and has earned."""

from PIL import Image

from assets.source.canvas import from_ascii
from assets.source.sprites import pickups
from assets.source.sprites.colors import RAMPS
from assets.source.sprites.drawing import edged, layered, named

_DRAWINGS = {
    "fire cloak soldier monster skull": """
        .....o...... .....BB..... .....RR..... S..........S ...777766...
        .....oo..... ....BiBb.... ....6RR5.... SS.GllllG.SS .7777777766.
        ....ooo..o.. ...BiBBBb... ..66766554.. .SGlllGGGGS. 777777777665
        .o..oaoo.o.. ..BiB11BBb.. .6677665554. .GllGGGGGGg. 777777777665
        .ooooaaoooR. ..BB1111Bb.. .6676665554. GG0GGGGGG0Gg 770007700065
        .ooaayaaooR. ..B1i11i1b.. 555555554444 GGy00GG00yGg 770007700065
        ooaayyyaaoRR ..B111111b.. .5ssss5sss4. GGyy0GG0yyGg 770077770065
        ooayy7yyaoRR .BBB1111Bbb. .5S0SS5S0S4. GGGGGGGGGGgg .6777007765.
        Roay777yaoRR .BiBByaBBbb. .5S0SSSS0S4. gG7GGGGGG7gg ..67777765..
        RRay777yaRRr BiBBBbbBBBbb .4SSSSSSSs4. .g70000007g. ..67676765..
        .RRay7yaRRr. B.B.Bb.B.b.b ..4sSwwSs4.. ..gGGGGGgg.. ..63636365..
        ...RRRRRr... .B.B..b.b.b. ....ssss.... ...gggggg... ............
    """,
    "coin eye lock trophy shiny": """
        ...yyyya... ............. ...6665... ..y7yyyaaW.. ....y.......
        ..y7aaaaa.. ....77776.... ..65..55.. yyy7yyyaaWaa ....y.....i.
        .y7aWWWaaW. ..777BBB776.. ..6....4.. y.y7yyyaaW.a ...y7y...i7i
        y7aWayaayaW .777B70bB766. ..6....4.. y.y7yyyaaW.a ..yy7yy...i.
        yaaWayWayaW 7777B000B7666 yyyyyyyyya .ayyyyyaaWW. yy77777yy...
        yaaWayWayaW .677Bb0bB765. yaaaaaaaaW ...yyyaaW... ..yy7ya.....
        yaaWayWayaW ..667BBB655.. yaaa00aaaW ....yaaW.... ...y7a......
        yaaaaaWayaW ....66655.... yaaa00aaaW .....aW..... ....y....P..
        .aaayyyaaW. ............. yaaaa0aaaW .....aW..... ....a...P7P.
        ..aaaaaWW.. ............. yaaaaaaaaW ...yyaaaW... .........P..
        ...WWWWW... ............. aWWWWWWWWW ..wwwwwwUU.. ............
    """,
    "secret_found secret_hidden rewound assist": """
        ......y...... ......4...... .....i.....i .........777
        .....y7a..... .....424..... ....ii....ii .......7777i
        .....y7a..... .....424..... ...i7B...i7B .....77777ii
        ....yy7aa.... ....42224.... ..i7BB..i7BB ....77776iiB
        yyyyy77yaaaaa 4444225224444 .i7BBB.i7BBB ...77776iiB.
        .y777777yyao. .42225252224. iBBBBBiBBBBB ..77776iiB..
        ..yyy77yaao.. ..422225224.. .bBBBB.bBBBB ..7776iiii..
        ...yyyyaao... ...4225224... ..bBBB..bBBB ..776iiBB...
        ...yyyaaao... ...4222224... ...bBB...bBB ..76iiB.....
        ..yyaaoaaao.. ..422252224.. ....bb....bb ..6BB.......
        ..yaoo.ooao.. ..4244.4424.. .....b.....b .6..........
        .aoo.....ooo. .444.....444. ............ 6...........
    """,
    "hint": """
        ..ii777ii..
        .i7iiiii7B.
        .i7B...i7B.
        .iiB...i7B.
        ......i7iB.
        .....i7iB..
        ....i7iB...
        ....iiB....
        ...........
        ....i7B....
        ....iBB....
    """,
}
_MEDAL = """
    .RRRr...rRRR.
    ..RRRr.rRRR..
    ...RHHHHMR...
    ..HHMMMMMMM..
    ..HMMMMMMMD..
    .HMMMMMMMMMD.
    .HMMMMMMMMMD.
    .HMMMMMMMMMD.
    .HMMMMMMMMMD.
    .MMMMMMMMMMD.
    ..MMMMMMMMD..
    ..DDMMMMMDD..
    ....DDDDD....
"""
_EMBLEMS = {
    "par coins no_hit unseen": """
        .nnnnn. ..UUU.. ....... .......
        ..n7n.. .U7yyU. .rr.rr. .......
        ...n... .UUUUU. rRRrRRr p.....p
        ..n7n.. U7yUy7U rRRRRRr .ppppp.
        .n777n. UyyUyyU .rRRRr. p.p.p.p
        .nnnnn. .UU.UU. ..rRr.. ..p.p..
        ....... ....... ...r... .......
    """
}
_RIBBONS = {"par": "Bb", "coins": "Gg", "no_hit": "Rr", "unseen": "Vv"}


def _medals() -> dict[str, Image.Image]:
    medals = {"medal_empty": from_ascii(_MEDAL, dict(zip("HMDRr", "32332", strict=True)))}
    for name, emblem in named(_EMBLEMS).items():
        light, dark = tuple(_RIBBONS[name])
        medals[f"medal_{name}"] = layered(from_ascii(_MEDAL, RAMPS["gold"] | {"R": light, "r": dark}), (emblem, 3, 4))
    return medals


def drawings() -> dict[str, Image.Image]:
    """Outlined, and of any size up to a tile."""
    plain = {
        **named(_DRAWINGS),
        **_medals(),
        **{f"key_{color}": pickups.key(color) for color in RAMPS},
        "heart": from_ascii(pickups.HEART),
        "heart_empty": from_ascii(pickups.HEART, {"R": "dusk", "P": "slate", "7": "slate", "r": "slate"}),
        "clock": from_ascii(pickups.CLOCK),
        "giant": from_ascii(pickups.GIANT),
        "egg": from_ascii(pickups.EGG),
    }
    return {name: edged(image) for name, image in plain.items()} | {"bomb": pickups.bomb()}
