"""The game's own sprites, interface art and font, by name. Each is read from its sheet once."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import arcade
import msgspec
from PIL import Image

from game.folders import ASSETS

FONT = "Mazewick"
FONT_FILE = ASSETS / "fonts" / "mazewick.ttf"

_FOLDERS = ("sprites", "ui")


class Entry(msgspec.Struct, frozen=True):
    """A manifest's record of one sprite, whose frames run rightwards from (x, y) on its sheet."""

    sheet: str
    x: int
    y: int
    width: int
    height: int
    durations: tuple[int, ...]  # Milliseconds, one for each frame.
    loops: bool
    lift: int  # Pixels from the centre of a cell up to the centre of the sprite that stands in it.
    border: int  # The edge of a nine-patch that does not stretch.

    def frame_at(self, seconds: float) -> int:
        """Which frame shows after that long. An animation that does not loop holds its last."""
        left = seconds * 1000 % sum(self.durations) if self.loops else seconds * 1000
        for frame, duration in enumerate(self.durations):
            left -= duration
            if left < 0:
                return frame
        return len(self.durations) - 1

    def frame_left(self, seconds: float) -> float:
        """For how many seconds more the frame that shows after that long stays."""
        frame = self.frame_at(seconds)
        if frame == len(self.durations) - 1 and not (self.loops and frame):
            return math.inf
        return (sum(self.durations[: frame + 1]) - seconds * 1000 % sum(self.durations)) / 1000


class _Manifest(msgspec.Struct):
    version: int
    sprites: dict[str, Entry]


@dataclass(frozen=True)
class Animation:
    frames: Sequence[arcade.Texture]
    entry: Entry

    @property
    def seconds(self) -> float:
        return sum(self.entry.durations) / 1000

    @property
    def lift(self) -> int:
        return self.entry.lift

    def at(self, seconds: float) -> arcade.Texture:
        return self.frames[self.entry.frame_at(seconds)]


@cache
def entries() -> dict[str, Entry]:
    """Every sprite, by name."""
    found: dict[str, Entry] = {}
    for folder in _FOLDERS:
        manifest = (ASSETS / "images" / folder / "manifest.json").read_bytes()
        found |= msgspec.json.decode(manifest, type=_Manifest).sprites
    return found


@cache
def _sheet(path: str) -> Image.Image:
    with Image.open(ASSETS / "images" / path) as file:
        sheet: Image.Image = file.convert("RGBA")
    return sheet


def image(name: str, frame: int = 0, scale: int = 1) -> Image.Image:
    """A fresh copy of one frame, enlarged without smoothing. It needs no window."""
    entry = entries()[name]
    left = entry.x + frame % len(entry.durations) * entry.width
    cut = _sheet(entry.sheet).crop((left, entry.y, left + entry.width, entry.y + entry.height))
    return cut.resize((entry.width * scale, entry.height * scale), Image.Resampling.NEAREST)


def animation(name: str, scale: int = 1) -> Animation:
    return _animation(name, scale)  # `cache` would tell a default scale from the same one given.


@cache
def _animation(name: str, scale: int) -> Animation:
    entry = entries()[name]
    frames = [
        arcade.Texture(
            image(name, frame, scale),
            hash=f"art:{name}:{frame}:{scale}",
            hit_box_algorithm=arcade.hitbox.algo_bounding_box,
        )
        for frame in range(len(entry.durations))
    ]
    return Animation(frames, entry)


def texture(name: str, scale: int = 1) -> arcade.Texture:
    """A still sprite, or the first frame of an animated one."""
    return animation(name, scale).frames[0]


@cache
def load_font() -> str:
    """Makes the pixel font available to labels, and returns its family name."""
    arcade.load_font(FONT_FILE)
    return FONT
