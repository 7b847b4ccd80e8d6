"""The Den's art as Pillow images. They are shared, so copy one before changing it."""

from functools import cache, lru_cache

from PIL import Image, ImageChops

from game.rules.battle import Creature, Element
from game.storage.den import Den
from game.storage.species import CREATURES, bestiary
from game.storage.species_imported import decode_sprite
from game.views import theme

PORTRAIT = 48


@cache
def piece(folder: str, name: str) -> Image.Image:
    with Image.open(CREATURES / folder / f"{name}.png") as file:
        image: Image.Image = file.convert("RGBA")
    return image


def badge(element: Element) -> Image.Image:
    return piece("badges", element)


def portrait(den: Den, creature: Creature, side: int = PORTRAIT) -> Image.Image:
    """It faces left and is at most `side` pixels a side."""
    species = creature.species
    if species.id in bestiary().species:
        return _form("sprites", species.id, creature.shiny)
    imported = den.imported.get(species.id)
    fetched = imported and imported.sprite and _fetched(imported.sprite, imported.shiny_sprite, creature.shiny, side)
    return fetched or _form("silhouettes", species.types[0], creature.shiny)


def tinted(image: Image.Image, color: theme.Color, strength: float = 1.0) -> Image.Image:
    blended = Image.blend(image, Image.new("RGBA", image.size, color), strength)
    blended.putalpha(image.getchannel("A"))
    return blended


def faded(image: Image.Image, opacity: float) -> Image.Image:
    return ImageChops.multiply(image, Image.new("RGBA", image.size, (255, 255, 255, round(255 * opacity))))


def _shrunk(image: Image.Image, side: int) -> Image.Image:
    """Averaged down, then put back on its own colours with hard edges, so that it is still pixel art."""
    if max(image.size) <= side:
        return image
    size = [max(1, length * side // max(image.size)) for length in image.size]
    small = image.resize((size[0], size[1]), Image.Resampling.HAMMING)
    colors = image.convert("RGB").quantize(64)
    crisp = small.convert("RGB").quantize(palette=colors, dither=Image.Dither.NONE).convert("RGBA")
    crisp.putalpha(small.getchannel("A").point(lambda alpha: 255 if alpha > 110 else 0))
    return crisp


@cache
def _form(folder: str, name: str, shiny: bool) -> Image.Image:
    left = PORTRAIT if shiny else 0
    return piece(folder, name).crop((left, 0, left + PORTRAIT, PORTRAIT))


@lru_cache(maxsize=128)
def _fetched(plain: bytes, rare: bytes | None, shiny: bool, side: int) -> Image.Image | None:
    image = decode_sprite(rare if shiny and rare else plain)
    if image is None:
        return None
    if shiny and not rare:
        red, green, blue, alpha = image.split()
        image = Image.merge("RGBA", (blue, red, green, alpha))
    return _shrunk(image, side)
