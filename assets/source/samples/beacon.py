"""A great brazier, cold and blazing. Its tile is three cells by five, and its foot stands in the middle one."""

from PIL import Image

from assets.source.canvas import blank, from_ascii, mirror, sheet
from assets.source.samples.sheets import Sample
from assets.source.sprites.drawing import edged, layered
from assets.source.sprites.flames import FRAMES, fire

_LEFT_HALF = """
    H......H......
    HM.....HM....H
    HM..cCcHMcCwWH
    HMcCwWcHMwWcCH
    HHHHHHHHHHHHHH
    MMMMMMMMMMMMMM
    .DHDcCcDHDCcEc
    ..DHDcEcDHDcCc
    ...DHDcCDHDCcc
    ....HHHHHHHHHH
    .....DDMMMMMMM
    ........DDDDDD
    ........566666
    .........45555
    .........4544H
    .........454HM
    .........4544M
    ........566666
    .......5666555
    .......4444444
    .......3333333
"""
_COLD = {"H": "sand", "M": "ochre", "D": "bark", "c": "night", "C": "dusk", "E": "wine"}
_HOT = {"H": "yellow", "M": "amber", "D": "wood", "c": "red", "C": "orange", "E": "white", "w": "amber", "W": "yellow"}


def _beacon(ramp: dict[str, str], flame: Image.Image) -> Image.Image:
    shaded = ramp | {"H": ramp["M"], "6": "ash", "5": "stone", "4": "slate"}
    basket = edged(sheet([from_ascii(_LEFT_HALF, ramp), mirror(from_ascii(_LEFT_HALF, shaded))]))
    return layered(blank(48, 80), (flame, 9, 0), (basket, 9, 48 - basket.height))


def samples() -> list[Sample]:
    return [
        Sample("brazier", {"figure": "beacon", "state": "off"}, [_beacon(_COLD, blank())]),
        Sample(
            "brazier",
            {"figure": "beacon", "state": "on"},
            [_beacon(_HOT, fire(30, 31, frame)) for frame in range(FRAMES)],
            90,
        ),
    ]
