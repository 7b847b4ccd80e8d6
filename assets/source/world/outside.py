"""The keep by moonlight: its turrets, its walls in section, and the dark rooms within."""

import numpy as np
from PIL import Image

from assets.source.canvas import from_ascii
from assets.source.tiles.paint import Mask, clouds, glaze, moved, speckle
from assets.source.title.masonry import FLAGS, SLIT, WINDOW, Mason
from assets.source.world import rooms
from assets.source.world.plan import BEACON, GROUND, HEIGHT, MIDDLE, OUTER_WALL, SLAB, STOREY, STOREYS, WIDTH, Storey

# The floor that lights its windows, its middle from the keep's, its half width, and its top and bottom.
_TURRETS = (
    ("tower", -98, 13, 196, 360), ("tower", 92, 14, 168, 300),
    ("ice", -134, 17, 318, 440), ("ice", 136, 17, 286, 440),
    ("ice", 170, 14, 410, 500), ("ice", -172, 14, 426, 500),
    ("garrison", -211, 18, 512, 620), ("garrison", 211, 18, 496, 620),
)  # fmt: skip
_BOWL = """
    555555555555555555555555554 .5443333333333333333333221. ..43333333333333333333221.. ...433333333333333332221...
    .....43333333333332221..... ........43333332221........ ...........43221........... ...........43221...........
    ..........4433221.......... ...........43221........... ...........43221........... ..........4433221..........
    .........443333221......... .......5444333332221....... ....5555555555555555544.... ....4333333333333333221....
    ..55555555555555555555544.. ..43333333333333333333221..
"""
_LOGS = "......u...U...... ...U..uU.Uu..u... .uUuu0uUuu0uUUuu. uu0uUuu00uUuu0uUu"


def _windows(floor: str | None = None) -> list[tuple[str, int, int]]:
    return [
        (SLIT, MIDDLE + x - 1, y) if number % 2 else (WINDOW, MIDDLE + x - 2, y)
        for own, x, _, top, _ in _TURRETS
        for number, y in enumerate((top + 9, top + 26))
        if floor in (None, own)
    ]


def _turrets(mason: Mason) -> None:
    for _, x, half, top, bottom in _TURRETS:
        mason.turret(MIDDLE + x - half, top, MIDDLE + x + half, bottom, 3 * half)
        mason.image.alpha_composite(from_ascii(FLAGS[x > 0]), (MIDDLE + x - 1, top - 3 * half - 7))


def _lantern(mason: Mason) -> None:
    """The beacon's bowl, under a roof on columns."""
    foot = STOREYS[-1].top - SLAB
    for x in (-40, -28, 23, 35):
        mason.masonry(mason.box(MIDDLE + x, foot - 62, MIDDLE + x + 5, foot), MIDDLE + x, MIDDLE + x + 5, True)
    mason.turret(MIDDLE - 43, foot - 68, MIDDLE + 43, foot - 60, 78)
    mason.image.alpha_composite(from_ascii(FLAGS[0]), (MIDDLE - 1, foot - 153))
    mason.image.alpha_composite(from_ascii(_BOWL), (MIDDLE - 13, BEACON[1]))
    mason.image.alpha_composite(from_ascii(_LOGS), (MIDDLE - 8, BEACON[1] - 4))


def _shell(mason: Mason, storey: Storey) -> Mask:
    """With a battlement wherever the storey above leaves its roof bare."""
    half, roof = storey.half + OUTER_WALL, storey.top - SLAB
    shell = mason.box(MIDDLE - half, roof, MIDDLE + half, roof + STOREY + SLAB)
    above = STOREYS[storey.number + 1 :][:1]
    if storey.top < GROUND and not (above and above[0].half == storey.half):
        across = abs(mason.x + 0.5 - MIDDLE)
        shell |= (across < half + 3) & (mason.y >= roof) & (mason.y < roof + 7)
        merlons = (
            (across < half + 3) & (mason.y < roof) & (mason.y >= roof - np.where((half + 3 - across) % 11 < 7, 10, 4))
        )
        mason.masonry(merlons, MIDDLE - half, MIDDLE + half, False)
        if storey.floor == "ice":
            glaze(mason.image, merlons & ~moved(merlons, 0, 2), "white", 0.9)
    return shell


def keep() -> Image.Image:
    mason = Mason(WIDTH, HEIGHT)
    image = mason.image
    _turrets(mason)
    for window in _windows():
        mason.unlit(*window)
    _lantern(mason)
    built = np.any([_shell(mason, storey) for storey in STOREYS if storey.floor != "mines"], axis=0)
    mason.masonry(built, 0, WIDTH, False)
    glaze(image, built & (mason.y < GROUND + SLAB), "stone", 0.22)
    hollow = np.zeros(built.shape, np.bool_)
    for storey in STOREYS:
        hollow[storey.top - SLAB : storey.top - SLAB + STOREY] = np.any(rooms.hollow(storey), axis=0)
        if storey.floor == "ice":
            frozen = built & (abs(mason.y + 0.5 - storey.top + SLAB - STOREY / 2) < STOREY / 2)
            glaze(image, frozen, "sky", 0.14)
            glaze(image, frozen & (speckle("rime", shape=built.shape) < 0.03), "ice", 0.5)
    ivy = clouds("ivy", shape=built.shape) * clouds("patches", shape=built.shape, radius=9) * (mason.y / GROUND) > 0.55
    glaze(image, built & ivy & (abs(mason.y - GROUND + STOREY) < STOREY), "moss", 0.85)
    glaze(image, moved(hollow, 1, 0) | moved(hollow, -1, 0) | moved(hollow, 0, 1) | moved(hollow, 0, -1), "ink")
    for storey in STOREYS:
        image.alpha_composite(rooms.dark(storey), (0, storey.top - SLAB))
    return image


def lit_windows(floor: str) -> Image.Image:
    """As large as the map, and clear but for those of that floor's turrets."""
    mason = Mason(WIDTH, HEIGHT)
    for art, left, top in _windows(floor):
        for ring in (6, 10):
            glaze(
                mason.image, np.hypot(mason.x - left - 2, mason.y - top - 3) + mason.dither * 2 < ring, "orange", 0.14
            )
        mason.image.alpha_composite(from_ascii(art), (left, top))
    return mason.image
