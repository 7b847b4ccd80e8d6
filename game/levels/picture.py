"""What a level looks like, as plain data. Nothing here decodes an image or needs a window.

Pixels are the map's own, y down, counted from the top left corner of the level's cell (0, 0).
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.rules.level import Level

# A gid's top bits. The diagonal flip (x and y swap) applies first, then the horizontal, then the vertical.
FLIP_HORIZONTAL = 0x8000_0000
FLIP_VERTICAL = 0x4000_0000
FLIP_DIAGONAL = 0x2000_0000
GID_MASK = 0x0FFF_FFFF

Rgba = tuple[int, int, int, int]
Point = tuple[float, float]
GidGrid = NDArray[np.uint32]
WHITE: Rgba = (255, 255, 255, 255)
BLEND_MODES = ("normal", "add", "multiply", "screen")  # Those of Tiled's that the stage draws.


class Rect(NamedTuple):
    x: int
    y: int
    width: int
    height: int


@dataclass(frozen=True, slots=True)
class ImageSource:
    """An image file, or the bytes of one that is embedded in a map. Hashable, so it can key a cache."""

    content: Path | bytes = field(repr=False)
    width: int
    height: int
    transparent: tuple[int, int, int] | None = None  # Pixels of this colour are not drawn.


class Frame(NamedTuple):
    gid: int  # A key of `Picture.tiles`. That tile's own animation does not apply.
    milliseconds: int


class Pose(NamedTuple):
    """One tile of a figure: the tiles of a tileset that have the same `figure` property."""

    state: str  # Either may be empty.
    facing: str
    gid: int  # A key of `Picture.tiles`.


@dataclass(frozen=True, slots=True)
class Tile:
    """On a tile layer, a tile's bottom left corner is its cell's, moved by `offset`."""

    image: ImageSource
    region: Rect
    offset: tuple[int, int] = (0, 0)  # Scales with the tile when it is stretched.
    frames: tuple[Frame, ...] = ()  # A still picture shows the first.
    fit_grid: bool = False  # On a tile layer it is stretched to the map's cell size.
    keep_aspect: bool = False  # When stretched, it keeps its proportions and is centred.
    game_art: bool = False  # In play, a thing made from it is drawn with the game's sprite instead.
    poses: tuple[Pose, ...] = field(default=(), kw_only=True)  # All the tiles of its figure, itself among them.


class Shape(StrEnum):
    TILE = "tile"
    RECTANGLE = "rectangle"
    ELLIPSE = "ellipse"
    CAPSULE = "capsule"
    POINT = "point"
    POLYGON = "polygon"
    POLYLINE = "polyline"
    TEXT = "text"


@dataclass(frozen=True, slots=True)
class Text:
    text: str
    color: Rgba = (0, 0, 0, 255)
    font_family: str = "sans-serif"
    pixel_size: int = 16
    bold: bool = False
    italic: bool = False
    underline: bool = False
    strike_out: bool = False
    wrap: bool = False
    horizontal_align: str = "left"  # left, center, right or justify
    vertical_align: str = "top"  # top, center or bottom


@dataclass(frozen=True, slots=True)
class MapObject:
    """Before rotation, its box's top left corner is (x - anchor[0] * width, y - anchor[1] * height)."""

    shape: Shape
    x: float
    y: float
    width: float = 0
    height: float = 0
    rotation: float = 0  # Degrees clockwise around (x, y).
    anchor: Point = (0, 0)  # (0, 1), the bottom left, for most tile objects.
    gid: int = 0  # With its flips.
    points: tuple[Point, ...] = ()  # Relative to (x, y).
    text: Text | None = None
    color: Rgba = (160, 160, 164, 255)  # Tiled outlines shapes in it.
    name: str = ""
    opacity: float = 1  # Its layer's applies as well.


@dataclass(frozen=True, slots=True)
class Look:
    """A layer's settings, combined with those of all the groups around it."""

    name: str = ""
    offset: Point = (0, 0)  # Add it to every position in the layer.
    opacity: float = 1
    tint: Rgba = WHITE
    parallax: Point = (1, 1)  # Shifts the layer by (view centre - parallax origin) * (1 - parallax).
    above: bool = False  # Drawn over the actors.
    blend: str = "normal"  # Tiled's name for its blend mode.
    auto_shade: bool = False  # In play, it holds the shade of the level's walls.


@dataclass(frozen=True, slots=True, eq=False)
class TileLayer:
    gids: GidGrid  # Indexed [y, x], as big as the level. 0 is empty; any other is in `Picture.tiles` once masked.
    look: Look = Look()


@dataclass(frozen=True, slots=True)
class ImageLayer:
    image: ImageSource  # Its top left corner is at `look.offset`.
    look: Look = Look()
    repeat_x: bool = False
    repeat_y: bool = False


@dataclass(frozen=True, slots=True)
class ObjectLayer:
    objects: tuple[MapObject, ...]  # The visible ones, in drawing order.
    look: Look = Look()


Layer = TileLayer | ImageLayer | ObjectLayer


class ThingTile(NamedTuple):
    """The tile that a thing was made from: `cell` of a tile layer, or `object_index` of an object layer.

    An object that fills several cells has both, and its tile is drawn in each of them.
    """

    layer: int  # Index in `Picture.layers`.
    gid: int  # With its flips.
    cell: tuple[int, int] | None = None  # (x, y) in the layer's grid, which an offset sets apart from the thing's.
    object_index: int | None = None


@dataclass(frozen=True, slots=True, eq=False)
class Picture:
    width: int  # In cells, as the level's.
    height: int
    tile_width: int
    tile_height: int
    tiles: Mapping[int, Tile]  # By gid without flips: those in use, their poses and their animations' frames.
    layers: tuple[Layer, ...]  # The visible ones, bottom first, without groups.
    # By `Thing.source`. A thing that is not here has no tile, and gets the game's own art.
    thing_tiles: Mapping[int, ThingTile] = field(default_factory=dict)
    # Objects of the game's own art that stand for terrain. In play, `bare_terrain` is drawn in their place.
    terrain_marks: tuple[ThingTile, ...] = field(default=(), kw_only=True)
    # Indexed [y, x]: the `Cell` bits that no tile shows, which get the game's own art. None if there are none.
    bare_terrain: NDArray[np.uint8] | None = None
    render_order: str = "right-down"  # Or right-up, left-down, left-up. It matters where tiles overlap.
    background: Rgba | None = None  # The editor shows it; tmxrasterizer does not.
    origin: tuple[int, int] = (0, 0)  # Where Tiled has the corner of cell (0, 0). Already taken off all positions.
    parallax_origin: Point = (0, 0)
    # What tmxrasterizer draws: layer offsets and an infinite map's chunks widen it. None means just the cells.
    canvas: Rect | None = None

    @property
    def painted_area(self) -> Rect:
        return self.canvas or Rect(0, 0, self.width * self.tile_width, self.height * self.tile_height)

    def tile(self, gid: int) -> Tile:
        """The tile of a gid that may carry flips."""
        return self.tiles[gid & GID_MASK]


@dataclass(frozen=True, slots=True, eq=False)
class LoadedLevel:
    level: Level
    picture: Picture
    path: Path
    files: tuple[Path, ...]  # Every file that it was made from, `path` first.
    music_file: Path | None = None  # The file that its `music` names, if that is a path to a sound.
    portraits: Mapping[str, ImageSource] = field(default_factory=dict)  # By the paths that its characters give.
