"""What moves in the endings' scenes."""

from assets.source.canvas import blank, from_ascii
from assets.source.foes import bosses
from assets.source.samples import beacon
from assets.source.sprites import hero
from assets.source.sprites.atlas import Sprite, Sprites
from assets.source.sprites.drawing import layered, several

# What was in the Snuffer's hood all along.
_FACE = """
    ..sSSSs..
    .77SSS77.
    sS0SSS0Ss
    S0S0S0S0S
    PSSSPSSSP
    77777777.
    .77rrr76.
    .7777776.
    ..77776..
    ...776...
"""


def sprites() -> Sprites:
    cold, burning = ([frame.crop((0, 0, 48, 48)) for frame in sample.frames] for sample in beacon.samples())
    old_man = layered(
        blank(48, 48), (bosses.states(bosses.snuffer)["idle"].frames[0], 0, 0), (from_ascii(_FACE), 19, 13)
    )
    return {
        "ending_beacon_off": Sprite(cold),
        "ending_beacon_on": Sprite(burning, 90),
        "ending_flame": Sprite(several(hero.FLAMES), 120),
        "ending_lamplighter": Sprite([old_man]),
    }
