"""The inside of the keep, storey by storey: as painted, then dark, and lit."""

from functools import cache
from typing import NamedTuple

import numpy as np
from PIL import Image

from assets.source.canvas import blank, from_ascii, silhouette
from assets.source.tiles.paint import Field, Mask, clouds, cut, glaze, moved, speckle
from assets.source.title.landscape import dither, grid
from assets.source.world.furniture import FURNITURE, gear, piece, stand
from assets.source.world.plan import BAY, BOARDS, MIDDLE, ROOMS, SLAB, STOREY, TILE_WIDTH, WALL, WIDTH, Room, Storey

# A storey's strip begins with the slab over it, so its ceiling is at y = 0.
_X, _Y = grid(WIDTH, STOREY)
_Y = _Y - SLAB
_DITHER = dither(WIDTH, STOREY)
_SCONCE = from_ascii("05550 .030. .0w0. ..0..")
_MOONLIT = np.array([0.38, 0.42, 0.66])
_LAMPLIT = np.array([[0.62, 0.56, 0.66], [1.34, 1.14, 0.86]])  # Far from a flame, and next to it.


class Style(NamedTuple):
    """Each ramp is dark, plain and light."""

    wall: str
    stone: tuple[int, int]  # The size of the wall's stones.
    boards: str
    posts: str


_STYLES = {
    "cellars": Style("fe5", (8, 4), "345", "346"),
    "mines": Style("UwW", (0, 0), "UwW", "uUw"),
    "garrison": Style("3m6", (12, 6), "UwW", "256"),
    "ice": Style("bmi", (14, 7), "Bi7", "nm6"),
    "tower": Style("pvV", (8, 4), "rRo", "24V"),
}


def _from_post(storey: Storey) -> Field:
    """Pixels to the nearest edge of a bay."""
    return np.asarray(BAY / 2 - abs((_X + 0.5 - MIDDLE + storey.bays * BAY / 2) % BAY - BAY / 2))


def _ceiling(storey: Storey) -> Field:
    across = 1 - _from_post(storey) / (BAY / 2)  # 0 over a door, and 1 at a post.
    ragged = clouds("roof", storey.number, shape=(1, WIDTH), radius=2)
    shapes = {
        "cellars": 15 * (1 - np.sqrt(1 - across**2)),
        "mines": ragged * 5 + across**4 * 3,
        "garrison": np.maximum(0, across - 0.8) * 40 // 3 * 3,
        "tower": 5 * across + 11 * across**5 - 1,
    }
    return np.asarray(shapes.get(storey.floor, across * 0))


@cache
def hollow(storey: Storey) -> tuple[Mask, Mask]:
    """Its rooms, and the shaft of its ladder."""
    in_bays = abs(_X + 0.5 - MIDDLE) < storey.bays * BAY / 2
    roof = np.where(in_bays, _ceiling(storey), 12)
    rooms = (abs(_X + 0.5 - MIDDLE) < storey.half) & (roof <= _Y)
    return rooms, (abs(_X + 0.5 - storey.ladder) < 8) & (storey.bays > 1)


def _back_wall(image: Image.Image, storey: Storey) -> None:
    (dark, plain, light), (wide, tall) = list(_STYLES[storey.floor].wall), _STYLES[storey.floor].stone
    everywhere = _Y < WALL
    glaze(image, everywhere, plain)
    if wide:
        course = ((_Y + SLAB) // tall).astype(int)
        stone = ((_X + course % 2 * wide // 2) // wide).astype(int)
        tones = speckle("wall", storey.number, shape=(STOREY, WIDTH))[course, stone]
        glaze(image, tones > 0.8, light, 0.25)
        glaze(image, tones < 0.25, dark, 0.2)
        glaze(image, (_Y + SLAB) % tall == 1, light, 0.2)
        glaze(image, ((_Y + SLAB) % tall == 0) | (stone != np.roll(stone, 1, 1)), dark, 0.42)
    else:
        lumps = clouds("rock", storey.number, shape=(STOREY, WIDTH), radius=2) > 0.5
        glaze(image, everywhere, "umber", 0.35)
        glaze(image, ~lumps, dark, 0.5)
        glaze(image, lumps & ~moved(lumps, 0, 1), light, 0.7)
        glaze(image, ~lumps & moved(lumps, 0, 1), dark, 0.7)
    glaze(image, everywhere, dark, 0.22)
    if storey.floor == "cellars":
        glaze(image, clouds("moss", storey.number, shape=(STOREY, WIDTH)) * (_Y / WALL) > 0.66, "moss", 0.7)
    elif storey.floor == "ice":
        for number, x in enumerate(range(MIDDLE - storey.bays * BAY // 2, MIDDLE + storey.half, BAY)):
            wheel = silhouette(gear(19 - number % 2 * 4), "blue", 110)
            image.alpha_composite(wheel, (x - wheel.width // 2, SLAB - 2 + number % 2 * 8))
    elif storey.floor == "tower":
        glaze(image, _Y >= WALL - 11, "umber")
        glaze(image, (_Y > WALL - 9) & (_Y < WALL - 2) & (_X % 10 > 1), "bark")
        glaze(image, _Y == WALL - 11, "ochre")


def _boards(image: Image.Image, storey: Storey) -> None:
    dark, plain, light = list(_STYLES[storey.floor].boards)
    floor, down = _Y >= WALL, _Y - WALL
    glaze(image, floor, plain)
    if storey.floor == "tower":
        glaze(image, floor, dark, 0.55)
        glaze(image, (down == 8) | (down == 1), "amber", 0.6)
    else:
        slant = _X - (_X - MIDDLE) * down / 400
        glaze(image, floor & ((down % 4 == 3) | ((slant + down // 4 * 7) % 16 < 1)), dark, 0.4)
    if storey.floor == "mines":
        glaze(image, (down > 1) & (down < 9) & (_X % 6 < 2), "umber", 0.5)
        glaze(image, (down == 2) | (down == 7), "ash", 0.8)
    glaze(image, down == 0, "ink", 0.45)
    glaze(image, down == BOARDS - 1, light)


def _frame(image: Image.Image, storey: Storey) -> None:
    """The posts between the rooms, what they carry, and the ladder."""
    dark, plain, light = list(_STYLES[storey.floor].posts)
    gap, standing = _from_post(storey), _Y < WALL + 1
    frame = standing & ((gap < 3) | ((gap < 4) & ((_Y > WALL - 3) | (abs(_Y - 16.5) < 1))))
    if storey.floor == "mines":
        frame = standing & ((gap < 2) | (abs(_Y - 6) < 2) & (gap < 17) | (abs(gap + _Y - 20) < 1.6) & (_Y > 6))
    else:
        frame |= standing & (_ceiling(storey) + (2 if storey.floor == "ice" else 3) > _Y)
    glaze(image, moved(frame, 2, 2) & standing, "ink", 0.3)
    glaze(image, (moved(frame, 1, 0) | moved(frame, -1, 0) | moved(frame, 0, 1)), "ink", 0.6)
    glaze(image, frame, plain)
    glaze(image, frame & ~moved(frame, -1, -1), dark, 0.8)
    glaze(image, frame & ~moved(frame, 1, 0), light, 0.8)
    if storey.floor == "ice":
        length = speckle("icicles", storey.number, shape=(1, WIDTH))[0, (_X // 3).astype(int)] ** 2 * 11 * (gap < 26)
        icicles = (_Y >= 2) & (3 + length * np.choose((_X % 3).astype(int), (0.6, 1, 0.2)) > _Y)
        glaze(image, icicles, "ice")
        glaze(image, icicles & (_X % 3 == 0), "white")
    rungs = abs(_X + 0.5 - storey.ladder)
    ladder = standing & hollow(storey)[1] & (rungs < 6) & ((rungs > 4) | (_Y % 4 == 0))
    glaze(image, moved(ladder, 1, 1), "ink", 0.6)
    glaze(image, ladder, "ochre")


def _furnish(image: Image.Image, room: Room) -> None:
    floor = room.storey.floor
    left, right, *hung = FURNITURE[floor][room.number].split()
    for x, standing, hanging in zip((room.x - 27, room.x + 27), (left, right), hung, strict=True):
        if hanging != "-":
            thing = piece(hanging, floor)
            image.alpha_composite(thing, (x - thing.width // 2, SLAB + 19 - thing.height // 2))
        stand(image, standing, floor, x, SLAB + WALL + 3)
    for x, y in room.lamps:
        image.alpha_composite(_SCONCE, (x - 2, y - room.storey.top + SLAB))


@cache
def _painted(storey: Storey) -> Image.Image:
    image = blank(WIDTH, STOREY, "ink")
    _back_wall(image, storey)
    _boards(image, storey)
    _frame(image, storey)
    for room in ROOMS:
        if room.storey == storey:
            _furnish(image, room)
    rooms, shaft = hollow(storey)
    return cut(image, rooms | shaft)


def _tinted(image: Image.Image, light: Field, greyness: float = 0) -> Image.Image:
    pixels = np.array(image, np.float64)
    colour = pixels[..., :3]
    pixels[..., :3] = (colour + (colour.mean(axis=2, keepdims=True) - colour) * greyness) * light
    return Image.fromarray(pixels.clip(0, 255).astype(np.uint8))


def dark(storey: Storey) -> Image.Image:
    return _tinted(_painted(storey), _MOONLIT, 0.45)


def lit_tile(room: Room) -> Image.Image:
    """Its bottom middle belongs at the room's x, on the underside of the boards."""
    storey = room.storey
    reach = np.min([np.hypot(_X - x, (_Y + storey.top - y + 2) * 0.9) for x, y in room.lamps], axis=0)
    warmth = (np.clip(1.12 - reach / 40, 0, 1) * 5 + _DITHER * 0.7).astype(int) / 5
    lit = _tinted(_painted(storey), _LAMPLIT[0] + (_LAMPLIT[1] - _LAMPLIT[0]) * warmth[..., None])
    for ring in (6, 10):
        glaze(lit, reach + _DITHER * 2 < ring + 1, "amber", 0.16)
    across, edge = _X + 0.5 - room.x, storey.bays * BAY / 2
    is_own = (abs(across) < BAY / 2) | (abs(_X + 0.5 - MIDDLE) > edge)
    return cut(lit, is_own).crop((room.x - TILE_WIDTH // 2, 0, room.x + TILE_WIDTH // 2, STOREY))
