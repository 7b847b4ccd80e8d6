"""Gives a level that was just added a place on its pack's world map, and a road from the level before."""

import math
import os
import re
from itertools import product
from pathlib import Path
from xml.sax.saxutils import quoteattr

from game.errors import MazewickError
from game.levels.authoring.writing import write_file
from game.levels.packs.pack import Pack, PackLevel
from game.levels.world_map.lint import world_map_of
from game.levels.world_map.model import WorldMap

_LAYER = "added places"
_GAP = 3  # cells between places


def add_place(pack: Pack, level: PackLevel) -> bool:
    """False where the map is not a .tmx that can be added to, or has no room. `check` then asks for the place."""
    try:
        world = world_map_of(pack)
        text = pack.map.read_bytes().decode("utf-8") if pack.map else ""
    except (MazewickError, OSError, UnicodeDecodeError):
        return False
    ids = [re.search(rf'\bnext{what}id="(\d{{1,9}})"', text) for what in ("object", "layer")]
    if not (pack.map and world and ids[0] and ids[1] and "</map>" in text):
        return False
    spots = {place.level: place.spot for place in world.places if not place.is_secret}
    before = next((spots[entry.id] for entry in reversed(pack.levels) if entry.id in spots), None)
    if level.id in spots or (spot := _free_spot(world, before or (0, 0))) is None:
        return False
    number, layer = int(ids[0][1]), int(ids[1][1])
    lines = [
        f'  <object id="{number}" name={quoteattr(level.id)} type="place" x="{spot[0]}" y="{spot[1]}">',
        f'   <properties><property name="level" value={quoteattr(level.id)}/></properties><point/>',
        "  </object>",
    ]
    if before:
        way = f'<polyline points="0,0 {before[0] - spot[0]:g},{before[1] - spot[1]:g}"/>'
        lines.append(f'  <object id="{number + 1}" type="road" x="{spot[0]}" y="{spot[1]}">{way}</object>')
    text = text.replace(ids[0][0], f'nextobjectid="{number + 2}"', 1)
    if not (group := re.search(rf'<objectgroup [^>]*name="{_LAYER}"[^>]*(?<!/)>', text)):
        text = text.replace(ids[1][0], f'nextlayerid="{layer + 1}"', 1)
        lines = [f' <objectgroup id="{layer}" name="{_LAYER}">', *lines, " </objectgroup>", ""]
    at, newline = group.end() if group else text.rindex("</map>"), "\r\n" if "\r\n" in text else "\n"
    added = newline.join(["", *lines] if group else lines)
    write_file(Path(os.path.realpath(pack.map)), (text[:at] + added + text[at:]).encode("utf-8"))
    return True


def _free_spot(world: WorldMap, near: tuple[float, float]) -> tuple[int, int] | None:
    """The nearest with room round it, and for choice to the right."""
    picture = world.picture
    wide, tall = picture.tile_width, picture.tile_height
    span = range(-8 * _GAP, 8 * _GAP + 1)
    spots = [(round(near[0]) + x * wide, round(near[1]) + y * tall) for x, y in product(span, span)]
    inside = [
        (x, y) for x, y in spots if wide <= x <= (picture.width - 1) * wide and tall <= y <= (picture.height - 1) * tall
    ]
    free = [spot for spot in inside if all(math.dist(spot, place.spot) >= _GAP * wide for place in world.places)]
    return min(free, key=lambda spot: (math.dist(spot, near), -spot[0]), default=None)
