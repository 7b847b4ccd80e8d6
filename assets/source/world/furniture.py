"""What stands and hangs in each room. Most of it comes from the places' own tiles."""

from functools import cache

import numpy as np
from PIL import Image

from assets.source.canvas import blank, from_ascii, outline
from assets.source.sprites.drawing import edged
from assets.source.tiles.paint import glaze, moved
from assets.source.tiles.places import PLACES
from assets.source.tiles.tileset import Tileset
from assets.source.title.landscape import grid

# For each room in walking order: what is left of the door and right of it, and then on the wall above each.
# `a+b` stands b on a, `-` is nothing, and a place before a colon lends one of its own.
FURNITURE = {
    "cellars": (
        "garrison:bunk sacks cobweb -", "wine_rack+wine_rack table - bottles", "tomb bones niche chains",
        "barrel+barrel statue - roots", "cask+cask cask - bottles", "well jars roots spout",
        "big_mushroom mushrooms ivy roots", "jars wine_rack+wine_rack banner -", "sacks+rat barrel chains niche",
        "cask+cask cask+cask - -",
    ),
    "mines": (
        "barrel+barrel cart - tools", "logs stalagmite gold_ore rope", "ore_cart pickaxe gem_ore gold_ore",
        "barrel barrel+barrel tools -", "stalagmite crystals gem_ore gem_ore", "anvil logs+logs tools -",
        "crystals crystals gem_ore crack", "cart ore_cart rope gold_ore", "sacks stalagmite gold_ore gold_ore",
        "statue ore_cart banner banner",
    ),
    "garrison": (
        "bush flowering_bush ivy window", "weapon_rack dummy swords shield", "bunk+bunk table - window",
        "hay+hay target - arrow_slit", "cannon barrel+barrel shield -", "sacks bones portcullis chains",
        "statue statue moon_banner moon_banner", "bunk+bunk bunk+bunk - -", "target weapon_rack window swords",
        "cannon flag banner banner",
    ),
    "ice": (
        "block+block block - frost", "pipe block+fish gear -", "block tower:globe cog gear", "snowman pipe frost -",
        "clock block gear cog", "block+block mines:crystals - frost", "pipe block+fish - cog", "clock clock gear gear",
    ),
    "tower": (
        "bookshelf+bookshelf globe - window", "cauldron alchemy_desk rune book_ledge", "orb lectern window portrait",
        "bookshelf+bookshelf bookshelf+bookshelf - -", "books+cat telescope book_ledge window",
        "gargoyle cauldron stained_glass rune", "lectern bookshelf+cat wall_clock -", "globe orb portrait window",
        "statue statue banner banner", "gargoyle gargoyle stained_glass stained_glass",
    ),
}  # fmt: skip

_BLOCK = """
    777777777777i 7iiiiiiiiiiiB 7i7iiiiiiiiBB 77iiiiiiiiBiB 7iiiiiiiiBiiB 7iiiiiiiBiiBB 7iiiiiiBiiBBB
    7iiiiiiiiBBBB 7iiiiiiiBBBBB 7iiiiiBBBBBbB iBBBBBBBBBBBb
"""
_DRAWINGS = {
    "block": _BLOCK,
    "fish": "...oooo...o .oaaaaoo.oo oa0aaooooo. .ooooRRR.RR ...RRRR...R",
    "snowman": """
        ...1111... ...1111... ..RRRRRR.. ...7777... ..707707.. ..77oo76.. ...7776... ..RRRRRr.. .777777r6.
        7777177r66 7777777766 7777177666 7777777666 .77776666. ..666666..
    """,
    "frost": "....7.... .i..i..i. ..i.i.i.. ...iii... 7iii7iii7 ...iii... ..i.i.i.. .i..i..i. ....7....",
    "pipe": " ".join(["..sWw..."] * 9 + [".ssWww.."] + ["..sWw..."] * 7 + ["R.sWw..R", "RRRRRRRR", "r.sWw..r"])
    + " ..sWw... " * 9
    + ".ssWww.. ..sWw... ..iWw... ..iii... .7iiiB.. 77iiiBB.",
    "clock": """
        ...77777... .77WWWWW77. WWWSSSSSWww WWSSS0SSSww WSSSS0SSSSw WSSSS00SSSw WSSSSSSSSSw WWSSSSSSSww WWWSSSSSwww
        wwwwwwwwwww .Wuuuauuuw. .Wiuuauuiw. .Wiuuauuuw. .Wuuuuauuw. .Wuuuuauuw. .Wuuuuauuw. .Wuuuyyauw. .Wuuuyaouw.
        .Wuuuuuuuw. .WWWWWWWww. .WwwwwwwwU. WWWWWWWWwww wwwwwwwwUUU
    """,
}


def gear(radius: int, ramp: str = "wWs") -> Image.Image:
    dark, body, light = list(ramp)
    image = blank(2 * radius + 3, 2 * radius + 3)
    x, y = (axis - radius - 1 for axis in grid(*image.size))
    reach, angle = np.hypot(x, y), np.arctan2(y, x)
    rim = reach < radius + 0.5 - 2.2 * (np.cos(angle * (radius // 2 * 2)) < 0)
    gaps = (reach > radius * 0.3) & (reach < radius * 0.8 - 2.5) & (np.cos(angle * 4) < 0.45)
    shape = rim & ~gaps & (reach > 1)
    glaze(image, shape, body)
    glaze(image, shape & ~moved(shape, -1, -1), dark)
    glaze(image, shape & ~moved(shape, 1, 1), light)
    return outline(image)


@cache
def _tileset(place: str) -> Tileset:
    return Tileset(PLACES[place])


@cache
def piece(name: str, place: str) -> Image.Image:
    """Cut to what is drawn."""
    if name in _DRAWINGS:
        return edged(from_ascii(_DRAWINGS[name]), "navy")
    if name in ("gear", "cog"):
        return gear(8) if name == "gear" else gear(6, "m6i")
    lender, _, name = name.rpartition(":")
    tileset = _tileset(lender or place)
    image = tileset.images[tileset.named[name]]
    return image.crop(image.getbbox())


def stand(image: Image.Image, names: str, place: str, x: int, foot: int) -> None:
    for name in names.split("+"):
        thing = piece(name, place)
        foot -= thing.height - 1
        image.alpha_composite(thing, (x - thing.width // 2, foot))
