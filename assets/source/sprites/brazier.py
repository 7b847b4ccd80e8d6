"""A brass bowl on three legs. Cold, it holds dead coals and one ember that asks to be lit."""

from assets.source.canvas import blank, from_ascii
from assets.source.sprites.atlas import Sprite, Sprites
from assets.source.sprites.drawing import layered, standing
from assets.source.sprites.flames import FRAMES, fire
from assets.source.sprites.tileset import Tile

TILES = (Tile("brazier", "brazier_off"), Tile("brazier", "brazier_on", {"lit": True}, is_arch=True))

_BOWL = """
    ...HHHHHHHH...
    .HHcCccCCccHM.
    HccCCcEcCCcccM
    HHccccCcccCcMD
    MHHHHHHHHHMMMD
    .MMMMMMMMMMDD.
    .DMMMMMMMMDDD.
    ..DDMMMMDDDD..
    ...3DDDDDD2...
    ..43..43..32..
    .443..43..332.
"""
_COLD = {"H": "sand", "M": "ochre", "D": "bark", "c": "night", "C": "slate"}
_HOT = {"H": "sand", "M": "wood", "D": "umber", "c": "red", "C": "orange", "E": "yellow"}


def sprites() -> Sprites:
    cold = [standing(from_ascii(_BOWL, _COLD | {"E": ember})) for ember in ("wine", "red", "orange", "red")]
    bowl = standing(from_ascii(_BOWL, _HOT))

    def burning(height: int) -> Sprite:
        flames = [fire(14, height, frame) for frame in range(FRAMES)]
        return Sprite([layered(blank(16, 24), (bowl, 0, 8), (flame, 1, 16 - height)) for flame in flames], 90)

    return {"brazier_off": Sprite(cold, (900, 200, 300, 200)), "brazier_on": burning(16), "brazier_low": burning(8)}
