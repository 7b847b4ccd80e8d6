"""The game's own hero in another hat, or with another flame."""

from dataclasses import dataclass
from functools import cache

import numpy as np
from PIL import Image

from game.rules.progress import Progress
from game.rules.progress.keepsakes import worn
from game.stage import art
from game.stage.maps.stamps import make_texture

_FLAME_ROWS = 6  # At the top of a frame. No hat has a flame's colours there.
_TALLOW = ("ef7436", "f9ae3b", "ffe57d")  # From its edge to its heart.
_COLOURED = {
    "ember": ("a82040", "e8403c", "ff9a5a"),
    "marsh": ("2f918f", "6fd04a", "d8ff8a"),
    "frost": ("3659ab", "57b4f2", "d2f6ff"),
    "rose": ("cc3b83", "f280b8", "ffdcec"),
    "witch": ("6e3fc8", "b070f0", "ecd0ff"),
}
# A flame with several ramps takes the next in each frame.
_RAMPS = {name: [ramp] for name, ramp in (_COLOURED | {"tallow": _TALLOW}).items()} | {
    "star": [("9897cd", "e4ecff", "ffffff")],
    "rainbow": [_COLOURED[name] for name in ("ember", "marsh", "frost", "witch")],
}


@dataclass(frozen=True)
class Outfit:
    hat: str = "apprentice"
    flame: str = "tallow"

    @classmethod
    def of(cls, progress: Progress) -> "Outfit":
        return cls(worn(progress, "hat").id, worn(progress, "flame").id)


@cache
def dressed(name: str, outfit: Outfit) -> art.Animation:
    """One of the hero's animations, such as `hero_walk_left`."""
    plain = art.animation(name if outfit.hat == Outfit.hat else f"{outfit.hat}_{name}")
    if outfit.flame == Outfit.flame:
        return plain
    ramps = _RAMPS[outfit.flame]
    images = (_relit(frame.image, ramps[index % len(ramps)]) for index, frame in enumerate(plain.frames))
    return art.Animation(list(map(make_texture, images)), plain.entry)


def _relit(image: Image.Image, ramp: tuple[str, ...]) -> Image.Image:
    pixels = np.array(image)
    top = pixels[:_FLAME_ROWS, :, :3]
    for old, new in zip(_TALLOW, ramp, strict=True):
        top[(top == list(bytes.fromhex(old))).all(axis=2)] = list(bytes.fromhex(new))
    return Image.fromarray(pixels)
