"""The creature that walks behind the hero."""

import math
from collections import deque
from itertools import islice, pairwise, starmap

import arcade
import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageFilter

from game.levels.picture import WHITE, Rgba
from game.rules.geometry import STOPS_FEET
from game.rules.world import World
from game.stage.drawing.painter import GOLD, INK, Painter
from game.stage.drawing.quads import faded
from game.stage.figures.hero import CLOAKED, position
from game.stage.maps.stamps import make_texture

_SIZE = 17
_GAP = 1.0  # In cells, along the hero's path.
_SIDES = ((-1, 0), (1, 0), (0, 1), (0, -1))
_HEART_PERIOD = 4  # Seconds.
_STILL = 0.02
_LONGEST_STEP = 1.5  # More than this in one tick is a portal.
_MOST_COLOURS = 40
_DARK = 110  # The sum of a colour's channels, below which it draws eyes and other lines.


def miniature(image: Image.Image) -> Image.Image:
    """A battle sprite at a size that can walk beside the hero, with a fresh outline.

    Each pixel takes the colour that covers most of it, since a blend would look blurred beside the other sprites.
    """
    image = image.crop(image.getbbox())
    if max(image.size) <= _SIZE:
        return image
    width, height = (max(1, round(side * (_SIZE - 2) / max(image.size))) for side in image.size)

    def cover(mask: NDArray[np.bool_]) -> NDArray[np.float32]:
        return np.asarray(Image.fromarray(mask.astype(np.float32)).resize((width, height), Image.Resampling.BOX))

    without_outline = _padded(image).getchannel("A").filter(ImageFilter.MinFilter(3))
    inside = np.asarray(without_outline)[2:-2, 2:-2] > 127
    pixels = np.asarray(image.convert("RGB").quantize(_MOST_COLOURS).convert("RGB"))
    colours = np.unique(pixels.reshape(-1, 3), axis=0)
    votes = [cover((pixels == colour).all(axis=2) & inside) * (1 + (colour.sum() < _DARK)) for colour in colours]
    alpha = np.where(cover(inside) > 0.3, 255, 0).astype(np.uint8)
    body = _padded(Image.fromarray(np.dstack([colours[np.argmax(votes, axis=0)], alpha])))

    small = Image.alpha_composite(_rim(body, INK), body)
    return small.crop(small.getbbox())


def _haloed(image: Image.Image) -> Image.Image:
    """With a rim of candlelight, which no foe has."""
    body = _padded(image)
    return Image.alpha_composite(_rim(body, GOLD), body).crop((1, 1, body.width - 1, body.height - 1))


def _rim(body: Image.Image, color: Rgba) -> Image.Image:
    rim = Image.new("RGBA", body.size)
    rim.paste(color, mask=body.getchannel("A").filter(ImageFilter.Kernel((3, 3), (0, 1, 0, 1, 1, 1, 0, 1, 0), 1)))
    return rim


def _padded(image: Image.Image) -> Image.Image:
    """A filter skips the outermost pixels."""
    return image.crop((-2, -2, image.width + 2, image.height + 2))


class Companion:
    """Walks where the hero has walked. It is only drawn, and is no part of the world."""

    def __init__(self, portrait: arcade.Texture, world: World) -> None:
        self.portrait = portrait
        self._texture = make_texture(_haloed(miniature(portrait.image)))
        self._is_moving = False
        self.jump_to(world)

    def jump_to(self, world: World) -> None:
        """It waits beside him, on a side where there is floor."""
        (x, y), stride = position(world), world.board.stride
        free = (side for side in _SIDES if not world.flags(world.hero.cell + side[0] + side[1] * stride) & STOPS_FEET)
        dx, dy = next(free, (0, 0))
        self._trail = deque((x + dx * _GAP * step / 10, y + dy * _GAP * step / 10) for step in range(10, -1, -1))
        self.x, self.y = self._trail[0]
        self._faces_right = dx < 0

    def follow(self, world: World) -> None:
        trail, hero = self._trail, position(world)
        if math.dist(hero, trail[-1]) > _LONGEST_STEP:
            self.jump_to(world)
            return
        if hero != trail[-1]:
            trail.append(hero)
            while sum(starmap(math.dist, pairwise(islice(trail, 1, None)))) >= _GAP:
                trail.popleft()
        dx, dy = trail[0][0] - self.x, trail[0][1] - self.y
        self._is_moving = math.hypot(dx, dy) > _STILL
        self._faces_right = dx > 0 if abs(dx) > _STILL else self._faces_right
        self.x, self.y = self.x + dx / 2, self.y + dy / 2

    def draw(self, painter: Painter, world: World, seconds: float, *, is_restless: bool = False) -> None:
        """It shares the hero's cloak. When restless it leaps, and looks this way and that."""
        color = CLOAKED if world.tick < world.hero.cloaked_until else WHITE
        hop = round(abs(math.sin(seconds * 11)) * 2) if self._is_moving else int(seconds * 2) % 2
        faces_right = self._faces_right
        if is_restless:
            hop = round(abs(math.sin(seconds * 9)) * 5)
            faces_right = faces_right if self._is_moving else math.sin(seconds * 4.5) > 0
        quad = painter.textured(self._texture, self.x, self.y, color=color, rise=hop + self._texture.height / 2 - 8)
        painter.shadow(self.x, self.y, opacity=color[3] / 255)
        painter.stand(self.y - 0.02, quad._replace(width=-quad.width) if faces_right else quad)
        if is_restless:
            rise = self._texture.height + 2 + hop // 2
            painter.glow.append(painter.sprite("inkling", self.x, self.y, seconds, color=color, rise=rise))
        elif not self._is_moving and (age := seconds % _HEART_PERIOD) < 1:
            rise = self._texture.height - 4 + round(age * 6)
            heart = painter.sprite("fondness", self.x, self.y, color=faded(color, 3 - 3 * age), rise=rise)
            painter.stand(self.y, heart)
