"""Where each kind of tile is in the place tilesets. All share this layout, so a map can swap one for another."""

from pathlib import Path

from game.folders import TILEMAPS

PLACES = ("cellars", "mines", "garrison", "tower", "gilded", "icehouse")
COLUMNS = 16

# A joined tile is chosen by which neighbours are of its kind. The bits run in the order of Tiled's wang ids.
N, NE, E, SE, S, SW, W, NW = (1 << bit for bit in range(8))
OFFSETS = {N: (0, -1), NE: (1, -1), E: (1, 0), SE: (1, 1), S: (0, 1), SW: (-1, 1), W: (-1, 0), NW: (-1, -1)}
SURROUNDED = 255


def shape_of(neighbours: int) -> int:
    """Drops each corner that lacks one of its two sides, which leaves 47 shapes of the 256."""
    for corner, sides in ((NE, N | E), (SE, S | E), (SW, S | W), (NW, N | W)):
        if neighbours & sides != sides:
            neighbours &= ~corner
    return neighbours


SHAPES = tuple(sorted({shape_of(neighbours) for neighbours in range(256)}))


def _joined(first: int, *variants: int) -> dict[int, int]:
    """Tile id -> shape: every shape once, then more tiles for the shapes that come in long runs."""
    return dict(enumerate((*SHAPES, *variants), first))


WALLS = _joined(0, *[E | W] * 5, *[E | W | N | NE | NW] * 5, *[SURROUNDED] * 4, *[N | S] * 3)
PITS = _joined(64, SURROUNDED)
LIQUID = _joined(112, SURROUNDED)  # An animated pit.
PATCHES = _joined(160, SURROUNDED)  # Ragged ground cover, such as moss.
RUGS = _joined(208, SURROUNDED)  # Ground cover with a straight border, such as a carpet.

FLOORS = range(256, 264)
PAVING = range(264, 268)  # The second floor material.
BUSHES = range(268, 270)
DEBRIS = range(272, 280)
SHADES = dict(enumerate((N, W, NW, N | W, N | NW, W | NW, N | W | NW), 280))  # Tile id -> the walls that cast it.
TELLS = range(288, 294)  # Laid over a wall to make it false. The last is faint, for the inside of a passage.
TRIMS = range(296, 304)  # Hung on a wall's face. The first half suit any wall.

# Three rows hold a 3x3 floor emblem, and the props beside it. Animation frames follow.
EMBLEM = tuple(304 + row * COLUMNS + column for row in range(3) for column in range(3))
PROPS = tuple(tile for tile in range(304, 352) if tile not in EMBLEM)
FIRST_FRAME = 352


def tileset_path(place: str) -> Path:
    return TILEMAPS / "tilesets" / f"{place}.tsx"
