"""Sand, shallows, deep water and rock. The last three have a tile for each shape that their neighbours can make."""

import math
import random
from collections.abc import Callable
from itertools import combinations, product

from PIL import Image

from assets.source.canvas import TILE, blank, from_ascii, stamp
from assets.source.low_tide.tileset import Tile
from assets.source.palette import CLEAR, Color, color
from assets.source.sprites.drawing import centred, named

Spot = tuple[int, int]
Shape = frozenset[Spot]  # The neighbours that are of another kind.

SAND, DAMP, SPECK = (250, 226, 164, 255), (228, 194, 134, 255), (238, 208, 146, 255)
SHALLOW, RIPPLE = (128, 228, 214, 255), (186, 244, 228, 255)
DEEP, SWELL, SHELF = (36, 146, 204, 255), (92, 190, 230, 255), (66, 184, 212, 255)
_SIDES = ((0, -1), (1, 0), (0, 1), (-1, 0))
_CORNERS = ((1, -1), (1, 1), (-1, 1), (-1, -1))
_ROUNDING = 5
_BROW = 6  # Where the turf ends and the face of a rock begins.
_LITTER = {
    "star weed pebbles prints": """
        ..o.. .G..G ..... s....
        ooaoo .G.lG .66.. ..s..
        .ooo. GlG.G .55.. .s...
        o...o .gGg. ...65 ...s.
    """
}


def shape_of(is_other: Callable[[int, int], bool]) -> Shape:
    sides = {spot for spot in _SIDES if is_other(*spot)}
    return frozenset(sides | {(x, y) for x, y in _CORNERS if is_other(x, y) and not sides & {(x, 0), (0, y)}})


def shapes() -> list[Shape]:
    subsets = (set(some) for count in range(9) for some in combinations(_SIDES + _CORNERS, count))
    return list(dict.fromkeys(shape_of(lambda x, y, some=some: (x, y) in some) for some in subsets))  # type: ignore[misc]


def _inland(shape: Shape, x: float, y: float) -> float:
    """How far a pixel is from the edge, whose corners are rounded."""
    gaps = {-1: (x + 0.5, y + 0.5), 1: (TILE - x - 0.5, TILE - y - 0.5), 0: (0, 0)}
    found = [math.hypot(gaps[dx][0], gaps[dy][1]) for dx, dy in shape]
    for dx, dy in _CORNERS:
        across, down = _ROUNDING + 2 - gaps[dx][0], _ROUNDING + 2 - gaps[dy][1]
        if {(dx, 0), (0, dy)} <= shape and min(across, down) > 0:
            found.append(_ROUNDING + 2 - math.hypot(across, down))
    return min(found, default=TILE)


def _painted(paint: Callable[[int, int], Color]) -> Image.Image:
    image = blank()
    for x, y in product(range(TILE), repeat=2):
        image.putpixel((x, y), paint(x, y))
    return image


def _sand(seed: int) -> Image.Image:
    chance = random.Random(seed)
    return _painted(lambda x, y: SPECK if chance.random() < 0.035 else SAND)


def _shallows(shape: Shape, beat: int) -> Image.Image:
    def paint(x: int, y: int) -> Color:
        gap = _inland(shape, x, y) - (0, 0.6, 1.1, 0.6)[beat] + 0.5 * math.sin((x + y) * math.tau / TILE)
        glints = y % 8 == 3 and (x + y // 8 * 7 + (0, 1, 2, 1)[beat]) % TILE < 3
        return (
            CLEAR if gap < -1 else DAMP if gap < 1 else color("white") if gap < 2.2 else RIPPLE if glints else SHALLOW
        )

    return _painted(paint)


def _deep(shape: Shape, beat: int, *, swells: bool = False) -> Image.Image:
    def paint(x: int, y: int) -> Color:
        gap = _inland(shape, x, y) + 0.6 * math.sin((x - y) * math.tau / TILE)
        is_crest = swells and 3 + beat % 3 <= x < 11 + beat % 3 and y == 8 - (x - beat % 3) % 4 // 2
        return CLEAR if gap < 1.5 else SHELF if gap < 3.5 else SWELL if is_crest else DEEP

    return _painted(paint)


def _rock(shape: Shape) -> Image.Image:
    """Red sandstone under a cap of turf."""
    chance = random.Random(len(shape))

    def paint(x: int, y: int) -> Color:
        gap = _inland(shape, x, y)
        if gap < 1:
            return CLEAR if gap < 0 else color("umber")
        if (0, 1) in shape and y >= _BROW + x // 2 % 2:
            is_joint = y == 11 or (x + y // 4 * 4) % 8 == 0
            return color("bark" if y <= _BROW + 1 or y > 13 else "wood" if is_joint else "ochre")
        return color("lime") if gap < 2 or chance.random() < 0.04 else (132, 190, 84, 255)

    return _painted(paint)


def _current(beat: int) -> Image.Image:
    """Flows right."""
    return _painted(
        lambda x, y: (
            color("white")
            if 3 < y < 12 and (x + abs(y - 7.5) // 1 - 2 * beat) % 8 < 1.5
            else SHELF
            if 0 < y < 15
            else CLEAR
        )
    )


def tiles() -> dict[str, Tile]:
    found = {f"sand {seed}": Tile([_sand(seed)]) for seed in range(4)}
    found |= {name: Tile([centred(image)]) for name, image in named(_LITTER).items()}
    for number, shape in enumerate(shapes()):
        found[f"shallows {number}"] = Tile([_shallows(shape, beat) for beat in range(4)], milliseconds=420)
    found |= {f"deep {number}": Tile([_deep(shape, 0)], "pit") for number, shape in enumerate(shapes())}
    found |= {f"rock {number}": Tile([_rock(shape)], "wall") for number, shape in enumerate(shapes())}
    found["swell"] = Tile([_deep(frozenset(), beat, swells=True) for beat in (0, 1, 2, 1)], "pit", milliseconds=420)
    cracked = stamp(_rock(frozenset({(0, 1)})), from_ascii("..u.. .uu.. ..uu. ..u.. .uuu. .uuu."), 5, 9)
    found["cracked rock"] = Tile([cracked], "false_wall")
    for way, turn in (("right", 0), ("up", 90), ("left", 180), ("down", 270)):
        frames = [_current(beat).rotate(turn) for beat in range(4)]
        found[f"current {way}"] = Tile(frames, "custom", {"name": "current", "carries": way}, 90)
    return found
