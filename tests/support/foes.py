"""Maps whose monsters are tiles of the game's tilesets of foes."""

from game.folders import TILEMAPS
from game.rules.harm import wound
from tests.support.playing import drawn_map
from tests.support.tiled_maps import properties, tag

BOSSES = 1001
RAT, BAT, ORC, PENGUIN, LIBRARIAN = range(1, 21, 4)
RAT_KING, GRINDER, SERGEANT, ICEBOX, SNUFFER = range(BOSSES, BOSSES + 5)


def foe(gid, x, y, kind="monster", **values):
    """An object in that cell."""
    size, shift = (48, 16) if gid >= BOSSES else (24, 0)
    place = {"x": 16 * x - shift, "y": 16 * y + 16 + shift, "width": size, "height": size}
    return tag("object", properties(**values), id=5000 + 100 * y + x, type=kind, gid=gid, **place)


def room(width, height, hero):
    rows = [["#" if x in (0, width - 1) or y in (0, height - 1) else "." for x in range(width)] for y in range(height)]
    rows[hero[1]][hero[0]], rows[1][1] = "@", "E"
    return "\n".join(map("".join, rows))


def write_fight(path, drawing, *foes, legend=None, **settings):
    sources = {1: "foes.tsx", BOSSES: "bosses.tsx"}
    sets = "".join(tag("tileset", firstgid=gid, source=TILEMAPS / "tilesets" / name) for gid, name in sources.items())
    text = drawn_map(drawing, legend, **settings).replace("<objectgroup", f"{sets}<objectgroup")
    path.write_text(text.replace("</objectgroup>", f"{''.join(foes)}</objectgroup>"), encoding="utf-8")
    return path


def fell(stage):
    world = stage.world
    world.events = []
    wound(world, world.actors[0], 1000)
    stage.follow(world, world.events)
