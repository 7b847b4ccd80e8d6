"""Animates anything that walks on two legs, from its body in three views, its strides and what it holds."""

from collections.abc import Callable
from dataclasses import dataclass

from PIL import Image

from assets.source.canvas import blank, from_ascii, mirror, outline
from assets.source.sprites.atlas import Sprite, Sprites
from assets.source.sprites.drawing import edged, layered, several

SIZE = 24
VIEWS = ("down", "up", "right")  # The order of the drawings. Left is right, mirrored.
AHEAD = {"down": (0, 1), "up": (0, -1), "right": (1, 0)}
ATTACK_TIMING = (90, 150, 110)

# Standing, then each foot forward. L is the leg, F the foot and f the far foot.
_FRONT_LEGS = """
    .LL..LL. .LL..LL. .LL..LL.
    .LL..LL. .LL..ff. .ff..LL.
    FFF..FFF FFF..... .....FFF
"""
_SIDE_LEGS = """
    ...LLLL... ..LLLLLL.. ..LLLLLL..
    ...LLL.... .fL...LL.F .FL...LL.f
    ...FFFF... .ff....FFF .FF....fff
"""
_SLASH = """
    77...
    .777.
    ..777
    ...77
    ...77
    ..i7.
    .ii..
"""


@dataclass(frozen=True)
class Figure:
    bodies: str
    legs: str  # The palette keys of the leg, the foot and the far foot.

    def pose(self, view: str, stride: int = 0, x: int = 0, y: int = 0) -> Image.Image:
        """Not yet outlined. The body is moved by (x, y) over the legs."""
        body = several(self.bodies)[VIEWS.index(view)]
        legs = several(_SIDE_LEGS if view == "right" else _FRONT_LEGS, dict(zip("LFf", self.legs, strict=True)))[stride]
        return layered(
            blank(SIZE, SIZE),
            (legs, (SIZE - legs.width) // 2, SIZE - 4),
            (body, (SIZE - body.width) // 2 + x, SIZE - 3 - body.height + y),
        )


def facing_all_ways(name: str, actions: Callable[[str], Sprites]) -> Sprites:
    """Names each action of each view `name_action_facing`, and adds the left-facing ones."""
    sprites = {f"{name}_{action}_{view}": sprite for view in VIEWS for action, sprite in actions(view).items()}
    for action, right in actions("right").items():
        sprites[f"{name}_{action}_left"] = Sprite(list(map(mirror, right.frames)), right.milliseconds, right.loops)
    return sprites


def walk_cycle(pose: Callable[[int, int], Image.Image], milliseconds: int) -> Sprite:
    """`pose` takes a stride and how far the body sinks."""
    return Sprite([pose(1, 0), pose(0, 1), pose(2, 0), pose(0, 1)], milliseconds)


def fighter(name: str, figure: Figure, weapon: str) -> Sprites:
    """A figure who carries a weapon upright, and swings it the way he faces."""
    upright = edged(from_ascii(weapon))
    hands = {"down": 5, "up": 18, "right": 19}

    def actions(view: str) -> Sprites:
        ahead_x, ahead_y = AHEAD[view]

        def carrying(stride: int, sink: int, back: int = 0) -> Image.Image:
            body = outline(figure.pose(view, stride, -ahead_x * back, sink))
            left, top = hands[view] - upright.width // 2 - ahead_x * back * 2, SIZE - 2 - upright.height
            return layered(body, (upright, left, top + sink - back * 3))

        def striking(with_slash: bool) -> Image.Image:
            body = outline(figure.pose(view, 1, ahead_x, 1 + ahead_y))
            turn = {"down": 180, "up": 0, "right": -90}[view]
            swung = upright.crop((0, 0, upright.width, 11)).rotate(turn, expand=True)
            x, y = {"down": (8 - swung.width // 2, 13), "up": (16 - swung.width // 2, 0), "right": (13, 14)}[view]
            parts = [(swung, x, y), (body, 0, 0)] if view == "up" else [(body, 0, 0), (swung, x, y)]
            if with_slash:
                slash = from_ascii(_SLASH).rotate(turn + 90, expand=True)
                parts.append((slash, *{"down": (11, 19), "up": (7, 0), "right": (19, 7)}[view]))
            return layered(blank(SIZE, SIZE), *parts)

        return {
            "idle": Sprite([carrying(0, 0), carrying(0, 1)], (620, 380)),
            "walk": walk_cycle(carrying, 150),
            "attack": Sprite([carrying(0, 0, back=1), striking(True), striking(False)], ATTACK_TIMING),
        }

    return facing_all_ways(name, actions)
