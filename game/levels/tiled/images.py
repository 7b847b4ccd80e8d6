"""Checks a map's images when it is read, and decodes them when they are drawn."""

import base64
import io
import struct
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np
from PIL import Image

from game.levels import limits
from game.levels.picture import ImageSource
from game.levels.tiled import fields
from game.levels.tiled.faults import Allowance, MapError, within
from game.levels.tiled.fields import Raw
from game.levels.tiled.files import Files, read_bytes

# Named one by one, because some of Pillow's other formats run outside programs.
_FORMATS = ("PNG", "JPEG", "BMP", "GIF", "WEBP", "TIFF", "ICO", "PPM", "XPM", "TGA")
_DAMAGE = (OSError, ValueError, SyntaxError, EOFError, LookupError, TypeError, struct.error)
_EMBEDDED = "embedded image"


class Images:
    """The images of one map."""

    def __init__(self, files: Files, longest_side: int = limits.MAX_IMAGE_SIDE) -> None:
        self._files, self._longest_side = files, longest_side
        self._sizes: dict[Path | bytes, tuple[int, int]] = {}
        self._pixels = Allowance(limits.MAX_TOTAL_PIXELS, "pixels in all its images")

    def of(self, owner: Raw, folder: Path) -> ImageSource | None:
        """The image of a tileset, tile or image layer, if it has one."""
        reference = fields.text(owner, "image")
        if not reference:
            return None
        content = _embedded(reference) if reference.startswith("data:") else self._files.find(folder, reference)
        key = fields.color(owner, "transparentcolor")
        return self.source(content, key[:3] if key else None)

    def source(self, content: Path | bytes, transparent: tuple[int, int, int] | None = None) -> ImageSource:
        if content not in self._sizes:
            self._sizes[content] = self._measure(content)
        return ImageSource(content, *self._sizes[content], transparent)

    def _measure(self, content: Path | bytes) -> tuple[int, int]:
        data = self._files.read(content) if isinstance(content, Path) else content
        with _opened(data, content, self._longest_side) as image:
            size = image.size
            self._pixels.spend(image.width * image.height)
            # A PNG's checksums show a cut without decoding it. Other formats have none.
            if image.format == "PNG":
                image.verify()
            else:
                image.draft(None, (1, 1))
                image.load()
        return size


def open_image(source: ImageSource) -> Image.Image:
    """The RGBA pixels, with the transparent colour cleared."""
    data = read_bytes(source.content) if isinstance(source.content, Path) else source.content
    with _opened(data, source.content) as image:
        # Pillow clips 16-bit greys instead of scaling them.
        is_deep = image.mode.startswith("I")
        rgba = (Image.fromarray((np.asarray(image) >> 8).astype(np.uint8)) if is_deep else image).convert("RGBA")
    if source.transparent is None:
        return rgba
    pixels = np.array(rgba)
    key = np.array([*source.transparent, 255], np.uint8).view(np.uint32)
    pixels[pixels.view(np.uint32)[..., 0] == key] = 0
    return Image.fromarray(pixels)


def _embedded(uri: str) -> bytes:
    try:
        return base64.b64decode(uri.partition(",")[2])
    except ValueError:
        raise MapError(f"the {_EMBEDDED} is damaged or cut. Add the image again in Tiled.") from None


@contextmanager
def _opened(data: bytes, origin: Path | bytes, longest_side: int = limits.MAX_IMAGE_SIDE) -> Iterator[Image.Image]:
    with within(origin if isinstance(origin, Path) else _EMBEDDED), warnings.catch_warnings(action="ignore"):
        try:
            with Image.open(io.BytesIO(data), formats=_FORMATS) as image:
                if max(image.size) > longest_side or image.width * image.height > limits.MAX_IMAGE_PIXELS:
                    raise Image.DecompressionBombError
                yield image
        except Image.DecompressionBombError:
            raise MapError(
                f"the image is past the limit of {longest_side:,} pixels a side "
                f"or {min(longest_side**2, limits.MAX_IMAGE_PIXELS):,} in all. Make it smaller, or split it."
            ) from None
        except _DAMAGE:
            raise MapError("the image is damaged, cut or of an unknown kind. Save it again as a PNG.") from None
