"""Floors that hurt, give way or let monsters out."""

from assets.source.canvas import blank, from_ascii, silhouette
from assets.source.sprites.atlas import Sprite, Sprites, still
from assets.source.sprites.drawing import layered, named, several, shifted
from assets.source.sprites.tileset import Tile, plain_tiles

TILES = (Tile("trap", "trap_up"), *plain_tiles("crumble", "spawner"))

_FLOORS = {
    "trap crumble pit_filled spawner": """
        1111111111111111 .......1........ 1111111111111111 ................
        1RRrrRRrrRRrrRr1 .11.1111511.111. 1000000000000001 .....000000.....
        1R444444444444r1 .155.5.15..5..1. 1000444444430001 .0.0065565500.0.
        1r333333333333r1 .15....01.....1. 1004555554443001 07065pppppp54070
        1r333333333333r1 .......105..11.. 1045565554444301 0675pp1111pp4760
        1R300033330003r1 .11...15.111151. 1045555444344301 .06pp110011pp40.
        1R300033330003r1 ..511015..155.1. 1045554443444301 .05p11000011p40.
        1r355533335553r1 .1.55001..15.... 1045444443444301 .06p1EE00EE1p40.
        1r333333333333r1 .1...1001105..1. 1044434444444301 .05p10E00E01p30.
        1R333333333333r1 .1..15555001111. 1044443444443301 .05vp100001pv30.
        1R333333333333r1 ...115...105551. 1034444444433201 .045vpp11ppv430.
        1r333333333333r1 .1155....15...1. 1023344443332201 07045vvVVvv43070
        1r300033330003r1 .15.....15...... 1002233333222001 0660444443330660
        1R300033330003r1 .1......15.1..1. 1000022222200001 .00.00000000.00.
        1rr555rrrr555rr1 .111.11101110.1. 1111111111111111 ................
        1111111111111111 ..55..551555.... 2222222222222222 ................
    """
}
# Just showing, and fully out.
_SPIKES = """
    ....... ...0...
    ....... ..070..
    ....... ..070..
    ...0... .07750.
    ..070.. .07750.
    ..070.. 0776540
    .07650. 0776540
    ..000.. .00000.
"""
_HOLES = ((1, 0), (8, 0), (1, 7), (8, 7))
_DUST = """
    .S............s.
    ................
    s..............S
"""


def sprites() -> Sprites:
    floors = named(_FLOORS, {"E": "red"})
    tip, spike = several(_SPIKES)
    trap = floors["trap"]
    # Cracks over a faint shade, so that the floor of any place shows through.
    crumble = layered(blank(), (silhouette(blank(14, 14, "ink"), "ink", 60), 1, 1), (floors["crumble"], 0, 0))
    rattling = [
        layered(trap, *((tip, x, y - (index + beat) % 2) for index, (x, y) in enumerate(_HOLES))) for beat in (0, 1)
    ]
    shaking = [layered(shifted(crumble, x), (from_ascii(_DUST), 0, 6 + x * 4)) for x in (-1, 0, 1, 0)]
    return {
        "trap_down": still(trap),
        "trap_rattle": Sprite(rattling, 60),
        "trap_up": still(layered(trap, *((spike, x, y) for x, y in _HOLES))),
        "crumble": still(crumble),
        "crumble_shaking": Sprite(shaking, 50),
        "pit_filled": still(floors["pit_filled"]),
        "spawner": Sprite([named(_FLOORS, {"E": eyes})["spawner"] for eyes in "Ro0"], (700, 700, 160)),
    }
