"""The Tiled tileset of things: a tile for each class, colour, mind and facing."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from xml.etree import ElementTree

from PIL import Image

from assets.source.canvas import ASSETS, IMAGES, TILE, blank, sheet
from assets.source.sprites.atlas import Sprites
from assets.source.sprites.colors import RAMPS
from assets.source.sprites.drawing import layered

TSX = ASSETS.parent / "tilemaps" / "tilesets" / "things.tsx"
PNG = IMAGES / "sprites" / "things.png"
_COLUMNS = 8
_FACINGS = ("down", "up", "left", "right")
_MASTER_HEALTH = 12


@dataclass(frozen=True)
class Tile:
    kind: str
    sprite: str
    properties: Mapping[str, str | int] = field(default_factory=dict)


def _plain(*kinds: str) -> list[Tile]:
    return [Tile(kind, kind) for kind in kinds]


def _colored(kind: str, sprite: str) -> list[Tile]:
    return [Tile(kind, f"{sprite}_{color}", {"color": color}) for color in RAMPS]


# Maps refer to tiles by their place in this list, so a new one goes at the end.
TILES = (
    *_plain("start"),
    Tile("exit", "exit_open"),
    Tile("secret_exit", "secret_exit_open"),
    *_plain("wall", "false_wall", "pit", "bush", "crate"),
    *_colored("key", "key"),
    *_colored("door", "door"),
    *_plain("coin", "clock", "heart", "giant", "egg", "sign", "torch", "portal"),
    Tile("trap", "trap_up"),
    *_plain("crumble", "boulder", "spawner", "trigger"),
    Tile("plate", "plate_off"),
    Tile("lever", "lever_off"),
    Tile("gate", "gate_closed"),
    *_colored("plate", "plate_off"),
    *_colored("lever", "lever_off"),
    *_colored("gate", "gate_closed"),
    *(Tile("monster", f"{mind}_idle_down", {"mind": mind}) for mind in ("wander", "chase", "cunning")),
    Tile("monster", "master_idle_down", {"mind": "chase", "health": _MASTER_HEALTH}),
    *(Tile("monster", f"guard_idle_{way}", {"mind": "guard", "facing": way}) for way in _FACINGS),
    *(Tile("soldier", f"soldier_idle_{way}", {"facing": way}) for way in _FACINGS),
    *_plain("scatter"),
)


def _fitted(tile: Tile, frame: Image.Image) -> Image.Image:
    """Cuts a tall sprite down to a tile: an arch loses its middle, and an actor his legs."""
    if frame.size == (TILE, TILE):
        return frame
    _, top, _, bottom = frame.getbbox() or (0, 0, 0, 0)
    left, top = (frame.width - TILE) // 2, min(top, bottom - TILE)
    head = frame.crop((left, top, left + TILE, top + TILE))
    if not tile.kind.endswith("exit"):
        return head
    foot = frame.crop((left, bottom - 6, left + TILE, bottom))
    return layered(blank(), (head, 0, 0), (foot, 0, TILE - foot.height))


def picture(subjects: Mapping[str, Sprites]) -> Image.Image:
    sprites = {name: sprite for subject in subjects.values() for name, sprite in subject.items()}
    return sheet([_fitted(tile, sprites[tile.sprite].frames[0]) for tile in TILES], _COLUMNS)


def _add_properties(parent: ElementTree.Element, properties: Mapping[str, str | int]) -> None:
    element = ElementTree.SubElement(parent, "properties")
    for name, value in sorted(properties.items()):
        typed = {} if isinstance(value, str) else {"type": type(value).__name__}
        ElementTree.SubElement(element, "property", {"name": name, **typed, "value": str(value).lower()})


def document() -> str:
    rows = -(-len(TILES) // _COLUMNS)
    root = ElementTree.Element("tileset", version="1.8", tiledversion="1.8.2", name="things")
    root.attrib |= {"tilewidth": str(TILE), "tileheight": str(TILE)}
    root.attrib |= {"tilecount": str(rows * _COLUMNS), "columns": str(_COLUMNS)}
    _add_properties(root, {"game_art": True})
    source = "../../" + PNG.relative_to(ASSETS.parent).as_posix()
    ElementTree.SubElement(root, "image", source=source, width=str(_COLUMNS * TILE), height=str(rows * TILE))
    for number, tile in enumerate(TILES):
        element = ElementTree.SubElement(root, "tile", id=str(number), type=tile.kind)
        if tile.properties:
            _add_properties(element, tile.properties)
    ElementTree.indent(root, " ")
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{ElementTree.tostring(root, encoding="unicode")}\n'
