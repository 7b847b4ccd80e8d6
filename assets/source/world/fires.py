"""The flames on the walls, and the beacon."""

import numpy as np
from PIL import Image

from assets.source.canvas import blank
from assets.source.sprites.drawing import several
from assets.source.tiles.paint import clouds, glaze
from assets.source.title.landscape import dither, grid
from assets.source.world.plan import BEACON, WIDTH

BEACON_SIZE, BEACON_FRAMES = (40, 48), 6

_FLAMES = """
    ..o.. ..... .o... ...o.
    ..a.. ...o. ..o.. .....
    .oao. ..ao. .oa.. ..ao.
    .aya. .aya. .ayo. .oya.
    oy7yo oy7yo oy7yo oy7ao
    .a7a. .a7a. .a7a. .a7a.
"""


def flames() -> list[Image.Image]:
    return several(_FLAMES)


def beacon() -> list[Image.Image]:
    width, height = BEACON_SIZE
    x, y = grid(width, height)
    rise, gusts = 1 - y / height, clouds("gusts", shape=(height, width), radius=2)
    frames = []
    for frame in range(BEACON_FRAMES):
        sway = 2.5 * rise * np.sin(rise * 7 - frame * 2 * np.pi / BEACON_FRAMES)
        body = 1 - ((x - width / 2 + sway) / 14) ** 2 - rise * 0.85 - np.maximum(0, 0.12 - rise) * 2
        heat = body - np.roll(gusts, -frame * height // BEACON_FRAMES, 0) * (0.08 + rise * 0.45)
        image = blank(width, height)
        for least, fill in ((0, "red"), (0.08, "orange"), (0.24, "amber"), (0.42, "yellow"), (0.62, "white")):
            glaze(image, heat > least, fill)
        frames.append(image)
    return frames


def beams() -> Image.Image:
    """It lies at the map's top left corner."""
    height = 2 * BEACON[1] + 40
    x, y = grid(WIDTH, height)
    across, down, grain = x - BEACON[0], y - BEACON[1] + 16, dither(WIDTH, height)
    image = blank(WIDTH, height)
    for ring in (26, 40, 58, 84, 116):
        glaze(image, np.hypot(across, down) + grain * ring / 9 < ring, "amber", 0.1)
    for length in range(70, 330, 50):
        for slope, spread in ((0, 0.085), (0.3, 0.03), (-0.3, 0.03)):
            ray = abs(down - slope * abs(across)) < 2 + abs(across) * spread
            glaze(image, ray & (abs(across) + grain * 30 < length), "yellow", 0.06)
    return image
