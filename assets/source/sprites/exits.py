"""Where a level begins and ends. An exit is an arch, which the secret one has in gold, with a star."""

from PIL import Image

from assets.source.canvas import blank, from_ascii
from assets.source.sprites.atlas import Sprite, Sprites, still
from assets.source.sprites.drawing import layered, named, several
from assets.source.sprites.tileset import Tile, plain_tiles

TILES = (*plain_tiles("start"), *(Tile(kind, f"{kind}_open", is_arch=True) for kind in ("exit", "secret_exit")))

_ARCH = """
    ......0000......
    ...000HHHM000...
    ..0HHDHMMMDHM0..
    .0HHMMDMMDHMMD0.
    0HDMMD0000DMDMD0
    0HMDD0....0DDMD0
    0HMD0......0HMD0
    0DD0........0DD0
    0HM0........0HM0
    0HM0........0HM0
    0MD0........0MD0
    0DD0........0DD0
    0HM0........0HM0
    0HM0........0HM0
    0MD0........0MD0
    0DD0........0DD0
    0HM0........0HM0
    0HHM00000000HHM0
    0MMDHHHHHHHHMMD0
    0000000000000000
"""
_FILLINGS = {
    "closed locked open": """
        11111111 UUUUUUUU SSSSSSSS
        15115151 UwwUwwUw SSyyyySS
        15115151 wWwUWwUw Sy7777yS
        16116161 wWwUWwUw Sy7777yS
        46446464 44466444 Sy7777yS
        16116161 wW6UW5Uw SyyyyyyS
        16116161 w060050w UwwwwwwU
        15115151 0yyyyya0 w777777w
        45445454 0ya00aW0 UwwwwwwU
        15115151 0ya00aW0 y777777y
        15115151 0yaa0aW0 wwwwwwww
        14114141 0aWWWWW0 yyyyyyyy
        01001010 U000000U UUUUUUUU
    """
}
_STAR = """
    ....0....
    ...070...
    000y7y000
    0y77777y0
    .0y777y0.
    .0yy0yy0.
    .000.000.
"""
_TWINKLES = """
    ..... ..... ..y.. .....
    ..... ..y.. ..7.. .....
    ..7.. .y7y. y777y .....
    ..... ..y.. ..7.. .....
    ..... ..... ..y.. .....
"""
_TWINKLE_PLACES = ((0, 3), (11, 8), (1, 14), (10, 1))
_MOTES = ((5, 0), (10, 4), (7, 7))
_START = """
    .....111111.....
    ...1144444411...
    ..144MMMMMM441..
    .144M222222M441.
    .14M22HHHH22M41.
    14M22H2222H22M31
    14M2H22HH22H2M31
    14M2H2H77H2H2M31
    14M2H2H77H2H2M31
    14M2H22HH22H2M31
    14M22H2222H22M31
    .14M22HHHH22M31.
    .133M222222M331.
    ..133MMMMMM331..
    ...1122222211...
    .....111111.....
"""
_STONE = {"H": "white", "M": "mist", "D": "stone"}
_GOLD = {"H": "yellow", "M": "amber", "D": "wood"}
_ENCHANTED = {"U": "plum", "w": "violet", "1": "plum", "4": "ochre", "5": "amber", "6": "yellow"}
_DAYLIGHT = {"S": "sky", "y": "ice", "a": "sky", "W": "sky", "w": "blue", "U": "navy"}
# By (open, secret). Daylight falls down the ordinary stairs, which leaves gold to the secret ones.
_FILLING_COLORS = {(True, False): _DAYLIGHT, (False, True): _ENCHANTED}


def _exit(state: str, frame: int, secret: bool) -> Image.Image:
    swap = _FILLING_COLORS.get((state == "open", secret))
    image = layered(
        blank(16, 24), (named(_FILLINGS, swap)[state], 4, 8), (from_ascii(_ARCH, _GOLD if secret else _STONE), 0, 4)
    )
    if state == "open":
        image = layered(image, *((from_ascii("7"), x, 21 - (height + frame * 2) % 8) for x, height in _MOTES))
    if secret:
        twinkles = several(_TWINKLES)
        sparkles = [(twinkles[(frame + index) % 4], x, y) for index, (x, y) in enumerate(_TWINKLE_PLACES)]
        image = layered(image, (from_ascii(_STAR), 4, 1), *sparkles)
    return image


def sprites() -> Sprites:
    glows = ({"H": bright, "M": dim} for bright, dim in ("it", "iB", "it", "Bt"))
    return {
        "start": Sprite([from_ascii(_START, glow) for glow in glows], 260),
        **{f"exit_{state}": still(_exit(state, 0, secret=False)) for state in ("closed", "locked")},
        "exit_open": Sprite([_exit("open", frame, secret=False) for frame in range(4)], 140),
        **{
            f"secret_exit_{state}": Sprite([_exit(state, frame, secret=True) for frame in range(4)], 140)
            for state in ("closed", "locked", "open")
        },
    }
