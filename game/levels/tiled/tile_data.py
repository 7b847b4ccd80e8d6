"""Decodes a tile layer's data with numpy, never unpacking more than the layer can hold."""

import base64
import zlib
from dataclasses import dataclass

import numpy as np
import zstandard
from numpy.typing import NDArray

from game.errors import quoted
from game.levels.limits import MAX_SIDE
from game.levels.picture import GidGrid
from game.levels.tiled import fields
from game.levels.tiled.faults import SAVE_AGAIN, Allowance, MapError, within
from game.levels.tiled.fields import Raw
from game.levels.tiled.geometry import CellBox

_ZLIB_OR_GZIP = zlib.MAX_WBITS | 32
_CHUNK_SLACK = 128  # Chunks reach past the tiles in them, and only the tiles count towards a map's size.


@dataclass(frozen=True, slots=True, eq=False)
class Patch:
    """A layer's tiles, and the cell of the top left one."""

    x: int
    y: int
    gids: GidGrid

    @property
    def box(self) -> CellBox:
        return CellBox(self.x, self.y, self.x + self.gids.shape[1], self.y + self.gids.shape[0])

    def trimmed(self) -> "Patch":
        rows, columns = np.flatnonzero(self.gids.any(axis=1)), np.flatnonzero(self.gids.any(axis=0))
        if not rows.size:
            return NO_TILES
        left, top = int(columns[0]), int(rows[0])
        return Patch(self.x + left, self.y + top, self.gids[top : rows[-1] + 1, left : columns[-1] + 1])

    def over(self, box: CellBox) -> GidGrid:
        """The tiles of exactly the cells of `box`."""
        if box == self.box:
            return self.gids
        gids = np.zeros((box.height, box.width), np.uint32)
        shared = box.intersection(self.box)
        gids[box.slices(shared)] = self.gids[self.box.slices(shared)]
        return gids


NO_TILES = Patch(0, 0, np.zeros((0, 0), np.uint32))


def check_size(width: int, height: int, slack: int = 0) -> None:
    if max(width, height) > MAX_SIDE + slack:
        raise MapError(
            f"it spans {width:,} by {height:,} cells, past the limit of {MAX_SIDE:,} a side. "
            "Make it smaller, or erase what lies far from the rest."
        )


def claim_boxes(layer: Raw, map_box: CellBox, cells: Allowance) -> list[CellBox]:
    """Where the layer's chunks lie, or its one block. Nothing is decoded, so a map that is too big costs nothing."""
    chunks = fields.records(layer, "chunks")
    boxes = [_box(part, map_box) for part in chunks or ([layer] if _has_data(layer) else [])]
    extent = CellBox.around(boxes)
    check_size(extent.width, extent.height, _CHUNK_SLACK if chunks else 0)
    cells.spend(max(extent.area, sum(box.area for box in boxes)))
    return boxes


def read_patch(layer: Raw, boxes: list[CellBox]) -> Patch:
    encoding, compression = fields.text(layer, "encoding"), fields.text(layer, "compression")
    chunks = fields.records(layer, "chunks")
    if not boxes:
        return NO_TILES
    extent = CellBox.around(boxes)
    if not chunks:
        return Patch(extent.left, extent.top, _decode(layer["data"], extent, encoding, compression))
    gids = np.zeros((extent.height, extent.width), np.uint32)
    for chunk, box in zip(chunks, boxes, strict=True):
        with within(f"chunk at {box.left}, {box.top}"):
            gids[extent.slices(box)] = _decode(chunk.get("data"), box, encoding, compression)
    return Patch(extent.left + fields.whole(layer, "x"), extent.top + fields.whole(layer, "y"), gids)


def _has_data(layer: Raw) -> bool:
    data = layer.get("data")
    return bool(data) and not (isinstance(data, str) and data.isspace())


def _box(part: Raw, map_box: CellBox) -> CellBox:
    x, y = fields.whole(part, "x"), fields.whole(part, "y")
    width, height = fields.whole(part, "width", map_box.width, 1), fields.whole(part, "height", map_box.height, 1)
    return CellBox(x, y, x + width, y + height)


def _decode(data: object, box: CellBox, encoding: str, compression: str) -> GidGrid:
    if encoding not in ("", "csv", "base64"):
        raise MapError(f"the encoding {quoted(encoding)} is unknown. Choose another Tile Layer Format in Tiled.")
    if isinstance(data, list):  # Plain arrays arrive as text. This one is a script's, with 1.0 or "1" for 1.
        data = ",".join(str(fields.gid({"gid": value})) for value in data)
    if not isinstance(data, str):
        raise _not_numbers()
    gids = _from_base64(data, compression, box) if encoding == "base64" else _from_csv(data, box)
    if gids.size != box.area:
        raise _wrong_count(f"{gids.size:,}", box)
    return gids.reshape(box.height, box.width)


def _from_csv(text: str, box: CellBox) -> NDArray[np.uint32]:
    if text.count(",") > box.area:
        raise _wrong_count("more", box)
    spaced = text.encode("ascii", "replace")
    digits = spaced.translate(None, b" \t\r\n").removesuffix(b",")
    if digits.translate(None, b"0123456789,") or b",," in digits or digits.startswith(b","):
        raise _not_numbers()
    numbers = np.fromstring(digits, np.uint64, sep=",")
    if numbers.max(initial=0) > 0xFFFF_FFFF:
        raise _not_numbers()
    return numbers.astype(np.uint32)


def _from_base64(text: str, compression: str, box: CellBox) -> NDArray[np.uint32]:
    size = box.area * 4
    try:
        data = _unpack(base64.b64decode(text), compression, size + 1)
    except (ValueError, zlib.error, zstandard.ZstdError):
        raise MapError(f"the tile data is damaged or cut. {SAVE_AGAIN}") from None
    if len(data) > size:
        raise _wrong_count("more", box)
    return np.frombuffer(data, "<u4", len(data) // 4).astype(np.uint32)


def _unpack(data: bytes, compression: str, most: int) -> bytes:
    match compression:
        case "":
            return data
        case "zlib" | "gzip":
            stream = zlib.decompressobj(_ZLIB_OR_GZIP)
            unpacked = stream.decompress(data, most)
            if len(unpacked) < most and not stream.eof:
                raise zlib.error("The checksum is missing.")
            return unpacked
        case "zstd":
            return zstandard.ZstdDecompressor().stream_reader(data, read_across_frames=True).read(most)
    raise MapError(f"the compression {quoted(compression)} is unknown. Choose another Tile Layer Format in Tiled.")


def _not_numbers() -> MapError:
    return MapError(f"the tile data holds something other than tile numbers. {SAVE_AGAIN}")


def _wrong_count(count: str, box: CellBox) -> MapError:
    return MapError(
        f"the tile data holds {count} tiles, where {box.width} by {box.height} cells need {box.area:,}. {SAVE_AGAIN}"
    )
