"""Frames that stretch, and the small parts of controls. All take light text but the key cap and parchment."""

from PIL import Image, ImageDraw

from assets.source.canvas import blank, from_ascii
from assets.source.palette import color
from assets.source.sprites.atlas import Sprite, Sprites, still
from assets.source.sprites.colors import RAMPS
from assets.source.sprites.drawing import edged, several, shifted

# In these drawings H, M and D are the rim's tones, F is the face, and T and E are the face's top and bottom edges.
_PANEL = """
    .0000........0000.
    0yyaa00000000yyaa0
    0y7aWHHHHHHHHy7aW0
    0aaWWMMMMMMMMaaWW0
    0aWW0000000000WWw0
    .0HM0EEEEEEEE0MD0.
    .0HM0EFFFFFFE0MD0.
    .0HM0EFFFFFFE0MD0.
    .0HM0EFFFFFFE0MD0.
    .0HM0EFFFFFFE0MD0.
    .0HM0EFFFFFFE0MD0.
    .0HM0EFFFFFFE0MD0.
    .0HM0EEEEEEEE0MD0.
    0yya0000000000yaa0
    0y7aWMMMMMMMMy7aW0
    0aaWWDDDDDDDDaaWW0
    0aWWw00000000aWWw0
    .0000........0000.
"""
_CARD = """
    ..00000000..
    .0HHHHHHHH0.
    0HHTTTTTTMM0
    0HTFFFFFFFM0
    0MFFFFFFFFM0
    0MFFFFFFFFM0
    0MFFFFFFFFM0
    0MFFFFFFFFM0
    0MFFFFFFFEM0
    0MMEEEEEEMD0
    .0DDDDDDDD0.
    ..00000000..
"""
_BUTTON = """
    ..00000000..
    .0HHHHHHHH0.
    0HTTTTTTTTM0
    0MFFFFFFFFM0
    0MFFFFFFFFM0
    0MFFFFFFFFM0
    0MFFFFFFFFM0
    0MFFFFFFFFM0
    0MEFFFFFFEM0
    0DMMMMMMMMD0
    .0DDDDDDDD0.
    ..00000000..
"""
_PARCHMENT = """
    ..0000.000000000..
    .0DDDD0DDDDDDDDD0.
    0DMMMMDMMMMMMMMMD0
    0DMFFFMFFFFFFFMMD0
    0DMFEEEFFFFEEEFMD0
    0DMFEFFFFFFFFEFMD0
    .0DMEFFFFFFFFEFMD0
    0DMFFFFFFFFFFFFMD0
    0DMFFFFFFFFFFFFMD0
    0DMFFFFFFFFFFFFMD0
    0DMFFFFFFFFFFFFMD0
    0DMFEFFFFFFFFEMD0.
    0DMFEFFFFFFFFEFMD0
    0DMFEEEFFFFEEEFMD0
    0DMMFFFFFFFMFFMMD0
    0DMMMMMMMMMDMMMMD0
    .0DDDDDDDDD0DDDD0.
    ..000000000.0000..
"""
_INSET = """
    .DDDDDDD.
    D0000000M
    D0FFFFFFM
    D0FFFFFFM
    D0FFFFFFM
    D0FFFFFFM
    D0FFFFFFM
    D0FFFFFFM
    .HHHHHHH.
"""
_KEYCAP = """
    .0000000.
    077777760
    076666650
    076666650
    076666650
    076666650
    055555550
    044444440
    .0000000.
"""
_BAR = """
    .0000.
    0HHHH0
    0MMMM0
    0MMMM0
    0DDDD0
    .0000.
"""
_KNOB = """
    .HHH.
    HHMMD
    HMMMD
    HMDMD
    HMDMD
    HMDMD
    HMMMD
    MMMDD
    .DDD.
"""
_TOGGLES = """
    ..gggggggggg777776.. ..6666651111111111..
    .gGGGGGGGGG07666665. .655555402222222221.
    gGGGGGGG7GG766666665 6555555540225222522.
    gGGGGGG77GG766666665 65555555402225252222
    gGG7GG77GGG766666665 65555555402222522222
    gGG7777GGGG766666665 65555555402225252222
    .GGG77GGGGG06666655. .555554402225222522.
    ..llllllllll555555.. ..4444443333333333..
"""
_POINTER = """
    yy.....
    y7yy...
    y7yyya.
    yyyaaaa
    yaaaao.
    aaoo...
    oo.....
"""
_EXIT_POINTER = """
    .....y.....
    .....yy....
    .....y7y...
    yyyyyy7yy..
    y777777yyy.
    yyyyyyyyyaa
    aaaaaaaaao.
    oooooaaao..
    .....aao...
    .....ao....
    .....o.....
"""

# Name: drawing, border, and the palette keys of H, M, D, F, T and E.
_PATCHES = {
    "panel": (_PANEL, 6, "543111"),
    "panel_gold": (_PANEL, 6, "yaW111"),
    "panel_dark": (_CARD, 4, "332110"),
    "speech": (_CARD, 4, "SsW110"),
    "parchment": (_PARCHMENT, 8, ".Wws.U"),
    "card": (_CARD, 4, "433221"),
    "card_focused": (_CARD, 4, "7yapvp"),
    "card_gold": (_CARD, 4, "aWwuUu"),
    "card_locked": (_CARD, 4, "222111"),
    "button_normal": (_BUTTON, 4, "431222"),
    "button_focused": (_BUTTON, 4, "yawvVp"),
    "button_pressed": (_BUTTON, 4, "wWap1p"),
    "button_disabled": (_BUTTON, 4, "221111"),
    "button_gold": (_BUTTON, 4, "sWuUwU"),
    "inset": (_INSET, 3, "321000"),
    "input": (_INSET, 3, "433000"),
    "input_focused": (_INSET, 3, "yaa000"),
    "keycap": (_KEYCAP, 3, "......"),
    "slider_track": (_BAR, 2, "123..."),
    "slider_fill": (_BAR, 2, "yao..."),
    "bar_track": (_BAR, 2, "122..."),
}


def _ring() -> Image.Image:
    """Marks the hero on the map."""
    ring = blank(28, 28)
    ImageDraw.Draw(ring).ellipse((0, 0, 27, 27), color("white", 150), color("red"), 2)
    return ring


def sprites() -> Sprites:
    patches = {
        name: Sprite([from_ascii(art, dict(zip("HMDFTE", keys, strict=True)))], border=border)
        for name, (art, border, keys) in _PATCHES.items()
    }
    bars = {f"bar_{name}": Sprite([from_ascii(_BAR, ramp)], border=2) for name, ramp in RAMPS.items()}
    on, off = several(_TOGGLES)
    pointer = edged(from_ascii(_POINTER)).crop((0, 0, 11, 9))
    return {
        **patches,
        **bars,
        "slider_knob": still(edged(from_ascii(_KNOB, {"H": "white", "M": "mist", "D": "stone"}))),
        "slider_knob_focused": still(edged(from_ascii(_KNOB, RAMPS["gold"]))),
        "toggle_on": still(edged(on)),
        "toggle_off": still(edged(off)),
        "pointer": Sprite([shifted(pointer, x) for x in (0, 1, 2, 1)], (240, 90, 240, 90), stands=False),
        "map_coin": still(edged(from_ascii(".ya. yyaa yaao .ao."), "umber")),
        "map_ring": still(_ring()),
        "exit_pointer": Sprite([edged(from_ascii(_EXIT_POINTER))], stands=False),
        "hint_pointer": still(edged(from_ascii(_EXIT_POINTER.translate(str.maketrans("yao", "iBb"))))),
    }
