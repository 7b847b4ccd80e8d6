"""The program's icon: the window's own, enlarged with its pixels kept sharp."""

import json
from pathlib import Path

from PIL import Image

from game.folders import ASSETS

_SIDES = (16, 32, 48, 64, 128, 256)


def write_icon(path: Path) -> Path:
    """As .ico, .icns or .png. It reads the sheet itself, since the stage's art needs OpenGL's libraries."""
    images = ASSETS / "images"
    entry = json.loads((images / "ui" / "manifest.json").read_bytes())["sprites"]["window_icon"]
    with Image.open(images / entry["sheet"]) as sheet:
        box = entry["x"], entry["y"], entry["x"] + entry["width"], entry["y"] + entry["height"]
        icon = sheet.convert("RGBA").crop(box)
    sides = (*_SIDES, 512, 1024) if path.suffix == ".icns" else _SIDES
    *smaller, largest = (icon.resize((side, side), Image.Resampling.NEAREST) for side in sides)
    if path.suffix == ".png":
        largest.save(path)
    else:
        largest.save(path, append_images=smaller, sizes=[(side, side) for side in sides])
    return path
