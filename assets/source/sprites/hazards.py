"""Floors that hurt or let monsters out."""

from assets.source.sprites.atlas import Sprite, Sprites, still
from assets.source.sprites.drawing import layered, named, several
from assets.source.sprites.tileset import Tile, plain_tiles

TILES = (Tile("trap", "trap_up"), *plain_tiles("spawner"))

_FLOORS = {
    "trap pit_filled spawner": """
        1111111111111111 1111111111111111 ................
        1RRrrRRrrRRrrRr1 1000000000000001 .....000000.....
        1R444444444444r1 1000444444430001 .0.0065565500.0.
        1r333333333333r1 1004555554443001 07065pppppp54070
        1r333333333333r1 1045565554444301 0675pp1111pp4760
        1R300033330003r1 1045555444344301 .06pp110011pp40.
        1R300033330003r1 1045554443444301 .05p11000011p40.
        1r355533335553r1 1045444443444301 .06p1EE00EE1p40.
        1r333333333333r1 1044434444444301 .05p10E00E01p30.
        1R333333333333r1 1044443444443301 .05vp100001pv30.
        1R333333333333r1 1034444444433201 .045vpp11ppv430.
        1r333333333333r1 1023344443332201 07045vvVVvv43070
        1r300033330003r1 1002233333222001 0660444443330660
        1R300033330003r1 1000022222200001 .00.00000000.00.
        1rr555rrrr555rr1 1111111111111111 ................
        1111111111111111 2222222222222222 ................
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


def sprites() -> Sprites:
    floors = named(_FLOORS, {"E": "red"})
    tip, spike = several(_SPIKES)
    trap = floors["trap"]
    rattling = [
        layered(trap, *((tip, x, y - (index + beat) % 2) for index, (x, y) in enumerate(_HOLES))) for beat in (0, 1)
    ]
    return {
        "trap_down": still(trap),
        "trap_rattle": Sprite(rattling, 60),
        "trap_up": still(layered(trap, *((spike, x, y) for x, y in _HOLES))),
        "trap_off": still(named(_FLOORS, {"R": "stone", "r": "slate", "0": "dusk", "E": "red"})["trap"]),
        "pit_filled": still(floors["pit_filled"]),
        "spawner": Sprite([named(_FLOORS, {"E": eyes})["spawner"] for eyes in "Ro0"], (700, 700, 160)),
    }
