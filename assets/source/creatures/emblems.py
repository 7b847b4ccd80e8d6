"""A badge for each type, and the silhouette of an imported species that has no sprite."""

from PIL import Image

from assets.source.canvas import blank, from_ascii, outline, stamp
from assets.source.creatures.figure import MATERIALS, ROUND, Figure
from assets.source.creatures.shapes import Mask, blob, box, eroded, leaf, limb, oval, poly, puffs

# The plate's colour and its glyph. No two glyphs are alike, so colour is never the only sign.
_BADGES = {
    "normal": ("4", "..777.. .7...7. 7.....7 7..7..7 7.....7 .7...7. ..777.."),
    "fire": ("o", "...7... ..77... ..777.7 7.77777 7777777 777.777 .7...7."),
    "water": ("b", "...7... ...7... ..777.. .77777. .7.777. .77777. ..777.."),
    "electric": ("a", "....00. ...00.. ..00... .00000. ...00.. ..00... .00...."),
    "grass": ("G", "...7777 .777777 .777.77 777.777 77.777. .7777.. 7......"),
    "ice": ("B", "...7... 7..7..7 .7.7.7. ..777.. .7.7.7. 7..7..7 ...7..."),
    "fighting": ("R", "7.7.7.7 7.7.7.7 7777777 ...7777 77.7777 .77777. .77777."),
    "poison": ("v", ".77777. 7777777 7..7..7 7..7..7 7777777 .77777. .7.7.7."),
    "ground": ("W", "....... ..7.... .777.7. 7777777 ....... 77.7777 7777.77"),
    "flying": ("m", "..77777 .77777. 7777... 777777. 777.... 7777... 7......"),
    "psychic": ("V", "....... ..777.. .7...7. 7..7..7 .7...7. ..777.. ......."),
    "bug": ("g", ".7...7. ..777.. 7.777.7 .77.77. 777.777 .77.77. 7.7.7.7"),
    "rock": ("w", "..777.. .77.77. 77.7777 7777777 7777.77 .7777.7 ..7777."),
    "ghost": ("p", "..777.. .77777. 77.7.77 77.7.77 7777777 7777777 7.7.7.7"),
    "dragon": ("t", "....7.7 ...777. .777.7. 7777777 ...7777 .777777 ....777"),
    "dark": ("2", "..777.. .77.... 777.... 777.... 7777..7 .77777. ..777.."),
    "steel": ("5", "...0... .00000. .0...0. 00...00 .0...0. .00000. ...0..."),
    "fairy": ("P", "...7... ...7... 7777777 .77777. ..777.. .77.77. .7...7."),
}
TYPES = tuple(_BADGES)


def badge(element: str) -> Image.Image:
    key, glyph = _BADGES[element]
    plate = from_ascii(" ".join([".xxxxxxx.", *["x" * 9] * 7, ".xxxxxxx."]), {"x": key})
    return outline(stamp(stamp(blank(11, 11), plate, 1, 1), from_ascii(glyph), 2, 2))


def _pair(shape: Mask) -> Mask:
    return shape | shape[:, ::-1]


def _outlines() -> dict[str, tuple[str, Mask]]:
    """Each type's material and shape. All have a face at the same place."""
    head = oval(24, 22, 11, 9)
    sitting = head | oval(24, 36, 9, 9) | _pair(oval(17, 44, 4, 2))
    squat = oval(24, 30, 14) | _pair(oval(16, 44, 5, 2))
    return {
        "normal": ("stone", sitting | _pair(oval(14, 13, 5)) | limb("30,41 39,39 41,31", 2)),
        "fire": ("orange", squat | poly("10,28 11,12 17,17 23,2 28,13 34,7 38,28")),
        "water": ("sky", squat | poly("12,23 24,3 36,23") | _pair(leaf("13,32 2,26", 3))),
        "electric": (
            "gold",
            squat | poly("20,18 24,2 32,2 28,9 34,9 26,19") | _pair(poly("12,24 2,19 6,28 1,34 12,36")),
        ),
        "grass": ("leaf", sitting | _pair(leaf("24,13 11,3", 3.4) | leaf("17,35 4,31", 3))),
        "ice": ("ice", squat | _pair(poly("10,30 5,13 17,19") | poly("15,20 15,8 21,15")) | poly("19,18 24,2 29,18")),
        "fighting": ("red", sitting | _pair(limb("17,33 8,32 6,25", 2.6) | oval(6, 21, 4.6))),
        "poison": ("lilac", squat | oval(24, 42, 21, 4) | oval(12, 11, 3) | oval(33, 8, 4) | oval(41, 17, 2)),
        "ground": ("tan", oval(24, 28, 12, 16) | oval(24, 43, 21, 3) | _pair(poly("13,30 3,33 7,35 4,38 13,38"))),
        "flying": (
            "sky",
            head | oval(24, 33, 7, 9) | _pair(poly("19,34 7,31 1,13 8,19 9,13 16,24")) | poly("24,38 18,46 30,46"),
        ),
        "psychic": ("lilac", head | poly("18,28 30,28 34,42 24,46 14,42") | oval(24, 7, 3) | _pair(oval(7, 29, 3))),
        "bug": (
            "lime",
            head
            | oval(24, 36, 7, 9)
            | _pair(limb("20,15 16,7 10,6", 1.2) | limb("19,33 10,33 7,37", 1.2) | limb("19,39 12,41 11,45", 1.2)),
        ),
        "rock": (
            "sand",
            poly("10,42 8,24 16,12 30,10 39,20 40,42") | _pair(box(12, 40, 21, 46) | poly("9,27 2,30 2,39 9,39")),
        ),
        "ghost": (
            "lilac",
            head | poly("13,22 35,22 38,44 32,40 28,46 24,41 19,46 15,40 9,44") | _pair(leaf("15,31 3,25", 3)),
        ),
        "dragon": (
            "teal",
            sitting | _pair(limb("18,15 15,9 17,3", 2.4, 0.6) | poly("17,34 9,19 1,29 6,29 6,35 11,33 12,39")),
        ),
        "dark": (
            "slate",
            sitting
            | _pair(poly("13,20 10,3 22,14") | poly("14,22 7,27 16,29"))
            | blob("31,42 39,37 41,26 46,37 40,45"),
        ),
        "steel": (
            "steel",
            box(13, 13, 35, 42)
            | box(23, 6, 25, 13)
            | oval(24, 5, 2.6)
            | _pair(box(6, 27, 13, 31) | box(4, 27, 9, 38) | box(14, 42, 21, 46)),
        ),
        "fairy": (
            "pink",
            head
            | oval(24, 36, 6, 8)
            | _pair(leaf("19,33 2,21", 4) | leaf("19,35 7,44", 3))
            | puffs("20,11 24,9 28,11", 2.6),
        ),
    }


def silhouette_of(element: str, *, shiny: bool) -> Image.Image:
    """A flat shape in its type's colour; a shiny one is gilded."""
    material, shape = _outlines()[element]
    _, shade, body, _ = tuple(MATERIALS[material])
    figure = Figure({})
    figure.flat("7" if shiny else body, shape)
    figure.flat("y" if shiny else shade, eroded(shape))
    figure.dots(ROUND, (17, 20), (27, 20))
    return stamp(figure.image(), badge(element), 18, 29)
