"""Where the endings' scenes are played: the top of the tower, and the gilded room with the portrait."""

from PIL import Image

from assets.source.canvas import TILE, blank, from_ascii, mirror, sheet
from assets.source.sprites.drawing import edged, layered
from assets.source.title import cards, landscape

_COLUMNS = 18
_MERLON = "5555555554 4444444443 4333333332 4333233332 4222222222 4332333332 4332333332 3222222222"
# The left half of the Snuffer as a young lamplighter.
_SITTER = """
    ............a
    ...........ay
    ...........ay
    ............o
    ............7
    ............7
    ...........V7
    ..........VVv
    .........VVvv
    ........VVvvv
    .......yyaaaa
    ...VVVVVVvvvv
    ..Vvvvvvppppp
    .....UUwsssss
    .....UwSUUUSS
    .....UwSSSSSS
    .....USS7BSSS
    .....sSS70SSS
    ......SPSSSSs
    ......SPSrSSS
    .......SSSrrr
    ........sSSSS
    .....VVvvssss
    ...VVvvvv777S
    ..VVvvvvvv777
    ..Vvv4444vvya
    ..Vv44443vvvv
"""


def _portrait() -> Image.Image:
    half = from_ascii(_SITTER)
    canvas = layered(
        blank(28, 29, "pine"), (blank(22, 22, "moss"), 3, 4), (edged(sheet([half, mirror(half)]), "pine"), 0, 1)
    )
    for fill in ("bark", "amber", "yellow", "ochre", "ink"):
        canvas = layered(blank(canvas.width + 2, canvas.height + 2, fill), (canvas, 1, 1))
    boss = edged(from_ascii("y7y aya WaW"))
    return layered(canvas, *((boss, x, y) for x in (0, canvas.width - 5) for y in (0, canvas.height - 5)))


def gallery() -> Image.Image:
    wall, floor = "#" * _COLUMNS, ".." + "=" * (_COLUMNS - 4) + ".."
    plan = " ".join([wall] * 5 + ["." * _COLUMNS, floor, floor, "." * _COLUMNS, "." * _COLUMNS])
    props = {
        "drapes": [(6, 4), (11, 4)], "garland": [(4, 4), (13, 4)], "vase": [(6, 5), (11, 5)], "harp": [(13, 5)],
        "palm": [(2, 5), (15, 5)], "hoard": [(4, 5)], "roses": [(10, 5)], "cushion": [(12, 8)], "gems": [(4, 8)],
    }  # fmt: skip
    room, portrait = cards.room("gilded", plan, props), _portrait()
    paper = from_ascii("urrrrrrr urrrRrrr urrRWRrr urrrRrrr urrrrrrr urrrrrrr urrrrrrr urrrrrrr")
    room = layered(room, (sheet([paper] * (2 * _COLUMNS * 8), 2 * _COLUMNS), 0, 0))
    return layered(room, (portrait, (room.width - portrait.width) // 2, 34))


def roof() -> Image.Image:
    floor = "." * _COLUMNS
    room = cards.room("tower", " ".join(["#" * _COLUMNS, *[floor] * 4]), {"gargoyle": [(2, 1), (15, 1)]})
    sky, merlon = landscape.sky(), edged(from_ascii(_MERLON))
    night = layered(
        blank(room.width, 10 * TILE, "ink"), *((sky, x, 190 - sky.height) for x in range(0, room.width, sky.width))
    )
    merlons = ((merlon, x, 5 * TILE - 8) for x in range(2, room.width, 20))
    return layered(night, *merlons, (room, 0, 5 * TILE))
