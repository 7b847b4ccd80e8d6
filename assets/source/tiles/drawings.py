"""Reads the ASCII drawings in `art/`: a place's own, then those of `common.txt`.

A drawing starts with `== KIND NAME [CYCLE]`. In one with a cycle of three palette keys, `*`, `+` and `~` step through
those colours, and `!`, `?` and `^` each show the first colour for one frame of the three.

Tile ids follow this order and maps store them, so a new drawing goes at the end of `common.txt`.
"""

from dataclasses import dataclass
from pathlib import Path

from PIL import Image

from assets.source.canvas import TILE, blank, from_ascii, outline, silhouette, stamp
from assets.source.tiles.paint import X, Y, glaze
from assets.source.tiles.places import Place
from assets.source.tiles.walls import TOP_HEIGHT

_FOLDER = Path(__file__).with_name("art")


@dataclass(frozen=True)
class Drawing:
    kind: str  # solid, flat, trim, debris, bush or tell
    name: str
    frames: list[Image.Image]


def drawings_of(place: Place) -> list[Drawing]:
    text = "".join((_FOLDER / f"{name}.txt").read_text(encoding="utf-8") for name in (place.name, "common"))
    colours = dict(zip("jkKzxXdhHLF", place.stone + place.cloth + place.leaves, strict=True))
    drawings = []
    for block in text.split("== ")[1:]:
        heading, art = block.split("\n", 1)
        kind, name, *cycle = heading.split()
        swaps = [_frame_colours(cycle[0], frame) for frame in range(3)] if cycle else [{}]
        drawings.append(Drawing(kind, name, [_finish(kind, from_ascii(art, colours | swap)) for swap in swaps]))
    return drawings


def _frame_colours(cycle: str, frame: int) -> dict[str, str]:
    stepping = {mark: cycle[(frame + turn) % 3] for turn, mark in enumerate("*+~")}
    return stepping | {mark: cycle[0] if turn == frame else "." for turn, mark in enumerate("!?^")}


def _finish(kind: str, art: Image.Image) -> Image.Image:
    """Places a drawing in its tile. What blocks or hides gets an outline; the rest only a thin shadow."""
    left = (TILE - art.width) // 2
    if kind in ("solid", "bush"):
        shadow = blank()
        glaze(shadow, ((X - 8) / (art.width / 2 + 2)) ** 2 + ((Y - 13) / 3) ** 2 < 1, "night", 0.35)
        return stamp(shadow, outline(stamp(blank(), art, left, max(1, TILE - 2 - art.height))))
    top = TOP_HEIGHT if kind == "trim" else (TILE - art.height) // 2
    placed = stamp(blank(), art, left, top)
    if kind == "tell":
        return placed
    if kind == "debris":
        placed.putalpha(placed.getchannel("A").point(lambda alpha: alpha * 3 // 4))
    return stamp(stamp(blank(), silhouette(placed, "ink", 150 if kind == "trim" else 70), 0, 1), placed)
