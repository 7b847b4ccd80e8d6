"""What the hero has seen, and the map of it. A false wall is mapped as a wall, and nothing unseen is mapped."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from game.rules.board import Piece
from game.rules.geometry import Cell
from game.rules.level import Level
from game.rules.world import World
from game.stage import art
from game.stage.drawing.grids import Patch
from game.stage.drawing.quads import Extent
from game.stage.light.sight import EYESIGHT, WALLS, Sight, beside, field_of_view
from game.stage.looks import look_of
from game.stage.looks.base import THING_LOOKS, Depth

DEFAULT_MAP_SIZE = (1024, 576)
_SMALLEST_CELL, _LARGEST_CELL = 4, 16
_SMALLEST_CRATE = 10  # Below this many pixels it is a plain block.
_UNSEEN, _FLOOR, _WALL, _FACE, _PIT, _BUSH, _BLOCKED, _INK, _JOINT, _HATCH = range(10)
# Inks that suit parchment.
_COLOURS = np.array(
    [
        (0, 0, 0, 0),
        (250, 232, 196, 255),
        (143, 90, 57, 255),
        (101, 59, 51, 255),
        (140, 160, 180, 255),
        (94, 152, 72, 255),
        (185, 130, 72, 255),
        (63, 37, 51, 255),
        (236, 211, 166, 255),
        (101, 128, 165, 255),
    ],
    np.uint8,
)


def _inked(kinds: NDArray[np.uint8], side: int) -> NDArray[np.uint8]:
    """Enlarges cells to pixels, as a plan: paving ruled, pits hatched, and walls with a front face and an outline."""
    pixels = kinds.repeat(side, axis=0).repeat(side, axis=1)
    y, x = np.ogrid[: pixels.shape[0], : pixels.shape[1]]
    is_wall, is_pit, is_seen = pixels == _WALL, pixels == _PIT, pixels != _UNSEEN
    face = max(1, side // 3)
    pixels[:-face][is_wall[:-face] & ~is_wall[face:] & is_seen[face:]] = _FACE
    if side > _SMALLEST_CELL:
        pixels[(pixels == _FLOOR) & ((x % side == 0) | (y % side == 0))] = _JOINT
        pixels[is_pit & ((x + y) % 4 == 0)] = _HATCH
        wall_edges = is_wall & beside(np.pad(~is_wall, 1, constant_values=True))[1:-1, 1:-1]
        pixels[wall_edges | (is_pit & beside(is_seen & ~is_pit))] = _INK
    return pixels


def _cell_icons() -> list[tuple[int, str]]:
    """In the order that they are drawn: a crate comes last, since it hides the rest."""
    icons = [(look.map_bit, name) for name, look in THING_LOOKS.items() if look.map_bit]
    return sorted(icons, key=lambda icon: (icon[0] == Cell.CRATE, icon[0]))


def _icon(world: World, piece: Piece, side: int) -> Image.Image:
    """What lies on the floor comes in rows, so it keeps within its cell."""
    look = look_of(piece)
    icon = art.image(look.map_icon(world, piece))
    is_too_large = look.depth_of(piece) in (Depth.GROUND, Depth.FLOOR) and icon.width > side
    return icon.resize((side, side), Image.Resampling.BOX) if is_too_large else icon


class Explored:
    def __init__(self, level: Level) -> None:
        self.cells = Patch(np.zeros((level.height, level.width), np.bool_))

    def seen(self, x: int, y: int) -> bool:
        return bool(self.cells.at(x, y))

    def look(self, sight: Sight, x: int, y: int, lit: Patch | None = None) -> None:
        """Marks what is in sight from a cell. In the dark, `lit` says which of the same square shows."""
        field = field_of_view(sight.around(x, y, EYESIGHT), EYESIGHT)
        known, in_sight = self.cells.overlap(
            Patch(field if lit is None else field & lit.values, x - EYESIGHT, y - EYESIGHT)
        )
        known |= in_sight

    def landmarks(self, world: World) -> list[Piece]:
        return [piece for piece in world.board.pieces if look_of(piece).is_landmark and self.seen(piece.x, piece.y)]

    def picture(
        self, world: World, sight: Sight, landmarks: list[Piece], size: tuple[int, int], token: Image.Image
    ) -> Image.Image:
        """On a clear background, and no larger than `size`. If it cannot all fit, it is the part round the hero."""
        hero = world.board.xy(world.hero.cell)
        (left, top, right, bottom), side = self._frame(hero, size)
        window = np.s_[int(top) : int(bottom), int(left) : int(right)]
        flags, seen = sight.flags[window], self.cells.values[window]
        # After a rewind, a room that was seen can be solid rock again.
        seen = seen & ((flags & WALLS == 0) | beside(flags & WALLS == 0, corners=True))
        tests = [~seen, flags & WALLS, flags & (Cell.CRATE | Cell.BOULDER), flags & Cell.PIT, flags & Cell.BUSH]
        kinds = np.select([test != 0 for test in tests], [_UNSEEN, _WALL, _BLOCKED, _PIT, _BUSH], _FLOOR)
        image = Image.fromarray(_COLOURS[_inked(kinds.astype(np.uint8), side)])

        if side >= _SMALLEST_CRATE:
            for bit, name in _cell_icons():
                icon = art.image(name).resize((side, side), Image.Resampling.NEAREST)
                for y, x in np.argwhere(seen & (flags & bit != 0)).tolist():
                    image.paste(tuple(_COLOURS[_FLOOR].tolist()), (x * side, y * side, (x + 1) * side, (y + 1) * side))
                    image.alpha_composite(icon, (x * side, y * side))

        marks = [(_icon(world, piece, side), piece.x, piece.y) for piece in landmarks]
        for icon, x, y in (*marks, (art.image("map_ring"), *hero), (token, *hero)):
            if left <= x < right and top <= y < bottom:
                corner = (
                    int(x - left) * side + (side - icon.width) // 2,
                    int(y - top) * side + (side - icon.height) // 2,
                )
                image.alpha_composite(icon, corner)
        return image

    def _frame(self, hero: tuple[int, int], size: tuple[int, int]) -> tuple[Extent, int]:
        """The cells to show, and the pixels to a cell."""
        spans = [np.flatnonzero(self.cells.values.any(axis=axis)) for axis in (0, 1)]
        ends = [
            (int(span.min(initial=at)), int(span.max(initial=at)) + 1) for span, at in zip(spans, hero, strict=True)
        ]
        fitting = min(room // (high - low) for room, (low, high) in zip(size, ends, strict=True))
        side = min(_LARGEST_CELL, max(_SMALLEST_CELL, fitting))
        cuts = []
        for room, (low, high), at in zip(size, ends, hero, strict=True):
            count = max(1, min(high - low, room // side))
            first = min(max(at - count // 2, low), high - count)
            cuts.append((first, first + count))
        (left, right), (top, bottom) = cuts
        return Extent(left, top, right, bottom), side
