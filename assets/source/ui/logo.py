"""The game's name, in stone and gold with a candle for its I, and the window's icon."""

from PIL import Image

from assets.source.canvas import blank, enlarge, from_ascii, outline, silhouette
from assets.source.palette import color
from assets.source.sprites.atlas import Sprite, Sprites, still
from assets.source.sprites.drawing import edged, layered, several

# Half size. The corners are smoothed as the letters are enlarged.
_MAZE = """
    7777.....7777 ...77777... 777777777 777777777
    .7777...7777. ..7777777.. 777777777 .77777777
    .77777.77777. .7777.7777. 77...7777 .777...77
    .77777777777. .777...777. .....7777 .777.....
    .777.777.777. .777...777. ....7777. .777.....
    .777..7..777. .777...777. ...7777.. .777777..
    .777.....777. .777777777. ..7777... .777777..
    .777.....777. .777777777. .7777.... .777.....
    .777.....777. .777...777. 7777..... .777.....
    .777.....777. .777...777. 7777...77 .777...77
    .777.....777. .777...777. 777777777 .77777777
    77777...77777 7777...7777 777777777 777777777
"""
_WCK = """
    77777...77777 ..7777777 7777...777
    .777.....777. .77777777 .777..7777
    .777.....777. 7777...77 .777.7777.
    .777.....777. 777...... .7777777..
    .777.....777. 777...... .777777...
    .777..7..777. 777...... .77777....
    .777.777.777. 777...... .777777...
    .777.777.777. 777...... .7777777..
    .77777777777. 777...... .777.7777.
    .77777777777. 7777...77 .777..777.
    ..7777.7777.. .77777777 .777..7777
    ...77...77... ..7777777 7777...777
"""
_CANDLE = """
    ......u.......
    ...77.u.777...
    ..777yyyy777..
    ..777777777S..
    ..7777S7777S..
    ..77S7Ss777S..
    ..77S7SSs77s..
    ..7sS7SSS77s..
    ...SS7SSS7s...
    ...7SsSSS7s...
    ...7SSSSS7s...
    ...7SSSSSss...
    ...7SSSSSss...
    ...7SSSSSss...
    ...7SSSSSss...
    ...7SSSSSss...
    ...7SSSSSss...
    ...7SSSSSss...
    ...SSSSSsss...
    ...SSSSSsss...
    ...sssssWWW...
    yyy7yyyyaaaaWW
    .aayaaaaaWWWw.
    ...WWWWwwww...
    ..yyyaaaaaWW..
"""
_FLAMES = """
    ....o..... .....o.... .......... ...o......
    ....oo.... .....o.... .....o.... ...oo.....
    ....oo.... ....ooo... ....oo.... ...ooo....
    ...oaao... ....oao... ....oao... ...oaao...
    ...oaaoo.. ...oaaao.. ...oaaoo.. ..ooaaoo..
    ..oayyao.. ...oayaoo. ..oaayao.. ..oayyao..
    .ooayyaoo. ..oayyyao. .ooayyaao. .oaayyaoo.
    .oayy7yao. .oayy7yao. .oayyyyao. .oay7yyao.
    .oay77yao. .oay77yao. .oay77yao. .oay77yao.
    .oay77yao. .oay77yao. .oay77yao. .oay77yao.
    ..oy77yo.. ..oy77yo.. ..oy77yo.. ..oy77yo..
    ...oyyo... ...oyyo... ...oyyo... ...oyyo...
"""
_HEAD = """
    ......oa......
    .....oy7o.....
    ......ao......
    ......7S......
    .....B7Sb.....
    ....BB7Bbb....
    ...yyyaaaaW...
    .BiiBBBBBBBbb.
    BBbbbbbbbbbbbb
    ..7SS0SS0SS6..
    ..7SS0SS0SS6..
    ..777SPPS776..
    ...77777776...
    .....7776.....
"""
# A letter's colour on each of its rows, then those of its lit edge, its shaded edge and its thickness.
_STONE = ("666666666656555555554544", "7", "4", "v")
_GOLD = ("yyyyyyyyyyayaaaaaaaaoaoo", "7", "o", "r")
_SIZE = (170, 44)
_TOP = 15
_THICKNESS = 3


def _smoothed(small: Image.Image) -> set[tuple[int, int]]:
    """Doubles a shape, cutting its outer corners and filling its inner ones."""
    solid = {(x, y) for x in range(small.width) for y in range(small.height) if small.getpixel((x, y)) != color(".")}
    pixels = set()
    for x in range(small.width * 2):
        for y in range(small.height * 2):
            across, along = (x // 2 + x % 2 * 2 - 1, y // 2) in solid, (x // 2, y // 2 + y % 2 * 2 - 1) in solid
            if across + along + ((x // 2, y // 2) in solid) >= 2:
                pixels.add((x, y))
    return pixels


def _letter(small: Image.Image, material: tuple[str, str, str, str]) -> Image.Image:
    rows, lit, shaded, side = material
    pixels = _smoothed(small)
    face = blank(small.width * 2, small.height * 2 + _THICKNESS)
    for x, y in pixels:
        key = rows[y]
        is_mortar = y % 6 == 5 or (x + y // 6 * 4) % 8 == 0
        if material is _STONE and is_mortar:
            key = str(int(rows[y // 6 * 6]) - 1)
        if (x, y + 1) not in pixels or (x + 1, y) not in pixels:
            key = shaded
        if (x, y - 1) not in pixels or (x - 1, y) not in pixels:
            key = lit
        face.putpixel((x, y), color(key))
    depth = [(silhouette(face, side), 0, drop) for drop in range(1, _THICKNESS + 1)]
    return layered(blank(*face.size), *depth, (face, 0, 0))


def _logo() -> Sprite:
    w, c, k = (_letter(small, _GOLD) for small in several(_WCK))
    candle = from_ascii(_CANDLE).crop((0, -2, 14, 25))
    word, left, wick = blank(*_SIZE), 2, 0
    for letter in (*(_letter(small, _STONE) for small in several(_MAZE)), w, candle, c, k):
        if letter is candle:
            left -= 3  # It tucks in under the serif of the W.
            wick = left + 2
        word = layered(word, (letter, left, _TOP))
        left += letter.width + 1
    word = outline(outline(word))
    return Sprite([layered(word, (edged(flame, "red"), wick - 1, _TOP - 11)) for flame in several(_FLAMES)], 130)


def sprites() -> Sprites:
    return {"logo": _logo(), "window_icon": still(enlarge(edged(from_ascii(_HEAD)), 2))}
