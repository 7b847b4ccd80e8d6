"""What an object property can point at."""

from typing import NamedTuple


class Link(NamedTuple):
    """An object property: the cell of the object that it points at, and that object's class."""

    x: int
    y: int
    kind: str = ""


class Route(NamedTuple):
    """An object property that points at a polyline (walked there and back) or a polygon (`closed`)."""

    cells: tuple[tuple[int, int], ...]
    closed: bool = False
