"""Fire, smoke, sparks and marks. All are centred on their point, and what has a direction points right."""

from PIL import Image

from assets.source.canvas import TILE, blank, from_ascii, mirror, silhouette
from assets.source.sprites.atlas import Sprite, Sprites
from assets.source.sprites.drawing import edged, layered, named, several, shifted

# The top halves of a blast's parts, as heat from 1 to 5. Each frame paints the heats in its own colours.
_BLAST = {
    "centre arm tip": """
        ..112344443211.. ................ ................
        .11223455432211. 1...11......11.. 1...11..........
        1122334554332211 11112211..112211 11112211..1.....
        1223344554433221 2222332211223322 222233221111....
        2233445555443322 3333333322333333 33333333222211..
        3334455555544333 3444443333444433 344444333332211.
        4444555555554444 4455544444455544 4455544444333211
        4555555555555554 5555555555555555 5555555554443221
    """
}
_HEATS = ("..ay7", "Roay7", "Roy77", "rRoay", ".rRoa", "...Ro")
_BOLT = """
    ........oo.... .......ooo....
    ..R..Rooaaao.. R...R.oaaaao..
    R..Rooaayy7ao. ..RRooayyy7ao.
    .RRooaayy777a. R.Roaayyy777a.
    ...RRooayy7ao. .R.Rooaayy7ao.
    .R....Roaaao.. ....RRooaaao..
    ........oo.... ........oo....
"""
# Top left quarters.
_IMPACT = """
    ...... .....y .....a o....R
    ...... .a...y .o...a ......
    ...... ..y..7 ..a... ......
    .....y ...y77 ...... ......
    ....y7 ...777 ...... ......
    ...y77 yy7777 aa.... R.....
"""
_PUFF = """
    .............. .............. .....776...... ....66........ ....5.........
    .............. .....777...... .77.77776.77.. .6..665...66.. ..........5...
    .............. ..77777776.... 7776.7665.776. 665.......665. .5............
    .....777...... .7777777777... 7765......665. .5.........5.. ..............
    ....777776.... .77777767776.. .65........... .............. ..............
    ...7777776.... .777777777776. ...........77. ............6. .............5
    ...7777766.... ..67777777766. .77.......7776 .............. ..............
    ....67766..... .777677777665. 7776......7665 66.........65. ..............
    .....665...... .77777776665.. 7665..77...55. 65............ 4.............
    .............. ..666777665... .55..7776..... ......6....... ..............
    .............. ....56665..... .....6665..... .....665...... ......4.......
"""
_SPLINTER = """
    ..... ...s. ..s.. .s...
    ..... ..sW. ..s.. .Ws..
    ssWWw .sW.. ..W.. ..WW.
    .wwU. .Ww.. ..Ww. ...w.
    ..... w.... ..w.. ....w
"""
_SPARKLE = """
    ....... ....... ...y... .......
    ....... ...y... ...7... .y...y.
    ...y... ...7... ..y7y.. .......
    ..y7y.. .y777y. y77777y ...7...
    ...y... ...7... ..y7y.. .......
    ....... ...y... ...7... .y...y.
    ....... ....... ...y... .......
"""
_SHADOWS = {
    "shadow": "...000 .00000 000000",
    "shadow_large": ".......00000 ...000000000 .00000000000 000000000000",
}
_MARKS = {
    "question alert": """
        .7777777. .RRRRRRR.
        777111777 RRR777RRR
        771171177 RRR777RRR
        777771177 RRR777RRR
        777711777 RRR777RRR
        777117777 RRRR7RRRR
        777777777 RRRRRRRRR
        777117776 RRR777RRr
        .6666666. .rrrrrrr.
        ...66.... ...rr....
        ...6..... ...r.....
    """
}
_SCORCH = """
    ..........0.
    .....0....0.
    ..0...0..000
    ...0..000000
    ....00000000
    .0.000000000
    ..0000000000
    ....00000000
    000000000000
"""
_CROSSHAIR = """
    .....7.....
    .....7.....
    .....y.....
    ...........
    ...........
    77y..7..y77
    ...........
    ...........
    .....y.....
    .....7.....
    .....7.....
"""


def _with_bottom(top: Image.Image) -> Image.Image:
    flipped = top.transpose(Image.Transpose.FLIP_TOP_BOTTOM)
    return layered(blank(top.width, top.height * 2), (top, 0, 0), (flipped, 0, top.height))


def _from_quarter(quarter: Image.Image) -> Image.Image:
    top = layered(blank(quarter.width * 2, quarter.height), (quarter, 0, 0), (mirror(quarter), quarter.width, 0))
    return _with_bottom(top)


def _blast(part: str) -> Sprite:
    frames = [_with_bottom(named(_BLAST, dict(zip("12345", heat, strict=True)))[part]) for heat in _HEATS]
    if part == "arm":  # The tongues of flame run outwards.
        frames = [layered(shifted(arm, step * 3), (arm, step * 3 - TILE, 0)) for step, arm in enumerate(frames)]
    return Sprite(frames, (25, 45, 50, 50, 45, 35), loops=False, stands=False)


def sprites() -> Sprites:
    marks = {name: edged(mark).crop((0, -1, 11, 13)) for name, mark in named(_MARKS).items()}
    shadows = {name: silhouette(_from_quarter(from_ascii(art)), "ink", 105) for name, art in _SHADOWS.items()}
    return {
        **{f"blast_{part}": _blast(part) for part in ("centre", "arm", "tip")},
        "bolt": Sprite(several(_BOLT), 60, stands=False),
        "impact": Sprite(list(map(_from_quarter, several(_IMPACT))), 55, loops=False, stands=False),
        "puff": Sprite(several(_PUFF), 70, loops=False, stands=False),
        "smoke": Sprite(several(_PUFF, {"7": "5", "6": "4", "5": "3", "4": "3"})[1:], 130, loops=False, stands=False),
        "scorch": Sprite([silhouette(_from_quarter(from_ascii(_SCORCH)), "ink", 80)], stands=False),
        "splinter": Sprite(several(_SPLINTER), 70, stands=False),
        "sparkle": Sprite(several(_SPARKLE), 90, stands=False),
        **{name: Sprite([shadow], stands=False) for name, shadow in shadows.items()},
        **{f"mark_{name}": Sprite([mark, shifted(mark, y=-1)], 180, stands=False) for name, mark in marks.items()},
        "crosshair": Sprite([edged(from_ascii(_CROSSHAIR))], stands=False),
    }
