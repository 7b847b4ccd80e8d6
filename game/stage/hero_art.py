"""The hero's poses: the game's own, or those of a pack's `hero` tileset."""

import re
from functools import cache

from PIL import Image, ImageOps

from game.levels.media import TileSheet
from game.levels.picture import Frame
from game.levels.tiled.images import open_image
from game.stage import art
from game.stage.camera import ART
from game.stage.maps.stamps import make_texture
from game.stage.outfits import Outfit, dressed

_STATES = {
    "idle": ("idle", "stand", "standing", "still"),
    "walk": ("walk", "walking", "run", "running", "move"),
    "cast": ("cast", "attack", "fire"),
    "hurt": ("hurt", "hit"),
    "cheer": ("cheer", "win", "won"),
    "fall": ("fall", "lose", "lost", "die", "dead"),
}
_FACINGS = {
    "down": ("down", "front", "south"),
    "up": ("up", "back", "north"),
    "left": ("left", "west"),
    "right": ("right", "east", "side"),
}
_OPPOSITE = {"left": "right", "right": "left"}
_ONCE = ("cast", "hurt", "fall")
_MOST_FRAMES = 32
_LONGEST_SIDE = 256
_FRAME_MILLISECONDS = 140


def _named(words: set[str], table: dict[str, tuple[str, ...]], default: str) -> str:
    return next((name for name, spellings in table.items() if words.intersection(spellings)), default)


def poses_of(sheet: TileSheet) -> dict[tuple[str, str], list[int]]:
    """The gids of each state and facing, told by a tile's class and properties. Only the first figure counts."""
    poses: dict[tuple[str, str], list[int]] = {}
    figures = [properties.get("figure") for properties in sheet.properties.values()]
    for (gid, properties), figure in zip(sheet.properties.items(), figures, strict=True):
        told = " ".join(map(str, (sheet.classes[gid], properties.get("state"), properties.get("facing"))))
        words = {word.lower() for word in re.findall("[A-Z]+(?![a-z])|[A-Z]?[a-z]+", told)}
        state, facing = _named(words, _STATES, ""), _named(words, _FACINGS, "")
        if figure == figures[0] and (state or facing):
            poses.setdefault((state or "idle", facing or "down"), []).append(gid)
    return poses or {("idle", "down"): [next(iter(sheet.classes))]}


class HeroArt:
    """Answers to the names of the game's own sprites, such as `hero_walk_left`. Making one may raise MazewickError."""

    def __init__(self, sheet: TileSheet | None = None, outfit: Outfit | None = None) -> None:
        self.is_own = sheet is not None
        self.outfit = outfit or Outfit()  # A pack's own hero does not wear it.
        self._poses: dict[tuple[str, str], list[tuple[Image.Image, int]]] = {}
        self.animation = cache(self._animation)
        if sheet:
            opened = cache(open_image)
            for pose, gids in poses_of(sheet).items():
                # Tiles that name one pose are its frames, unless one of them is animated.
                frames = next(filter(None, (sheet.tiles[gid].frames for gid in gids)), ())
                frames = frames or tuple(Frame(gid, _FRAME_MILLISECONDS) for gid in gids)
                tiles = [(sheet.tiles[gid], lasts) for gid, lasts in frames[:_MOST_FRAMES]]
                self._poses[pose] = [(_cut(opened(tile.image), *tile.region), max(1, lasts)) for tile, lasts in tiles]

    def image(self, name: str, frame: int = 0) -> Image.Image:
        image: Image.Image = self.animation(name).frames[frame].image
        return image

    def token(self) -> Image.Image:
        """Standing, and small enough for a map or a card."""
        image = self.image("hero_idle_down").copy()
        image.thumbnail((2 * ART, 2 * ART), Image.Resampling.BOX)
        return image

    def size_on(self, tile_height: int) -> float:
        """Art pixels to one of his. He is in the map's own pixels, unless that makes him tiny or huge."""
        if not self.is_own:
            return 1
        height = self.image("hero_idle_down").height
        return ART / tile_height if 0.75 <= height / tile_height <= 2 else 1.5 * ART / height if height > 2 * ART else 1

    def _animation(self, name: str) -> art.Animation:
        if not self.is_own:
            return dressed(name, self.outfit)
        state, _, facing = name.removeprefix("hero_").partition("_")
        frames = self._nearest(state, facing or "down")
        images, durations = zip(*frames, strict=True)
        width, height = images[0].size
        entry = art.Entry("", 0, 0, width, height, durations, loops=state not in _ONCE, lift=0, border=0)
        return art.Animation(list(map(make_texture, images)), entry)

    def _nearest(self, state: str, facing: str) -> list[tuple[Image.Image, int]]:
        """The right way round matters more than the right state, when he stands or walks."""
        states, ways = (state, "idle", "walk"), (facing, _OPPOSITE.get(facing, facing))
        order = [(one, way) for one in states for way in ways]
        anyhow = [(one, way) for one in states for way in _FACINGS]
        wanted = (
            order + anyhow if state in states[1:] else [(state, way) for way in (*ways, *_FACINGS)] + order + anyhow
        )
        found, way = next(pose for pose in (*wanted, *self._poses) if pose in self._poses)
        frames = self._poses[found, way][: 1 if found == "walk" != state else None]
        if way == _OPPOSITE.get(facing):
            frames = [(ImageOps.mirror(image), lasts) for image, lasts in frames]
        if state == "walk" and len(frames) == 1:
            frames = [(frames[0][0], _FRAME_MILLISECONDS), (_hopping(frames[0][0]), _FRAME_MILLISECONDS)]
        return frames


def _cut(sheet: Image.Image, x: int, y: int, width: int, height: int) -> Image.Image:
    image = sheet.crop((x, y, x + width, y + height))
    image.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE), Image.Resampling.BOX)
    return image


def _hopping(image: Image.Image) -> Image.Image:
    return image.crop((0, 0, image.width, image.height + max(1, image.height // ART)))
