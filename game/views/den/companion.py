"""The creature that follows the hero through the levels."""

import zlib

import arcade

from game.storage.den import Den
from game.storage.profile import Profile
from game.views.den.pictures import portrait


def companion_texture(profile: Profile) -> arcade.Texture | None:
    """Its portrait, facing left, for the stage to shrink. None until the player has chosen a creature."""
    den = Den(profile)
    creature = den.companion
    if creature is None:
        return None
    image = portrait(den, creature)
    name = f"companion:{zlib.crc32(image.tobytes())}"
    return arcade.Texture(image, hash=name, hit_box_algorithm=arcade.hitbox.algo_bounding_box)
