"""The gilded rooms that secrets lead to: vaults in the rock, and pavilions in the air."""

import numpy as np
from PIL import Image

from assets.source.canvas import outline
from assets.source.tiles.paint import glaze, moved
from assets.source.title.masonry import Mason
from assets.source.world.furniture import stand

SIZE = 76, 92
WAY = 68  # From its top to the line that the hero walks.
_TREASURES = (
    ("hoard", "vase"), ("throne", "harp"), ("palm", "fountain"), ("crown_stand", "hoard"), ("harp", "palm"),
    ("fountain", "statue"),
)  # fmt: skip
KINDS = len(_TREASURES)


def _hideaway(treasures: tuple[str, str], is_aloft: bool) -> Image.Image:
    mason = Mason(*SIZE)
    image, across, down = mason.image, abs(mason.x + 0.5 - SIZE[0] / 2), mason.y - WAY
    arch = np.hypot(across / 30, np.minimum(0, down + 26) / 16)
    room, shell = (arch < 1) & (down < 5), (np.hypot(across / 34, np.minimum(0, down + 26) / 20) < 1) & (down < 8)
    if is_aloft:
        cloud = np.any(
            [np.hypot((mason.x - x) / 1.3, down - 10) < r for x, r in ((12, 7), (26, 10), (46, 11), (62, 8))], axis=0
        )
        glaze(image, cloud, "lilac")
        glaze(image, cloud & moved(cloud, 2, -3), "pink")
        glaze(image, cloud & moved(cloud, 3, -7), "cream")
        rise = np.clip((-down - 36) / 30, 0, 1)
        dome = (down < -30) & (across < 0.8 + 21 * np.cos(rise * np.pi / 2) ** 2 * (1 + rise)) & (down > -67)
        glaze(image, dome, "teal")
        glaze(image, dome & ~moved(dome, 4, 1), "ice", 0.55)
        glaze(image, dome & ~moved(dome, -6, 0), "pine", 0.5)
        glaze(image, dome & (down < -61), "yellow")
    glaze(image, shell, "amber")
    glaze(image, shell & ~moved(shell, -1, -1), "wood")
    glaze(image, shell & ~moved(shell, 1, 1), "yellow")
    glaze(image, shell & (down < 0) & ((across + down) % 6 < 1), "ochre", 0.7)
    glaze(image, moved(room, 1, 0) | moved(room, -1, 0) | moved(room, 0, -1), "umber")
    glaze(image, room, "wine")
    glaze(image, room & ((across + down) % 8 < 1) | room & ((across - down) % 8 < 1), "red", 0.4)
    for ring in (16, 24, 31):
        glaze(image, room & (np.hypot(across, down + 16) + mason.dither * 3 < ring), "amber", 0.12)
    glaze(image, room & (down >= -5), "cream")
    glaze(image, room & (down >= -5) & ((across // 5 + (down + 5) // 3) % 2 == 0), "sand")
    glaze(image, room & (down == -5), "bark")
    for x, name in zip((SIZE[0] // 2 - 19, SIZE[0] // 2 + 19), treasures, strict=True):
        stand(image, name, "gilded", x, WAY - 2)
    return outline(image)


def hideaways() -> list[Image.Image]:
    return [_hideaway(treasures, is_aloft) for is_aloft in (False, True) for treasures in _TREASURES]
