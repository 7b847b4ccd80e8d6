"""Unpacks tile data, but never more of it than is expected."""

import zlib

import zstd

from game.levels.tiled.faults import SAVE_AGAIN, MapError, quoted

_ZLIB_OR_GZIP = zlib.MAX_WBITS | 32
_ZSTD_MAGIC = b"\x28\xb5\x2f\xfd"
_ZSTD_REPEAT_BLOCK = 1


def unpack(data: bytes, compression: str, size: int) -> bytes | None:
    """None if there would be more than `size` bytes."""
    try:
        match compression:
            case "":
                unpacked = data
            case "zlib" | "gzip":
                stream = zlib.decompressobj(_ZLIB_OR_GZIP)
                unpacked = stream.decompress(data, size + 1)
                if len(unpacked) <= size and not stream.eof:
                    raise damaged_data()
            case "zstd":
                frame = _zstd_frame(data, size)
                if frame is None:
                    return None
                unpacked = zstd.decompress(frame)
            case _:
                raise MapError(
                    f"the compression {quoted(compression)} is unknown. Choose another Tile Layer Format in Tiled."
                )
    except (zlib.error, zstd.Error):
        raise damaged_data() from None
    return unpacked if len(unpacked) <= size else None


def damaged_data() -> MapError:
    return MapError(f"the tile data is damaged or cut. {SAVE_AGAIN}")


def _zstd_frame(data: bytes, size: int) -> bytes | None:
    """`data` as one frame that declares at most `size` bytes. The zstd module has no limit but that declaration."""
    if len(data) < 6 or not data.startswith(_ZSTD_MAGIC):
        raise damaged_data()
    flags = data[4]
    single_segment, has_checksum = flags >> 5 & 1, flags >> 2 & 1
    size_start = 6 - single_segment + (0, 1, 2, 4)[flags & 3]
    size_length = (single_segment, 2, 4, 8)[flags >> 6]
    position = size_start + size_length
    declared = int.from_bytes(data[size_start:position], "little") + (256 if size_length == 2 else 0)
    is_last = False
    while not is_last and position < len(data):
        header = int.from_bytes(data[position : position + 3], "little")
        if not header:
            raise damaged_data()
        is_last = bool(header & 1)
        position += 3 + (1 if header >> 1 & 3 == _ZSTD_REPEAT_BLOCK else header >> 3)
    if not is_last or position + 4 * has_checksum != len(data):
        raise damaged_data()
    if size_length:
        return data if declared <= size else None
    return _ZSTD_MAGIC + bytes([flags | 0xC0]) + data[5:size_start] + size.to_bytes(8, "little") + data[size_start:]
