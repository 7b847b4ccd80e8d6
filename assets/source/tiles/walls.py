"""Joined walls: a capped top with a lit rim, a darker front face, and dark rock inside a thick mass."""

from PIL import Image

from assets.source.canvas import TILE, blank, from_ascii
from assets.source.tiles.paint import MIDDLE, Mask, X, Y, clouds, cut, glaze, moved, shrunk, speckle, surroundings, worn
from assets.source.tiles.places import Place

FACE_HEIGHT = 10
TOP_HEIGHT = TILE - FACE_HEIGHT

# The digits index a place's `face` ramp.
_MASONRY = {
    "brick": """
        0000000000000000
        2222210122222221
        1222210122222211
        0000000000000000
        2033322220333222
        1022222210222222
        0000000000000000
        3222220332222203
        2222210222221102
        0000000000000000
    """,
    "ashlar": """
        0000000000000000
        1111111111101111
        2222222222102222
        2222222221102222
        0000000000000000
        3320333333333333
        2210322222222222
        2210222222222222
        1110211111112111
        0000000000000000
    """,
    "rock": """
        0000000000000000
        1101121110112111
        2212222210222221
        2103322221032221
        2102222211022210
        1012222110122101
        3201111032011033
        2220110322210222
        2211011222110122
        0000000000000000
    """,
    "frozen": """
        0000000000000000
        1121111011112110
        2232221022223210
        2222211022222110
        0000000000000000
        3320333333203333
        2210323222103222
        2210232222102222
        1110211111101111
        0000000000000000
    """,
    "panel": """
        0000000000000000
        3111111131111111
        3122222131222221
        3122322131222221
        3123232131223221
        3122322131222221
        3122222131222221
        3333333333333333
        1111111111111111
        0000000000000000
    """,
}


def face(place: Place, variant: int) -> Image.Image:
    """A tile whose lower part is the front of a wall."""
    tile = blank()
    tile.paste(from_ascii(_MASONRY[place.masonry], dict(zip("0123", place.face, strict=True))), (0, TOP_HEIGHT))
    stones = (Y > TOP_HEIGHT) & (Y < TILE - 1)
    if place.masonry != "panel":
        wear = clouds("wear", variant)
        glaze(tile, stones & (wear > 0.85), place.face[3], 0.35)
        glaze(tile, stones & (wear < 0.15), place.face[0], 0.45)
    return tile


def _cap(place: Place, variant: int) -> Image.Image:
    joint, top, scuffed, _ = tuple(place.cap)
    tile = blank(fill=top)
    if place.masonry == "rock":
        lumps = clouds("lumps", variant) > 0.6
        glaze(tile, moved(lumps, 0, 1), joint, 0.5)
        glaze(tile, lumps, top)
        glaze(tile, lumps, scuffed, 0.45)
        return tile
    joints = (Y % 8 == 7) | ((X + Y // 8 * 4) % 8 == 3)
    if place.masonry != "panel":
        glaze(tile, clouds("scuffs", variant) > 0.75, scuffed, 0.25)
    glaze(tile, moved(joints, 1, 1), scuffed, 0.4)
    glaze(tile, joints, joint, 0.7)
    return tile


def _bedrock(place: Place, variant: int) -> Image.Image:
    tile = blank(fill="night")
    lumps = clouds("bedrock", variant) > 0.72
    glaze(tile, lumps, place.cap[1], 0.14)
    glaze(tile, lumps & ~moved(lumps, 0, 1), place.cap[1], 0.16)
    return tile


def wall(place: Place, shape: int, variant: int) -> Image.Image:
    rough = place.masonry == "rock"
    solid = surroundings(shape)
    top = solid & moved(solid, 0, -FACE_HEIGHT)
    body = worn(solid, 3, 0.24) if rough else worn(solid, 1, -0.1)
    top = body & (worn(top, 2, 0.16) if rough else top)
    front = (body & ~top)[MIDDLE]
    inner = shrunk(body)

    tile = blank()
    glaze(tile, ~body[MIDDLE], "night", 0.39)
    glaze(tile, body[MIDDLE], place.face[0])
    tile.alpha_composite(cut(face(place, variant), front))
    glaze(tile, front & (Y > TILE - 6), "night", 0.2)
    tile.alpha_composite(cut(_cap(place, variant), top[MIDDLE]))

    # The cap is just wide enough to cover a wall that is one tile thick.
    mass = shrunk(top, TILE // 2, TOP_HEIGHT - 1)
    tile.alpha_composite(cut(_bedrock(place, variant), mass[MIDDLE]))
    glaze(tile, (mass & ~shrunk(mass))[MIDDLE], "ink", 0.5)

    lit = top & inner
    rim = lit & ~shrunk(lit)
    glaze(tile, rim[MIDDLE], place.cap[2])
    glaze(tile, (lit & ~moved(lit, 0, -1) | lit & ~moved(lit, 1, 0))[MIDDLE], place.cap[3], 0.8)
    glaze(tile, front & ~moved(inner, 1, 0)[MIDDLE], place.face[3], 0.6)
    glaze(tile, front & ~moved(inner, -2, 0)[MIDDLE], "ink", 0.35)
    if place.growth:
        _overgrow(tile, place, variant, (lit & ~mass)[MIDDLE], front)
    glaze(tile, (body & ~inner)[MIDDLE], "ink")
    return tile


def _overgrow(tile: Image.Image, place: Place, variant: int, cap: Mask, front: Mask) -> None:
    """Cushions of moss on the cap, which trail down the face."""
    dark, middle, light = tuple(place.growth)
    cushions = cap & (clouds("moss", variant, radius=2) > 0.68 + 0.08 * (variant % 4))
    trails = front & cushions[TOP_HEIGHT - 1] & (speckle("trails", variant)[0] * 6 > Y - TOP_HEIGHT)
    glaze(tile, (cap | front) & moved(cushions | trails, 0, 1), dark)
    glaze(tile, cushions | trails, middle)
    glaze(tile, cushions & (~moved(cushions, 0, 1) | (speckle("shoots", variant) > 0.8)), light)
