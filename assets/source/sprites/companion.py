"""The heart that the companion gives off while it waits."""

from assets.source.canvas import from_ascii
from assets.source.sprites.atlas import Sprite, Sprites
from assets.source.sprites.drawing import centred, edged


def sprites() -> Sprites:
    return {"fondness": Sprite([centred(edged(from_ascii("7P.PP PPPPP .PPP. ..P.."), "wine"))], stands=False)}
