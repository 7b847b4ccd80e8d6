"""Writes a tileset with a row for each tile: the tile itself, and then its other frames."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple
from xml.etree import ElementTree

from PIL import Image

from assets.source.canvas import IMAGES, blank, save, sheet
from assets.source.sprites.tileset import TSX, Value, add_properties, tileset_text


class Sample(NamedTuple):
    kind: str
    properties: Mapping[str, Value]
    frames: Sequence[Image.Image]
    milliseconds: int = 200


def write(name: str, samples: Sequence[Sample]) -> None:
    columns, (width, height) = max(len(sample.frames) for sample in samples), samples[0].frames[0].size
    rows = [[*sample.frames, *[blank()] * (columns - len(sample.frames))] for sample in samples]
    picture = sheet([frame for row in rows for frame in row], columns)
    save(picture, IMAGES / "tiles" / f"{name}.png")
    root = ElementTree.Element("tileset", version="1.8", tiledversion="1.8.2", name=name)
    root.attrib |= {"tilewidth": str(width), "tileheight": str(height)}
    root.attrib |= {"tilecount": str(columns * len(rows)), "columns": str(columns)}
    source = f"../../assets/images/tiles/{name}.png"
    ElementTree.SubElement(root, "image", source=source, width=str(picture.width), height=str(picture.height))
    for row, sample in enumerate(samples):
        tile = ElementTree.SubElement(root, "tile", id=str(row * columns), type=sample.kind)
        add_properties(tile, sample.properties)
        if len(sample.frames) > 1:
            animation = ElementTree.SubElement(tile, "animation")
            for frame in range(row * columns, row * columns + len(sample.frames)):
                ElementTree.SubElement(animation, "frame", tileid=str(frame), duration=str(sample.milliseconds))
    TSX.with_stem(name).write_text(tileset_text(root), encoding="utf-8", newline="\n")
