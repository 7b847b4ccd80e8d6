"""Lays figures out as an ordinary Tiled tileset."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import cycle
from pathlib import Path
from xml.etree import ElementTree

from PIL import Image

from assets.source.canvas import ASSETS, IMAGES, blank, sheet
from assets.source.sprites.atlas import Sprite
from assets.source.sprites.tileset import TSX, Value, add_properties

_COLUMNS = 16


@dataclass(frozen=True)
class Foe:
    name: str
    poses: Mapping[tuple[str, str], Sprite]  # By state and facing. Each idle one becomes a tile of the class monster.
    properties: Mapping[str, Value]


@dataclass(frozen=True)
class Tileset:
    """Maps refer to the tiles that are placed by number, so those come first, in rows that no frame shares."""

    name: str
    size: int
    offset: tuple[int, int]  # Centres a tile over the cell that Tiled snaps it to.
    foes: Sequence[Foe]
    placed_rows: int

    @property
    def tsx(self) -> Path:
        return TSX.with_stem(self.name)

    @property
    def png(self) -> Path:
        return IMAGES / "foes" / f"{self.name}.png"

    def built(self) -> tuple[Image.Image, str]:
        """Its picture, and the text of its file."""
        images = [blank(self.size, self.size)] * (self.placed_rows * _COLUMNS)
        tiles, places = {}, iter(range(len(images)))
        for foe in self.foes:
            for (state, facing), sprite in foe.poses.items():
                frames = list(range(len(images), len(images) + len(sprite.frames)))
                number = next(places) if state == "idle" else frames[0]
                images += sprite.frames
                images[number] = sprite.frames[0]
                tiles[number] = _tile(number, foe, state, facing, sprite, frames)
        picture = sheet(images, _COLUMNS)
        root = ElementTree.Element("tileset", version="1.8", tiledversion="1.8.2", name=self.name)
        root.attrib |= {"tilewidth": str(self.size), "tileheight": str(self.size)}
        root.attrib |= {"tilecount": str(picture.height // self.size * _COLUMNS), "columns": str(_COLUMNS)}
        ElementTree.SubElement(root, "tileoffset", x=str(self.offset[0]), y=str(self.offset[1]))
        source = "../../" + self.png.relative_to(ASSETS.parent).as_posix()
        ElementTree.SubElement(root, "image", source=source, width=str(picture.width), height=str(picture.height))
        root.extend(tile for _, tile in sorted(tiles.items()))
        ElementTree.indent(root, " ")
        return picture, f'<?xml version="1.0" encoding="UTF-8"?>\n{ElementTree.tostring(root, encoding="unicode")}\n'


def _tile(number: int, foe: Foe, state: str, facing: str, sprite: Sprite, frames: list[int]) -> ElementTree.Element:
    tile = ElementTree.Element("tile", id=str(number))
    properties: dict[str, Value] = {"figure": foe.name, "state": state, "facing": facing}
    if state == "idle":
        tile.set("type", "monster")
        properties |= foe.properties
    add_properties(tile, properties)
    animation, timing = ElementTree.SubElement(tile, "animation"), sprite.milliseconds
    for frame, duration in zip(frames, cycle([timing] if isinstance(timing, int) else timing)):
        ElementTree.SubElement(animation, "frame", tileid=str(frame), duration=str(duration))
    return tile
