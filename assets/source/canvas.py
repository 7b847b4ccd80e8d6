"""Small Pillow helpers for pixel art. Every image is RGBA."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from PIL import Image, ImageChops

from assets.source.palette import CLEAR, color

ASSETS = Path(__file__).resolve().parent.parent
IMAGES = ASSETS / "images"
TILE = 16


def blank(width: int = TILE, height: int = TILE, fill: str = ".") -> Image.Image:
    return Image.new("RGBA", (width, height), color(fill))


def from_ascii(art: str, swap: Mapping[str, str] | None = None) -> Image.Image:
    """Rows of palette keys, parted by white space; `.` is clear, and so is the rest of a short row.

    `swap` maps a character to the key or colour name that is painted in its place.
    """
    rows = art.split()
    image = blank(max(map(len, rows)), len(rows))
    for y, row in enumerate(rows):
        for x, key in enumerate(row):
            image.putpixel((x, y), color((swap or {}).get(key, key)))
    return image


def stamp(target: Image.Image, image: Image.Image, x: int = 0, y: int = 0) -> Image.Image:
    """A copy of `target` with `image` laid over it; what falls outside is cut off."""
    layer = Image.new("RGBA", target.size, CLEAR)
    layer.paste(image, (x, y))
    return Image.alpha_composite(target, layer)


def silhouette(image: Image.Image, fill: str, alpha: int = 255) -> Image.Image:
    """The image's shape in one colour."""
    shape = blank(*image.size)
    shape.paste(color(fill, alpha), mask=image.getchannel("A").point(lambda value: 255 if value else 0))
    return shape


def outline(image: Image.Image, fill: str = "ink") -> Image.Image:
    """Adds a one-pixel line around the shape. The size stays, so leave a clear margin."""
    shape = silhouette(image, fill)
    edge = blank(*image.size)
    for x, y in ((1, 0), (-1, 0), (0, 1), (0, -1)):
        edge = ImageChops.lighter(edge, stamp(blank(*image.size), shape, x, y))
    return Image.alpha_composite(edge, image)


def mirror(image: Image.Image) -> Image.Image:
    return image.transpose(Image.Transpose.FLIP_LEFT_RIGHT)


def sheet(images: Sequence[Image.Image], columns: int | None = None) -> Image.Image:
    """A grid of cells as big as the biggest image, filled row by row; one row unless `columns` is given."""
    columns = columns or len(images)
    width, height = max(image.width for image in images), max(image.height for image in images)
    page = blank(width * columns, height * -(-len(images) // columns))
    for index, image in enumerate(images):
        page.paste(image, (index % columns * width, index // columns * height))
    return page


def enlarge(image: Image.Image, times: int) -> Image.Image:
    return image.resize((image.width * times, image.height * times), Image.Resampling.NEAREST)


def save(image: Image.Image, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    image.save(path, optimize=True)
