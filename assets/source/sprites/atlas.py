"""Packs named sprites into a sheet for each subject, with the manifest that `game.stage.art` reads."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from PIL import Image

from assets.source.canvas import IMAGES, TILE, blank, save, sheet

_SHEET_WIDTH = 256


@dataclass(frozen=True)
class Sprite:
    frames: Sequence[Image.Image]
    milliseconds: int | Sequence[int] = 150  # For every frame, or for each.
    loops: bool = True
    stands: bool = True  # On the bottom edge of its cell; otherwise it is centred there.
    border: int = 0


Sprites = dict[str, Sprite]


def still(image: Image.Image) -> Sprite:
    return Sprite([image])


def pack(folder: str, subjects: Mapping[str, Sprites]) -> tuple[dict[str, Image.Image], str]:
    """The sheets, by their paths under the images folder, and the text of their manifest."""
    sheets, lines = {}, []
    for subject, sprites in subjects.items():
        path = f"{folder}/{subject}.png"
        placed = []
        x = y = bottom = 0
        for name, sprite in sprites.items():
            strip = sheet(sprite.frames)
            if x + strip.width > _SHEET_WIDTH:
                x, y = 0, bottom
            placed.append((strip, x, y))
            lines.append(f"{json.dumps(name)}: {json.dumps({'sheet': path, 'x': x, 'y': y} | _describe(sprite))}")
            x, bottom = x + strip.width, max(bottom, y + strip.height)
        sheets[path] = blank(max(x + strip.width for strip, x, _ in placed), bottom)
        for strip, x, y in placed:
            sheets[path].paste(strip, (x, y))
    return sheets, '{"version": 1, "sprites": {\n' + ",\n".join(lines) + "\n}}\n"


def _describe(sprite: Sprite) -> dict[str, object]:
    ((width, height),) = {frame.size for frame in sprite.frames}
    timing = sprite.milliseconds
    durations = [timing] * len(sprite.frames) if isinstance(timing, int) else timing
    return {
        "width": width,
        "height": height,
        "durations": [duration for duration, _ in zip(durations, sprite.frames, strict=True)],
        "loops": sprite.loops,
        "lift": (height - TILE) // 2 if sprite.stands and not sprite.border else 0,
        "border": sprite.border,
    }


def write(folder: str, subjects: Mapping[str, Sprites]) -> None:
    sheets, manifest = pack(folder, subjects)
    for path, image in sheets.items():
        save(image, IMAGES / path)
    (IMAGES / folder / "manifest.json").write_text(manifest, encoding="utf-8", newline="\n")
