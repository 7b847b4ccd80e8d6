"""The Tiled tileset of things: a tile for each class, colour, mind and facing.

Maps refer to tiles by number. The committed tileset is the record of those numbers, so a rebuild only ever adds to it.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from xml.etree import ElementTree

from PIL import Image

from assets.source.canvas import ASSETS, IMAGES, TILE, blank, sheet
from assets.source.sprites.atlas import Sprites
from assets.source.sprites.colors import RAMPS
from assets.source.sprites.drawing import layered
from game.levels.authoring.stock import spelt
from game.rules.catalogue import KINDS

TSX = ASSETS.parent / "tilemaps" / "tilesets" / "things.tsx"
PNG = IMAGES / "sprites" / "things.png"
_COLUMNS = 8
FACINGS = ("down", "up", "left", "right")
_PLAIN = "plain"
_FOOT = 6

Value = str | bool | int | float


@dataclass(frozen=True)
class Tile:
    kind: str
    sprite: str
    properties: Mapping[str, Value] = field(default_factory=dict)
    is_arch: bool = False  # Too tall for a tile, it loses its middle and not its foot.


def plain_tiles(*kinds: str) -> list[Tile]:
    return [Tile(kind, kind) for kind in kinds]


def colored_tiles(kind: str, sprite: str) -> list[Tile]:
    return [Tile(kind, f"{sprite}_{color}", {"color": color}) for color in RAMPS]


def facing_tiles(kind: str, sprite: str, **properties: Value) -> list[Tile]:
    return [Tile(kind, f"{sprite}_{way}", {**properties, "facing": way}) for way in FACINGS]


def _meaning(tile: Tile) -> tuple[str, frozenset[tuple[str, str]]]:
    """Two tiles that mean the same to the rules are one tile, whatever they show."""
    defaults = {(declared.name, spelt(declared.default)) for declared in KINDS[tile.kind].properties}
    return tile.kind, frozenset((name, spelt(value)) for name, value in tile.properties.items()) - defaults


def _recorded() -> dict[int, Tile]:
    return {
        int(tile.attrib["id"]): Tile(tile.attrib["type"], _PLAIN, _properties_of(tile))
        for tile in ElementTree.parse(TSX).iter("tile")
    }


def _properties_of(tile: ElementTree.Element) -> dict[str, Value]:
    return {item.attrib["name"]: item.attrib["value"] for item in tile.iter("property")}


def numbered(drawn: Sequence[Tile]) -> dict[int, Tile]:
    """Each tile keeps its number, and new ones follow. A class with no tile for its defaults gets a plain one."""
    if unknown := [tile.kind for tile in drawn if tile.kind not in KINDS]:
        raise SystemExit(f"A drawing has a tile for {unknown[0]!r}, which no file in game/rules/things declares.")
    wanted = {_meaning(tile): tile for tile in drawn}
    for kind in KINDS:
        wanted.setdefault((kind, frozenset()), Tile(kind, _PLAIN))
    recorded = _recorded()
    kept = {
        number: wanted.get(_meaning(tile), replace(tile, sprite=wanted[tile.kind, frozenset()].sprite))
        for number, tile in recorded.items()
        if tile.kind in KINDS
    }
    known = set(map(_meaning, kept.values()))
    fresh = [tile for meaning, tile in wanted.items() if meaning not in known]
    return kept | dict(enumerate(fresh, max(recorded) + 1))


def _fitted(tile: Tile, frame: Image.Image) -> Image.Image:
    """Cuts a tall sprite down to a tile: an arch loses its middle, and an actor his legs."""
    if frame.size == (TILE, TILE):
        return frame
    _, top, _, bottom = frame.getbbox() or (0, 0, 0, 0)
    left, top = (frame.width - TILE) // 2, min(top, bottom - TILE)
    head = frame.crop((left, top, left + TILE, top + TILE))
    if not tile.is_arch:
        return head
    foot = frame.crop((left, bottom - _FOOT, left + TILE, bottom))
    return layered(blank(), (head, 0, 0), (foot, 0, TILE - foot.height))


def picture(tiles: Mapping[int, Tile], subjects: Mapping[str, Sprites]) -> Image.Image:
    sprites = {name: sprite for subject in subjects.values() for name, sprite in subject.items()}
    shown = {number: _fitted(tile, sprites[tile.sprite].frames[0]) for number, tile in tiles.items()}
    return sheet([shown.get(number, blank()) for number in range(max(tiles) + 1)], _COLUMNS)


def add_properties(parent: ElementTree.Element, properties: Mapping[str, Value]) -> None:
    element = ElementTree.SubElement(parent, "properties")
    for name, value in sorted(properties.items()):
        typed = {} if isinstance(value, str) else {"type": type(value).__name__}
        ElementTree.SubElement(element, "property", {"name": name, **typed, "value": spelt(value)})


def document(tiles: Mapping[int, Tile]) -> str:
    rows = max(tiles) // _COLUMNS + 1
    root = ElementTree.Element("tileset", version="1.8", tiledversion="1.8.2", name="things")
    root.attrib |= {"tilewidth": str(TILE), "tileheight": str(TILE)}
    root.attrib |= {"tilecount": str(rows * _COLUMNS), "columns": str(_COLUMNS)}
    add_properties(root, {"game_art": True})
    source = "../../" + PNG.relative_to(ASSETS.parent).as_posix()
    ElementTree.SubElement(root, "image", source=source, width=str(_COLUMNS * TILE), height=str(rows * TILE))
    for number, tile in tiles.items():
        element = ElementTree.SubElement(root, "tile", id=str(number), type=tile.kind)
        if tile.properties:
            add_properties(element, tile.properties)
    return tileset_text(root)


def tileset_text(root: ElementTree.Element) -> str:
    ElementTree.indent(root, " ")
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{ElementTree.tostring(root, encoding="unicode")}\n'
