"""Faces for speech. Each is drawn as its left half, and the right half is that mirrored and in shade."""

from PIL import Image

from assets.source.canvas import blank, from_ascii, mirror, outline
from assets.source.sprites.atlas import Sprite, Sprites
from assets.source.sprites.drawing import layered

_SIZE = 32
# X is an eye and Z its white, which both blink. M is the mouth when it is open.
_HALVES = {
    "butler": """
        ...........SSSS
        .........SSS77S
        ........SSS77SS
        .......SSSSSSSS
        .......SSSSssss
        .....66SSSSSSSS
        ....676SS555SSS
        ....676S5SSS5SS
        ....666SSSSSSSS
        ....s66SsWWWsSS
        ....sS6SZZXXsSS
        ....sS6SSsssSSS
        .....s6SSSSSSS7
        ......6SSSSSsSS
        .......SSSSSsSS
        .......SsSSSSWs
        .......SsS55555
        .......sS55SSUU
        ........sSSSSMM
        .........sSSSSS
        .........77ssss
        .......337777W7
        ....3333377RRrR
        ..333443337RRRr
        .33443333237r77
        .34333333323777
        334333333332375
        333323333333277
    """,
    "foreman": """
        .............66
        ..........aa677
        ........ayya677
        .......ayyaaa66
        ......ayyaaaaaa
        ......ayaaaaaaa
        ...ayyyyaaaaaaa
        ...WWWWWWWWWWWW
        .....ossssssssS
        ....sosRoooosSS
        ...sSoSSZXXSSSS
        ...sSoSSZXXSSSP
        ....soS55SSSSP7
        ....ooSSSSSSPPP
        ...oaooSSSSSRPP
        ...oaoooaaaoooR
        ...ooaoaaoooooo
        ...ooooooRRRuuu
        ....oaooooooRMM
        ....ooaooooooMM
        ..RRRooaoooaooo
        .RRPRRoooaooaoo
        RRPRRBBRoooaooa
        RRRRRBBRRooooao
        RrRRRBBRRRRoooo
        RrRRRyaBBBBBRoo
        RrRRBBBBBBBBBBR
    """,
    "sergeant": """
        .............RR
        ............RPR
        ............RPR
        ............RRR
        ..........6666y
        ........667766y
        .......6777666y
        ......67766666y
        ......67666666y
        .....yyyyyyyyyy
        .l...aaaaaaaaaa
        .Gll..G000GGGGG
        ..GlllGll000lll
        ...GGlGlZXX0lll
        ....GGGlZXXllll
        ......GllllllGl
        ..7...GlllllG0G
        ..77...ll777777
        ..6777777777766
        ...66777666l7uu
        .....6666Gll7MM
        ........GGlllll
        .yyyyyaRRGGGGGG
        yyaaaaaRRRRyyaa
        yayayaRRPRRRRRy
        a.aRaRRRBBRRRRa
        .RRrRRRRyyRRRRy
        .RRrRRRRyaRRRRa
    """,
    "housekeeper": """
        ............666
        ...........6776
        ...........6666
        ........7777777
        ......777777777
        .....7i77i77i77
        .....i6ii6ii6ii
        .....6766666665
        ....67666SSSSSS
        ....6666SS555SS
        ....666SSSSSSSS
        ....666SSbbbbSS
        ....56SSbZXXibb
        .....5SSbZXXibS
        .....iSSSbbbbSS
        .....7SPPSSSSSP
        ......SPPSSSSPR
        ......sSSSSSSSS
        .......sSSSSrrr
        ........sSSSSMM
        ......BBiissSSS
        .....BBiiBBiiBB
        ...ttbBiiBBiiBB
        ..ttttbbiBBiiBB
        .ttttt77bbbbbbb
        .ttftt777777777
        tttftt777777776
    """,
    "snuffer": """
        ..............1
        .............7S
        .............7S
        .............7S
        ............47S
        ...........45S7
        ..........45554
        .........455444
        ........4554444
        .......45544333
        .......45443000
        ......454430000
        ......454300000
        .....4543000000
        .....45430Z0000
        .....45300XXZ00
        ....4543000XX00
        ....45430000000
        ....45430000000
        ....44430000006
        .....4433000667
        ...VVv4433007MM
        ..VVVvv44330677
        .VVVvvvvp333677
        VVVvvvvvvppp367
        VVvvvvvvvvvppp7
        vvpvvvpvvvvvvpp
        33pp33pp333vvvv
        333333323333vvv
    """,
    "stranger": """
        ............GGG
        ..........GGlll
        ........GGlllGG
        .......GllGGGGG
        ......GllGGGGGG
        ......GlGGggggg
        .....GlGGgUUUUU
        .....GlGgUUwwUU
        ....GlGgUUwsssU
        ....GlGgUsSSSSS
        ....GlGgsSZXSSS
        ....GlGgsSXXSSS
        ....GGGgSSSSSSS
        ....GGGgSPPSSSs
        ....GGGgsSSSSSS
        .....GGggSSSSUU
        .....gGGggsSSMM
        ......gGGggsSSS
        ....GGGggGGggss
        ..GGllGGGggGGgy
        .GllGGGGGGGggya
        .GlGGGgGGGGGgww
        GGlGGGgGGGGgwWw
    """,
    "wick": """
        ..............o
        .............oa
        .............ay
        .............a7
        ..............u
        .............77
        ............B77
        ...........BB7B
        ..........BiBBB
        .........BiBBBB
        ........yyyyyaa
        ...BBiiiBBBBBBB
        .BBiiBBBBBBBBBB
        .bbbbbbbbbbbbbb
        .....66ssssssss
        ....776SS777SSS
        ....777SSZXSSSS
        ....777SSXXSSSS
        ....777SPSSSSPP
        ....6777SS777PP
        .....7777777777
        .....677776SSrr
        ....BB677777SMM
        ..BBiBB67777777
        .BBiBBBB6777677
        .BiBBbBBB677767
        BBiBBbBBBB67777
        BBBBBbBBBBBB677
    """,
}
_SHADE = {"7": "mist", "6": "ash", "3": "dusk", "B": "blue", "G": "moss", "l": "leaf", "V": "violet", "y": "amber"}
_LIVING = {"X": "ink", "Z": "white", "M": "cream"}
_OWN = {
    "snuffer": {"X": "ice", "Z": "sky", "M": "white"},
    "foreman": {"M": "orange"},
    "sergeant": {"X": "red", "Z": "yellow", "M": "lime"},
}
_SHUT_EYES = {"snuffer": {"X": "navy", "Z": "ink"}, "sergeant": {"X": "leaf", "Z": "leaf"}}


def _face(who: str, changes: dict[str, str]) -> Image.Image:
    keys = _LIVING | _OWN.get(who, {}) | changes
    left, right = from_ascii(_HALVES[who], keys), from_ascii(_HALVES[who], keys)
    # Only the far side of the right half is in shade, so that the face has no seam down its middle.
    right.paste(from_ascii(_HALVES[who], _SHADE | keys).crop((0, 0, 8, right.height)))
    top = _SIZE - left.height
    return outline(layered(blank(_SIZE, _SIZE), (left, 1, top), (mirror(right), _SIZE // 2, top)))


def sprites() -> Sprites:
    found: Sprites = {}
    for who in _HALVES:
        resting, blinking = _face(who, {}), _face(who, _SHUT_EYES.get(who, {"X": "sand", "Z": "sand"}))
        found[f"portrait_{who}"] = Sprite([resting, blinking], (2600, 130))
        found[f"talking_{who}"] = Sprite([_face(who, {"M": "umber"}), resting], 110)
    return found
