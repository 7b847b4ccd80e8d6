"""Draws over the stage what a designer needs to see: cells, classes, routes, links and the check's findings."""

import math
from collections.abc import Sequence
from functools import lru_cache

import arcade
from arcade.gl import Texture2D

from game.rules import World
from game.rules.geometry import Cell
from game.session.watch.findings import Finding, Grade
from game.session.watch.placing import Spot, can_stand, cell_named
from game.stage.stage import Stage
from game.views import lettering, theme
from game.views.app import App
from game.views.canvas import Canvas
from game.views.play.hud import BAR_HEIGHT
from game.views.watch.diagram import Point, Stroke, borders_in, names_in, strokes_of

# The worst first.
BADGES: dict[Grade, tuple[str, theme.Color]] = {
    "error": ("icon_cross", theme.BAD),
    "unbeatable": ("icon_cross", theme.BAD),
    "undecided": ("icon_clock", theme.AMBER),
    "warning": ("icon_warning", theme.AMBER),
    "beatable": ("icon_tick", theme.GOOD),
}
_PROBLEMS = ("error", "warning")  # Their icon is enough, and hides less of the level.
_PINK = (255, 120, 220, 255)  # No tileset of the game has walls or floors near it.
_BORDERS = {Cell.BUSH: theme.GOOD, Cell.PIT: theme.COOL, Cell.WALL: _PINK, Cell.FALSE_WALL: theme.GOLD}
_INKS = {"route": theme.WHITE, "link": theme.COOL, "area": theme.MUTED}
_GRID = theme.faded(theme.WHITE, 34)
_SMALLEST_LABELLED_CELL = 30  # window pixels
_MOST_STROKES = 2000

Placed = tuple[Texture2D, arcade.Rect]


class Overlay:
    def __init__(self, app: App) -> None:
        self._app = app
        self._tag = lru_cache(1024)(self._make_tag)
        self._board: object = None
        self._names: list[tuple[Spot, list[str]]] = []
        self._borders: dict[theme.Color, list[Point]] = {}
        self._surveyed: tuple[object, ...] = ()

    def _draw_level(self, world: World, stage: Stage, pointed: Spot | None) -> None:
        if world.board is not self._board:
            self._board, self._strokes = world.board, strokes_of(world)
        level, window = world.level, self._app.window
        (left, top), (right, bottom) = stage.to_cells(0, window.height), stage.to_cells(window.width, 0)
        columns = range(max(0, math.floor(left)), min(level.width, math.ceil(right)))
        rows = range(max(0, math.floor(top)), min(level.height, math.ceil(bottom)))
        is_roomy = stage.cell_size >= _SMALLEST_LABELLED_CELL
        if self._surveyed != (wanted := (world.board, world.gone, columns, rows, is_roomy)):
            self._surveyed = wanted
            self._borders = {ink: borders_in(level, bit, columns, rows) for bit, ink in _BORDERS.items()}
            self._names = list(names_in(world, columns, rows)) if is_roomy else []
        grid = [end for x in (*columns, columns.stop) for end in ((x, rows.start), (x, rows.stop))]
        grid += [end for y in (*rows, rows.stop) for end in ((columns.start, y), (columns.stop, y))]
        _draw_lines(stage, grid, _GRID, 1)
        for ink, ends in self._borders.items():
            _draw_lines(stage, ends, theme.faded(ink, 170), 2)
        self._draw_strokes(stage, [stroke for stroke in self._strokes if _crosses(stroke, columns, rows)])
        if is_roomy:
            self._app.blitter.draw(self._labels(stage) + self._rulers(world, stage, columns, rows))
        if pointed:
            ink = theme.WHITE if can_stand(world, *pointed) else theme.FAINT
            arcade.draw_rect_outline(_rect(stage, *pointed), ink, 2)

    def draw(self, world: World, stage: Stage, findings: Sequence[Finding], pointed: Spot | None, is_on: bool) -> None:
        """The findings show even when it is off. They come with the worst first, and a cell shows its worst."""
        window = self._app.window
        grades = {
            cell_named(world.level, found.x, found.y): found.grade
            for found in reversed(findings)
            if found.x is not None and found.y is not None
        }
        marks = [(cell, grade) for spot, grade in grades.items() if (cell := _rect(stage, *spot)).overlaps(window.rect)]
        window.default_camera.use()
        for cell, grade in marks:
            arcade.draw_rect_outline(cell, BADGES[grade][1], 3)
        if is_on:
            self._draw_level(world, stage, pointed)
        self._app.blitter.draw([self._badge(cell, grade) for cell, grade in marks])

    def _badge(self, cell: arcade.Rect, grade: Grade) -> Placed:
        (icon, ink), window, scale = BADGES[grade], self._app.window, self._app.scale
        badge = self._tag("" if grade in _PROBLEMS else grade, ink, icon)
        is_at_top = cell.top + (badge.height + BAR_HEIGHT) * scale > window.height
        bottom = cell.bottom - badge.height * scale - 2 if is_at_top else cell.top + 2
        half = badge.width * scale / 2
        return _placed(badge, min(max(cell.x, half), window.width - half), bottom, scale)

    def _draw_strokes(self, stage: Stage, strokes: list[Stroke]) -> None:
        width = max(2, stage.cell_size // 16)
        for role, ink in _INKS.items():
            points = [point for stroke in strokes[:_MOST_STROKES] if stroke.role == role for point in _shape(stroke)]
            _draw_lines(stage, points, theme.INK, width + 2)
            _draw_lines(stage, points, ink, width)

    def _labels(self, stage: Stage) -> list[Placed]:
        labels, scale = [], _label_scale(stage)
        for (x, y), names in self._names:
            middle, bottom = stage.to_screen(x + 0.5, y + 1)
            for line, name in enumerate(reversed(names)):
                tag = self._tag(name, theme.TEXT)
                labels.append(_placed(tag, middle, bottom + (line - 0.3) * tag.height * scale, scale))
        return labels

    def _rulers(self, world: World, stage: Stage, columns: range, rows: range) -> list[Placed]:
        """The designer's numbers, along the top and the left of what shows of the map."""
        numbers, scale, level = [], _label_scale(stage), world.level
        left, top = stage.to_screen(0, 0)
        top = min(top + theme.LINE * scale, self._app.window.height - stage.insets[0])
        for x in columns:
            tag = self._tag(str(level.name_of(x, 0)[0]), theme.GOLD)
            numbers.append(_placed(tag, stage.to_screen(x + 0.5, 0)[0], top - tag.height * scale, scale))
        for y in rows:
            tag = self._tag(str(level.name_of(0, y)[1]), theme.GOLD)
            half = tag.width * scale / 2
            bottom = stage.to_screen(0, y + 0.5)[1] - tag.height * scale / 2
            numbers.append(_placed(tag, max(half, left - half), bottom, scale))
        return numbers

    def _make_tag(self, text: str, ink: theme.Color, icon: str = "") -> Texture2D:
        lead = theme.ICON + 2 if icon else 0
        canvas = Canvas(lead + (lettering.width_of(text) + 3 if text else 0), theme.ICON if icon else theme.LINE, 1)
        canvas.fill(theme.faded(theme.INK, 215))
        if icon:
            canvas.icon(icon, canvas.box.cut_left(lead)[0])
        canvas.text(text, canvas.box.cut_left(lead)[1], ink, "center")
        return self._app.blitter.upload(canvas.image)


def _label_scale(stage: Stage) -> int:
    return max(1, int(stage.cell_size + 16) // 48)


def _placed(tag: Texture2D, middle: float, bottom: float, scale: int) -> Placed:
    width, height = tag.width * scale, tag.height * scale
    return tag, arcade.LBWH(round(middle - width / 2), round(bottom), width, height)


def _rect(stage: Stage, x: int, y: int, width: int = 1, height: int = 1) -> arcade.Rect:
    (left, top), (right, bottom) = stage.to_screen(x, y), stage.to_screen(x + width, y + height)
    return arcade.LRBT(left, right, bottom, top)


def _crosses(stroke: Stroke, columns: range, rows: range) -> bool:
    xs, ys = zip(stroke.start, stroke.end, strict=True)
    return bool(min(xs) <= columns.stop and max(xs) >= columns.start and min(ys) <= rows.stop and max(ys) >= rows.start)


def _shape(stroke: Stroke) -> list[Point]:
    """The ends of its lines, in pairs. A link ends in an arrow, and each leg of a route has one halfway."""
    _, (x0, y0), (x1, y1) = stroke
    if stroke.role == "area":
        return [stroke.start, stroke.end]
    tip = stroke.end if stroke.role == "link" else ((x0 + x1) / 2, (y0 + y1) / 2)
    back = math.atan2(y0 - y1, x0 - x1)
    barbs = [(tip[0] + 0.28 * math.cos(back + turn), tip[1] + 0.28 * math.sin(back + turn)) for turn in (-0.55, 0.55)]
    return [stroke.start, stroke.end, tip, barbs[0], tip, barbs[1]]


def _draw_lines(stage: Stage, ends: Sequence[Point], ink: theme.Color, width: float) -> None:
    if ends:
        arcade.draw_lines([stage.to_screen(*end) for end in ends], ink, width)
