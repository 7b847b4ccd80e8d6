"""Pictures of a whole map, drawn piece by piece, so that no texture limit applies. They need an open window."""

import math
from collections.abc import Callable

from PIL import Image

from game.errors import MazewickError
from game.frame_jobs import Steps, finish
from game.levels.picture import LoadedLevel, Picture, Rect, Rgba
from game.rules.world import World
from game.stage.drawing.quads import Extent
from game.stage.drawing.surface import BLACK, Surface
from game.stage.maps.scenery import Scenery
from game.stage.scene import Scene

MOST_PIXELS = 16_384 * 16_384
LONGEST_SIDE = 65_535
_PIECE = 1024  # Pixels.
_PIECE_CELLS = 64
_LONGEST_OVERVIEW = 8192
_COMFORTABLE_SIDE = 1600


def assemble(
    area: Rect, density: float, side: int, background: Rgba, draw: Callable[[Surface, Extent], None]
) -> Steps[Image.Image]:
    """Calls `draw` for each square piece of an area of the map. `density` is its pixels to one of the map's."""
    width, height = max(1, round(area.width * density)), max(1, round(area.height * density))
    surface = Surface(min(width, side), min(height, side))
    whole = Image.new("RGB", (width, height))
    for top in range(0, height, side):
        for left in range(0, width, side):
            edges = left, top, left + surface.size[0], top + surface.size[1]
            with surface.drawing(background):
                draw(surface, Extent(*(edge / density for edge in edges)).moved(area.x, area.y))
            whole.paste(surface.read(), (left, top))
            yield
    return whole


def _piece_side(picture: Picture, density: float, cells: int = _PIECE_CELLS) -> int:
    return min(_PIECE, math.ceil(cells * min(picture.tile_width, picture.tile_height) * density))


def as_painted(loaded: LoadedLevel) -> Image.Image:
    """Only what Tiled shows: 1:1, unlit, on black."""
    area = loaded.picture.painted_area
    if area.width * area.height > MOST_PIXELS or max(area.width, area.height) > LONGEST_SIDE:
        raise MazewickError(
            f"{loaded.path}: its picture would be {area.width:,} x {area.height:,} pixels; the limits are "
            f"{MOST_PIXELS:,} in all and {LONGEST_SIDE:,} a side. Leave out --as-painted to get a smaller picture."
        )
    scenery = Scenery(loaded.picture)
    side = _piece_side(loaded.picture, 1)
    return finish(assemble(area, 1, side, BLACK, lambda surface, view: scenery.draw(scenery.layers, surface, view)))


def photograph(
    scene: Scene, world: World, area: Rect, density: float, shade: float = 1, piece_cells: int = _PIECE_CELLS
) -> Steps[Image.Image]:
    """An area as it looks in play. A `shade` below 1 dims whatever no light reaches."""

    def draw(surface: Surface, view: Extent) -> None:
        light = scene.paint(world, view, density)
        light.channels[2] = shade
        scene.draw(surface, view, light)

    return assemble(area, density, _piece_side(scene.scenery.picture, density, piece_cells), scene.backdrop, draw)


def cells_of(picture: Picture) -> Rect:
    return Rect(0, 0, picture.width * picture.tile_width, picture.height * picture.tile_height)


def overview(loaded: LoadedLevel, world: World) -> Image.Image:
    """The whole map with its things, even if it is dark or roofed. A small one is enlarged and a huge one reduced."""
    area = cells_of(loaded.picture)
    longest = max(area.width, area.height)
    density = min(3, _COMFORTABLE_SIDE // longest) or 1 / math.ceil(longest / _LONGEST_OVERVIEW)
    scene = Scene(loaded, world)
    scene.veil.turn_off(True)
    return finish(photograph(scene, world, area, density))
