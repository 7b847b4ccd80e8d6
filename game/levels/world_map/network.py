"""Finds a world map's places, and which of them each road joins."""

import math
from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from itertools import groupby, pairwise

import numpy as np

from game.errors import quoted
from game.levels.picture import Point, Shape
from game.levels.tiled.faults import Allowance
from game.levels.tiled.layers import FoundLayer
from game.levels.tiled.objects import FoundObject
from game.levels.tiled.survey import place as placed
from game.levels.world_map.classes import LEVEL, PLACE, ROAD, SECRET_OF
from game.levels.world_map.model import Marks, Place, Road
from game.levels.world_map.references import References, Subject
from game.rules.declaration import squash

MAX_PLACES = 1000
MAX_ROAD_POINTS = 10_000
MAX_ROAD_PIXELS = 200_000
_END_REACH, _BEND_REACH = 1.5, 0.5  # Cells between a road's point and the place that it meets.


def is_network(item: FoundObject) -> bool:
    return squash(item.kind) in (PLACE.name, ROAD.name)


class Network:
    def __init__(self, references: References, cell_size: tuple[int, int], origin: tuple[int, int]) -> None:
        self._references, self._size, self._origin = references, cell_size, origin
        self.places: list[Place] = []
        self._lines: list[tuple[list[Point], Marks]] = []
        self._place_count = Allowance(MAX_PLACES, "places")
        self._point_count = Allowance(MAX_ROAD_POINTS, "points on its roads")
        self._length = Allowance(MAX_ROAD_PIXELS, "pixels of road")

    def take(self, layer: FoundLayer, needs: Marks) -> None:
        """An object with no class has its layer's."""
        for item in layer.objects:
            name = squash(item.kind or (layer.kind if item.art.shape is not Shape.TEXT else ""))
            if not item.visible:
                continue
            if name == PLACE.name:
                self._add_place(item, layer, needs)
            elif name == ROAD.name:
                self._add_line(item, layer, needs)
            elif near := get_close_matches(name[:20], (PLACE.name, ROAD.name), n=1, cutoff=0.75):
                subject = self._references.item(item, layer, self._size)
                self._references.warn(subject, f"has the class {quoted(item.kind)}. Did you mean {quoted(near[0])}?")

    def _outline(self, item: FoundObject, layer: FoundLayer) -> list[Point]:
        (width, height), (left, top) = self._size, self._origin
        return [(x * width - left, y * height - top) for x, y in placed(layer, item, self._size).footprint().outline]

    def _add_place(self, item: FoundObject, layer: FoundLayer, needs: Marks) -> None:
        self._place_count.spend()
        references = self._references
        subject = references.item(item, layer, self._size, PLACE.name)
        level, secret_of = (references.level(item.properties, declared, subject) for declared in (LEVEL, SECRET_OF))
        if not (level or secret_of):
            references.warn(subject, "stands for nothing. Set its level, or its secret_of, to a level's id.")
            return
        if level and secret_of:
            references.warn(subject, "has both a level and a secret_of, and goes by the secret_of. Clear one.")
        xs, ys = zip(*self._outline(item, layer), strict=True)
        is_tile = item.art.shape is Shape.TILE
        spot = round((min(xs) + max(xs)) / 2), round(max(ys) if is_tile else (min(ys) + max(ys)) / 2)
        needs |= references.needs(item.properties, subject)
        art = item.art if is_tile else None
        self.places.append(Place(secret_of or level, bool(secret_of), spot, needs, subject.cell or (0, 0), art))

    def _add_line(self, item: FoundObject, layer: FoundLayer, needs: Marks) -> None:
        subject = self._references.item(item, layer, self._size, ROAD.name)
        if item.art.shape is not Shape.POLYLINE or len(item.art.points) < 2:
            self._references.warn(subject, "is not a polyline. Draw it with the polygon tool, and end it with Enter.")
            return
        points = self._outline(item, layer)
        self._point_count.spend(len(points))
        self._length.spend(round(sum(math.dist(*leg) for leg in pairwise(points))))
        self._lines.append((points, needs | self._references.needs(item.properties, subject)))

    def roads_between(self, places: Sequence[Place]) -> tuple[Road, ...]:
        """A line that bends at further places on its way makes a road between each two."""
        # A tile is met anywhere on it.
        sizes = [(place.art.width / 2, place.art.height) if place.art else (0, 0) for place in places]
        boxes = np.array(
            [(x - a, y - b, x + a, y) for (x, y), (a, b) in zip((p.spot for p in places), sizes, strict=True)]
        )

        def met(point: Point, cells: float) -> Place | None:
            if not places:
                return None
            gaps = np.hypot(*np.maximum(np.maximum(boxes[:, :2] - point, point - boxes[:, 2:]), 0).T)
            return places[int(gaps.argmin())] if gaps.min() <= cells * max(16, *self._size) else None

        roads: list[Road] = []
        for points, needs in self._lines:
            stops = [met(p, _BEND_REACH if 0 < i < len(points) - 1 else _END_REACH) for i, p in enumerate(points)]
            made = list(_legs(points, stops, needs))
            for end in (0, -1):
                if stops[end] is None:
                    self._references.warn(self._road_at(points[end]), "ends at no place. Drag its end onto one.")
            if not made and stops[0] and stops[-1]:
                self._references.warn(self._road_at(points[0]), "has one place at both ends. Drag an end onto another.")
            roads += made
        return tuple(roads)

    def _road_at(self, point: Point) -> Subject:
        x, y = (int((at + shift) // size) for at, shift, size in zip(point, self._origin, self._size, strict=True))
        return Subject(ROAD.name, (x, y))


def _legs(points: list[Point], stops: list[Place | None], needs: Marks) -> Iterator[Road]:
    for (first, start), (last, end) in pairwise((index, stop) for index, stop in enumerate(stops) if stop):
        if start is not end:
            way = (start.spot, *points[first + 1 : last], end.spot)
            yield Road(start, end, tuple(point for point, _ in groupby(way)), needs)
