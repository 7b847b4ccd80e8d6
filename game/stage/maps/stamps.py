"""Turns a map's images into textures as they are needed. A big image is cut into pieces, so any size fits a GPU."""

import math
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import count
from typing import NamedTuple, Protocol

import arcade
import numpy as np
from PIL import Image

from game.levels.picture import (
    FLIP_DIAGONAL,
    FLIP_HORIZONTAL,
    FLIP_VERTICAL,
    GID_MASK,
    WHITE,
    ImageSource,
    Picture,
    Rect,
    Rgba,
    Tile,
)
from game.levels.tiled.images import open_image
from game.stage.drawing.quads import Extent, Quad

PIECE = 512
_SLOTS_PER_CAPACITY = 4096  # Arcade's unit of atlas capacity.
_serial = count()


class Stamp(Hashable, Protocol):
    """Anything with pixels."""

    @property
    def size(self) -> tuple[int, int]: ...

    def cut(self, part: Rect, stamps: "Stamps") -> Image.Image: ...


@dataclass(frozen=True, slots=True)
class ImageStamp:
    source: ImageSource
    region: Rect
    flips: int = 0
    tint: Rgba = WHITE
    copies: tuple[int, int] = (1, 1)  # Side by side, across and down. They must fit in one piece.

    @property
    def size(self) -> tuple[int, int]:
        width, height = self.region.width * self.copies[0], self.region.height * self.copies[1]
        return (height, width) if self.flips & FLIP_DIAGONAL else (width, height)

    def cut(self, part: Rect, stamps: "Stamps") -> Image.Image:
        x, y, width, height = part
        turns = []
        if self.flips & FLIP_VERTICAL:
            y = self.size[1] - y - height
            turns.append(Image.Transpose.FLIP_TOP_BOTTOM)
        if self.flips & FLIP_HORIZONTAL:
            x = self.size[0] - x - width
            turns.append(Image.Transpose.FLIP_LEFT_RIGHT)
        if self.flips & FLIP_DIAGONAL:
            x, y, width, height = y, x, height, width
            turns.append(Image.Transpose.TRANSPOSE)
        x, y = x + self.region.x, y + self.region.y
        across, down = self.copies
        image = stamps.image(self.source).crop((x, y, x + width // across, y + height // down))
        if across * down > 1:
            image = Image.fromarray(np.tile(np.asarray(image), (down, across, 1)))
        for turn in reversed(turns):
            image = image.transpose(turn)
        return image if self.tint == WHITE else _tinted(image, self.tint)


def _tinted(image: Image.Image, tint: Rgba) -> Image.Image:
    """As Tiled does it: a see-through pixel takes on more of the tint than plain multiplying would give it."""
    pixels = np.asarray(image, np.float32)
    alpha = pixels[..., 3:] / 255
    pixels[..., :3] = pixels[..., :3] * alpha + 255 * (1 - alpha)
    return Image.fromarray((pixels * np.array(tint, np.float32) / 255 + 0.5).astype(np.uint8))


class Spot(NamedTuple):
    """Where a stamp goes: a box relative to (x, y), turned clockwise around that point."""

    x: float
    y: float
    left: float
    top: float
    width: float
    height: float
    angle: float = 0

    def point(self, across: float, down: float) -> tuple[float, float]:
        """The map position of a point given as fractions of the box."""
        dx, dy = self.left + across * self.width, self.top + down * self.height
        if not self.angle:
            return self.x + dx, self.y + dy
        sine, cosine = math.sin(math.radians(self.angle)), math.cos(math.radians(self.angle))
        return self.x + dx * cosine - dy * sine, self.y + dx * sine + dy * cosine

    def bounds(self) -> Extent:
        xs, ys = zip(*(self.point(across, down) for across in (0, 1) for down in (0, 1)), strict=True)
        return Extent(min(xs), min(ys), max(xs), max(ys))

    def fractions(self, view: Extent) -> Extent:
        """The part of the box, as fractions of it, that a view can touch."""
        sine, cosine = math.sin(math.radians(self.angle)), math.cos(math.radians(self.angle))
        corners = [(x - self.x, y - self.y) for x in (view.left, view.right) for y in (view.top, view.bottom)]
        across = [(x * cosine + y * sine - self.left) / self.width for x, y in corners]
        down = [(y * cosine - x * sine - self.top) / self.height for x, y in corners]
        return Extent(max(0, min(across)), max(0, min(down)), min(1, max(across)), min(1, max(down)))


def make_texture(image: Image.Image) -> arcade.Texture:
    """Without the hashing and the hit box that Arcade would otherwise work out."""
    return arcade.Texture(image, hash=f"stage:{next(_serial)}", hit_box_algorithm=arcade.hitbox.algo_bounding_box)


def frame_number(lengths: Sequence[int], milliseconds: int) -> int:
    left = milliseconds % max(1, sum(lengths))
    for number, length in enumerate(lengths):
        left -= length
        if left < 0 or not length:  # Tiled stops for good on a frame of no length.
            return number
    return len(lengths) - 1


def frame_ends(lengths: Sequence[int], milliseconds: int) -> int:
    """When the frame that shows then gives way."""
    number = frame_number(lengths, milliseconds)
    start = milliseconds - milliseconds % max(1, sum(lengths))
    return start + (sum(lengths[: number + 1]) if lengths[number] else max(1, sum(lengths)))


class Stamps:
    """The textures of one picture, in an atlas of their own. Those long unused are forgotten."""

    def __init__(self, picture: Picture) -> None:
        self.picture = picture
        capacity = min(32, 2 + 2 * len(picture.tiles) // _SLOTS_PER_CAPACITY)
        self.atlas = arcade.DefaultTextureAtlas((1024, 1024), border=1, capacity=capacity)
        self.image = cache(open_image)
        self._small = lru_cache(4096)(self._texture)
        self._large = lru_cache(32)(self._texture)

    def _texture(self, stamp: Stamp, part: Rect) -> arcade.Texture:
        return make_texture(stamp.cut(part, self))

    def frame(self, gid: int, milliseconds: int) -> int:
        """The gid, with the same flips, that an animated tile shows at that time."""
        frames = self.picture.tile(gid).frames
        if not frames:
            return gid
        shown = frames[frame_number([frame.milliseconds for frame in frames], milliseconds)]
        return shown.gid | gid & ~GID_MASK

    def holds_until(self, gid: int, milliseconds: int) -> float:
        """When that tile next shows another frame."""
        lengths = [frame.milliseconds for frame in self.picture.tile(gid).frames]
        return frame_ends(lengths, milliseconds) if lengths else math.inf

    def of_tile(self, gid: int, tint: Rgba) -> ImageStamp:
        tile = self.picture.tile(gid)
        return ImageStamp(tile.image, tile.region, gid & ~GID_MASK, tint)

    def quads(self, stamp: Stamp, spot: Spot, view: Extent | None = None) -> Iterator[Quad]:
        """One quad for each piece of the stamp, or for each that the view can touch."""
        width, height = stamp.size
        if min(width, height, spot.width, spot.height) <= 0:
            return
        wanted = spot.fractions(view) if view and max(width, height) > PIECE else Extent(0, 0, 1, 1)
        for y in range(int(wanted.top * height) // PIECE * PIECE, math.ceil(wanted.bottom * height), PIECE):
            for x in range(int(wanted.left * width) // PIECE * PIECE, math.ceil(wanted.right * width), PIECE):
                part = Rect(x, y, min(PIECE, width - x), min(PIECE, height - y))
                texture = (self._small if part.width * part.height <= 128 * 128 else self._large)(stamp, part)
                centre = spot.point((x + part.width / 2) / width, (y + part.height / 2) / height)
                size = spot.width * part.width / width, spot.height * part.height / height
                yield Quad(texture, *centre, *size, spot.angle)


def stretched(tile: Tile, width: float, height: float) -> Spot:
    """Where a tile goes inside a box of that size whose top left corner is the origin."""
    across, down = width / max(1, tile.region.width), height / max(1, tile.region.height)
    if tile.keep_aspect:
        across = down = min(across, down)
    wide, tall = tile.region.width * across, tile.region.height * down
    left, top = (width - wide) / 2 + tile.offset[0] * across, (height - tall) / 2 + tile.offset[1] * down
    return Spot(0, 0, left, top, wide, tall)


def cell_spot(picture: Picture, gid: int) -> Spot:
    """Where a tile of a tile layer goes, relative to the top left corner of its cell."""
    tile = picture.tile(gid)
    size = (picture.tile_width, picture.tile_height) if tile.fit_grid else tile.region[2:]
    spot = stretched(tile, *size)
    spot = spot._replace(top=spot.top + picture.tile_height - size[1])
    if gid & FLIP_DIAGONAL:  # It keeps its bottom left corner.
        return spot._replace(top=spot.top + spot.height - spot.width, width=spot.height, height=spot.width)
    return spot
