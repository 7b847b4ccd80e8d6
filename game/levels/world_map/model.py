"""A world map as plain data. Positions are the picture's pixels, y down."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal, NamedTuple

from game.levels.picture import MapObject, Picture, Point
from game.rules.level import Problem


class Mark(NamedTuple):
    """Something that a player can have reached: a level open or won, or its secret found."""

    kind: Literal["open", "won", "secret"]
    level: str


Marks = frozenset[Mark]


@dataclass(frozen=True, eq=False)
class Place:
    level: str  # Its own or, if it `is_secret`, the one whose secret leads here.
    is_secret: bool
    spot: Point  # Where the hero stands.
    needs: Marks  # It is hidden until the player has them all.
    cell: tuple[int, int]  # As Tiled numbers it.
    art: MapObject | None = None  # The designer's tile, in place of the game's door.

    @property
    def opened_by(self) -> Mark:
        return Mark("secret" if self.is_secret else "open", self.level)


@dataclass(frozen=True, eq=False)
class Road:
    start: Place
    end: Place
    points: tuple[Point, ...]  # From the one's spot to the other's.
    needs: Marks

    def reversed(self) -> "Road":
        return Road(self.end, self.start, self.points[::-1], self.needs)


@dataclass(frozen=True, eq=False)
class WorldMap:
    picture: Picture  # Without places and roads. A layer is cut up wherever its parts have different needs.
    needs: tuple[Marks, ...]  # For each of the picture's layers.
    places: tuple[Place, ...]
    roads: tuple[Road, ...]
    files: tuple[Path, ...]
    problems: tuple[Problem, ...]

    @property
    def marks_needed(self) -> Marks:
        """By anything on it."""
        return frozenset().union(*self.needs, *(p.needs for p in self.places), *(road.needs for road in self.roads))
