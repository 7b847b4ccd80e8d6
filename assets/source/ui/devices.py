"""Icons of the keyboard, the mouse and the pad, for prompts."""

from PIL import Image

from assets.source.canvas import from_ascii
from assets.source.palette import color
from assets.source.sprites.drawing import edged, layered, named
from assets.source.ui.font import CAP_HEIGHT, alphabet

_DRAWINGS = {
    "pad keyboard pad_dpad pad_start pad_back": """
        .............. .............. ....7776.... .............. ..............
        ..555....555.. .............. ....7336.... .............. ..............
        .777777777776. 44444444444444 ....7666.... ..6666666666.. ..6666666666..
        7772777777R766 47373737373734 777766667776 .666666666666. .666111166666.
        772227447B7G66 43333333333334 736666666635 66661111116665 66661661666665
        7772777777a766 43737373737374 736666666635 66666666666665 66661611111665
        77777666677766 43333333333334 655566665555 66661111116665 66661116661665
        6776......6765 47377777773734 ....7665.... 66666666666665 66666616661665
        666........665 43333333333334 ....7335.... .566111111655. .566661111155.
        .5..........5. 22222222222222 ....6555.... ..5555555555.. ..5555555555..
    """
}
_MOUSE = """
    ..LL3RR..
    .LLL3RRR.
    LLLLMRRRR
    LLLLMRRRR
    LLLLMRRRR
    333333333
    777777776
    777777776
    777777766
    677777765
    .6777665.
    ..55555..
"""
_ROUND = """
    ...HHHHH...
    ..HMMMMMM..
    .HMMMMMMMM.
    HMMMMMMMMMD
    HMMMMMMMMMD
    HMMMMMMMMMD
    HMMMMMMMMMD
    HMMMMMMMMMD
    .MMMMMMMMD.
    ..MMMMMMD..
    ...DDDDD...
"""
_SHOULDERS = {
    "b t": """
        .............. ...77777777...
        ..7777777777.. .776666666666.
        .7666666666665 76666666666665
        76666666666665 76666666666665
        76666666666665 76666666666665
        76666666666665 76666666666665
        76666666666665 76666666666665
        76666666666665 76666666666665
        76666666666665 76666666666665
        55555555555555 76666666666665
        .............. .555555555555.
    """
}
_STICK_BASE = """
    ....44444....
    .55555555554.
    ..333333333..
"""
_FACE_BUTTONS = {"a": "llG", "b": "PPR", "x": "iBb", "y": "7ya"}


def _lettered(image: Image.Image, text: str) -> Image.Image:
    letters = alphabet()
    glyphs = [letters[character] for character in text.upper()]
    left = (image.width - sum(glyph.width + 1 for glyph in glyphs) + 2) // 2
    lettered = image.copy()
    for glyph in glyphs:
        for x, y in glyph.pixels:
            lettered.putpixel((left + x, CAP_HEIGHT + 1 - y), color("night"))
        left += glyph.width + 1
    return lettered


def _round(tones: str, letter: str) -> Image.Image:
    return _lettered(from_ascii(_ROUND, dict(zip("HMD", tones, strict=True))), letter)


def drawings() -> dict[str, Image.Image]:
    """Outlined, and of any size up to a tile."""
    at_rest = {"L": "white", "R": "white", "M": "slate"}
    icons = named(_DRAWINGS) | {"mouse": from_ascii(_MOUSE, at_rest)}
    for button in ("left", "middle", "right"):
        icons[f"mouse_{button}"] = from_ascii(_MOUSE, at_rest | {button[0].upper(): "orange"})
    for letter, tones in _FACE_BUTTONS.items():
        icons[f"pad_{letter}"] = _round(tones, letter)
    for side in ("left", "right"):
        for letter, shoulder in named(_SHOULDERS).items():
            icons[f"pad_{side[0]}{letter}"] = _lettered(shoulder, side[0] + letter)
        base = from_ascii(_STICK_BASE).crop((0, -11, 13, 3))
        icons[f"pad_{side}_stick"] = layered(base, (_round("765", side[0]), 1, 0))
    return {name: edged(image) for name, image in icons.items()}
