"""The heart that the companion gives off while it waits, and the glint of a secret that it has noticed."""

from assets.source.canvas import from_ascii
from assets.source.sprites.atlas import Sprite, Sprites
from assets.source.sprites.drawing import centred, edged, several

_GLINTS = """
    ....y.... ......... .........
    ....y.... ....y.... .a.....a.
    ...y7y... ....y.... ....y....
    ..y777y.. ...y7y... ...y7y...
    yy77777yy .yy777yy. ..y777y..
    ..y777y.. ...y7y... ...y7y...
    ...y7y... ....y.... ....y....
    ....y.... ....y.... .a.....a.
    ....y.... ......... .........
"""


def sprites() -> Sprites:
    return {
        "fondness": Sprite([centred(edged(from_ascii("7P.PP PPPPP .PPP. ..P.."), "wine"))], stands=False),
        "inkling": Sprite([centred(edged(glint)) for glint in several(_GLINTS)], 130, stands=False),
    }
