"""Writes small Tiled maps for tests. Cells are 16 pixels."""

import base64
import gzip
import io
import json
import zlib

import numpy as np
import zstandard
from PIL import Image

from game.levels.tiled import read_tiled

FLOOR, WALL, START, COIN, KEY, PIT, TREE, PLAIN = range(1, 9)
TILESET = """<tileset name="tiles" tilewidth="16" tileheight="16" tilecount="8" columns="4" {attributes}>
<image source="tiles.png" width="64" height="32"/>{extra}
<tile id="1" type="wall"/><tile id="2" type="start"/><tile id="3" class="coin"/>
<tile id="4" type="key"><properties><property name="color" value="red"/></properties></tile>
<tile id="5" type="pit"/><tile id="6" type="tree"/></tileset>"""
PACKERS = {
    "": bytes,
    "zlib": zlib.compress,
    "gzip": lambda data: gzip.compress(data, mtime=0),
    "zstd": zstandard.compress,
}


def image_bytes(width=64, height=32, kind="PNG"):
    """Noise, so that any wrong region or flip shows."""
    pixels = np.random.default_rng(width).integers(0, 256, (height, width, 3), np.uint8)
    buffer = io.BytesIO()
    Image.fromarray(pixels).save(buffer, kind)
    return buffer.getvalue()


def attributes(values):
    return " ".join(f'{name.rstrip("_")}="{value}"' for name, value in values.items() if value is not None)


def tag(element, content="", /, **values):
    return f"<{element} {attributes(values)}>{content}</{element}>"


def properties(**values):
    """A value is text, or (type, text)."""
    typed = {name: value if isinstance(value, tuple) else (None, value) for name, value in values.items()}
    return tag("properties", "".join(tag("property", name=n, type=t, value=v) for n, (t, v) in typed.items()))


def csv(rows):
    return ",\n".join(",".join(map(str, row)) for row in rows)


def packed(rows, compression):
    return base64.b64encode(PACKERS[compression](np.array(rows, "<u4").tobytes())).decode()


def layer(rows, content="", **values):
    data = tag("data", csv(rows), encoding="csv")
    return tag("layer", content + data, **{"name": "Tiles", "width": len(rows[0]), "height": len(rows)} | values)


def chunks(by_corner, **values):
    parts = (tag("chunk", csv(r), x=x, y=y, width=len(r[0]), height=len(r)) for (x, y), r in by_corner.items())
    return tag("layer", tag("data", "".join(parts), encoding="csv"), **{"name": "Tiles"} | values)


def objects(*items, **values):
    return tag("objectgroup", "".join(items), **{"name": "Things"} | values)


def item(content="", **values):
    return tag("object", content, **values)


def things(level):
    return sorted((thing.kind, *level.name_of(thing.x, thing.y)) for thing in level.things)


def cells(level, bit):
    return sorted(level.name_of(x, y) for x, y in level.terrain_cells(bit))


class Maps:
    """A folder with a tileset in it."""

    def __init__(self, folder):
        self.folder = folder
        self.file("tiles.png", image_bytes())
        self.tileset()

    def file(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    def tileset(self, extra="", **values):
        return self.file("tiles.tsx", TILESET.format(extra=extra, attributes=attributes(values)))

    def write(self, *content, tilesets='<tileset firstgid="1" source="tiles.tsx"/>', **values):
        head = {"orientation": "orthogonal", "width": 4, "height": 3, "tilewidth": 16, "tileheight": 16} | values
        return self.file("map.tmx", tag("map", tilesets + "".join(content), **head))

    def read(self, *content, **values):
        return read_tiled(self.write(*content, **values))

    def write_json(self, *layers, **values):
        head = {"orientation": "orthogonal", "width": 4, "height": 3, "tilewidth": 16, "tileheight": 16}
        tilesets = [{"firstgid": 1, "source": "tiles.tsx"}]
        return self.file("map.tmj", json.dumps(head | {"tilesets": tilesets, "layers": layers} | values))

    def read_json(self, *layers, **values):
        return read_tiled(self.write_json(*layers, **values))
