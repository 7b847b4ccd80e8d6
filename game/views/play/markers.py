"""The HUD's widgets that move: the exit pointer and the stick's crosshair."""

import math

from PIL import Image

from game.rules import World
from game.rules.board import Piece
from game.rules.geometry import Cell
from game.rules.traits import Power, WayOut
from game.stage import art
from game.stage.stage import Stage
from game.views.box import Box
from game.views.canvas import Canvas
from game.views.widgets import Widget

_SIZE = 28
_TURN = 15  # degrees


class Marker(Widget):
    floats = True

    def __init__(self, field: Box) -> None:
        super().__init__(field.centered(_SIZE, _SIZE))
        self.field = field  # where it may go
        self.visible = False

    def follow(self, world: World, stage: Stage) -> None:
        raise NotImplementedError

    def _in_ui(self, x: float, y: float) -> tuple[float, float]:
        app = self.app
        return x / app.scale, (app.window.height - y) / app.scale

    def _move_to(self, x: float, y: float) -> None:
        self.box = Box(round(x) - _SIZE // 2, round(y) - _SIZE // 2, _SIZE, _SIZE)


def plain_exits(world: World) -> list[Piece]:
    """The HUD gives no secret away."""
    return [piece for piece in world.board.having(WayOut) if not piece[WayOut].secret]


def open_exit(world: World, stage: Stage) -> Piece | None:
    """The nearest one that can be walked into, and is under no roof."""
    x, y = world.board.xy(world.hero.cell)
    exits = (
        p
        for p in plain_exits(world)
        if not world.flags(p.cell) & (Cell.BARRED | Cell.CRATE) and not stage.hides(p.x, p.y)
    )
    return min(exits, key=lambda piece: (piece.x - x) ** 2 + (piece.y - y) ** 2, default=None)


class Pointer(Marker):
    """Hangs over a spot, or points at it from the edge of the window."""

    sprite: str
    degrees = 270

    def point_at(self, column: float, row: float, tick: int, stage: Stage) -> None:
        field = self.field.inset(_SIZE // 2 + 2)
        x, y = self._in_ui(*stage.to_screen(column, row))
        edge_x, edge_y = min(max(x, field.x), field.right), min(max(y, field.y), field.bottom)
        if (edge_x, edge_y) == (x, y):
            lift = y - self._in_ui(*stage.to_screen(column, row - 0.9))[1] + _SIZE // 4
            degrees, y = (270, y - lift) if y - lift >= field.y else (90, y + lift * 0.7)
        else:
            hero_x, hero_y = self._in_ui(*stage.hero_on_screen)
            degrees = round(math.degrees(math.atan2(hero_y - y, x - hero_x)) / _TURN) * _TURN % 360
            share = min(
                (edge - hero) / (far - hero) if edge != far and far != hero else 1
                for edge, hero, far in ((edge_x, hero_x, x), (edge_y, hero_y, y))
            )
            x = min(max(hero_x + (x - hero_x) * share, field.x), field.right)
            y = min(max(hero_y + (y - hero_y) * share, field.y), field.bottom)
        bob = 2 * math.sin(tick / 8)
        self._move_to(x + bob * math.cos(math.radians(degrees)), y - bob * math.sin(math.radians(degrees)))
        if degrees != self.degrees:
            self.degrees = degrees
            self.trigger_render()

    def paint(self, canvas: Canvas) -> None:
        side = _SIZE * self.app.scale
        square, arrow = Image.new("RGBA", (side, side)), art.image(self.sprite, scale=self.app.scale * 3 // 2)
        square.paste(arrow, ((side - arrow.width) // 2, (side - arrow.height) // 2))
        canvas.photo(square.rotate(self.degrees))


class ExitPointer(Pointer):
    """Shows the open exit."""

    sprite = "exit_pointer"
    target: Piece | None = None
    _found_for: tuple[object, ...] = ()

    def follow(self, world: World, stage: Stage) -> None:
        if self._found_for != (now := (world.board, world.hero.cell, world.changed, world.outcome, stage.reveals)):
            self._found_for = now
            self.target = open_exit(world, stage) if world.outcome == "playing" else None
            self.visible = self.target is not None
        if self.target:
            self.point_at(self.target.x + 0.5, self.target.y + 0.5, world.tick, stage)


class Crosshair(Marker):
    def follow(self, world: World, stage: Stage) -> None:
        controls = self.app.controls
        self.visible = controls.using_pad and controls.aim_stick.length() > 0 and world.has_power(Power.FIRE)
        if self.visible:
            x, y = self._in_ui(*stage.hero_on_screen)
            reach = controls.aim_stick.normalize() * 50
            self._move_to(x + reach.x, y - reach.y)

    def paint(self, canvas: Canvas) -> None:
        canvas.icon("crosshair")
