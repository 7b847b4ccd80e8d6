"""Pinch the crab, who is the hero, and those whom she meets."""

from PIL import Image

from assets.source.canvas import blank, from_ascii, mirror, outline
from assets.source.low_tide.tileset import Tile
from assets.source.sprites.drawing import layered, several, standing

_SIZE = 24
_SHELL = """
    ...ooooooo....
    .ooaaoooooooR.
    ooaaooooooooRR
    ooooooooooooRR
    RoooooooooooRr
    .RRRRRRRRRRRr.
    ..rrSSSSSSrr..
"""
_EYES = """
    777..777 777..777 777..777 ooo..ooo 0.0..0.0
    707..707 770..770 777..777 000..000 .0....0.
    707..707 770..770 677..677 ooo..ooo 0.0..0.0
    .R....R. .R....R. .R....R. .R....R. .R....R.
"""
_LOOKS = ("down", "right", "up", "shut", "crossed")
_SMILE = "P0..0P ..00.."
_CLAWS = """
    o..o. .oo..
    oo.oo ooRo.
    oaooR oaoRR
    ooooR ooooR
    .RRR. .RRR.
    ..RR. ..RR.
    ...RR ...RR
"""
_LEGS = """
    .RRR .RRR RRRR
    R..R R.R. R..R
    R.R. ..R. ...R
"""
TURTLE = """
    ....ssssss....
    ..ssWaaaaWss..
    ....llllll....
    ...l0llll0l...
    ...llllllll...
    ..UUl7777lUU..
    .UwWwG77GwWwU.
    .UWwWwGGwWwwU.
    lUwWwWwwWwwwUl
    llUUwwwwwwUUll
    ...lUUUUUUl...
    ..lll....lll..
"""
JELLY = """
    ...PPPPPP... ............
    .PP77PPPPPP. ...PPPPPP...
    .P7PPPPPPPV. .PP77PPPPPP.
    PPP0PPPP0PVV PP7PPPPPPPVV
    PPP0PPPP0PVV PPP0PPPP0PVV
    PPPPPrrPPPVV PPPPPrrPPPVV
    .VVVVVVVVVV. VVVVVVVVVVVV
    ..V..V..V... .V..V..V..V.
    ..P..P..P... V..P....P..V
    ...P..P..P.. ............
    ..P..P..P... ............
"""


def crab(look: str = "down", step: int = 0, raised: int = 0, *, snaps: bool = False) -> Image.Image:
    sink = step % 2
    claw, (near, far) = several(_CLAWS)[snaps], (several(_LEGS)[(step + lag) % 3] for lag in (0, bool(step)))
    parts = [(near, 2, 20), (mirror(far), 18, 20), (from_ascii(_SHELL), 5, 14 + sink)]
    parts += [(claw, 1, 10 - raised + sink), (mirror(claw), 18, 10 - raised + sink)]
    parts += [(several(_EYES)[_LOOKS.index(look)], 8 + (look == "right"), 10 + sink)]
    parts += [] if look == "up" else [(from_ascii(_SMILE), 9 + (look == "right"), 16 + sink)]
    return outline(layered(blank(_SIZE, _SIZE), *parts))


def turtle() -> list[Image.Image]:
    return [standing(from_ascii(TURTLE), rise) for rise in (0, 0, 0, 1)]


def crab_tiles() -> dict[str, Tile]:
    """She has no poses to the left, so the game mirrors those to the right."""
    poses = {}
    for way in ("down", "up", "right"):
        poses[f"idle_{way}"] = [crab(way, snaps=snaps) for snaps in (False, False, False, True, False, True)], 220
        poses[f"walk_{way}"] = [crab(way, step) for step in (1, 2, 3, 4)], 80
    poses["hurt"] = [crab("shut", raised=2)], 100
    poses["cheer"] = [crab(raised=3), crab("shut", 1, 2, snaps=True)], 200
    poses["fall"] = [crab("crossed", raised=2), crab("crossed", 1, -3, snaps=True)], 250
    return {name: Tile(frames, name, milliseconds=pace) for name, (frames, pace) in poses.items()}
