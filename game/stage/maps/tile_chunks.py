"""A tile layer as sprite lists, one a chunk: built as they near the view, and recycled when they are far."""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import chain, product

import numpy as np

from game.levels.picture import FLIP_DIAGONAL, GID_MASK, GidGrid, Look, Picture
from game.stage.drawing.quads import Batch, Extent, Quad
from game.stage.maps.stamps import Stamps, cell_spot

SQUARE = (16, 16)
# Tiled draws row by row. Where tiles overlap sideways, only chunks of one row keep that order.
STRIP = (48, 1)
_LOOK_AHEAD_CELLS = 6
_EVICT_CELLS = 12

Key = tuple[int, int]


def reach_of(picture: Picture, gids: Iterable[int]) -> Extent:
    """The box, relative to a cell's corner, that holds any of these tiles and every frame of them."""
    boxes = [Extent(0, 0, picture.tile_width, picture.tile_height)]
    for gid in gids:
        for shown in (gid & GID_MASK, *(frame.gid for frame in picture.tile(gid).frames)):
            _, _, left, top, width, height, _ = cell_spot(picture, shown | gid & FLIP_DIAGONAL)
            boxes.append(Extent(left, top, left + width, top + height))
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return Extent(min(lefts), min(tops), max(rights), max(bottoms))


class Chunk:
    def __init__(self, layer: "ChunkedLayer", cells: list[tuple[int, int, int]], batch: Batch) -> None:
        self.batch = batch
        self._layer = layer
        self._cells = cells  # (gid, x, y), in drawing order.
        animated = (gid for gid in {cell[0] for cell in cells} if layer.stamps.picture.tile(gid).frames)
        self.animated = {gid: layer.box_round([cell[1:] for cell in cells if cell[0] == gid]) for gid in animated}
        self._frames = {gid: layer.stamps.frame(gid, 0) for gid in self.animated}
        self._quads: list[list[Quad]] = []
        self._count = 0

    def build(self, most: int) -> int:
        """Makes the sprites of up to that many more cells, and says how many it made."""
        todo = self._cells[len(self._quads) : len(self._quads) + most]
        if todo:
            fresh = [self._layer.quads(self._frames.get(gid, gid), x, y) for gid, x, y in todo]
            flat = list(chain.from_iterable(fresh))
            self.batch.put(flat, self._count)
            self._quads += fresh
            self._count += len(flat)
            if len(self._quads) == len(self._cells):
                self.batch.trim(self._count)
        return len(todo)

    def draw(self, milliseconds: int, opacity: float) -> None:
        self.build(len(self._cells))
        frames = {gid: self._layer.stamps.frame(gid, milliseconds) for gid in self.animated}
        if frames != self._frames:
            for index, (gid, x, y) in enumerate(self._cells):
                if gid in frames and frames[gid] != self._frames[gid]:
                    self._quads[index] = self._layer.quads(frames[gid], x, y)
            self._frames = frames
            self.batch.show(list(chain.from_iterable(self._quads)))
        self.batch.draw(opacity)


class ChunkedLayer:
    def __init__(self, stamps: Stamps, gids: GidGrid, look: Look, reach: Extent) -> None:
        self.stamps, self.look = stamps, look
        self.chunks: dict[Key, Chunk | None] = {}  # None is a chunk with no tiles.
        self._gids, self._reach = gids, reach
        picture = stamps.picture
        self._cell = picture.tile_width, picture.tile_height
        self._shape = STRIP if reach.left < 0 or reach.right > picture.tile_width else SQUARE
        self._step_x = -1 if picture.render_order.startswith("left") else 1
        self._step_y = -1 if picture.render_order.endswith("up") else 1
        self._spare: list[Batch] = []
        self._kept: tuple[range, range] | None = None
        self._pattern = lru_cache(512)(self._make_pattern)

    def _make_pattern(self, gid: int) -> list[Quad]:
        stamp = self.stamps.of_tile(gid, self.look.tint)
        return list(self.stamps.quads(stamp, cell_spot(self.stamps.picture, gid)))

    def quads(self, gid: int, x: int, y: int) -> list[Quad]:
        left, top = x * self._cell[0] + self.look.offset[0], y * self._cell[1] + self.look.offset[1]
        return [Quad(q.texture, left + q.x, top + q.y, q.width, q.height) for q in self._pattern(gid)]

    def box_round(self, cells: list[tuple[int, int]]) -> Extent:
        """All that their tiles can cover."""
        first, last = (
            self._reach.moved(x * self._cell[0], y * self._cell[1])
            for x, y in (map(pick, zip(*cells, strict=True)) for pick in (min, max))
        )
        return first.joined(last).moved(*self.look.offset)

    def animated(self, view: Extent) -> Iterator[tuple[int, Extent]]:
        """The gids near the view that are animated, and where."""
        for column, row in product(*self._span(view)):
            if chunk := self._chunk(column, row):
                yield from chunk.animated.items()

    def _span(self, view: Extent, margin: int = 0) -> tuple[range, range]:
        """The columns and rows of the chunks whose tiles can touch the view, widened by a margin in cells."""
        picture, reach = self.stamps.picture, self._reach
        left, top, right, bottom = view.moved(-self.look.offset[0], -self.look.offset[1])

        def along(low: float, high: float, cell: int, cells: int, chunk: int) -> range:
            first = max(0, math.floor(low / cell) + 1 - margin)
            last = min(cells, math.ceil(high / cell) + margin) - 1
            return range(first // chunk, last // chunk + 1) if first <= last else range(0)

        return (
            along(left - reach.right, right - reach.left, self._cell[0], picture.width, self._shape[0]),
            along(top - reach.bottom, bottom - reach.top, self._cell[1], picture.height, self._shape[1]),
        )

    def _chunk(self, column: int, row: int) -> Chunk | None:
        if (column, row) not in self.chunks:
            width, height = self._shape
            left, top = column * width, row * height
            gids = self._gids[top : top + height, left : left + width]
            ys, xs = np.nonzero(gids)
            order = np.lexsort((xs * self._step_x, ys * self._step_y))
            ys, xs = ys[order], xs[order]
            cells = list(zip(gids[ys, xs].tolist(), (xs + left).tolist(), (ys + top).tolist(), strict=True))
            self.chunks[column, row] = Chunk(self, cells, self._batch()) if cells else None
        return self.chunks[column, row]

    def forget(self, cells: Iterable[Sequence[int]]) -> None:
        """The tiles at these rows and columns have changed."""
        for key in {(x // self._shape[0], y // self._shape[1]) for y, x in cells}:
            if chunk := self.chunks.pop(key, None):
                self._spare.append(chunk.batch)

    def _batch(self) -> Batch:
        return self._spare.pop() if self._spare else Batch(self.stamps.atlas)

    def draw(self, view: Extent, milliseconds: int, part: Extent | None = None) -> None:
        self._evict(view)
        columns, rows = self._span(part or view)
        for row in rows[:: self._step_y]:
            for column in columns[:: self._step_x]:
                if chunk := self._chunk(column, row):
                    chunk.draw(milliseconds, self.look.opacity)

    def prepare(self, view: Extent, most: int) -> int:
        """Builds a little of what is about to come into view, so that no one frame has to build much."""
        columns, rows = self._span(view, _LOOK_AHEAD_CELLS)
        for row in rows:
            for column in columns:
                if (chunk := self._chunk(column, row)) and (built := chunk.build(most)):
                    return built
        return 0

    def _evict(self, view: Extent) -> None:
        kept = columns, rows = self._span(view, _EVICT_CELLS)
        if kept != self._kept:
            self._kept = kept
            for key in [key for key in self.chunks if key[0] not in columns or key[1] not in rows]:
                if chunk := self.chunks.pop(key):
                    self._spare.append(chunk.batch)
