"""Where the window looks. The world is drawn on a surface at art resolution, which a whole zoom then enlarges."""

import math
import random
from collections.abc import Sequence

from game.levels.picture import Picture
from game.stage.drawing.quads import Extent

ART = 16  # Pixels to a cell in the game's own art.
DEFAULT_ZOOM = 3
_EASING = 0.12  # The share of the way that it covers in a tick.
_EDGE = 0.1  # The hero stays this share of the window away from each edge.
_SHAKE_DECAY = 0.86


def zoom_for(width: int, height: int) -> int:
    """A bigger window shows more of the map. Only on a very big one does the art grow too."""
    return max(DEFAULT_ZOOM, min(width // 640, height // 360))


def wider(zoom: int) -> int:
    """The zoom for a fight that does not fit."""
    return min(zoom, max(2, zoom * 2 // 3))


def scales_for(tile_size: float, zoom: int) -> tuple[float, int]:
    """Surface pixels to a map pixel, and window pixels to a surface pixel, for a cell near `ART * zoom` wide."""
    density = math.ceil(ART / tile_size)  # Small tiles are enlarged first, or the game's own art would lose detail.
    wanted = ART * zoom / (tile_size * density)
    if wanted < 1:
        return density / _nearest_whole(1 / wanted), 1
    return density, _nearest_whole(wanted)


def _nearest_whole(ratio: float) -> int:
    low = math.floor(ratio)
    return low if ratio * ratio < low * (low + 1) else low + 1


class _Axis:
    """One direction of the camera, in surface pixels."""

    def __init__(self, stops_at_edges: bool) -> None:
        self._stops_at_edges = stops_at_edges
        self.exact = 0.0
        self.snapped = 0

    def follow(
        self,
        hero: float,
        extent: float,
        span: float,
        hud: tuple[float, float],
        cell: float,
        ease: float,
        frames: Sequence[tuple[float, float]],
    ) -> None:
        """`extent` is the map's length, `span` the window's, and `hud` what is covered at either end of that.

        It centres the first of `frames` that fits, or else the last.
        """
        start, end = hud[0], span - hud[1]
        fitting = (frame for frame in frames if frame[1] - frame[0] <= end - start)
        low, high = next(fitting, frames[-1] if frames else (hero, hero))
        target = (low + high - start - end) / 2
        if extent <= end - start:
            target = (extent - start - end) / 2
        elif self._stops_at_edges:
            target = min(max(target, -start), extent - end)
        # A whole cell of room at the HUD, because the hero is taller than his own.
        edge = cell if frames else span * _EDGE + 2
        nearest = min(max(edge, start + cell * 1.1), span / 2)
        farthest = max(min(span - edge, end - cell * 0.6), span / 2)
        target = min(max(target, hero - farthest), hero - nearest)
        moved = self.exact + (target - self.exact) * ease if abs(target - self.exact) > 0.05 else target
        moved = min(max(moved, hero - farthest), hero - nearest)

        # Rounding the gap to the hero keeps him still on screen while both move. It never steps backwards or ahead.
        snapped = round(hero) - round(hero - moved)
        if ease == 1:
            self.snapped = round(moved)
        elif moved > self.exact:
            self.snapped = max(self.snapped, min(snapped, round(target)))
        elif moved < self.exact:
            self.snapped = min(self.snapped, max(snapped, round(target)))
        self.exact = moved


class Camera:
    def __init__(
        self, picture: Picture, window: tuple[int, int], zoom: int | None = None, *, stops_at_edges: bool = True
    ) -> None:
        self._picture = picture
        self._x, self._y = _Axis(stops_at_edges), _Axis(stops_at_edges)
        self._shake = 0.0
        self._jolt = (0, 0)
        self._random = random.Random(0)
        self.insets: tuple[float, float] = (0, 0)
        self.fit(window, zoom)

    def fit(self, window: tuple[int, int], zoom: int | None) -> None:
        picture = self._picture
        self.window = width, height = max(1, window[0]), max(1, window[1])
        tile_size = math.sqrt(picture.tile_width * picture.tile_height)
        self.density, self.zoom = scales_for(tile_size, max(1, zoom or zoom_for(width, height)))
        self.surface_size = math.ceil(width / self.zoom), math.ceil(height / self.zoom)
        self._cell = picture.tile_width * self.density, picture.tile_height * self.density

    def follow(self, x: float, y: float, ease: float = _EASING, frames: Sequence[Extent] = ()) -> None:
        """Moves for one tick towards a hero at that position in cells. An `ease` of 1 goes there at once.

        `frames` are in cells too: what else to keep in view, the best first.
        """
        (wide, tall), (width, height), zoom = self._cell, self.window, self.zoom
        hud = self.insets[0] / zoom, self.insets[1] / zoom
        across = [(frame.left * wide, frame.right * wide) for frame in frames]
        down = [(frame.top * tall, frame.bottom * tall) for frame in frames]
        self._x.follow(x * wide, self._picture.width * wide, width / zoom, (0, 0), wide, ease, across)
        self._y.follow(y * tall, self._picture.height * tall, height / zoom, hud, tall, ease, down)
        self._shake = self._shake * _SHAKE_DECAY if self._shake > 0.4 and ease < 1 else 0
        reach = self._shake * wide / ART
        self._jolt = round(self._random.uniform(-reach, reach)), round(self._random.uniform(-reach, reach))

    def fits(self, frame: Extent) -> bool:
        """Whether that many cells can be shown at once, clear of the HUD."""
        wide, tall = self.cell_size
        width, height = (frame.right - frame.left) * wide, (frame.bottom - frame.top) * tall
        return width <= self.window[0] and height <= self.window[1] - sum(self.insets)

    def shake(self, art_pixels: float) -> None:
        self._shake = max(self._shake, art_pixels)

    @property
    def view(self) -> Extent:
        """What the surface shows, in map pixels."""
        left, top = self._x.snapped + self._jolt[0], self._y.snapped + self._jolt[1]
        width, height = self.surface_size
        return Extent(*(edge / self.density for edge in (left, top, left + width, top + height)))

    @property
    def cell_size(self) -> tuple[float, float]:
        """In window pixels."""
        return self._cell[0] * self.zoom, self._cell[1] * self.zoom

    # Both leave the shake out, so that a blast never spoils an aim.
    def to_screen(self, x: float, y: float) -> tuple[float, float]:
        across, down = x * self._cell[0] - self._x.snapped, y * self._cell[1] - self._y.snapped
        return across * self.zoom, self.window[1] - down * self.zoom

    def to_cells(self, x: float, y: float) -> tuple[float, float]:
        across, down = x / self.zoom + self._x.snapped, (self.window[1] - y) / self.zoom + self._y.snapped
        return across / self._cell[0], down / self._cell[1]
