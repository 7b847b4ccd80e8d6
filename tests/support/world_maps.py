"""Small world maps for tests. Places and roads are given in cells."""

from tests.support.playing import small_story
from tests.support.tiled_maps import properties


def place(x, y, kind="place", **values):
    return f'<object type="{kind}" x="{x * 16}" y="{y * 16}">{properties(**values)}<point/></object>'


def road(*cells, **values):
    points = " ".join(f"{x * 16},{y * 16}" for x, y in cells)
    return f'<object type="road" x="0" y="0">{properties(**values)}<polyline points="{points}"/></object>'


def world_map(*objects, layers="", size=(60, 20)):
    return (
        f'<?xml version="1.0" encoding="UTF-8"?>\n<map orientation="orthogonal" width="{size[0]}" height="{size[1]}" '
        f'tilewidth="16" tileheight="16">{layers}<objectgroup name="ways">{"".join(objects)}</objectgroup></map>'
    )


# One, Two and Three in a row, and far below One the level behind its secret.
SMALL = (
    place(4, 4, level="one.tmx"),
    place(10, 4, level="two.tmx"),
    place(16, 4, level="three.tmx"),
    place(50, 16, secret_of="one.tmx"),
    road((4, 4), (10, 4), (16, 4)),
    road((4, 4), (4, 16), (50, 16)),
)


def mapped_story(folder, objects=SMALL, layers="", **index):
    folder.mkdir(exist_ok=True)
    (folder / "world.tmx").write_text(world_map(*objects, layers=layers), encoding="utf-8")
    return small_story(folder, map="world.tmx", **index)
